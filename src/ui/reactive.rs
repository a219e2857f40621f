//! Effects and changing views whose closures are boxed, and values that are watched in parts.
//!
//! Leptos compiles its machinery again for each closure and each type of signal or attribute, at
//! about a kilobyte a time. Through these, the first download holds one copy.

use leptos::prelude::*;
use send_wrapper::SendWrapper;
use std::cell::RefCell;
use std::rc::Rc;

/// Runs `run` soon, and again whenever a signal that it reads changes.
pub fn effect(run: impl FnMut() + 'static) {
    boxed_effect(Box::new(run));
}

fn boxed_effect(run: Box<dyn FnMut()>) {
    Effect::new(run);
}

/// Like [`effect`], and gives each run what the one before returned.
pub fn effect_with_previous<T: 'static>(mut run: impl FnMut(Option<T>) -> T + 'static) {
    let mut previous = None;
    effect(move || previous = Some(run(previous.take())));
}

/// Calls `run` whenever a signal that `track` reads changes, but not at first.
pub fn on_change(track: impl Fn() + 'static, run: impl Fn() + 'static) {
    effect_with_previous(move |has_run| {
        track();
        has_run.inspect(|()| untrack(&run));
    });
}

/// A view that is built again whenever a signal that `build` reads changes. Elements of the same
/// kind in the same place are kept.
pub fn dynamic<V: IntoView + 'static>(mut build: impl FnMut() -> V + 'static) -> AnyView {
    boxed_view(Box::new(move || build().into_any()))
}

fn boxed_view(build: Box<dyn FnMut() -> AnyView>) -> AnyView {
    let mut build = SendWrapper::new(build);
    (move || (*build)()).into_any()
}

/// Tells whether two values are alike in the part that someone watches.
type IsSame<T> = fn(&T, &T) -> bool;

/// A signal for a large value. A change wakes only those who watch a part that differs, where a
/// memo for each part would wake them all to compare.
pub struct Watched<T> {
    value: RefCell<Rc<T>>,
    watchers: RefCell<Vec<(IsSame<T>, Trigger)>>,
}

impl<T: 'static> Watched<T> {
    pub fn new(value: T) -> Rc<Self> {
        Rc::new(Self { value: RefCell::new(Rc::new(value)), watchers: RefCell::default() })
    }

    /// The value, without subscribing to it.
    pub fn peek(&self) -> Rc<T> {
        self.value.borrow().clone()
    }

    pub fn set(&self, value: T) {
        let (before, after) = (self.value.replace(Rc::new(value)), self.peek());
        let watchers = self.watchers.borrow();
        watchers.iter().filter(|it| !it.0(&before, &after)).for_each(|it| it.1.notify());
    }

    /// A getter that subscribes its caller to the changes that `is_same` tells apart.
    pub fn watch(self: &Rc<Self>, is_same: IsSame<T>) -> impl Fn() -> Rc<T> + Clone + use<T> {
        let (watched, changed) = (self.clone(), Trigger::new());
        self.watchers.borrow_mut().push((is_same, changed));
        move || {
            changed.track();
            watched.peek()
        }
    }
}

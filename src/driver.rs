//! Connects a page's controller to the browser. It passes on what happens, carries out the effects
//! that come back, and hands over each screen.

use crate::platform::share::Shared;
use crate::platform::storage::{self, with_store};
use crate::platform::worker::{self, Listener, RequestGuard};
use crate::platform::{clock, database, page};
use crate::routes;
use crate::ui::ending::Fanfare;
use crate::ui::input::on_window;
use crate::ui::keys::HeldInput;
use crate::ui::navigation::{self, Navigator, use_navigator};
use crate::ui::notices::{Notices, use_notices};
use crate::ui::reactive::on_change;
use crate::ui::store::use_store;
use crate::ui::timer::Timer;
use fourfold_play::controller::{Controller, Effect, Input, Now};
use fourfold_saves::journal;
use fourfold_text::t;
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

/// Passes an input to the page's controller.
pub type Sender = Rc<dyn Fn(Input)>;

/// What a page needs of its running controller.
pub struct Driven {
    pub send: Sender,
    /// Whether there has been a screen.
    pub is_open: RwSignal<bool>,
    pub fanfare: Fanfare,
}

struct Driver<S> {
    controller: RefCell<Box<dyn Controller<S>>>,
    show: Box<dyn Fn(S)>,
    is_open: RwSignal<bool>,
    /// The address's query and fragment.
    link: Memo<String>,
    has_left: Cell<bool>,
    request: Cell<Option<RequestGuard>>,
    timer: Timer,
    fanfare: Fanfare,
    navigator: Navigator,
    notices: Notices,
}

pub fn now() -> Now {
    let (is_visible, has_broker) = (!document().hidden(), page::has_broker());
    let (at, ticks, delay) = (clock::environment(), clock::ticks(), clock::event_delay());
    Now { at, ticks, delay, is_visible, has_broker }
}

/// Runs a controller for as long as the calling component lasts.
pub fn drive<S: 'static>(controller: Box<dyn Controller<S>>, show: Box<dyn Fn(S)>) -> Driven {
    let (is_open, fanfare) = (RwSignal::new(false), Fanfare::new());
    let driver = Rc::new(Driver {
        controller: RefCell::new(controller),
        show,
        is_open,
        link: navigation::use_link(),
        has_left: Cell::new(false),
        request: Cell::new(None),
        timer: Timer::new(),
        fanfare,
        navigator: use_navigator(),
        notices: use_notices(),
    });
    let [on_input, on_commit, on_leaving] = [(); 3].map(|()| driver.clone());
    let (send, store): (Sender, _) = (Rc::new(move |input| on_input.send(input)), use_store());
    listen(driver.link, &send);
    on_change(move || store.track_database(), move || on_commit.carry_out(Effect::Refresh));
    let on_leaving = send_wrapper::SendWrapper::new(on_leaving);
    on_cleanup(move || {
        on_leaving.send(Input::Leave);
        on_leaving.has_left.set(true);
        on_leaving.request.take();
    });
    Driven { send, is_open, fanfare }
}

/// Passes on the address, other tabs' writes and the page's visibility.
fn listen(link: Memo<String>, send: &Sender) {
    let store = use_store();
    send(Input::Link(link.get_untracked()));
    let [on_link, on_settings, on_visibility, on_journal] = [(); 4].map(|()| send.clone());
    on_change(move || link.with(|_| ()), move || on_link(Input::Link(link.get())));
    on_change(move || store.track(), move || on_settings(Input::SettingsChanged));
    on_window("visibilitychange", move |_| on_visibility(Input::VisibilityChanged));
    on_window("storage", move |event| {
        let changed = storage::changed_key(&event).unwrap_or_default();
        journal::parse_name(&changed)
            .inspect(|(.., key)| on_journal(Input::Journal((*key).to_owned())));
    });
}

impl<S: 'static> Driver<S> {
    fn send(self: &Rc<Self>, input: Input) {
        if self.has_left.get() {
            return;
        }
        let now = now();
        let effects = with_store(|store| self.controller.borrow_mut().handle(input, store, now));
        let screen = self.controller.borrow().screen();
        if let Some(screen) = screen {
            (self.show)(screen);
            if !self.is_open.get_untracked() {
                self.is_open.set(true);
            }
        }
        effects.into_iter().for_each(|effect| self.carry_out(effect));
    }

    fn carry_out(self: &Rc<Self>, effect: Effect) {
        let driver = self.clone();
        match effect {
            Effect::Open(read) => {
                let (held, has_link) = (HeldInput::new(), !self.link.read_untracked().is_empty());
                spawn_local(async move {
                    if has_link {
                        // Opening it may change the address.
                        navigation::arrival().await;
                    }
                    driver.send(database::read(|transaction| read(transaction)).await);
                    drop(held);
                });
            }
            Effect::Refresh if !self.is_open.get_untracked() => {}
            Effect::Refresh => spawn_local(async move {
                let (controller, at) = (&driver.controller, clock::environment());
                driver.send(database::read(|it| controller.borrow().refresh(it, at)).await);
            }),
            Effect::Commit { can_wait: true } => database::commit_after_pause(),
            Effect::Commit { can_wait: false } => database::commit_soon(),
            Effect::Write(work) => {
                spawn_local(async move {
                    _ = database::write(|it| work(it)).await;
                    driver.send(Input::Written);
                });
            }
            Effect::Ask(job) => {
                self.request.take();
                let listener: Listener = Rc::new(move |news| {
                    driver.send(match news {
                        worker::News::Reply(bytes) => Input::Reply(bytes),
                        worker::News::Activity(activity) => Input::Engine(activity),
                    });
                });
                self.request.set(job.map(|job| worker::ask(job, listener)));
            }
            Effect::FetchExtras { is_needed } => spawn_local(async move {
                match routes::play_extras().await {
                    Ok(extras) => driver.send(Input::Extras(extras)),
                    Err(_) if is_needed => driver.notices.alert(t!(not_loaded)),
                    Err(_) => {}
                }
            }),
            Effect::WakeIn(ms) => self.timer.after(ms, move || driver.send(Input::Wake)),
            Effect::Go(address) => self.navigator.go(address),
            Effect::Replace(address) => self.navigator.replace(address),
            Effect::Share { message, address } => {
                // A link counts as sent unless the player closes the share sheet.
                let then = move |shared| {
                    if shared != Shared::Cancelled {
                        driver.send(Input::Shared { was_copied: shared == Shared::Copied });
                    }
                };
                self.notices.share_then(message, &address, Box::new(then));
            }
            Effect::Alert(Some(text)) => self.notices.alert(text),
            Effect::Alert(None) => self.notices.clear_alert(),
            Effect::Fanfare(cue) => self.fanfare.give(cue),
        }
    }
}

//! Effects and changing views whose closures are boxed.
//!
//! Leptos compiles its machinery again for each closure, at over a kilobyte a time. Through these,
//! the download holds one copy.

use leptos::prelude::*;

/// Runs `run` soon, and again whenever a signal that it reads changes.
pub fn effect(run: impl FnMut() + 'static) {
    let run: Box<dyn FnMut()> = Box::new(run);
    Effect::new(run);
}

/// Like [`effect`], and gives each run what the one before returned.
pub fn effect_with_previous<T: 'static>(mut run: impl FnMut(Option<T>) -> T + 'static) {
    let mut previous = None;
    effect(move || previous = Some(run(previous.take())));
}

/// A view that is built again whenever a signal that `build` reads changes.
pub fn dynamic<V: IntoView + 'static>(mut build: impl FnMut() -> V + Send + 'static) -> AnyView {
    let build: Box<dyn FnMut() -> AnyView + Send> = Box::new(move || build().into_any());
    build.into_any()
}

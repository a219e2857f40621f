//! The page's start, cut into short tasks behind the first paint.
//!
//! A browser compiles each wasm function at its first call, so building everything at once would
//! keep a phone from answering for a quarter of a second.

use super::timer::Timer;
use crate::platform::page;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use std::cell::Cell;

thread_local! {
    /// How many holds are left, or `None` once the page has started.
    static HOLDS: Cell<Option<u32>> = const { Cell::new(Some(0)) };
}

/// Keeps the first paint on show until it is dropped.
pub struct Hold(());

/// `None` once the page has started.
pub fn hold() -> Option<Hold> {
    HOLDS.set(Some(HOLDS.get()? + 1));
    Some(Hold(()))
}

impl Drop for Hold {
    fn drop(&mut self) {
        // What the holder has set off is built first, and may take holds of its own.
        let release = || {
            HOLDS.set(HOLDS.get().map(|holds| holds - 1).filter(|&holds| holds > 0));
            if HOLDS.get().is_none() {
                page::tell_boot_script("fourfold:started");
            }
        };
        Timeout::new(0, release).forget();
    }
}

/// A view that gets a task of its own while the page is starting, and is built at once after that.
pub fn staged(build: impl FnOnce() -> AnyView + 'static) -> AnyView {
    staged_boxed(Box::new(build))
}

fn staged_boxed(build: Box<dyn FnOnce() -> AnyView>) -> AnyView {
    if HOLDS.get().is_none() {
        return build();
    }
    let (build, is_due) = (StoredValue::new_local(Some(build)), RwSignal::new(false));
    let timer = Timer::new();
    let view = move || {
        if is_due.get() {
            return build.write_value().take().map(untrack);
        }
        let hold = hold();
        timer.after(0, move || {
            is_due.set(true);
            drop(hold);
        });
        None
    };
    view.into_any()
}

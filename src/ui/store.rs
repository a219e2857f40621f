//! The store, as something that views can follow.

use super::input::on_window;
use crate::platform::storage::with_store;
use fourfold_saves::store::Store;
use leptos::prelude::*;

/// Reads and writes what is kept, and tells readers when it has changed.
#[derive(Clone, Copy)]
pub struct StoreHandle(Trigger);

pub fn use_store() -> StoreHandle {
    expect_context()
}

pub fn provide_store() {
    let store = StoreHandle(Trigger::new());
    provide_context(store);
    // Another tab has written, or this one is back from the browser's page cache and missed that.
    for name in ["storage", "pageshow"] {
        on_window(name, move |_| store.changed());
    }
}

impl StoreHandle {
    /// The caller runs again after another tab's write, and after a `write` here.
    pub fn read<T>(self, look: impl FnOnce(&mut Store) -> T) -> T {
        self.track();
        with_store(look)
    }

    pub fn write<T>(self, change: impl FnOnce(&mut Store) -> T) -> T {
        let result = with_store(change);
        self.changed();
        result
    }

    /// Neither follows the store nor tells of a change: for a move, which only its own page shows.
    pub fn quietly<T>(self, action: impl FnOnce(&mut Store) -> T) -> T {
        with_store(action)
    }

    pub fn track(self) {
        self.0.track();
    }

    pub fn changed(self) {
        self.0.notify();
    }
}

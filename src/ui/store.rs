//! Reactive access to the store.

use super::input::on_window;
use crate::platform::storage::with_store;
use fourfold_saves::store::Store;
use leptos::prelude::*;

/// Reads and writes the store, and notifies readers when it has changed.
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
    /// Reads the store and subscribes the caller to other tabs' writes and to each `write` here.
    pub fn read<T>(self, look: impl FnOnce(&mut Store) -> T) -> T {
        self.track();
        with_store(look)
    }

    /// Changes the store and notifies its readers.
    pub fn write<T>(self, change: impl FnOnce(&mut Store) -> T) -> T {
        let result = with_store(change);
        self.changed();
        result
    }

    /// Uses the store without subscribing or notifying, as for a move, which only its page shows.
    pub fn without_notifying<T>(self, action: impl FnOnce(&mut Store) -> T) -> T {
        with_store(action)
    }

    pub fn track(self) {
        self.0.track();
    }

    /// Notifies the store's readers.
    pub fn changed(self) {
        self.0.notify();
    }
}

//! The player's settings, and word that something stored has changed.

use crate::platform::storage::with_store;
use leptos::prelude::*;

thread_local! {
    static STORED: ArcTrigger = ArcTrigger::new();
}

/// Makes the caller run again when another tab, an import or a setting changes the store.
pub fn track_store() {
    STORED.with(Track::track);
}

pub fn store_changed() {
    STORED.with(Notify::notify);
}

#[derive(Clone, Copy)]
pub struct Setting {
    pub name: &'static str,
    pub default: &'static str,
}

pub const THEME: Setting = Setting { name: "theme", default: "system" };
pub const SOUND: Setting = Setting { name: "sound", default: "off" };
pub const HAPTICS: Setting = Setting { name: "haptics", default: "off" };
pub const SINGLE_KEYS: Setting = Setting { name: "single-keys", default: "on" };

impl Setting {
    pub fn get(self) -> String {
        track_store();
        with_store(|store| store.get(&format!("setting:{}", self.name)))
            .unwrap_or_else(|| self.default.to_owned())
    }

    pub fn is_on(self) -> bool {
        self.get() == "on"
    }

    pub fn set(self, value: &str) {
        with_store(|store| store.put(&format!("setting:{}", self.name), &value.to_owned()));
        store_changed();
    }
}

//! The player's settings, each with a type of its own.

use super::store::{StoreHandle, use_store};
use leptos::prelude::*;
use std::str::FromStr;
use strum::{EnumIter, EnumString, IntoStaticStr};

/// What a setting can hold. It is stored by its name, which therefore never changes.
pub trait SettingValue:
    Copy + PartialEq + FromStr + Into<&'static str> + Send + Sync + 'static
{
}
impl<T> SettingValue for T where
    T: Copy + PartialEq + FromStr + Into<&'static str> + Send + Sync + 'static
{
}

/// A setting's name in the store, and its value until the player chooses one.
#[derive(Clone, Copy)]
pub struct Setting<T> {
    pub name: &'static str,
    pub default: T,
}

/// The value of a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Toggle {
    Off,
    On,
}

/// The site's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// How fast pieces move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum AnimationSpeed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl AnimationSpeed {
    /// The length of animations, as a percentage of their normal length.
    pub fn percent(self) -> u32 {
        match self {
            Self::Slow => 180,
            Self::Normal => 100,
            Self::Fast => 55,
            Self::Instant => 0,
        }
    }
}

pub const THEME: Setting<Theme> = Setting { name: "theme", default: Theme::System };
pub const ANIMATION_SPEED: Setting<AnimationSpeed> =
    Setting { name: "animation-speed", default: AnimationSpeed::Normal };
pub const SOUND: Setting<Toggle> = Setting { name: "sound", default: Toggle::Off };
pub const HAPTICS: Setting<Toggle> = Setting { name: "haptics", default: Toggle::Off };
pub const SINGLE_KEYS: Setting<Toggle> = Setting { name: "single-keys", default: Toggle::On };

/// The name of the setting that holds the name of this device's owner.
pub const OWNER_NAME: &str = "name";

/// A setting's raw text, or other text such as a player's name. Reads are served from a memo.
#[derive(Clone, Copy)]
pub struct StoredText {
    name: &'static str,
    text: Memo<Option<String>>,
    store: StoreHandle,
}

pub fn use_stored_text(name: &'static str) -> StoredText {
    let store = use_store();
    let text = Memo::new(move |_| store.read(|store| store.setting(name)));
    StoredText { name, text, store }
}

impl StoredText {
    pub fn get(self) -> Option<String> {
        self.text.try_get().flatten()
    }

    pub fn set(self, text: &str) {
        self.store.write(|store| store.set_setting(self.name, text));
    }
}

/// A setting as a signal, which follows other tabs too.
#[derive(Clone, Copy)]
pub struct SettingSignal<T> {
    stored: StoredText,
    default: T,
}

pub fn use_setting<T: SettingValue>(setting: Setting<T>) -> SettingSignal<T> {
    SettingSignal { stored: use_stored_text(setting.name), default: setting.default }
}

impl<T: SettingValue> SettingSignal<T> {
    pub fn get(self) -> T {
        self.stored.get().and_then(|name| name.parse().ok()).unwrap_or(self.default)
    }

    pub fn set(self, value: T) {
        self.stored.set(value.into());
    }

    /// Whether the player has ever set it, as opposed to leaving the default.
    pub fn is_chosen(self) -> bool {
        self.stored.get().is_some()
    }
}

impl SettingSignal<Toggle> {
    pub fn is_on(self) -> bool {
        self.get() == Toggle::On
    }
}

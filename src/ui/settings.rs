//! The site's settings, and any setting as a signal.

use super::store::{StoreHandle, use_store};
pub use fourfold_play::settings::{SOUND, Setting, SettingValue, Toggle};
use strum::{EnumIter, EnumString, IntoStaticStr};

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
pub const HAPTICS: Setting<Toggle> = Setting { name: "haptics", default: Toggle::Off };
pub const SINGLE_KEYS: Setting<Toggle> = Setting { name: "single-keys", default: Toggle::On };

/// A setting's raw text, or other text such as a player's name.
#[derive(Clone, Copy)]
pub struct StoredText {
    name: &'static str,
    store: StoreHandle,
}

pub fn use_stored_text(name: &'static str) -> StoredText {
    StoredText { name, store: use_store() }
}

impl StoredText {
    pub fn get(self) -> Option<String> {
        self.store.read(|store| store.setting(self.name))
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
}

impl SettingSignal<Toggle> {
    pub fn is_on(self) -> bool {
        self.get() == Toggle::On
    }
}

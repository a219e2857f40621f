//! The player's settings, each with a type of its own.

use crate::command::Command;
use fourfold_saves::store::Store;
use std::str::FromStr;
use strum::{EnumString, IntoStaticStr};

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

impl<T: SettingValue> Setting<T> {
    /// The value that is stored as `text`.
    pub fn parse(self, text: Option<&str>) -> T {
        text.and_then(|text| text.parse().ok()).unwrap_or(self.default)
    }

    /// The command that stores this value.
    pub fn command(self, value: T) -> Command {
        Command::Set(self.name, value.into())
    }
}

/// The value of a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Toggle {
    Off,
    On,
}

pub const SOUND: Setting<Toggle> = Setting { name: "sound", default: Toggle::Off };

/// A copy of the stored settings, so that a move reads none from the storage.
#[derive(Default)]
pub struct Settings(Vec<(String, String)>);

impl Settings {
    pub fn read(store: &mut Store) -> Self {
        Self(store.settings())
    }

    /// A setting's raw text, or other text such as a player's name. `None` until it is first set.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|setting| setting.0 == name).map(|setting| setting.1.as_str())
    }

    pub fn get<T: SettingValue>(&self, setting: Setting<T>) -> T {
        setting.parse(self.text(setting.name))
    }

    pub fn is_on(&self, setting: Setting<Toggle>) -> bool {
        self.get(setting) == Toggle::On
    }
}

//! Moving what an earlier release left in `localStorage` into the database.
//!
//! It is an [import](crate::import) of those texts. They are removed only once all of it is
//! committed, so a migration that is cut short, or that two tabs make at once, is just made again.

use super::storage::BLOCK_PREFIX;
use crate::import::Import;
use crate::record::Record;
use crate::store::Store;
use miniserde::json;
use std::collections::{BTreeMap, BTreeSet};

/// The fingerprints of everything that has been migrated. A tab of the earlier release may write the
/// same things again, and they must not undo what the player has done since.
#[derive(Clone, Debug, Default)]
pub struct Migrated(pub BTreeSet<u64>);

impl Record for Migrated {
    const KIND: &str = "migrated";
    const IS_EXPORTED: bool = false;

    fn to_json(&self) -> String {
        json::to_string(&Vec::from_iter(&self.0))
    }

    fn from_json(_: u32, text: &str) -> Option<Self> {
        Some(Self(json::from_str::<Vec<u64>>(text).ok()?.into_iter().collect()))
    }

    fn merge(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }
}

/// Removes the texts that a committed import has taken. What it could not read stays, protected.
pub fn remove_migrated(store: &mut Store, texts: &BTreeMap<String, String>, import: &Import) {
    let unreadable: BTreeMap<_, _> = import.unreadable().iter().cloned().collect();
    // Keys are in order, so an entry goes before its blocks and no tab sees it without them.
    for (key, text) in texts {
        let game = key.strip_prefix(BLOCK_PREFIX).and_then(|name| name.split(':').next());
        let of_game = game.and_then(|id| unreadable.get(&format!("game:{id}")));
        match unreadable.get(key).or(of_game) {
            Some(&why) => store.protect(key, why),
            None => store.remove_released(key, text),
        }
    }
}

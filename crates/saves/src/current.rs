//! Which game a page opens when its address names none.

use crate::entry::EntryStatus;
use crate::lookup;
use crate::record::{self, Record};
use crate::store::Store;
use fourfold_core::id::GameId;
use miniserde::{Deserialize, Serialize, json};

/// The game that the current one displaced, to which the player can go back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetAside {
    pub id: GameId,
    /// Whether "New game" displaced it. If so, going back is offered only until the first move.
    pub by_new_game: bool,
}

/// A game in which the player has not moved. It has no entry, so that it is never listed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Untouched {
    pub setup: String,
    pub details: String,
    /// The letters of any opening moves by the computer.
    pub moves: String,
}

/// The record of which game is current. It is stored under the game's slug.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Current {
    pub id: GameId,
    pub set_aside: Option<SetAside>,
    /// The game itself, if the player has not moved in it and so it has no entry.
    pub untouched: Option<Untouched>,
}

impl Current {
    /// The record for a game that has an entry, with none set aside.
    pub fn kept(id: GameId) -> Self {
        Self { id, set_aside: None, untouched: None }
    }

    /// Reads the record. If it is unreadable, picks the listed game that was updated last, so that
    /// the player does not lose the game that they were in.
    pub fn read_or_guess(store: &mut Store, slug: &str) -> Option<Self> {
        store.read(slug).or_else(|| {
            store.text(&record::key::<Self>(slug))?;
            let entries = lookup::entries_of(store, slug).into_iter();
            let listed = entries.filter(|entry| entry.status == EntryStatus::Listed);
            Some(Self::kept(listed.max_by_key(|entry| entry.updated)?.id))
        })
    }
}

/// The record as it is stored.
#[derive(Serialize, Deserialize)]
struct Version2 {
    id: String,
    aside: Option<String>,
    replaced: bool,
    untouched: Option<Untouched>,
}

impl Record for Current {
    const KIND: &str = "current";
    const VERSION: u32 = 2;

    fn to_json(&self) -> String {
        json::to_string(&Version2 {
            id: self.id.to_string(),
            aside: self.set_aside.map(|aside| aside.id.to_string()),
            replaced: self.set_aside.is_some_and(|aside| aside.by_new_game),
            untouched: self.untouched.clone(),
        })
    }

    fn from_json(version: u32, json: &str) -> Option<Self> {
        if version == 1 {
            return json::from_str::<String>(json).ok()?.parse().ok().map(Self::kept);
        }
        let Version2 { id, aside, replaced, untouched } = json::from_str(json).ok()?;
        let aside = aside.map(|id| id.parse()).transpose().ok()?;
        let set_aside = aside.map(|id| SetAside { id, by_new_game: replaced });
        Some(Self { id: id.parse().ok()?, set_aside, untouched })
    }

    fn merge(self, imported: Self) -> Self {
        if self.untouched.is_some() && imported.untouched.is_none() { imported } else { self }
    }
}

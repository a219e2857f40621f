//! A whole game as text, as an export holds it.

use crate::entry::{Blocks, Entry, EntryStatus};
use fourfold_core::game::{AsParams, Draft, Game, Snapshot, from_letters};
use fourfold_core::id::GameId;
use fourfold_core::input_error::InputError;
use fourfold_core::link::Params;
use serde::{Deserialize, Serialize};

/// A game with all its moves, not yet checked by replay.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: String,
    /// The game's slug.
    pub game: String,
    pub setup: String,
    #[serde(rename = "notes")]
    pub details: String,
    /// The moves, one letter each.
    pub moves: String,
    /// How many of the moves are played. The rest were undone.
    pub cursor: usize,
    /// Milliseconds since 1970.
    pub started: u64,
    pub updated: u64,
    /// When it was deleted, if it is in the trash.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deleted: Option<u64>,
    /// The id of the game that this one branched from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<String>,
}

impl SavedGame {
    pub fn new(entry: &Entry, moves: String) -> Self {
        Self {
            id: entry.id.to_string(),
            game: entry.game.clone(),
            setup: entry.setup.clone(),
            details: entry.details.clone(),
            moves,
            cursor: entry.cursor,
            started: entry.started,
            updated: entry.updated,
            deleted: if let EntryStatus::Deleted(time) = entry.status { Some(time) } else { None },
            origin: entry.origin.map(|id| id.to_string()),
        }
    }

    /// Builds the game's entry. `last` is its last block's hash, and `tail` the packed moves after
    /// it.
    pub fn entry(&self, id: GameId, last: Option<u64>, tail: String, snapshot: Snapshot) -> Entry {
        Entry {
            id,
            game: self.game.clone(),
            setup: self.setup.clone(),
            details: self.details.clone(),
            blocks: Blocks::Chained(last),
            tail,
            cursor: self.cursor,
            started: self.started,
            updated: self.updated,
            status: self.deleted.map_or(EntryStatus::Listed, EntryStatus::Deleted),
            origin: self.origin.as_ref().and_then(|id| id.parse().ok()),
            snapshot,
        }
    }

    /// Parses the setup, the details and the moves, without replaying them.
    pub fn draft<G: Game>(&self) -> Result<Draft<G>, InputError> {
        let moves = from_letters(&self.moves)?;
        if self.cursor > moves.len() {
            return Err(InputError::CursorPastEnd);
        }
        let setup = G::Setup::read(&Params::parse(&self.setup))?;
        let details = G::read_details(&Params::parse(&self.details), &setup, self.cursor)?;
        Ok(Draft { setup, details, moves })
    }
}

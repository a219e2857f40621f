//! The one record that each game has, in the database and in an export.

use crate::figures::Count;
use crate::lookup::{self, GameList};
use crate::record;
use crate::row::{Row, latest_first};
use crate::storable::{Storable, Stored};
use crate::store::Unreadable;
use fourfold_core::ending::GameResult;
use fourfold_core::game::{Draft, Snapshot, from_letters};
use fourfold_core::history::History;
use fourfold_core::id::GameId;
use fourfold_core::input_error::InputError;
use fourfold_core::playthrough::Playthrough;
use miniserde::json;

const VERSION: u32 = 3;
/// The end of the year 9999, in milliseconds since 1970.
pub const LATEST_TIME: u64 = 253_402_300_799_999;
/// Starts the key of each kind of game's blank board.
pub const BLANK_PREFIX: &str = "blank:";

/// Whether a saved game is listed, deleted or erased.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameStatus {
    #[default]
    Listed,
    /// In the bin, and can be restored. The time of deletion is in milliseconds since 1970.
    Deleted(u64),
    /// Its moves and its board are gone. What the figures count of it is left.
    Erased,
    /// The player has not moved in it. Each kind of game has at most one, which is not listed.
    Blank,
}

/// A game as it is saved. Its moves have not been checked by replay.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame<G: Storable> {
    pub id: GameId,
    pub setup: G::Setup,
    pub details: G::Details,
    /// The moves, a letter each.
    pub moves: String,
    /// How many of the moves are played. The rest were undone.
    pub cursor: usize,
    /// Milliseconds since 1970.
    pub started: u64,
    pub updated: u64,
    pub snapshot: Snapshot,
    pub state: SaveState,
}

/// What is known of a save beside the game itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SaveState {
    pub status: GameStatus,
    /// The revision at which the player last moved in it or went back to it, which orders games
    /// however the clock has been set. 0 for one that was played on another page, as a live game is.
    pub last_played: u64,
    /// The game that this one branched from on another device, or that a blank board replaced.
    pub origin: Option<GameId>,
    /// The revision of the row that it was read from or last written as.
    pub revision: u64,
}

/// A game as JSON.
#[derive(miniserde::Serialize, miniserde::Deserialize)]
struct StoredGame<Setup, Details> {
    id: String,
    game: String,
    setup: Setup,
    details: Details,
    moves: String,
    cursor: usize,
    started: u64,
    updated: u64,
    last_played: u64,
    deleted: Option<u64>,
    erased: bool,
    origin: Option<String>,
    snapshot: Snapshot,
}

type StoredGameOf<G> = StoredGame<
    <<G as fourfold_core::game::Game>::Setup as Stored>::Form,
    <<G as fourfold_core::game::Game>::Details as Stored>::Form,
>;

/// Parses an id that may be absent. `None` if it is there, but is no id.
pub fn optional_id(text: Option<String>) -> Option<Option<GameId>> {
    text.map(|id| id.parse()).transpose().ok()
}

impl<G: Storable> SavedGame<G> {
    /// The record of a game, without its first `omitted` moves.
    pub fn of(game: &Playthrough<G>, state: SaveState, omitted: usize) -> Self {
        Self {
            id: game.id,
            setup: game.setup.clone(),
            details: game.details.clone(),
            moves: fourfold_core::game::to_letters(&game.history.moves()[omitted..]),
            cursor: game.history.cursor(),
            started: game.started,
            updated: game.updated,
            snapshot: game.snapshot(),
            state,
        }
    }

    /// Parses the moves, without replaying them.
    pub fn draft(&self) -> Result<Draft<G>, InputError> {
        let moves = from_letters(&self.moves)?;
        if self.cursor > moves.len() {
            return Err(InputError::CursorPastEnd);
        }
        Ok(Draft { setup: self.setup.clone(), details: self.details.clone(), moves })
    }

    /// Replays the game. The moves that it shares with `known` need no second replay.
    pub fn replay(&self, known: Option<&Playthrough<G>>) -> Result<Playthrough<G>, InputError> {
        let Draft { setup, details, moves } = self.draft()?;
        let known = known.filter(|known| known.setup == setup);
        let start = known.map_or_else(|| History::new(&setup), |known| known.history.clone());
        let mut history = start.with_moves(&moves)?;
        history.seek(self.cursor);
        let Self { id, started, updated, .. } = *self;
        Ok(Playthrough { id, setup, details, history, started, updated })
    }

    /// The letters of the moves up to the cursor. Empty once the game is erased.
    pub fn played(&self) -> &str {
        self.moves.get(..self.cursor).unwrap_or_default()
    }

    pub fn is_listed(&self) -> bool {
        self.state.status == GameStatus::Listed
    }

    pub fn is_under_way(&self) -> bool {
        self.is_listed() && !self.snapshot.over
    }

    /// The game as an export has it, given the moves to include.
    pub fn to_json(&self, moves: &str) -> String {
        let SaveState { status, last_played, origin, .. } = self.state;
        json::to_string(&StoredGame {
            id: self.id.to_string(),
            game: G::SLUG.to_owned(),
            setup: self.setup.to_form(),
            details: self.details.to_form(),
            moves: moves.to_owned(),
            cursor: self.cursor,
            started: self.started,
            updated: self.updated,
            last_played,
            deleted: if let GameStatus::Deleted(time) = status { Some(time) } else { None },
            erased: status == GameStatus::Erased,
            origin: origin.map(|id| id.to_string()),
            snapshot: self.snapshot.clone(),
        })
    }

    pub fn from_json(text: &str) -> Option<Self> {
        let stored: StoredGameOf<G> = json::from_str(text).ok()?;
        let status = match stored.deleted {
            _ if stored.erased => GameStatus::Erased,
            Some(time) => GameStatus::Deleted(time),
            None => GameStatus::Listed,
        };
        let (last_played, origin) = (stored.last_played, optional_id(stored.origin)?);
        Some(Self {
            id: stored.id.parse().ok()?,
            setup: Stored::from_form(stored.setup)?,
            details: Stored::from_form(stored.details)?,
            moves: stored.moves,
            cursor: stored.cursor,
            started: stored.started,
            updated: stored.updated,
            snapshot: stored.snapshot,
            state: SaveState { status, last_played, origin, revision: 0 },
        })
    }

    pub fn from_row(row: &Row) -> Result<Self, Unreadable> {
        let (_, text) = record::open_envelope(&row.value, VERSION)?;
        let mut saved = Self::from_json(text).ok_or(Unreadable::Damaged)?;
        saved.moves.clone_from(&row.moves);
        saved.state.revision = row.revision;
        if row.key.starts_with(BLANK_PREFIX) {
            saved.state.status = GameStatus::Blank;
        }
        Ok(saved)
    }

    pub fn to_row(&self) -> Row {
        let is_blank = self.state.status == GameStatus::Blank;
        let mut row = Row {
            key: if is_blank { lookup::blank_key(G::SLUG) } else { lookup::key(G::SLUG, self.id) },
            revision: self.state.revision.max(self.state.last_played),
            value: record::envelope(VERSION, &self.to_json("")),
            moves: self.moves.clone(),
            ..Row::default()
        };
        if !is_blank {
            (row.terms, row.counts) = (G::terms(self), G::counts(self));
            self.add_to_lists(&mut row);
        }
        row
    }

    /// Adds the terms and the counts that every kind of game has.
    fn add_to_lists(&self, row: &mut Row) {
        let SaveState { status, last_played, origin, .. } = self.state;
        let is_unlisted = G::is_unlisted(&self.details);
        let mut list = |which: GameList, time: u64| {
            row.terms.push(latest_first(&which.prefix(G::SLUG), time));
            row.counts.push(Count::sum(which.figure(G::SLUG), 1));
        };
        match status {
            GameStatus::Listed if is_unlisted => {}
            GameStatus::Listed if self.snapshot.over => list(GameList::Finished, self.updated),
            GameStatus::Listed => list(GameList::Unfinished, self.updated),
            GameStatus::Deleted(time) => list(GameList::Deleted, time),
            GameStatus::Erased | GameStatus::Blank => {}
        }
        if self.is_listed() && G::result(self) == Some(GameResult::Won) {
            list(GameList::Won, self.updated);
        }
        if last_played > 0 {
            row.terms.push(latest_first(&lookup::played_prefix(G::SLUG), last_played));
        }
        if self.is_under_way() && self.cursor > 0 && !is_unlisted && !G::is_match(&self.details) {
            row.terms.push(latest_first(&lookup::under_way_prefix(G::SLUG), last_played));
        }
        if let Some(root) = G::shared_id(&self.details).or(origin) {
            row.terms.push(lookup::family_term(self, root));
        }
    }
}

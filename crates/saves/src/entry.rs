//! The small record that each game has. A move rewrites it, and lists read nothing else.

use crate::record::Record;
use fourfold_core::game::{AsParams, Game, Snapshot};
use fourfold_core::id::GameId;
use fourfold_core::input_error::Expected;
use fourfold_core::link::{Params, flag, write_params};
use miniserde::{Deserialize, Serialize, json};

/// The end of the year 9999, in milliseconds since 1970.
pub const LATEST_TIME: u64 = 253_402_300_799_999;

/// Whether a saved game is listed, deleted or erased.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EntryStatus {
    #[default]
    Listed,
    /// In the trash, and can be restored. The time of deletion is in milliseconds since 1970.
    Deleted(u64),
    /// Its moves are gone, and only its result is left, for the records.
    Erased,
    /// An untouched board, which version 1 saved like a game.
    Blank,
}

/// Where a game's older moves are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocks {
    /// The hash of the last block, if there is one. Each names the one before it.
    Chained(Option<u64>),
    /// The number of blocks, in version 1's numbered form.
    Numbered(usize),
}

/// A saved game, without the older moves that are in its blocks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: GameId,
    /// The game's slug.
    pub game: String,
    pub setup: String,
    pub details: String,
    pub blocks: Blocks,
    /// The moves after the last block, packed.
    pub tail: String,
    /// How many moves are played. The rest were undone.
    pub cursor: usize,
    /// Milliseconds since 1970.
    pub started: u64,
    pub updated: u64,
    pub status: EntryStatus,
    /// The game that this one branched from, when two devices played on differently.
    pub origin: Option<GameId>,
    pub snapshot: Snapshot,
}

impl Entry {
    /// Parses the setup and the details. `None` for another game's entry, or a damaged one.
    pub fn describe<G: Game>(&self) -> Option<(G::Setup, G::Details)> {
        (self.game == G::SLUG).then_some(())?;
        let setup = AsParams::read(&Params::parse(&self.setup)).ok()?;
        let details = G::read_details(&Params::parse(&self.details), &setup, self.cursor).ok()?;
        Some((setup, details))
    }

    pub fn is_under_way(&self) -> bool {
        self.status == EntryStatus::Listed && !self.snapshot.over
    }
}

/// The fields that both versions have.
#[derive(Serialize, Deserialize)]
struct Head {
    id: String,
    game: String,
    setup: String,
    notes: String,
    moves: String,
    cursor: usize,
    started: u64,
    updated: u64,
}

/// An entry as it is stored.
#[derive(Serialize, Deserialize)]
struct Version2 {
    head: Head,
    /// The board as one character a cell, counting up from `0`.
    cells: String,
    /// The other fields as `name=value` pairs, so that absent ones take no room.
    marks: String,
}

/// An entry as the first release stored it.
#[derive(Deserialize)]
struct Version1 {
    head: Head,
    blocks: usize,
    snapshot: Version1Snapshot,
}

/// A snapshot in version 1, where `won` means the player's own win and `words` is an English
/// sentence.
#[derive(Deserialize)]
struct Version1Snapshot {
    columns: u8,
    cells: Vec<u8>,
    over: bool,
    won: bool,
    score: u64,
    words: String,
}

/// Whether version 1 would have left this game out of the list.
pub fn is_blank(setup: &str, has_moves: bool) -> bool {
    !has_moves && !setup.contains("board=")
}

impl Head {
    fn entry(self, blocks: Blocks, status: EntryStatus, snapshot: Snapshot) -> Option<Entry> {
        Some(Entry {
            id: self.id.parse().ok()?,
            game: self.game,
            setup: self.setup,
            details: self.notes,
            blocks,
            tail: self.moves,
            cursor: self.cursor,
            started: self.started.min(LATEST_TIME),
            updated: self.updated.min(LATEST_TIME),
            status,
            origin: None,
            snapshot,
        })
    }
}

impl Version1 {
    fn entry(self) -> Option<Entry> {
        let Version1Snapshot { columns, cells, over, won, score, words } = self.snapshot;
        // In version 1, only the sentence tells a loss to the computer from a draw.
        let snapshot =
            Snapshot { columns, cells, over, won: won || words.starts_with("Lost"), score };
        let has_moves = self.blocks > 0 || !self.head.moves.is_empty();
        let status = if is_blank(&self.head.setup, has_moves) {
            EntryStatus::Blank
        } else {
            EntryStatus::Listed
        };
        self.head.entry(Blocks::Numbered(self.blocks), status, snapshot)
    }
}

impl Version2 {
    fn entry(self) -> Option<Entry> {
        let marks = Params::parse(&self.marks);
        let number = |name| marks.read::<u64>(name, Expected::WholeNumber).ok();
        let id = |name| marks.read::<GameId>(name, Expected::Id).ok();
        let cells: Option<_> = self.cells.bytes().map(|cell| cell.checked_sub(b'0')).collect();
        let snapshot = Snapshot {
            columns: number("columns")??.try_into().ok()?,
            cells: cells?,
            over: marks.has("over"),
            won: marks.has("won"),
            score: number("score")??,
        };
        let blocks = match number("numbered")? {
            Some(count) => Blocks::Numbered(count.try_into().ok()?),
            None => Blocks::Chained(id("block")?.map(|hash| hash.0)),
        };
        let status = match number("deleted")? {
            Some(time) => EntryStatus::Deleted(time.min(LATEST_TIME)),
            None if marks.has("erased") => EntryStatus::Erased,
            None if marks.has("blank") => EntryStatus::Blank,
            None => EntryStatus::Listed,
        };
        Some(Entry { origin: id("origin")?, ..self.head.entry(blocks, status, snapshot)? })
    }
}

impl Record for Entry {
    const KIND: &str = "game";
    const VERSION: u32 = 2;

    fn to_json(&self) -> String {
        let Self { snapshot, .. } = self;
        let blocks = match self.blocks {
            Blocks::Chained(last) => ("block", last.map(|hash| format!("{hash:016x}"))),
            Blocks::Numbered(count) => ("numbered", (count > 0).then(|| count.to_string())),
        };
        let status = match self.status {
            EntryStatus::Listed => ("listed", None),
            EntryStatus::Deleted(time) => ("deleted", Some(time.to_string())),
            EntryStatus::Erased => ("erased", flag(true)),
            EntryStatus::Blank => ("blank", flag(true)),
        };
        json::to_string(&Version2 {
            head: Head {
                id: self.id.to_string(),
                game: self.game.clone(),
                setup: self.setup.clone(),
                notes: self.details.clone(),
                moves: self.tail.clone(),
                cursor: self.cursor,
                started: self.started,
                updated: self.updated,
            },
            cells: snapshot.cells.iter().map(|&cell| char::from(b'0' + cell.min(63))).collect(),
            marks: write_params(&[
                ("columns", Some(snapshot.columns.to_string())),
                ("score", Some(snapshot.score.to_string())),
                ("over", flag(snapshot.over)),
                ("won", flag(snapshot.won)),
                ("origin", self.origin.map(|id| id.to_string())),
                blocks,
                status,
            ]),
        })
    }

    fn from_json(version: u32, json: &str) -> Option<Self> {
        match version {
            1 => json::from_str::<Version1>(json).ok()?.entry(),
            _ => json::from_str::<Version2>(json).ok()?.entry(),
        }
    }

    /// Keeps the local entry. An import merges whole games, of which an entry is only a part.
    fn merge(self, _: Self) -> Self {
        self
    }

    fn is_valid(&self, name: &str) -> bool {
        self.id.to_string() == name
    }
}

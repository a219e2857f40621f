//! What is stored about the puzzles that a player has tried. None of it needs the puzzle file.

use fourfold_connect_four_rules::idea::Idea;
use fourfold_core::calendar::Day;
use fourfold_saves::record::Record;
use fourfold_saves::store::Store;
use miniserde::{Deserialize, Serialize, json};

/// Records a puzzle solved with no move given away, keyed by the puzzle's moves. It holds the
/// length of the win, or 0 for a `Goal::Hold` puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolvedPuzzle(pub u8);

impl Record for SolvedPuzzle {
    const KIND: &str = "puzzle";

    fn to_json(&self) -> String {
        json::to_string(&self.0.to_string())
    }

    fn from_json(_: u32, text: &str) -> Option<Self> {
        json::from_str::<String>(text).ok()?.parse().ok().map(Self)
    }

    fn merge(self, _: Self) -> Self {
        self
    }
}

/// How a first try went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Success {
    Unaided,
    Hinted,
    Failed,
}

/// The one try at a puzzle that counts for the rating, keyed by the puzzle's moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstTry {
    /// Milliseconds since 1970.
    pub at: u64,
    /// The puzzle's rating.
    pub rating: u16,
    /// The id of the puzzle's idea.
    pub idea: String,
    pub success: Success,
}

impl FirstTry {
    pub fn idea(&self) -> Option<Idea> {
        self.idea.parse().ok()
    }
}

impl Record for FirstTry {
    const KIND: &str = "puzzle-try";

    fn to_json(&self) -> String {
        json::to_string(self)
    }

    fn from_json(_: u32, text: &str) -> Option<Self> {
        json::from_str(text).ok()
    }

    fn merge(self, imported: Self) -> Self {
        if imported.at < self.at { imported } else { self }
    }

    /// Rejects absurd ratings, since Glicko-2 breaks down when two ratings are very far apart.
    fn is_valid(&self, _: &str) -> bool {
        self.rating <= 4000
    }
}

/// Records that a hint was taken before the first try was decided, keyed by the puzzle's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HintTaken;

impl Record for HintTaken {
    const KIND: &str = "puzzle-hint";

    fn to_json(&self) -> String {
        json::to_string(&true)
    }

    fn from_json(_: u32, text: &str) -> Option<Self> {
        json::from_str::<bool>(text).ok()?.then_some(Self)
    }

    fn merge(self, _: Self) -> Self {
        self
    }
}

/// Records that a daily puzzle was solved, keyed by its date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolvedDaily {
    /// False if it was solved on another day, which a streak does not count.
    pub on_the_day: bool,
}

impl SolvedDaily {
    pub fn of(store: &mut Store, day: Day) -> Option<Self> {
        store.read(&day.to_string())
    }
}

impl Record for SolvedDaily {
    const KIND: &str = "puzzle-day";

    fn to_json(&self) -> String {
        json::to_string(self)
    }

    fn from_json(_: u32, text: &str) -> Option<Self> {
        json::from_str(text).ok()
    }

    fn merge(self, imported: Self) -> Self {
        Self { on_the_day: self.on_the_day || imported.on_the_day }
    }

    fn is_valid(&self, name: &str) -> bool {
        name.parse::<Day>().is_ok()
    }
}

/// How many puzzles of "win in `length`" have been solved.
pub fn solved_wins(store: &mut Store, length: u8) -> usize {
    store.read_all::<SolvedPuzzle>().iter().filter(|(_, solved)| solved.0 == length).count()
}

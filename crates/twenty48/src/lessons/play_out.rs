//! Playing from a given board to a tile, and what is stored of the tries at it.

use fourfold_saves::record::Record;
use fourfold_twenty48_rules::Board;
use miniserde::{Deserialize, Serialize, json};

/// The task of playing from a given board, on fresh tiles, until a tile is made.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayOut {
    /// The name of its records.
    pub name: String,
    pub board: Board,
    /// The value of the tile to make.
    pub goal: u64,
    pub task: String,
}

/// The current board of an unfinished try, keyed by its play-out's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UnfinishedTry(pub Board);

impl Record for UnfinishedTry {
    const KIND: &str = "play-out";

    /// A square board is a list of its cells, and any other a list of its rows.
    fn to_json(&self) -> String {
        let (size, values) = (self.0.size(), self.0.values().collect::<Vec<_>>());
        match size.is_square() {
            true => json::to_string(&values),
            false => json::to_string(&values.chunks(size.columns()).collect::<Vec<_>>()),
        }
    }

    fn from_json(_: u32, text: &str) -> Option<Self> {
        let board = match json::from_str::<Vec<Vec<u64>>>(text) {
            Ok(rows) => Board::with_columns(rows.first()?.len(), &rows.concat()),
            Err(_) => Board::from_values(&json::from_str::<Vec<u64>>(text).ok()?),
        };
        board.ok().map(Self)
    }

    fn merge(self, _: Self) -> Self {
        self
    }
}

/// The tries that have ended, keyed by their play-out's name. One that was given up is a miss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tries {
    pub tries: u32,
    pub successes: u32,
}

impl Tries {
    /// The share that succeeded, once there has been a try.
    pub fn percent(self) -> Option<u64> {
        let tries = u64::from(self.tries);
        (100 * u64::from(self.successes) + tries / 2).checked_div(tries)
    }
}

impl Record for Tries {
    const KIND: &str = "tries";

    fn to_json(&self) -> String {
        json::to_string(self)
    }

    fn from_json(_: u32, text: &str) -> Option<Self> {
        json::from_str(text).ok()
    }

    fn merge(self, imported: Self) -> Self {
        if imported.tries > self.tries { imported } else { self }
    }

    fn is_valid(&self, _: &str) -> bool {
        self.successes <= self.tries
    }
}

//! Playing from a given board to a tile, and what is stored of the tries at it.

use fourfold_common::Move;
use fourfold_saves::record::Record;
use fourfold_twenty48_rules::replay::Step;
use fourfold_twenty48_rules::{Board, Direction, Size};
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

/// A try that has begun, keyed by its play-out's name. It is stored until it ends.
#[derive(Clone, Debug, PartialEq)]
pub struct UnfinishedTry {
    pub board: Board,
    /// The moves that led to it. A try that the first version began lacks its first ones.
    pub steps: Vec<Step>,
    pub has_had_hint: bool,
}

/// An [`UnfinishedTry`] as it is stored. The first version is `board` alone.
#[derive(Serialize, Deserialize)]
struct StoredTry {
    board: Vec<u64>,
    /// Only for a board that is not square.
    columns: Option<usize>,
    /// Three characters a move: its letter, then its tile's cell and exponent in base 36.
    steps: String,
    hinted: bool,
}

impl UnfinishedTry {
    pub fn new(board: Board) -> Self {
        Self { board, steps: Vec::new(), has_had_hint: false }
    }
}

impl Record for UnfinishedTry {
    const KIND: &str = "play-out";
    const VERSION: u32 = 2;

    fn to_json(&self) -> String {
        let digit = |number: u8| char::from_digit(number.into(), 36).unwrap_or('0');
        let write =
            |&Step(way, cell, exponent): &Step| [way.letter(), digit(cell), digit(exponent)];
        let (board, steps) = (self.board.values().collect(), self.steps.iter().flat_map(write));
        let columns = Some(self.board.size()).filter(|size| !size.is_square()).map(Size::columns);
        json::to_string(&StoredTry {
            board,
            columns,
            steps: steps.collect(),
            hinted: self.has_had_hint,
        })
    }

    fn from_json(version: u32, text: &str) -> Option<Self> {
        let stored = match version {
            1 => StoredTry {
                board: json::from_str(text).ok()?,
                columns: None,
                steps: String::new(),
                hinted: false,
            },
            _ => json::from_str(text).ok()?,
        };
        let number = |digit: u8| Some(char::from(digit).to_digit(36)? as u8);
        let read = |step: &[u8]| {
            let &[way, cell, exponent] = step else { return None };
            Some(Step(Direction::from_letter(way.into())?, number(cell)?, number(exponent)?))
        };
        let board = match stored.columns {
            Some(columns) => Board::with_columns(columns, &stored.board),
            None => Board::from_values(&stored.board),
        };
        Some(Self {
            board: board.ok()?,
            steps: stored.steps.as_bytes().chunks(3).map(read).collect::<Option<_>>()?,
            has_had_hint: stored.hinted,
        })
    }

    fn merge(self, _: Self) -> Self {
        self
    }
}

/// The tries that have ended, keyed by their play-out's name. One that was given up, or that had a
/// hint, is a miss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tries {
    pub tries: u32,
    pub successes: u32,
}

impl Tries {
    /// The share that succeeded, once there has been a try. It is 0 only for none, and 100 for all.
    pub fn percent(self) -> Option<u64> {
        let tries = u64::from(self.tries);
        let rounded = (100 * u64::from(self.successes) + tries / 2).checked_div(tries)?;
        let (has_success, has_miss) = (self.successes > 0, self.successes < self.tries);
        Some(rounded.clamp(has_success.into(), 100 - u64::from(has_miss)))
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

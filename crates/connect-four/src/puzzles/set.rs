//! The puzzles, and the file that holds them.

use fourfold_common::engine::{decode, encode};
use fourfold_connect_four_rules::idea::Idea;
use fourfold_connect_four_rules::{Cell, Column, Player, Position, Size};
use fourfold_core::game::to_letters;
use serde::{Deserialize, Serialize};

/// The file's format version, which is its first value. A new format needs a new file name too,
/// since a page that is already open asks for the old name.
const LAYOUT: u8 = 1;

/// What a puzzle's answer achieves, and no other column does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Goal {
    /// Wins, in this many of the winner's own moves against the best defence.
    Win(u8),
    /// Avoids losing.
    Hold,
}

/// A position and its solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    #[serde(with = "octal")]
    pub moves: Vec<Column>,
    pub goal: Goal,
    pub answer: Column,
    /// How the win works or, for `Goal::Hold`, how most wrong moves lose.
    pub idea: Idea,
    /// The cells that the win depends on, which a hint marks.
    pub cells: Vec<Cell>,
    /// The puzzle's estimated difficulty, on the scale of the player's rating.
    pub rating: u16,
}

impl Puzzle {
    pub fn position(&self) -> Option<Position> {
        Position::new(Size::STANDARD, Player::Red).replay(&self.moves).ok()
    }

    /// The puzzle's key in the store: its moves as digits from 1.
    pub fn name(&self) -> String {
        to_letters(&self.moves)
    }

    fn is_playable(&self) -> bool {
        let size = Size::STANDARD;
        self.cells.iter().all(|cell| cell.column.0 < size.columns() && cell.row < size.rows())
            && self.position().is_some_and(|position| position.landing(self.answer).is_ok())
    }
}

/// Every puzzle, numbered from 1. Links hold these numbers, so the order must never change.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleSet(pub Vec<Puzzle>);

/// Why a link leads to no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPuzzle {
    /// The number is not between 1 and `last`.
    Numbered { last: usize },
    /// No puzzle has the theme that was asked for.
    OfTheme,
    /// The date is in the future.
    FutureDate,
}

impl PuzzleSet {
    pub const FILE: &str = "connect-four.puzzles";

    pub fn encode(&self) -> Vec<u8> {
        encode(&(LAYOUT, &self.0))
    }

    /// `None` unless the bytes are a whole file of puzzles.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (layout, puzzles): (u8, Vec<Puzzle>) = decode(bytes).ok()?;
        (layout == LAYOUT && !puzzles.is_empty()).then_some(Self(puzzles))
    }

    /// The puzzle with this number, if it is playable. That is checked here and not on loading, as
    /// replaying every puzzle would hold up the page.
    pub fn get(&self, number: usize) -> Option<&Puzzle> {
        self.0.get(number.checked_sub(1)?).filter(|puzzle| puzzle.is_playable())
    }

    pub fn numbered(&self) -> impl Iterator<Item = (usize, &Puzzle)> + Clone {
        (1..).zip(&self.0)
    }
}

/// Serializes columns 1 to 7 as the digits of one octal number, which takes three bits a move.
mod octal {
    use super::Column;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(moves: &[Column], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u128(
            moves.iter().fold(0, |number, column| number << 3 | u128::from(column.0 + 1)),
        )
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Vec<Column>, D::Error> {
        let digits = format!("{:o}", u128::deserialize(from)?);
        Ok(digits.bytes().map(|digit| Column(digit.wrapping_sub(b'1'))).collect())
    }
}

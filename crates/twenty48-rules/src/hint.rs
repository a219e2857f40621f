//! The advice for a board, and which evaluator gives it.

use crate::tactics::merit::Merit;
use crate::tactics::shape::top;
use crate::{Board, Direction, Size};
use serde::{Deserialize, Serialize};

/// The exponent of 8192. From this tile on, a board needs the expert's large weights.
pub const EXPERT_FROM: u8 = 13;

/// The advice for one board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub direction: Direction,
    pub merit: Merit,
    /// Every legal move, the advised one first.
    pub choices: Vec<RatedMove>,
}

/// How one legal move compares with the advised one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatedMove {
    pub direction: Direction,
    pub rating: Rating,
    /// The exact chance, in percent, that the very next tile ends the game.
    pub risk: u8,
}

/// How good a move is compared with the advised one.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Rating {
    Advised,
    AsGood,
    Worse,
    /// It gives up a corner that the advised move keeps.
    LeavesCorner,
    MuchWorse,
}

impl Hint {
    /// The moves that are right here, the advised one first.
    pub fn good_moves(&self) -> Vec<Direction> {
        let good = self.choices.iter().filter(|choice| choice.rating <= Rating::AsGood);
        good.map(|choice| choice.direction).collect()
    }
}

/// Which evaluator a board's hint comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HintSource {
    /// The guide, which is the coach's small table of danger.
    Guide,
    /// The expert's large weights.
    Expert,
    /// A search with no learned weights, for sizes other than 4×4.
    Plain,
}

impl HintSource {
    pub fn of(board: &Board) -> Self {
        match board.size() {
            Size::STANDARD if top(board) >= EXPERT_FROM => Self::Expert,
            Size::STANDARD => Self::Guide,
            _ => Self::Plain,
        }
    }
}

/// Whether a game that ends on this board got too far for the fallible players, so that the expert
/// must review it.
pub fn needs_expert(end: &Board) -> bool {
    top(end) >= EXPERT_FROM
}

//! The moves that a review's cards are about, and the positions that show why they mattered.

use crate::Column;
use crate::findings::ForcedResult;
use crate::plan::{Approach, Trap};
use fourfold_common::findings::Mark;
use serde::{Deserialize, Serialize};

/// What a game has to tell one of its two sides.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Highlights {
    /// The error that cost this side the game, or the win.
    pub decisive: Option<Fork>,
    /// How the game's four came about, if there is one.
    pub finish: Option<Sequel>,
    pub habit: Option<Habit>,
    pub best_move: Option<BestMove>,
}

/// An error: what the played move leads to, and what a better one does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fork {
    pub played: Sequel,
    pub better: Sequel,
}

/// A move, and as much play after it as it takes to see its point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sequel {
    /// How many of the game's moves come first.
    pub depth: usize,
    pub first: Column,
    /// The moves after `first`.
    pub later: Vec<Column>,
    /// What is to be seen after the last move.
    pub sight: Sight,
    pub marks: Vec<Mark>,
}

/// What a position shows. The cells that matter are ringed, and the rest of each four through them
/// is marked as involved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sight {
    /// The side to move can make four.
    FourNext,
    FourMade,
    /// The side to move cannot stop a four.
    Trap(Trap, Approach),
    /// The side that has just moved wins by answering every move in the same column. If it
    /// `has_spares`, some playable cells have no dot, and it answers one of those with another.
    Answering {
        has_spares: bool,
    },
    /// The last disc fills a cell that the other side needed.
    Taken,
    /// The other side's winning cell still cannot be played.
    OutOfReach,
    /// The side that has just moved has a winning cell, which may be playable.
    Threat {
        is_playable: bool,
    },
    /// The reply has filled the mover's winning cell.
    Wasted,
    Nothing,
}

impl Sight {
    /// Whether it shows how a side wins.
    pub fn is_win(self) -> bool {
        matches!(self, Self::FourNext | Self::FourMade | Self::Trap(..) | Self::Answering { .. })
    }

    pub fn is_plan(self) -> bool {
        matches!(self, Self::Answering { .. })
    }
}

/// A kind of error that a person can learn to look out for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Slip {
    MissedBlock,
    MissedFour,
    /// A disc under either side's winning cell.
    Under,
    AllowedTrap,
    MissedTrap,
    /// An opening move too far from the middle.
    Wide,
}

/// A kind of error that one side made more than once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Habit {
    pub slip: Slip,
    pub times: usize,
    /// One of those times, other than the decisive error.
    pub example: Fork,
}

/// A move that set a trap, or was one of few to keep the result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestMove {
    pub sequel: Sequel,
    pub kept: ForcedResult,
    /// How many columns kept that result. It is not counted for a trap.
    pub choices: Option<usize>,
}

//! What the judge says of moves, positions and games. Drills store a `Reason` as JSON.

use crate::bitboard::Score;
use crate::plan::Plan;
use crate::{Cell, Column, Outcome, Player};
use fourfold_common::findings;
use serde::{Deserialize, Serialize};

pub type Finding = findings::Finding<Column, Reason, Standing, Summary>;
pub type Moment = findings::Moment<Column, Reason>;
pub type Explanation = findings::Explanation<Column, Reason>;

/// What best play by both sides brings one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fate {
    Loss,
    Draw,
    Win,
}

impl Fate {
    /// The same for the other side.
    pub fn opposite(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }

    /// The lowest score that is this good.
    pub fn least_score(self) -> Score {
        match self {
            Self::Loss => -Score::from(u8::MAX),
            Self::Draw => 0,
            Self::Win => 1,
        }
    }
}

/// The mover's fate before and after a move, where the solver has proved it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stakes {
    pub before: Option<Fate>,
    pub after: Option<Fate>,
}

impl Stakes {
    /// The fate that the move is proved to have thrown away.
    pub fn forfeit(self) -> Option<Fate> {
        self.before.filter(|&before| self.after.is_some_and(|after| after < before))
    }
}

/// Why a move was an error, and what it cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub cause: Cause,
    pub stakes: Stakes,
}

/// What is wrong with a move. A `cell` is one that gives a side four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    MissedFour {
        cell: Cell,
    },
    /// `in_vain` says that the opponent had another four to follow any block.
    MissedBlock {
        cell: Cell,
        in_vain: bool,
    },
    /// It went under the opponent's cell.
    PlayedUnder {
        cell: Cell,
    },
    /// It went under the mover's own cell, which the opponent can now fill.
    SpentThreat {
        cell: Cell,
    },
    /// The opponent can now win by this plan.
    Allowed(Plan),
    /// The mover could have won by this plan.
    MissedWin(Plan),
    /// An early move that the book rejects, with a plain way in which its first choice is better.
    Opening(Option<Contrast>),
    /// An exercise's win ends, or takes longer, after this reply.
    Answered {
        reply: Column,
        blocks: bool,
        still_wins: bool,
    },
    /// No reason was found in time.
    Unexplained,
}

/// How many of the fours that can still be made pass through the cell played and the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contrast {
    OwnFours { played: u8, best: u8 },
    OpponentsFours { played: u8, best: u8 },
}

/// How a position stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    Over(Outcome),
    /// `moves` counts the winner's own, where they are known.
    Forced {
        winner: Player,
        moves: Option<u8>,
    },
    Level,
    /// Not solved in time.
    Estimate {
        red_lead: Points,
    },
}

/// What is proved of a whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// The number of the last move that changed the result of best play.
    pub turning_point: Option<usize>,
    /// The earliest position from which that result never changed: its discs, and the result.
    pub settled: Option<(u8, Outcome)>,
    /// How many positions have only an estimate.
    pub unsolved: u8,
}

/// How good a position looks for the side to move, in arbitrary points.
pub type Points = i32;

/// -1, 0 or 1: whether the points amount to a clear lead.
pub fn leaning(points: Points) -> i8 {
    (points / 20).signum() as i8
}

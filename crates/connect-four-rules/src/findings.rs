//! The values that the engine reports about moves, positions and games. Drills store a `Reason` as
//! JSON.

use crate::bitboard::Score;
use crate::highlights::Highlights;
use crate::plan::Plan;
use crate::{Cell, Column, Outcome, Player};
use fourfold_common::findings;
use serde::{Deserialize, Serialize};

/// One piece of a Connect Four review, or of the answer to an exercise.
pub type Finding = findings::Finding<Column, Reason, Evaluation, Summary>;
/// A move that a review comments on.
pub type Moment = findings::Moment<Column, Reason>;
/// A `Reason`, with the marks and the line of play that show it.
pub type Explanation = findings::Explanation<Column, Reason>;

/// The result for one side if both sides play perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ForcedResult {
    Loss,
    Draw,
    Win,
}

impl ForcedResult {
    /// The same result as the other side sees it.
    pub fn opposite(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }

    /// The lowest score that gives at least this result.
    pub fn least_score(self) -> Score {
        match self {
            Self::Loss => -Score::from(u8::MAX),
            Self::Draw => 0,
            Self::Win => 1,
        }
    }
}

/// The mover's forced result before and after a move, where the solver has proved it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stakes {
    pub before: Option<ForcedResult>,
    pub after: Option<ForcedResult>,
}

impl Stakes {
    /// The result that the move threw away, if it is proved to have made the result worse.
    pub fn forfeit(self) -> Option<ForcedResult> {
        self.before.filter(|&before| self.after.is_some_and(|after| after < before))
    }
}

/// Why a move was an error, and what it cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub cause: Cause,
    pub stakes: Stakes,
}

/// What is wrong with a move. Each `cell` is one on which a disc would complete a four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// The mover could have made four at once.
    MissedFour { cell: Cell },
    /// The move did not block the opponent's four. `in_vain` says that the opponent had another
    /// four to follow any block.
    MissedBlock { cell: Cell, in_vain: bool },
    /// The disc went directly under the opponent's winning cell.
    PlayedUnder { cell: Cell },
    /// The disc went directly under the mover's own winning cell, which the opponent can now fill.
    SpentThreat { cell: Cell },
    /// The opponent can now win by this plan.
    Allowed(Plan),
    /// The mover could have won by this plan.
    MissedWin(Plan),
    /// An early move that the book rejects, with any simple way in which the book's move is better.
    Opening(Option<Contrast>),
    /// In an exercise, the opponent's `reply` stops the mover's win, or only delays it if
    /// `still_wins`. `blocks` says that the reply blocks a four.
    Answered { reply: Column, blocks: bool, still_wins: bool },
    /// No reason was found in time.
    Unexplained,
}

/// Compares the cell played with the best one, by how many of a side's possible fours pass through
/// each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contrast {
    OwnFours { played: u8, best: u8 },
    OpponentsFours { played: u8, best: u8 },
}

/// Who is winning in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Evaluation {
    Over(Outcome),
    /// A forced win. `moves` counts the winner's own moves to the four, where that is known.
    Forced {
        winner: Player,
        moves: Option<u8>,
    },
    /// Best play draws.
    Level,
    /// A heuristic value, for a position that was not solved in time.
    Estimate {
        red_lead: Points,
    },
}

/// What a review has proved about a whole game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// Red's, then Yellow's.
    pub highlights: Box<[Highlights; 2]>,
    /// The earliest position from which the result of best play never changed: its number of discs,
    /// and that result.
    pub settled: Option<(u8, Outcome)>,
}

/// How good a position looks for the side to move, in arbitrary points.
pub type Points = i32;

/// 1 if the points amount to a clear lead, -1 for a clear deficit, and otherwise 0.
pub fn lead_sign(points: Points) -> i8 {
    (points / 20).signum() as i8
}

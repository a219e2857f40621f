//! The values that a review is made of. Tiles are exponents. A chance is that of making the next
//! big tile, which is twice the largest on the board.

use crate::Direction;
use crate::outcome::{Clog, Win};
use crate::tactics::contrast::{Contrast, Cure};
use crate::tactics::flaw::Flaw;
use crate::tactics::merit::Merit;
use fourfold_common::findings;
use serde::{Deserialize, Serialize};

/// A move is worth a player's attention if it gains or loses this many points of chance.
pub const LEAST_POINTS: u8 = 5;

/// One piece of a 2048 review, or of the answer to an exercise.
pub type Finding = findings::Finding<Direction, Reason, Evaluation, Summary>;
/// A move that a review comments on.
pub type Moment = findings::Moment<Direction, Reason>;
/// A `Reason`, with the marks and the line of play that show it.
pub type Explanation = findings::Explanation<Direction, Reason>;

/// The player's prospects in one position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluation {
    /// The chance of the next big tile, from 0 to 1.
    pub chance: f32,
}

/// Why one move is better than another. Drills store it, so released names must stay.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    /// What is wrong with the worse move, if a check finds anything.
    pub flaw: Option<Flaw>,
    /// What is good about the better move.
    pub merit: Merit,
    pub chances: Option<Chances>,
}

/// The chance of making the tile `goal` after each of two moves, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chances {
    pub goal: u8,
    pub better: u8,
    pub worse: u8,
}

impl Chances {
    /// How many points of chance lie between the two moves.
    pub fn gap(self) -> u8 {
        self.better.saturating_sub(self.worse)
    }
}

/// A review's conclusions about a whole game: what each of its cards is about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub decider: Decider,
    pub habit: Option<RecurringError>,
    pub best_move: Option<BestMove>,
}

/// What decided a game, or has mattered most so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Decider {
    /// An error. In a lost game, it was made after the biggest tile was.
    Error(Mistake),
    /// The game was lost with no such error to show. These cells show what clogged the last board.
    Clogged(Clog, Vec<u8>),
    Won(Win),
    /// The game goes on, with no error to show.
    Open,
}

/// An error that a card shows. The review also sends it as a moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The move's number, counted from 1.
    pub number: usize,
    pub contrast: Contrast,
    pub chances: Chances,
}

/// One instance of a habit, and how often the game shows that habit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecurringError {
    pub example: Box<Mistake>,
    pub times: u32,
}

/// A move that was far better than any other. The review also sends it as a moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestMove {
    pub number: usize,
    pub cure: Cure,
    /// After it, and after the next best move.
    pub chances: Chances,
}

/// How well a model player plays, named for a tile that it often makes and seldom passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Strength {
    To256,
    To512,
    To1024,
    To2048,
    To4096,
}

impl Strength {
    pub const ALL: [Self; 5] = [Self::To256, Self::To512, Self::To1024, Self::To2048, Self::To4096];

    /// The exponent of the tile that it is named for.
    pub fn tile(self) -> u8 {
        8 + self as u8
    }
}

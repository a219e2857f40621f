//! What the page asks the engine, and what it hears back.

use crate::games::twenty48::hint::Hint;
use crate::games::twenty48::review::game::Step;
use crate::games::twenty48::review::habit::HabitCounts;
use crate::games::twenty48::review::report::Finding;
use crate::games::twenty48::rules::Direction;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

/// Raised whenever the messages of a released version change.
pub const VERSION: u32 = 2;

/// A file that the engine reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
pub enum DataFile {
    /// The small tables, for hints and reviews.
    #[strum(serialize = "2048.coach")]
    Coach,
    /// The large weights, for autoplay and for boards that are beyond the small tables.
    #[strum(serialize = "2048.weights")]
    Weights,
}

/// Boards are exponents, row by row from the top left, 0 for empty; the length gives the size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The strongest move, for autoplay.
    Advise { board: Vec<u8>, effort: Effort },
    /// The move for a person to play, and why.
    Hint { board: Vec<u8> },
    /// For 4×4 games only.
    Review { start: Vec<u8>, steps: Vec<Step> },
    /// The habits that the game's review would count.
    Habits { start: Vec<u8>, steps: Vec<Step> },
    /// Why `tried` is worse than `better`.
    Refute { board: Vec<u8>, tried: Direction, better: Direction },
}

/// How hard autoplay searches.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effort {
    /// Depth 2, for flat-out autoplay.
    Quick,
    Strongest,
}

/// What the engine answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Advice(ExpertAdvice),
    Hint(Hint),
    Finding(Finding),
    Habits(HabitCounts),
}

/// What the strongest player makes of a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExpertAdvice {
    /// The legal moves, best first.
    pub moves: Vec<Direction>,
}

impl ExpertAdvice {
    /// `None` when the game is over.
    pub fn best(&self) -> Option<Direction> {
        self.moves.first().copied()
    }
}

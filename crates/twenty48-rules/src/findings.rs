//! The values that a review is made of. Tiles are exponents. A chance is that of making the next
//! big tile, which is twice the largest on the board.

use crate::Direction;
use crate::habit::{Habit, HabitCounts};
use crate::tactics::flaw::Flaw;
use crate::tactics::merit::Merit;
use fourfold_common::findings;
use serde::{Deserialize, Serialize};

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
    /// How much the newest tile raised or lowered that chance.
    pub luck: f32,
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

/// A review's conclusions about a whole game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The strength of the model player that the chances are for. `None` for the expert.
    pub strength: Option<Strength>,
    /// The number of the move with the main error: the costliest, weighted by what it has to teach.
    pub main_moment: Option<usize>,
    pub costliest_habit: Option<HabitReport>,
    pub habits: HabitCounts,
    pub praise: Option<Praise>,
    /// The share of moves with a choice that were not misplays, in percent. `None` if there was no
    /// choice.
    pub accuracy: Option<u8>,
    pub luck: Luck,
}

/// How often a habit showed in one game, and what those moves had in common.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HabitReport {
    pub habit: Habit,
    pub times: u32,
    /// The tile that left its corner, if it was the same each time.
    pub tile: Option<u8>,
    /// The edge that was not full and the swipe along it, if they were the same each time.
    pub open_edge: Option<(Direction, Direction)>,
}

/// One thing that the player did well.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Praise {
    /// A good move, by its number. The review also sends it as a moment.
    Move(usize),
    /// The biggest tile stayed in one corner for so many moves in a row.
    HeldCorner { moves: usize },
    /// The move with this `number` made the game's biggest tile.
    MadeTile { tile: u8, number: usize },
}

/// How much the new tiles helped or hurt on the way to the tile `goal`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Luck {
    pub goal: u8,
    /// Their total effect on the chance, in percentage points.
    pub points: i16,
    pub fortune: Fortune,
}

/// Whether luck was within one standard deviation of zero, or below or above that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Fortune {
    Bad,
    Ordinary,
    Good,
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

//! The values that a review is made of. Tiles are exponents, and chances are of the next big tile.

use crate::Direction;
use crate::habit::{Habit, HabitCounts};
use crate::tactics::flaw::Flaw;
use crate::tactics::merit::Merit;
use fourfold_common::findings;
use serde::{Deserialize, Serialize};

pub type Finding = findings::Finding<Direction, Reason, Standing, Summary>;
pub type Moment = findings::Moment<Direction, Reason>;
pub type Explanation = findings::Explanation<Direction, Reason>;

/// How one position stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// From 0 to 1.
    pub chance: f32,
    /// What the newest tile added to that or took from it.
    pub luck: f32,
}

/// Why one move is better than another. Drills store it, so released names must stay.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    /// Of the worse move, if a check finds one.
    pub flaw: Option<Flaw>,
    /// Of the better move.
    pub merit: Merit,
    pub chances: Option<Chances>,
}

/// The chance of the tile `goal` after each of two moves, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chances {
    pub goal: u8,
    pub better: u8,
    pub worse: u8,
}

/// What there is to say of a whole game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The player whose chances are told. `None` for the expert.
    pub strength: Option<Strength>,
    /// The number of the move that cost most.
    pub main_moment: Option<usize>,
    pub costliest_habit: Option<HabitReport>,
    pub habits: HabitCounts,
    pub praise: Option<Praise>,
    /// The share of real choices that were not slips, in percent. `None` if there was no choice.
    pub accuracy: Option<u8>,
    pub luck: Luck,
}

/// One habit in one game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HabitReport {
    pub habit: Habit,
    pub times: u32,
    /// The tile that left its corner, if it was the same each time.
    pub tile: Option<u8>,
    /// The edge that was not full and the swipe along it, if they were the same each time.
    pub open_edge: Option<(Direction, Direction)>,
}

/// One thing done well.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Praise {
    /// The move with this number, which is also a moment.
    Move(usize),
    /// The biggest tile stayed in one corner for so many moves in a row.
    HeldCorner {
        moves: usize,
    },
    MadeTile {
        tile: u8,
        number: usize,
    },
}

/// What the new tiles gave or took on the way to the tile `goal`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Luck {
    pub goal: u8,
    /// In points of chance.
    pub points: i16,
    pub fortune: Fortune,
}

/// Luck beside its own standard deviation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Fortune {
    Bad,
    Ordinary,
    Good,
}

/// How well a model plays, named for a tile that it often makes and seldom passes.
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

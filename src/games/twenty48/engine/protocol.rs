//! What the page asks the engine, and what it hears back.

use crate::games::twenty48::rules::Direction;
use crate::kit::review::Finding;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

/// Raised whenever the messages of a released version change.
pub const VERSION: u32 = 2;

/// A file that the engine reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
pub enum DataFile {
    #[strum(serialize = "2048.weights")]
    Weights,
}

/// Boards are exponents, row by row from the top left, 0 for empty; the length gives the size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Advise {
        board: Vec<u8>,
        effort: Effort,
    },
    /// For 4×4 games only.
    Review {
        start: Vec<u8>,
        steps: Vec<Step>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effort {
    /// Depth 2, for flat-out autoplay.
    Quick,
    Strongest,
}

/// A move, then the new tile's cell and exponent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step(pub Direction, pub u8, pub u8);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Advice(Advice),
    Finding(Finding<Direction>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// The legal moves, best first.
    pub prospects: Vec<Prospect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prospect {
    pub direction: Direction,
    /// With the weights, the expected further score. Without, it only compares moves. Never negative.
    pub value: f32,
    /// The exact chance that the very next tile ends the game.
    pub risk: f32,
}

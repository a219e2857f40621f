//! Each move's chance of the next big tile, which is twice the largest on the board.

use crate::Direction;
use crate::findings::Strength;
use crate::tactics::merit::Merit;
use serde::{Deserialize, Serialize};

/// The chances on one 4×4 board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NextTile {
    /// Every legal move, from the highest chance down. The first is the one to advise.
    pub moves: Vec<MoveChance>,
    /// What is good about that move.
    pub merit: Merit,
    /// The fallible player whose play the estimates assume, or `None` for the expert.
    pub player: Option<Strength>,
}

/// The chance after one move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveChance {
    pub direction: Direction,
    /// From 0 to 1. It is at either end only if that is proved.
    pub chance: f32,
    /// Whether it is solved, for best play. Otherwise it is an estimate.
    pub is_exact: bool,
}

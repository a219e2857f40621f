//! Puzzles: positions on the standard board, Red first, in which exactly one column is right.

mod set;

pub use set::{Goal, Puzzle, PuzzleSet};

//! Puzzles: positions on the standard board, Red first, in which exactly one column is right.

pub mod page;
pub mod pick;
pub mod progress;
pub mod rating;
mod rating_sheet;
mod set;
pub mod solving;
mod words;

pub use set::{Goal, NoPuzzle, Puzzle, PuzzleSet};

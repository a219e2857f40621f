//! x

pub mod bitboard;
pub mod deed;
pub mod findings;
pub mod idea;
pub mod messages;
pub mod plan;
mod position;
#[cfg(test)]
mod tests;

pub use position::{
    Cell, Column, IllegalDrop, IllegalMove, Outcome, Player, Position, Size, SizeError,
};

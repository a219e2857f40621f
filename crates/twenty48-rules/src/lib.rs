//! x

mod board;
pub mod findings;
pub mod habit;
pub mod hint;
pub mod idea;
pub mod messages;
mod position;
pub mod replay;
pub mod scripted;
pub mod tactics;
#[cfg(test)]
mod tests;

pub use board::{
    Board, BoardError, Direction, GivenTiles, IllegalSlide, NewTile, Size, Slide, Travel,
    tile_value,
};
pub use position::Position;

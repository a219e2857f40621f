//! The rules of 2048, and the values that the page and the engine exchange about it.
//!
//! A [`Board`] slides, and a [`Position`] adds the score and the new tiles that a seed gives.
//! [`tactics`] says what a move does in a player's terms.
//!
//! ```
//! use fourfold_twenty48_rules::{Board, Direction};
//!
//! let board = Board::from_values(&[2, 2, 4, 0, 0, 0, 0, 0, 0]).unwrap();
//! let slide = board.slide(Direction::Left).unwrap();
//! assert_eq!(slide.board.values().take(3).collect::<Vec<_>>(), [4, 4, 0]);
//! assert_eq!(slide.points, 4);
//! ```

mod board;
pub mod findings;
pub mod habit;
pub mod hint;
pub mod home;
pub mod idea;
pub mod messages;
pub mod next_tile;
pub mod outcome;
mod position;
pub mod replay;
pub mod scripted;
mod size;
pub mod tactics;
#[cfg(test)]
mod tests;

pub use board::{
    Board, BoardError, Direction, GivenTiles, IllegalSlide, NewTile, Slide, TileMovement,
    tile_value,
};
pub use position::Position;
pub use size::Size;

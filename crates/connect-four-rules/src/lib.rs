//! The rules of Connect Four, and the values that the page and the engine exchange about it.
//!
//! [`Position`] is the plain form of the rules, and [`bitboard`] the fast one that the solver uses.
//!
//! ```
//! use fourfold_connect_four_rules::{Column, Outcome, Player, Position, Size};
//!
//! let moves = [0, 1, 0, 1, 0, 1, 0].map(Column);
//! let end = Position::new(Size::STANDARD, Player::Red).replay(&moves).unwrap();
//! assert_eq!(end.outcome(), Some(Outcome::Win(Player::Red)));
//! assert!(end.play(Column(3)).is_err());
//! ```

pub mod bitboard;
pub mod findings;
pub mod highlights;
pub mod idea;
pub mod messages;
pub mod move_effect;
pub mod plan;
mod position;
pub mod teaching;
#[cfg(test)]
mod tests;

pub use position::{
    Cell, Column, IllegalDrop, IllegalMove, Outcome, Player, Position, Size, SizeError,
};

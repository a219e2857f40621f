//! Both games' engines: the solver and the searches, and the opponents, hints and reviews built on
//! them.
//!
//! The worker and `lab` run this code. The page does not compile it, and knows only the messages in
//! each game's rules crate. An engine answers with values, never with words.
//!
//! ```
//! use fourfold_connect_four_rules::bitboard::Board;
//! use fourfold_connect_four_rules::{Column, Player, Position, Size};
//! use fourfold_engines::connect_four::budget::Budget;
//! use fourfold_engines::connect_four::solver::Solver;
//!
//! // Red has two discs on the bottom row, with room on both sides, and wins by force.
//! let position = Position::new(Size::STANDARD, Player::Red).replay(&[3, 3, 4, 4].map(Column));
//! let score = Solver::new(1).score(Board::from(&position.unwrap()), Budget::UNLIMITED);
//! assert!(score.unwrap() > 0);
//! ```

pub mod connect_four;
pub mod twenty48;

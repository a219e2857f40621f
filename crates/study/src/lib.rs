//! Reviews, exercises, lessons and analysis trees, for any game.
//!
//! A game implements [`game::StudyGame`] to turn its engine's findings into words. A
//! [`report::Report`] gathers those findings, a [`tree::Tree`] holds the moves that a player tries,
//! and an [`exercise::Attempt`] follows one try at "find the move".
//!
//! ```
//! use fourfold_connect_four::game::{ConnectFour, Setup};
//! use fourfold_connect_four_rules::Column;
//! use fourfold_core::history::History;
//! use fourfold_study::tree::{MainLine, Tree};
//!
//! let setup = Setup::default();
//! let game = History::<ConnectFour>::replay(&setup, &[Column(3), Column(3)]).unwrap();
//! let mut tree = Tree::new(setup, game, MainLine::Fixed);
//!
//! // A move that is tried becomes a branch, and the game stays as it was played.
//! tree.take(Column(0).into());
//! assert_eq!(tree.situation().moves().last(), Some(&Column(0)));
//! assert_eq!(tree.game().moves(), [Column(3), Column(3)]);
//! ```

pub mod branch_link;
pub mod chart;
pub mod coach;
pub mod course;
pub mod exercise;
pub mod game;
mod pruning;
pub mod report;
pub mod review_cursor;
pub mod tree;

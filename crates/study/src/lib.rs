//! The viewer, lessons and practice, for any game and without a browser.
//!
//! A game implements [`game::StudyGame`] to turn its engine's findings into words. [`any`] then
//! erases its type, so that every [`page::Page`] is compiled once. A page takes events and gives a
//! plain [`screen::Screen`].
//!
//! ```
//! use fourfold_connect_four::game::ConnectFour;
//! use fourfold_study::any::{AnyGame, Step};
//! use fourfold_study::tree::{MainLine, Tree};
//!
//! let game = <dyn AnyGame>::read::<ConnectFour>("moves=44", 0).unwrap().unwrap();
//! let mut tree = Tree::new(game, MainLine::Fixed);
//!
//! // A move that is tried becomes a branch, and the game stays as it was played.
//! tree.take(Step::from('1'));
//! assert_eq!(tree.link(), "moves=44&branches=0-2-1&at=1-3");
//! ```

pub mod any;
pub mod chart;
pub mod coach;
pub mod controller;
pub mod drills;
pub mod exercise;
pub mod fours;
pub mod game;
pub mod learn;
pub mod page;
pub mod report;
pub mod screen;
pub mod story;
pub mod tree;
pub mod viewer;

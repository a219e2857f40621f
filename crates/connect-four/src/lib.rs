//! Connect Four as the site plays, saves and teaches it: actions, links, records, words, the coach,
//! lessons, puzzles and the readers of pasted games.
//!
//! [`game::ConnectFour`] implements the shared crates' traits. Its views are in the app.
//!
//! ```
//! use fourfold_connect_four::game::ConnectFour;
//! use fourfold_core::game::Game;
//! use fourfold_core::history::History;
//! use fourfold_core::link::Params;
//!
//! let link = ConnectFour::read_link(&Params::parse("moves=d d e c"), 0).unwrap().unwrap();
//! let history = History::<ConnectFour>::replay(&link.setup, &link.moves).unwrap();
//! assert_eq!(ConnectFour::write_link(&link.setup, history.played()), "moves=4453");
//! ```

pub mod actions;
mod card;
pub mod coach;
pub mod details;
pub mod diagram;
pub mod error_words;
pub mod faces;
pub mod friend;
pub mod game;
pub mod hint_words;
pub mod lessons;
pub mod live;
pub mod matches;
pub mod notation;
pub mod paste;
pub mod people;
pub mod picture;
pub mod play;
pub mod puzzles;
mod released;
pub mod scene;
pub mod statistics;
mod storable;
mod stored;
pub mod study;
pub mod words;

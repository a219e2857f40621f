//! 2048 as the site plays, saves and teaches it: actions, links, the daily game, records, words, the
//! coach, lessons and the readers of pasted games.
//!
//! [`game::Twenty48`] implements the shared crates' traits. Its views are in the app.
//!
//! ```
//! use fourfold_core::game::Game;
//! use fourfold_core::history::History;
//! use fourfold_core::link::Params;
//! use fourfold_twenty48::game::Twenty48;
//!
//! let link = Params::parse("board=8,8,0,0,0,0,0,0,0&seed=1&moves=L");
//! let game = Twenty48::read_link(&link, 0).unwrap().unwrap();
//! let history = History::<Twenty48>::replay(&game.setup, &game.moves).unwrap();
//! assert_eq!(history.position().score, 16);
//! ```

pub mod achievements;
pub mod actions;
pub mod bests;
mod card;
pub mod cells;
pub mod coach;
pub mod daily;
pub mod days;
pub mod details;
pub mod error_words;
pub mod errors;
pub mod game;
pub mod hint_words;
pub mod lessons;
pub mod live;
pub mod notation;
pub mod paste;
pub mod picture;
pub mod play;
mod released;
mod same_tiles;
pub mod scene;
pub mod setup;
pub mod sprint;
pub mod sprint_words;
pub mod statistics;
mod storable;
mod stored;
pub mod study;
pub mod table;
pub mod words;

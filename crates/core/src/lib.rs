//! What any game is: a setup and a list of moves, from which pure rules derive everything else.
//!
//! A game implements [`game::Game`], and gets undo and replay from [`history::History`]. Links,
//! routes, input errors and the motion of pieces are here too. Nothing here knows a particular game,
//! storage or the browser.
//!
//! ```
//! use fourfold_core::input_error::Expected;
//! use fourfold_core::link::Params;
//!
//! // A link is read however a chat app has encoded it.
//! let link = Params::parse("Seed%3D7%26size%3Dbig");
//! assert_eq!(link.read("seed", Expected::Seed), Ok(Some(7_u64)));
//!
//! let error = link.read::<u8>("size", Expected::WholeNumber).unwrap_err();
//! assert!(error.to_string().contains("whole number"));
//! ```

pub mod calendar;
pub mod ending;
pub mod game;
pub mod history;
pub mod id;
pub mod input_error;
pub mod link;
pub mod motion;
pub mod paste;
pub mod playthrough;
pub mod route;
pub mod standings;
pub mod user_text;

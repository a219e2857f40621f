//! Last Disc: two players each add one, two or three discs to a row of seven, and whoever fills it
//! wins. It has no engine, no study and no live play. Being for tests, it is in English only.
//!
//! The feature `tiny-game` turns on its line in `crates/games/src/list.rs`.
//!
//! ```
//! use fourfold_play::rehearsal::Rehearsal;
//!
//! let mut page = Rehearsal::<fourfold_tiny_game::LastDisc>::new("");
//! page.play("331");
//! assert_eq!(page.screen().ending.unwrap().heading, "The row is full");
//! ```

mod page;
mod rules;

pub use rules::LastDisc;

//! The play page without a browser: inputs go in, and a plain [`screen::Screen`] comes out.
//!
//! A game implements [`Playable`]. Its [`controller::Controller`] then takes every input, and asks
//! for whatever needs the browser as an [`controller::Effect`]. The app draws the screen and carries
//! out the effects; native tests do the same with a `rehearsal::Rehearsal`.
//!
//! ```
//! use fourfold_play::item::Item;
//! use fourfold_play::screen::Tools;
//!
//! // Redo takes its place only after an undo, and nothing else moves.
//! let toolbar = Tools { can_undo: true, can_redo: false, can_hint: Some(true) }.toolbar();
//! let labels: Vec<_> = toolbar.iter().flat_map(Item::buttons).map(|it| &it.label).collect();
//! assert_eq!(labels, ["New game", "Undo", "Hint", "Options"]);
//! assert_eq!(toolbar[2], Item::Gap);
//! ```

pub mod board;
pub mod command;
pub mod controller;
pub mod engine;
pub mod icon;
pub mod item;
pub mod links;
pub mod listing;
pub mod live;
pub mod page;
mod playable;
#[cfg(not(target_arch = "wasm32"))]
pub mod rehearsal;
pub mod screen;
pub mod settings;
pub mod standings;
pub mod way_back;

pub use playable::{Event, Playable, ReplyOf, RequestOf};

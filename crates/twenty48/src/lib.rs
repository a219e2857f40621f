//! x

pub mod actions;
pub mod bests;
pub mod card;
pub mod cells;
pub mod coach;
pub mod daily;
pub mod days;
pub mod details;
pub mod error_words;
pub mod errors;
pub mod feats;
pub mod game;
pub mod hint_words;
pub mod lessons;
pub mod live;
pub mod notation;
pub mod paste;
pub mod picture;
pub mod records;
pub mod scene;
pub mod setup;
pub mod statistics;
mod study;
pub mod trial;
pub mod words;

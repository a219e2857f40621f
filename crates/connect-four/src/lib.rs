//! x

pub mod actions;
pub mod by_link;
pub mod card;
pub mod coach;
pub mod details;
pub mod diagram;
pub mod error_words;
pub mod game;
pub mod hint_words;
pub mod lessons;
pub mod live;
pub mod notation;
pub mod paste;
pub mod picture;
pub mod puzzles;
pub mod records;
pub mod scene;
pub mod statistics;
mod study;
pub mod words;

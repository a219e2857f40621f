//! Connect Four.

pub mod actions;
pub mod by_link;
pub mod card;
pub mod coach;
pub mod details;
pub mod statistics;

#[cfg(feature = "page")]
mod controller;
pub mod diagram;
pub mod engine;
mod error_words;
pub mod game;
pub mod hint_words;
pub mod idea;
mod lessons;
pub mod live;
pub mod notation;
pub mod paste;
pub mod picture;
pub mod puzzles;
pub mod records;
pub mod rules;
#[cfg(test)]
mod rules_tests;
pub mod scene;
mod study;
#[cfg(test)]
mod study_tests;
#[cfg(feature = "page")]
pub mod view;
pub mod words;

//! 2048.

pub mod actions;
pub mod bests;
pub mod card;
pub mod cells;
pub mod coach;
#[cfg(feature = "page")]
mod controller;
pub mod daily;
pub mod days;
pub mod details;
pub mod engine;
mod error_words;
pub mod errors;
pub mod expert;
pub mod fallible;
pub mod feats;
pub mod game;
pub mod hint;
pub mod idea;
mod lessons;
pub mod live;
pub mod notation;
pub mod paste;
pub mod picture;
pub mod records;
pub mod review;
pub mod rules;
#[cfg(test)]
mod rules_tests;
pub mod scene;
#[cfg(any(test, feature = "lab"))]
pub mod scripted;
pub mod setup;
pub mod statistics;
mod study;
#[cfg(test)]
mod study_tests;
pub mod tactics;
#[cfg(test)]
mod testing;
pub mod trial;
#[cfg(feature = "page")]
pub mod view;
pub mod words;

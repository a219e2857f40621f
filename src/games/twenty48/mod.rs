//! 2048.

pub mod cells;
#[cfg(feature = "page")]
mod controller;
pub mod daily;
pub mod engine;
mod error_words;
pub mod errors;
pub mod game;
pub mod idea;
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
pub mod setup;
mod stopgap;
mod study;
#[cfg(test)]
mod study_tests;
pub mod trial;
#[cfg(feature = "page")]
pub mod view;
pub mod words;

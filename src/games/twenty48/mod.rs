//! 2048.

#[cfg(feature = "page")]
mod controller;
pub mod daily;
pub mod engine;
pub mod game;
pub mod grid;
pub mod idea;
pub mod notation;
pub mod picture;
pub mod records;
pub mod review;
pub mod rules;
#[cfg(test)]
mod rules_tests;
pub mod scene;
#[cfg(feature = "page")]
pub mod view;
pub mod words;

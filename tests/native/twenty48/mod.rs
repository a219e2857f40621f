//! 2048's engine, with the words and lessons that rest on it.

mod coach;
mod engine;
mod expert;
mod fallible;
mod hint;
mod lessons;
mod links;
mod review;
mod story;
pub mod support;
mod table;

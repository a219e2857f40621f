//! Connect Four's views for study, puzzles, live play and the records.

mod puzzle;
mod records;
mod study;

pub use puzzle::puzzle_page;

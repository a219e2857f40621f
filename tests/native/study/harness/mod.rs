//! A browser for the study pages: saves in memory, a clock that the test moves, and real engines.

mod browser;
mod controls;
mod engines;
mod tab;

pub use browser::{Browser, PUZZLES, TODAY, courses};
pub use tab::Tab;

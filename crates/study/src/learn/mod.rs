//! Getting better: each game's path, its lessons, and rounds of practice.

pub mod course;
mod lesson;
pub mod path;
mod plan;
pub mod progress;
mod round;

pub use lesson::open as lessons;
pub use round::{drills, todays_practice};

use crate::screen::link;
use fourfold_core::route::{Address, Route};
use fourfold_play::item::{Item, Look};
use fourfold_text::t;

/// How many tasks a round of practice has.
pub const ROUND_LENGTH: usize = 5;

pub fn lesson_address(id: &str) -> Address {
    Route::Learn.with(format!("lesson={id}"))
}

pub(crate) fn lesson_link(id: &str, title: &str) -> Item {
    link(t!(study_lesson, idea = title), None, Look::Quiet, lesson_address(id))
}

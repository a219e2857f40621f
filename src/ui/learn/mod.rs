//! Lessons on the board, and a game's part of the Learn page.

mod card;
mod course;
mod lesson;
mod place;

pub use card::{Mastery, PictureCard};
pub use course::{CourseSection, UpNext, picture_of};
pub use lesson::{LessonExercise, lesson_page};
pub use place::{LessonPlace, LessonSteps, WayOn};

use super::study::StudyView;
use fourfold_saves::listing::Listed;
use fourfold_study::course::Taught;
use leptos::prelude::*;

/// A game that can be learned on the page.
pub trait LessonView: Taught + StudyView + Listed {
    fn workout(workout: Self::Workout, place: LessonPlace) -> AnyView;
    /// A `PictureCard` for each way to practise that only this game has.
    fn practice_cards() -> AnyView;
    /// Whatever follows those cards.
    fn more_practice() -> Option<AnyView> {
        None
    }
}

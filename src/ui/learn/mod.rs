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

/// What a game provides for the Learn page and its lessons.
pub trait LessonView: Taught + StudyView + Listed {
    /// The page for a part of a lesson that is not an ordinary exercise.
    fn workout(workout: Self::Workout, place: LessonPlace) -> AnyView;
    /// A `PictureCard` for each way to practise that only this game has.
    fn practice_cards() -> AnyView;
    /// Further content to show after those cards.
    fn more_practice() -> Option<AnyView> {
        None
    }
}

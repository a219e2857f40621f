//! Lessons on the board, and a game's part of the Learn page.

mod card;
mod course;
mod current_part;
mod lesson;

pub use card::{PictureCard, ProgressBadge};
pub use course::{CourseSection, UpNext, picture_of};
pub use current_part::{ContinueButton, CurrentPart, LessonSteps};
pub use lesson::{LessonExercise, lesson_page};

use super::study::StudyView;
use fourfold_saves::listing::Listed;
use fourfold_study::course::HasLessons;
use leptos::prelude::*;

/// What a game provides for the Learn page and its lessons.
pub trait LessonView: HasLessons + StudyView + Listed {
    /// The page for a part of a lesson that is not an ordinary exercise.
    fn workout(workout: Self::Workout, place: CurrentPart) -> AnyView;
    /// A `PictureCard` for each way to practise that only this game has.
    fn practice_cards() -> AnyView;
    /// Further content to show after those cards.
    fn more_practice() -> Option<AnyView> {
        None
    }
}

//! Lessons on the board, and a game's part of the Learn page.

mod card;
mod course;
mod current_part;
mod lesson;

pub use card::{PictureCard, ProgressBadge};
pub use course::{CourseSection, UpNext, picture_of};
pub use current_part::{ContinueButton, CurrentPart, LessonSteps};
pub use lesson::{LessonExercise, lesson_page};

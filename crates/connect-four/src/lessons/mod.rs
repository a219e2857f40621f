//! The Connect Four course.

pub mod cells;
pub mod script;
pub mod scripts;
pub mod trainer;
pub mod trainer_page;

use crate::game::ConnectFour;
use fourfold_connect_four_rules::idea::Idea;
use fourfold_study::learn::course::LessonPart;
use trainer::Trainer;

/// The parts of an idea's lesson.
pub(crate) fn lesson(idea: Idea) -> Vec<LessonPart<ConnectFour>> {
    let exercises = scripts::of(idea).into_iter().filter_map(|script| script.exercise(idea));
    let trainer = (idea == Idea::Opening).then_some(LessonPart::Workout(Trainer));
    exercises.map(LessonPart::from).chain(trainer).collect()
}

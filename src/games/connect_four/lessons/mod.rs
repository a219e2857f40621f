//! The Connect Four course.

mod cells;
pub mod covers;
mod script;
mod scripts;
#[cfg(test)]
mod tests;
pub mod trainer;

use super::game::ConnectFour;
use super::idea::Idea;
use crate::kit::course::{LessonPart, Taught};
use trainer::Trainer;

impl Taught for ConnectFour {
    type Workout = Trainer;

    fn lesson(idea: Idea) -> Vec<LessonPart<Self>> {
        let exercises = scripts::of(idea).into_iter().filter_map(|script| script.exercise(idea));
        let trainer = (idea == Idea::Opening).then_some(LessonPart::Workout(Trainer));
        exercises.map(LessonPart::from).chain(trainer).collect()
    }
}

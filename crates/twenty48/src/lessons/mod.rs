//! The 2048 course.

pub mod aim;
pub mod play_out;
pub mod script;
pub mod scripts;
mod search;

use crate::game::Twenty48;
use fourfold_study::learn::course::LessonPart;
use fourfold_twenty48_rules::idea::Idea;

/// The parts of an idea's lesson.
pub(crate) fn lesson(idea: Idea) -> Vec<LessonPart<Twenty48>> {
    let exercises = scripts::of(idea).into_iter().filter_map(|script| script.exercise());
    let play_outs = if idea == Idea::Finish { scripts::play_outs() } else { Vec::new() };
    let play_outs = play_outs.into_iter().map(LessonPart::Workout);
    exercises.map(LessonPart::from).chain(play_outs).collect()
}

//! The Learn page as a plain value: a path for each game, with the next step plain.

use super::course::{Course, Experience, Part};
use super::lesson_address;
use super::progress::{Progress, SuggestionReason};
use fourfold_core::route::Address;
use fourfold_saves::store::Store;
use fourfold_text::t;

/// One game's part of the Learn page.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub game: String,
    /// Its lessons, and then what the game offers after them.
    pub sections: Vec<PathSection>,
}

/// Steps under a heading.
#[derive(Clone, Debug, PartialEq)]
pub struct PathSection {
    pub title: String,
    pub steps: Vec<PathStep>,
}

/// A link on a path.
#[derive(Clone, Debug, PartialEq)]
pub struct PathStep {
    pub title: String,
    /// How the player has done with it.
    pub detail: String,
    pub to: Address,
    pub is_done: bool,
    /// Set for the one step to take next.
    pub next: Option<NextStep>,
}

/// What makes a step stand out.
#[derive(Clone, Debug, PartialEq)]
pub struct NextStep {
    /// The markup of a still board.
    pub picture: String,
    /// The words on its button.
    pub action: String,
}

impl PathStep {
    pub fn new(title: String, detail: String, to: impl Into<Address>) -> Self {
        Self { title, detail, to: to.into(), is_done: false, next: None }
    }
}

pub fn path(course: &Course, experience: Experience, store: &mut Store) -> Path {
    let progress = course.progress(store);
    let next = course.next_lesson(&progress, experience, store);
    let step = |(index, progress): (usize, &Progress)| {
        let (id, title) = &course.lessons[index];
        let (solved, length) = (progress.solved_count(), progress.length);
        let reason = next.filter(|next| next.0 == index).map(|next| next.1);
        let detail = match reason {
            Some(SuggestionReason::Errors(count)) => t!(learn_for_errors, count = count),
            Some(SuggestionReason::Level) => t!(learn_at_your_level),
            Some(SuggestionReason::First) => t!(learn_first_in_course),
            _ if progress.is_finished() => t!(learn_finished),
            _ if solved > 0 => t!(learn_solved_of, solved = solved, length = length),
            Some(_) => t!(learn_exercises, count = length),
            None => String::new(),
        };
        let next = reason.map(|_| NextStep {
            picture: cover(&(course.parts)(index)),
            action: if solved == 0 { t!(learn_start) } else { t!(learn_continue) },
        });
        let step = PathStep::new(title.clone(), detail, lesson_address(id));
        PathStep { is_done: progress.is_finished(), next, ..step }
    };
    let steps = progress.iter().enumerate().map(step).collect();
    let mut sections = vec![PathSection { title: t!(learn_lessons), steps }];
    sections.extend((course.practice)(store, experience.is_past_lessons));
    Path { game: course.name.clone(), sections }
}

/// The step that takes the lessons' place for a player who is past them.
pub(super) fn step_after_lessons(course: &Course, store: &mut Store) -> Option<PathStep> {
    let sections = (course.practice)(store, true).into_iter();
    sections.flat_map(|section| section.steps).find(|step| step.next.is_some())
}

/// A lesson's first board with at least four pieces, or else its fullest.
fn cover(parts: &[Part]) -> String {
    let boards = parts.iter().filter_map(|part| match part {
        Part::Exercise(exercise) => Some(&exercise.start.position),
        Part::Workout(_) => None,
    });
    let fullest = boards.rev().max_by_key(|position| {
        position.snapshot().cells.iter().filter(|&&cell| cell != 0).count().min(4)
    });
    fullest.map(|position| position.picture()).unwrap_or_default()
}

//! All that one game offers to learn from, with the game's type erased.

use super::path::PathSection;
use super::progress::{Progress, SuggestionReason, suggest};
use crate::drills::{self, Unusable};
use crate::exercise::{AnyExercise, Exercise, ExercisePage};
use crate::game::StudyGame;
use crate::page::{Context, Page};
use fourfold_core::link::Params;
use fourfold_saves::drills::Drill;
use fourfold_saves::figures::Figures;
use fourfold_saves::lookup::{self, GameList};
use fourfold_saves::recent_errors;
use fourfold_saves::store::Store;
use fourfold_saves::transaction::Transaction;
use std::cmp::Reverse;
use std::rc::Rc;
use strum::IntoEnumIterator;

/// One of the things that a lesson asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum LessonPart<G: StudyGame> {
    Exercise(Box<Exercise<G>>),
    Workout(G::Workout),
}

impl<G: StudyGame> From<Exercise<G>> for LessonPart<G> {
    fn from(exercise: Exercise<G>) -> Self {
        Self::Exercise(Box::new(exercise))
    }
}

type MaybePage = Option<Box<dyn Page>>;

/// Makes the page of a task.
pub type Start = Rc<dyn Fn(&mut Context) -> Box<dyn Page>>;

/// A [`LessonPart`] of any game.
#[derive(Clone)]
pub enum Part {
    Exercise(Box<AnyExercise>),
    Workout(Start),
}

impl Part {
    pub fn start(&self, context: &mut Context) -> Box<dyn Page> {
        match self {
            Self::Exercise(exercise) => Box::new(ExercisePage::new((**exercise).clone())),
            Self::Workout(start) => start(context),
        }
    }
}

/// A game's rated puzzles, as a round of practice uses them. Both functions take the file.
#[derive(Clone, Copy)]
pub struct Puzzles {
    /// The numbers of untried puzzles near the player's rating, the nearest first.
    pub near_rating: fn(&[u8], &mut Store) -> Vec<usize>,
    pub page: fn(&[u8], usize) -> MaybePage,
}

/// One game's lessons, drills and puzzles.
#[derive(Clone)]
pub struct Course {
    pub slug: &'static str,
    pub name: String,
    /// Each lesson's id and title, in the order of the path.
    pub lessons: Vec<(&'static str, String)>,
    /// The parts of the lesson with this index.
    pub parts: fn(usize) -> Vec<Part>,
    pub drill: fn(&Drill) -> Result<AnyExercise, Unusable>,
    pub puzzles: Option<Puzzles>,
    pub practice: fn(&mut Store, bool) -> Vec<PathSection>,
    pub practice_page: fn(&Params, &mut Context) -> MaybePage,
    first_lesson: fn(&Figures) -> usize,
    has_outgrown_lessons: fn(&mut Transaction) -> bool,
}

/// What a player's saved games show of them in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Experience {
    /// The index of the game's course.
    pub course: usize,
    pub games: u64,
    /// The index of the first lesson that is not below their level.
    pub first_lesson: usize,
    /// Whether every lesson is below their level, so that none is suggested.
    pub is_past_lessons: bool,
}

impl Course {
    pub fn of<G: StudyGame>() -> Self {
        let parts = |index| {
            let part = |part| match part {
                LessonPart::<G>::Exercise(exercise) => Part::Exercise(exercise.erased().into()),
                LessonPart::Workout(it) => {
                    Part::Workout(Rc::new(move |context| G::workout(it.clone(), context)))
                }
            };
            G::Idea::iter().nth(index).into_iter().flat_map(G::lesson).map(part).collect()
        };
        Self {
            slug: G::SLUG,
            name: G::name(),
            lessons: G::Idea::iter().map(|idea| (idea.into(), G::idea_name(idea))).collect(),
            parts,
            drill: |drill| drills::exercise_from::<G>(drill).map(Exercise::erased),
            puzzles: G::PUZZLES,
            practice: G::practice,
            practice_page: G::practice_page,
            first_lesson: |figures| {
                G::Idea::iter().take_while(|&idea| idea != G::first_lesson(figures)).count()
            },
            has_outgrown_lessons: G::has_outgrown_lessons,
        }
    }

    pub fn progress(&self, store: &mut Store) -> Vec<Progress> {
        let read = |(index, &(id, _))| Progress::read(store, id, (self.parts)(index).len() as u8);
        self.lessons.iter().enumerate().map(read).collect()
    }

    /// The index of the lesson to take next, and why.
    pub fn next_lesson(
        &self,
        progress: &[Progress],
        experience: Experience,
        store: &mut Store,
    ) -> Option<(usize, SuggestionReason)> {
        if experience.is_past_lessons {
            return None;
        }
        suggest(progress, experience.first_lesson, &recent_errors::weakest_ideas(store, self.slug))
    }
}

/// The player's experience of each game, starting with the one that they have played most.
pub fn experience(courses: &[Course], transaction: &mut Transaction) -> Vec<Experience> {
    let read = |(index, course): (usize, &Course)| Experience {
        course: index,
        games: lookup::count(
            transaction,
            &[course.slug],
            &[GameList::Unfinished, GameList::Finished],
        ),
        first_lesson: (course.first_lesson)(&transaction.figures(course.slug)),
        is_past_lessons: (course.has_outgrown_lessons)(transaction),
    };
    let mut all: Vec<_> = courses.iter().enumerate().map(read).collect();
    all.sort_by_key(|experience| Reverse((experience.games, experience.is_past_lessons)));
    all
}

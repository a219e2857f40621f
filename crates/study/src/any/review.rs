//! The review of a game of any kind.

use super::game::Typed;
use super::{AnyPosition, Step, erase};
use crate::chart::Plot;
use crate::coach::{Axis, GameUnderReview, Situation};
use crate::drills;
use crate::exercise::{AnyExercise, Exercise};
use crate::game::StudyGame;
use crate::learn::path::PathStep;
use crate::report::Report;
use crate::story::{Card, CardKind, Picture, Story, Verdict};
use fourfold_common::Move;
use fourfold_common::engine::decode;
use fourfold_common::findings::{Grade, Mark};
use fourfold_core::playthrough::Environment;
use fourfold_play::engine::Job;
use fourfold_saves::store::Store;
use std::rc::Rc;

/// A [`Card`] of any game.
pub struct AnyCard {
    pub kind: CardKind,
    pub title: String,
    pub depth: usize,
    pub pictures: Vec<AnyPicture>,
    pub words: String,
    /// The lesson's id and title.
    pub lesson: Option<(&'static str, String)>,
    pub plan: Option<usize>,
}

/// A [`Picture`] of any game.
pub struct AnyPicture {
    pub caption: String,
    pub verdict: Verdict,
    pub depth: usize,
    pub steps: Vec<Step>,
    pub is_before_arrival: bool,
    pub marks: Vec<Mark>,
    pub position: AnyPosition,
}

/// A move that a review comments on.
pub struct AnyMoment {
    pub grade: Grade,
    pub name: String,
    pub played: char,
    /// `None` for a good move.
    pub better: Option<char>,
}

/// What a judge has found in one game so far.
pub trait AnyReview {
    fn job(&self) -> Job;
    /// Takes one of the engine's replies, and gives the share of the review that is then done.
    fn hear(&mut self, reply: &[u8]) -> f32;
    /// The headline and the cards of a review that is done.
    fn story(&self) -> (String, Vec<AnyCard>);
    /// The moment of the move with this number, counted from 1.
    fn moment(&self, number: usize) -> Option<AnyMoment>;
    /// The exercise for trying that move again, if it was an error.
    fn retry(&self, number: usize) -> Option<AnyExercise>;
    /// How the game stood after so many moves.
    fn evaluation(&self, depth: usize) -> Option<String>;
    fn plot(&self) -> Plot;
    /// What to practise, if the game is beyond every lesson.
    fn beyond_lessons(&self) -> Option<PathStep>;
    /// Saves the player's own errors, and gives the names of the drills that are now due.
    /// `lesson` is the one that the story links to.
    fn keep(&self, lesson: Option<&str>, store: &mut Store, at: Environment) -> Vec<String>;
}

pub(super) struct Judged<G: StudyGame> {
    game: Rc<Typed<G>>,
    report: Report<G>,
}

impl<G: StudyGame> Judged<G> {
    pub fn new(game: Rc<Typed<G>>) -> Self {
        Self { report: Report::new(game.history.moves().len()), game }
    }

    fn under_review(&self) -> GameUnderReview<'_, G> {
        let Typed { setup, history, .. } = &*self.game;
        GameUnderReview { setup, history, moments: &self.report.moments, you: self.game.you() }
    }

    fn card(&self, card: Card<G>) -> AnyCard {
        let picture = |picture: Picture<G>| {
            let position = AnyPosition::new::<G>(picture.position(&self.game.history)?);
            let Picture { caption, verdict, depth, steps, is_before_arrival, marks } = picture;
            let steps = steps.into_iter().map(erase).collect();
            Some(AnyPicture { caption, verdict, depth, steps, is_before_arrival, marks, position })
        };
        let Card { kind, title, depth, pictures, words, lesson, plan } = card;
        let pictures = pictures.into_iter().filter_map(picture).collect();
        let lesson = lesson.map(|idea| (idea.into(), G::idea_name(idea)));
        AnyCard { kind, title, depth, pictures, words, lesson, plan }
    }
}

impl<G: StudyGame> AnyReview for Judged<G> {
    fn job(&self) -> Job {
        Job::new::<G::Judge>(&G::ask_review(&self.game.setup, &self.game.history))
    }

    fn hear(&mut self, reply: &[u8]) -> f32 {
        if let Some(finding) = decode(reply).ok().and_then(G::finding) {
            self.report.add(finding);
        }
        self.report.progress
    }

    fn story(&self) -> (String, Vec<AnyCard>) {
        let Some(summary) = &self.report.summary else { return Default::default() };
        let Story { headline, cards } = G::story(summary, &self.under_review());
        (headline, cards.into_iter().map(|card| self.card(card)).collect())
    }

    fn moment(&self, number: usize) -> Option<AnyMoment> {
        self.report.moment(number).map(|moment| AnyMoment {
            grade: moment.grade,
            name: G::moment_name(moment),
            played: moment.played.letter(),
            better: moment.better.first().map(|by| by.letter()),
        })
    }

    fn retry(&self, number: usize) -> Option<AnyExercise> {
        let moment = self.report.moment(number).filter(|moment| !moment.better.is_empty())?;
        let earlier = self.game.history.moves().get(..number.checked_sub(1)?)?;
        let start = Situation::<G>::after_moves(self.game.setup.clone(), earlier)?;
        let (reason, marks) = (&moment.explanation.reason, moment.explanation.marks.clone());
        let mut exercise = Exercise::from_error(start, &moment.better, Some(reason), marks);
        if self.beyond_lessons().is_some() {
            exercise.ideas.clear();
        }
        Some(exercise.erased())
    }

    fn evaluation(&self, depth: usize) -> Option<String> {
        let evaluation = self.report.evaluations.get(depth)?.as_ref()?;
        Some(G::evaluation(evaluation, &self.game.history.position_at(depth), self.game.you()))
    }

    fn plot(&self) -> Plot {
        let (you, Report { evaluations, moments, .. }) = (self.game.you(), &self.report);
        let Axis { title, ticks } = G::chart_axis(you);
        let values = evaluations.iter().map(|it| Some(G::chart_height(it.as_ref()?, you)));
        // A dot is on the position before its move, which is where the move is shown.
        let dots = moments.iter().map(|it| (it.number.saturating_sub(1), Some(it.grade)));
        Plot { title, ticks, values: values.collect(), dots: dots.collect(), ..Plot::default() }
    }

    fn beyond_lessons(&self) -> Option<PathStep> {
        self.under_review().beyond_lessons()
    }

    fn keep(&self, lesson: Option<&str>, store: &mut Store, at: Environment) -> Vec<String> {
        drills::keep_errors(store, &self.under_review(), &self.game.own_sides, lesson, at)
    }
}

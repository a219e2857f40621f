//! What a game says of its moves, in the forms that the viewer and exercises show.

use crate::game::StudyGame;
use crate::learn::path::PathStep;
use fourfold_common::engine::Protocol;
use fourfold_common::findings::{Explanation, Finding, Moment, Step};
use fourfold_core::game::Game;
use fourfold_core::history::History;

pub type FindingOf<G> = Finding<
    <G as Game>::Move,
    <G as StudyGame>::Reason,
    <G as StudyGame>::Evaluation,
    <G as StudyGame>::Summary,
>;
pub type RequestOf<G> = <<G as StudyGame>::Judge as Protocol>::Request;
pub type ReplyOf<G> = <<G as StudyGame>::Judge as Protocol>::Reply;
pub type MomentOf<G> = Moment<<G as Game>::Move, <G as StudyGame>::Reason>;
pub type ExplanationOf<G> = Explanation<<G as Game>::Move, <G as StudyGame>::Reason>;

/// A position, and the steps to it. In a game of chance, only `position` tells what is on the
/// board.
#[derive(Clone, Debug, PartialEq)]
pub struct Situation<G: Game> {
    pub setup: G::Setup,
    pub steps: Vec<Step<G::Move>>,
    pub position: G::Position,
}

impl<G: Game> Situation<G> {
    pub fn moves(&self) -> Vec<G::Move> {
        self.steps.iter().map(|step| step.by).collect()
    }

    /// Plays `moves` from the start. `None` if one of them is illegal.
    pub fn after_moves(setup: G::Setup, moves: &[G::Move]) -> Option<Self> {
        let play = |position: G::Position, by: &G::Move| G::play(&position, *by).ok();
        let position = moves.iter().try_fold(G::start(&setup), play)?;
        Some(Self { setup, steps: moves.iter().copied().map(Step::from).collect(), position })
    }
}

/// A move that an exercise does not accept.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongAnswer<G: StudyGame> {
    pub before: Situation<G>,
    pub tried: G::Move,
    /// The best of the moves that are accepted.
    pub better: G::Move,
}

/// A game under review, and what has been found in it.
pub struct GameUnderReview<'a, G: StudyGame> {
    pub setup: &'a G::Setup,
    /// The game's moves, with the cursor at the end.
    pub history: &'a History<G>,
    /// The moments found, in the order of play.
    pub moments: &'a [MomentOf<G>],
    /// The player's side, if known.
    pub you: Option<G::Side>,
}

impl<G: StudyGame> GameUnderReview<'_, G> {
    /// What the review suggests in place of a lesson, if the game is beyond them all.
    pub fn beyond_lessons(&self) -> Option<PathStep> {
        G::beyond_lessons(&G::start(self.setup), self.history.position())
    }
}

/// The words for the values of a position's moves.
#[derive(Clone, Debug, PartialEq)]
pub struct AdviceText<Move> {
    /// The move to point at, once that is known.
    pub best: Option<Move>,
    /// How the position stands, or why that move is best.
    pub why: String,
    /// A few words for each move, unless the board itself shows the values.
    pub labels: Vec<(Move, String)>,
    /// What the labels mean, if they do not say so themselves.
    pub legend: String,
}

/// The upright axis of a review's chart.
#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    /// What the chart shows: "Your chance of the next big tile".
    pub title: String,
    /// Heights with short labels, rising. The first and the last bound the chart.
    pub ticks: Vec<(f32, String)>,
}

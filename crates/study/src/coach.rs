//! What a game says of its moves, in the forms that reviews, exercises and the analysis board show.

use crate::game::StudyGame;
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
}

/// A move that an exercise does not accept.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongAnswer<G: StudyGame> {
    pub before: Situation<G>,
    pub tried: G::Move,
    /// The moves that are accepted, the best first. Never empty.
    pub better: Vec<G::Move>,
    /// The reason of the error that the exercise was made from, if it was made from one.
    pub origin: Option<G::Reason>,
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

/// The words with which a review opens.
#[derive(Clone, Debug, PartialEq)]
pub struct SummaryText<Idea> {
    /// How the game went, in a few words: "5,240 points, and a 512".
    pub headline: String,
    /// What mattered most, and what to do about it.
    pub story: String,
    /// The lesson that the story calls for.
    pub idea: Option<Idea>,
    /// Labelled figures for the whole game.
    pub figures: Vec<(String, String)>,
    /// The number of the move that decided the game.
    pub turning_point: Option<usize>,
    /// Names the turning point as "move 17" and says what was better and why, or says why there is
    /// none.
    pub turning_story: String,
}

/// The words for one moment. The page adds the move's number.
#[derive(Clone, Debug, PartialEq)]
pub struct MomentText {
    /// Two or three words with no full stop: "Missed block".
    pub title: String,
    /// What was played, what was better and why, read with the board before the move.
    pub why: String,
    /// What the board shows after `plain_after` steps of the moment's line, if it has one.
    pub outcome: Option<String>,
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
}

/// The upright axis of a review's chart.
#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    /// What the chart shows: "Your chance of the next big tile".
    pub title: String,
    /// Heights with short labels, rising. The first and the last bound the chart.
    pub ticks: Vec<(f32, String)>,
}

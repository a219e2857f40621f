//! What a game supplies so that reviews, exercises and the analysis board are written once.

use fourfold_common::Value;
use fourfold_common::engine::Protocol;
use fourfold_common::findings::{Explanation, Finding, Moment, Step};
use fourfold_core::game::Game;
use fourfold_core::history::History;
use fourfold_core::link::Params;
use fourfold_saves::store::Store;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub type FindingOf<G> = Finding<
    <G as Game>::Move,
    <G as Coach>::Reason,
    <G as Coach>::Evaluation,
    <G as Coach>::Summary,
>;
pub type RequestOf<G> = <<G as Coach>::Judge as Protocol>::Request;
pub type ReplyOf<G> = <<G as Coach>::Judge as Protocol>::Reply;
pub type MomentOf<G> = Moment<<G as Game>::Move, <G as Coach>::Reason>;
pub type ExplanationOf<G> = Explanation<<G as Game>::Move, <G as Coach>::Reason>;

/// Puts questions to a game's engine, and its answers into words.
///
/// In its methods, `you` is the player's side, if known. `before` is the position before a move.
pub trait Coach: Game {
    /// Why a move is good or bad. Drills store it, so a released form must stay readable.
    type Reason: Value + Serialize + DeserializeOwned;
    /// The engine's assessment of one position.
    type Evaluation: Value;
    /// The engine's conclusions about a whole game.
    type Summary: Value;
    /// What the engine says of the moves from one position. Several may come, one after another.
    type MoveValue: Value;
    /// One of the game's players.
    type Side: Value + Copy;
    /// What a lesson teaches. As text, it is that lesson's id.
    type Idea: Value + Copy + Into<&'static str>;
    /// The engine that answers.
    type Judge: Protocol;

    /// Asks for evaluations, moments, progress and a summary. The game has at least one move.
    fn ask_review(setup: &Self::Setup, game: &History<Self>) -> RequestOf<Self>;
    /// Asks for the value of each move, where the game is not over.
    fn ask_values(at: &Situation<Self>) -> RequestOf<Self>;
    /// Asks for one `Finding::Refutation`.
    fn ask_refutation(wrong: &WrongAnswer<Self>) -> RequestOf<Self>;
    /// Asks for the opponent's reply to a right answer in an exercise. A solo game has none.
    fn ask_opponent_reply(_: &Situation<Self>) -> Option<RequestOf<Self>> {
        None
    }
    /// Extracts the finding from a reply, if it is one.
    fn finding(reply: ReplyOf<Self>) -> Option<FindingOf<Self>>;
    /// Extracts the move value from a reply, if it is one.
    fn move_value(reply: ReplyOf<Self>) -> Option<Self::MoveValue>;

    /// Why games with this setup are not judged, if they are not.
    fn refusal(_: &Self::Setup) -> Option<String> {
        None
    }
    /// The player whose turn it is.
    fn side_to_move(position: &Self::Position) -> Self::Side;
    /// The sides that were played on this device, according to `me` in a review's link.
    fn own_sides(link: &Params) -> Vec<Self::Side>;
    /// The ideas that a reason names, the main one first.
    fn ideas(reason: &Self::Reason) -> Vec<Self::Idea>;
    /// Stores whatever the records need from a finished review of the player's own game.
    fn remember(_: &mut Store, _: &GameUnderReview<Self>, _: &Self::Summary) {}

    /// Puts a game's summary into words.
    fn summary(summary: &Self::Summary, game: &GameUnderReview<Self>) -> SummaryText<Self::Idea>;
    /// Puts a moment into words.
    fn moment(
        moment: &MomentOf<Self>,
        before: &Self::Position,
        you: Option<Self::Side>,
    ) -> MomentText;
    /// Puts an evaluation into words, such as "You can win in 5 moves."
    fn evaluation(
        evaluation: &Self::Evaluation,
        position: &Self::Position,
        you: Option<Self::Side>,
    ) -> String;

    /// The vertical axis of the review's chart.
    fn chart_axis(you: Option<Self::Side>) -> Axis;
    /// The height of an evaluation on the chart's axis.
    fn chart_height(evaluation: &Self::Evaluation, you: Option<Self::Side>) -> f32;
    /// A short label for the chart, if this move reached a landmark such as a first 512.
    fn milestone(_before: &Self::Position, _after: &Self::Position) -> Option<String> {
        None
    }

    /// A first hint for the side to move, which gives the idea and names no move.
    fn hint(reason: &Self::Reason, before: &Self::Position) -> String;
    /// Explains why `answer` is right, where another move was an error for `reason`. It addresses
    /// the side that moves, and does not mention that other move.
    fn merit(reason: &Self::Reason, before: &Self::Position, answer: Self::Move) -> String;
    /// Explains why `tried` fails, to the side that tried it. It names no better move, and is shown
    /// with the board after `plain_after` steps of the refutation's line.
    fn objection(
        refutation: &ExplanationOf<Self>,
        before: &Self::Position,
        tried: Self::Move,
    ) -> String;

    /// Puts into words the move values that have arrived so far for a position.
    fn advice(
        values: &[Self::MoveValue],
        position: &Self::Position,
        you: Option<Self::Side>,
    ) -> Option<AdviceText<Self::Move>>;
}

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
pub struct WrongAnswer<G: Coach> {
    pub before: Situation<G>,
    pub tried: G::Move,
    /// The moves that are accepted, the best first. Never empty.
    pub better: Vec<G::Move>,
    /// The reason of the error that the exercise was made from, if it was made from one.
    pub origin: Option<G::Reason>,
}

/// A game under review, and what has been found in it.
pub struct GameUnderReview<'a, G: Coach> {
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

//! What a game supplies so that moves can be tried away from the game that was played.

use crate::coach::{
    AdviceText, Axis, ExplanationOf, FindingOf, GameUnderReview, MomentOf, MomentText, ReplyOf,
    RequestOf, Situation, SummaryText, WrongAnswer,
};
use crate::course::LessonPart;
use fourfold_common::Value;
use fourfold_common::engine::Protocol;
use fourfold_common::findings::{Arrival, Step};
use fourfold_common::random::Random;
use fourfold_core::game::Game;
use fourfold_core::history::{History, Transition};
use fourfold_core::link::Params;
use fourfold_saves::store::Store;
use serde::Serialize;
use serde::de::DeserializeOwned;
use strum::IntoEnumIterator;

/// A game that can be studied: reviewed by its judge, practised, and taught in lessons.
pub trait StudyGame: Game {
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
    type Idea: Value + Copy + Into<&'static str> + IntoEnumIterator;
    /// The engine that answers.
    type Judge: Protocol;
    /// A longer exercise, which goes differently every time.
    type Workout: Value;

    /// Whether the arrow keys make moves, and so cannot also step through a game while it is
    /// played.
    const PLAYED_BY_ARROWS: bool;

    fn is_over(position: &Self::Position) -> bool;

    /// The position after a move, before any random piece is added. `None` if the move is illegal.
    fn begin(position: &Self::Position, by: Self::Move) -> Option<Self::Position> {
        Self::play(position, by).ok()
    }

    /// The position after a step. `None` if the step is illegal.
    fn follow(position: &Self::Position, step: Step<Self::Move>) -> Option<Self::Position> {
        Self::play(position, step.by).ok().filter(|_| step.arrival.is_none())
    }

    /// What chance added after the move that led here.
    fn arrival(_: &Self::Position) -> Option<Arrival> {
        None
    }

    /// A move with a newly drawn random piece, so that trying it reveals nothing of a real game's
    /// future.
    fn fresh_step(_: &Self::Position, by: Self::Move, _: &mut Random) -> Step<Self::Move> {
        by.into()
    }

    /// The fragment of a link to the game in which these steps were made.
    fn line_link(setup: &Self::Setup, steps: &[Step<Self::Move>]) -> String;

    /// A move's full name, such as "Red, column 4".
    fn move_name(before: &Self::Position, by: Self::Move) -> String;
    /// A move's name in a list of moves, such as "4".
    fn short_name(by: Self::Move) -> String;
    /// A move's name within a sentence, such as "column 4".
    fn short_move_name(by: Self::Move) -> String;
    /// How the game ended, if it has.
    fn ending(position: &Self::Position) -> Option<String>;
    /// The text of an exercise that asks for a better move than the one played.
    fn task(position: &Self::Position) -> String;
    /// The title of an idea's lesson.
    fn idea_name(idea: Self::Idea) -> String;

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

    /// The parts of an idea's lesson. Never empty.
    fn lesson(idea: Self::Idea) -> Vec<LessonPart<Self>>;
}

/// A position to show, and the move that led to it, from which its animation follows.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame<G: StudyGame> {
    pub position: G::Position,
    /// The position before, and the move made from it.
    pub came_from: Option<(G::Position, G::Move)>,
}

impl<G: StudyGame> Frame<G> {
    /// A frame with no move to animate.
    pub fn still(position: G::Position) -> Self {
        Self { position, came_from: None }
    }

    /// The transition from `before`: one move forward, one move back or a jump.
    pub fn transition_from(&self, before: &Self) -> Transition<G> {
        match (&self.came_from, &before.came_from) {
            (Some((from, by)), _) if *from == before.position => {
                Transition::Forward { from: from.clone(), by: *by }
            }
            (_, Some((from, by))) if *from == self.position => Transition::Back { by: *by },
            _ => Transition::Jump,
        }
    }

    /// The frame after a step. Unchanged if the step is illegal.
    pub fn after(self, step: Step<G::Move>) -> Self {
        match G::follow(&self.position, step) {
            Some(position) => Self { position, came_from: Some((self.position, step.by)) },
            None => self,
        }
    }

    /// The frame after a move, before any random piece is added. Unchanged if the move is illegal.
    pub fn begun(self, by: G::Move) -> Self {
        match G::begin(&self.position, by) {
            Some(position) => Self { position, came_from: Some((self.position, by)) },
            None => self,
        }
    }
}

impl<G: StudyGame> Situation<G> {
    /// Plays `moves` from the start. `None` if one of them is illegal.
    pub fn after_moves(setup: G::Setup, moves: &[G::Move]) -> Option<Self> {
        let play = |position: G::Position, by: &G::Move| G::play(&position, *by).ok();
        let position = moves.iter().try_fold(G::start(&setup), play)?;
        Some(Self { setup, steps: moves.iter().copied().map(Step::from).collect(), position })
    }
}

//! What a game supplies so that it can be studied.

use crate::coach::{
    AdviceText, Axis, ExplanationOf, FindingOf, GameUnderReview, MomentOf, ReplyOf, RequestOf,
    Situation, WrongAnswer,
};
use crate::learn::course::{LessonPart, Puzzles};
use crate::learn::path::{PathSection, PathStep};
use crate::page::{Context, Page};
use crate::story::Story;
use crate::viewer::editor::{Drawing, EditorRules};
use crate::viewer::own_games::OwnGames;
use fourfold_common::Value;
use fourfold_common::engine::Protocol;
use fourfold_common::findings::{Arrival, Mark, Step};
use fourfold_common::random::Random;
use fourfold_core::history::History;
use fourfold_core::link::Params;
use fourfold_core::route::Address;
use fourfold_play::Playable;
use fourfold_play::board::Board;
use fourfold_saves::figures::Figures;
use fourfold_saves::store::Store;
use fourfold_saves::transaction::Transaction;
use serde::Serialize;
use serde::de::DeserializeOwned;
use strum::IntoEnumIterator;

/// What the pages have to know of how a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Traits {
    /// Whether arrow keys and swipes make moves, and so cannot also step and scroll.
    pub is_played_by_arrows: bool,
    /// The pieces that chance may add after a move, the likeliest first.
    pub arrivals: &'static [u8],
    /// How long each move is shown while a game plays through at the normal speed.
    pub move_ms: u32,
}

/// A game that can be studied: reviewed by its judge, practised, and taught in lessons.
pub trait StudyGame: Playable {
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

    const TRAITS: Traits;
    const PUZZLES: Option<Puzzles> = None;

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
    /// The points so far, in a game that has any.
    fn score(_: &Self::Position) -> Option<u64> {
        None
    }
    /// The text of an exercise that asks for a better move than the one played.
    fn task(position: &Self::Position) -> String;
    /// The title of an idea's lesson.
    fn idea_name(idea: Self::Idea) -> String;

    /// Asks for evaluations, moments, progress and a summary. The game has at least one move.
    fn ask_review(setup: &Self::Setup, game: &History<Self>) -> RequestOf<Self>;
    /// Asks for the value of each move, where the game is not over. `game` is the one on show, to
    /// which the position need not belong.
    fn ask_values(at: &Situation<Self>, game: Option<&History<Self>>) -> RequestOf<Self>;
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

    /// Whether a drill on an error with this reason, made in this position, teaches anything.
    fn teaches(reason: &Self::Reason, before: &Self::Position) -> bool;

    /// Tells the story of a game whose review has found all its moments.
    fn story(summary: &Self::Summary, game: &GameUnderReview<Self>) -> Story<Self>;
    /// Names a moment in two or three words with no full stop: "Missed block".
    fn moment_name(moment: &MomentOf<Self>) -> String;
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
    /// The numbers of the moves that reached a landmark, such as a first 512, each with a label.
    fn milestones(_: &History<Self>) -> Vec<(usize, String)> {
        Vec::new()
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

    /// Shows the moves' values on the board, if it has room for them.
    fn show_values(_: &mut Board, _: &[Self::MoveValue]) {}

    fn editor() -> EditorRules;
    /// A position as the editor begins with it.
    fn drawing(setup: &Self::Setup, position: &Self::Position) -> Drawing;
    /// The page for playing on from a position that is not final. `back` is the viewer's address,
    /// and `link` is that with the pair `play`.
    fn play_on(
        at: Situation<Self>,
        back: Address,
        link: &Params,
        context: &mut Context,
    ) -> Box<dyn Page>;
    /// The page on which the player wins by a card's plan, given as the marks of its picture.
    fn play_out(_: Situation<Self>, _: &[Mark], _: &Context) -> Option<Box<dyn Page>> {
        None
    }
    /// What the player's saves add to the viewer of this game.
    fn own_games(setup: &Self::Setup, game: &History<Self>, _: &mut Transaction) -> OwnGames;

    /// The parts of an idea's lesson. Never empty.
    fn lesson(idea: Self::Idea) -> Vec<LessonPart<Self>>;
    fn workout(workout: Self::Workout, context: &mut Context) -> Box<dyn Page>;
    /// The first lesson that is not below the level of the games that these figures count.
    fn first_lesson(figures: &Figures) -> Self::Idea;
    /// Whether the player's saves show them to be past every lesson.
    fn has_outgrown_lessons(_: &mut Transaction) -> bool {
        false
    }
    /// What to practise after a game from `start` to `end`, if it is beyond every lesson. Nothing
    /// that comes of such a game leads to one.
    fn beyond_lessons(_start: &Self::Position, _end: &Self::Position) -> Option<PathStep> {
        None
    }
    /// What the game's path offers after its lessons. For a player who is past those, one of its
    /// steps is the next.
    fn practice(store: &mut Store, is_past_lessons: bool) -> Vec<PathSection>;
    /// The page of one of those offers, if this link to Learn names one.
    fn practice_page(_: &Params, _: &mut Context) -> Option<Box<dyn Page>> {
        None
    }
}

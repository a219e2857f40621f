//! 2048's `StudyGame`: builds requests for the engine, and puts its findings into words.

pub mod habits;
pub mod reason_words;
mod summary_words;

use crate::game::Twenty48;
use crate::hint_words::{self as words, tile_name};
use crate::lessons::{self, play_out::PlayOut};
use crate::setup::Setup;
use fourfold_common::Move;
use fourfold_common::findings::{self as shared, Arrival};
use fourfold_common::random::Random;
use fourfold_core::game::Game;
use fourfold_core::history::History;
use fourfold_core::link::Params;
use fourfold_study::coach::{
    AdviceText, Axis, GameUnderReview, MomentText, Situation, SummaryText, WrongAnswer,
};
use fourfold_study::course::LessonPart;
use fourfold_study::game::StudyGame;
use fourfold_text::t;
use fourfold_twenty48_rules::NewTile;
use fourfold_twenty48_rules::findings::{
    Evaluation, Explanation, Finding, Moment, Reason, Summary,
};
use fourfold_twenty48_rules::habit::Habit;
use fourfold_twenty48_rules::hint::Hint;
use fourfold_twenty48_rules::idea::Idea;
use fourfold_twenty48_rules::messages::{Messages, Reply, Request};
use fourfold_twenty48_rules::replay::Step;
use fourfold_twenty48_rules::tactics::merit;
use fourfold_twenty48_rules::tactics::shape::{Swipe, top};
use fourfold_twenty48_rules::{Direction, Position, Size};

/// The exponent of 128, the first tile marked on the chart. Smaller ones come too close together.
const FIRST_MILESTONE: u8 = 7;

/// Converts a game to the engine's form: the first board, then each move with its new tile. The
/// engine is never given the seed.
pub fn to_engine_steps(setup: &Setup, moves: &[Direction]) -> (Vec<u8>, Vec<Step>) {
    let mut position = setup.start();
    let start = position.board.exponents().to_vec();
    let step = |&direction: &Direction| {
        position = position.play(direction)?;
        position.newest.map(|tile| Step(direction, tile.cell as u8, tile.exponent))
    };
    (start, moves.iter().map_while(step).collect())
}

fn arrival_of(tile: NewTile) -> Arrival {
    Arrival { cell: tile.cell as u8, piece: tile.exponent }
}

impl StudyGame for Twenty48 {
    type Reason = Reason;
    type Evaluation = Evaluation;
    type Summary = Summary;
    type MoveValue = Hint;
    type Side = ();
    type Idea = Idea;
    type Judge = Messages;
    type Workout = PlayOut;

    const PLAYED_BY_ARROWS: bool = true;

    fn is_over(position: &Position) -> bool {
        position.board.is_stuck()
    }

    fn begin(position: &Position, direction: Direction) -> Option<Position> {
        let mut slid = position.play(direction)?;
        (slid.board, slid.newest) = (position.board.slide(direction)?.board, None);
        Some(slid)
    }

    fn follow(position: &Position, step: shared::Step<Direction>) -> Option<Position> {
        let Some(Arrival { cell, piece }) = step.arrival else { return position.play(step.by) };
        let tile = NewTile { cell: cell.into(), exponent: piece };
        let mut next =
            Self::begin(position, step.by).filter(|slid| slid.board.has_room_for(tile))?;
        (next.board, next.newest) = (next.board.with_tile(tile), Some(tile));
        Some(next)
    }

    fn arrival(position: &Position) -> Option<Arrival> {
        position.newest.map(arrival_of)
    }

    fn fresh_step(
        position: &Position,
        by: Direction,
        random: &mut Random,
    ) -> shared::Step<Direction> {
        let tile = position.board.slide(by).and_then(|slide| slide.board.draw_tile(random));
        shared::Step { by, arrival: tile.map(arrival_of) }
    }

    /// Once any tile is not the seed's, the link gives every tile.
    fn line_link(setup: &Setup, steps: &[shared::Step<Direction>]) -> String {
        let moves: Vec<_> = steps.iter().map(|step| step.by).collect();
        if steps.iter().all(|step| step.arrival.is_none()) {
            return Self::write_link(setup, &moves);
        }
        let mut position = setup.start();
        let dealt: Vec<_> = position.board.tiles().filter(|_| setup.board.is_none()).collect();
        let arrivals = steps.iter().map_while(|&step| {
            position = Self::follow(&position, step)?;
            position.newest
        });
        let given = dealt.into_iter().chain(arrivals).collect();
        Self::write_link(&Setup { given, ..setup.clone() }, &moves)
    }

    fn move_name(_: &Position, direction: Direction) -> String {
        Self::short_name(direction)
    }

    fn short_name(direction: Direction) -> String {
        t!(study_direction, direction = direction.letter().to_string())
    }

    fn short_move_name(direction: Direction) -> String {
        Self::short_name(direction)
    }

    fn ending(position: &Position) -> Option<String> {
        position.board.is_stuck().then(|| t!(study_no_move_left))
    }

    fn task(_: &Position) -> String {
        t!(study_find_direction)
    }

    fn idea_name(idea: Idea) -> String {
        t!(twenty48_idea, idea = <&str>::from(idea))
    }

    fn ask_review(setup: &Setup, game: &History<Self>) -> Request {
        let (start, steps) = to_engine_steps(setup, game.moves());
        Request::Review { start, steps }
    }

    fn ask_values(at: &Situation<Self>) -> Request {
        Request::Hint { board: at.position.board.exponents().to_vec() }
    }

    fn ask_refutation(wrong: &WrongAnswer<Self>) -> Request {
        let board = wrong.before.position.board.exponents().to_vec();
        let better = wrong.better.first().copied().unwrap_or(wrong.tried);
        Request::Refute { board, tried: wrong.tried, better }
    }

    fn finding(reply: Reply) -> Option<Finding> {
        if let Reply::Finding(finding) = reply { Some(finding) } else { None }
    }

    fn move_value(reply: Reply) -> Option<Hint> {
        if let Reply::Hint(hint) = reply { Some(hint) } else { None }
    }

    fn refusal(setup: &Setup) -> Option<String> {
        (setup.size != Size::STANDARD).then(|| t!(judged_on_standard_board))
    }

    fn side_to_move(_: &Position) {}

    fn own_sides(link: &Params) -> Vec<()> {
        link.has("me").then_some(()).into_iter().collect()
    }

    fn ideas(reason: &Reason) -> Vec<Idea> {
        reason.flaw.map(|flaw| Habit::of(flaw).idea()).into_iter().collect()
    }

    fn summary(summary: &Summary, game: &GameUnderReview<Self>) -> SummaryText<Idea> {
        summary_words::summary(summary, game)
    }

    fn moment(moment: &Moment, before: &Position, _: Option<()>) -> MomentText {
        reason_words::moment(moment, &before.board)
    }

    fn evaluation(evaluation: &Evaluation, position: &Position, _: Option<()>) -> String {
        summary_words::evaluation(evaluation, &position.board)
    }

    fn chart_axis(_: Option<()>) -> Axis {
        let tick =
            |percent: u8| (f32::from(percent) / 100.0, t!(figure_percent, percent = percent));
        Axis { title: t!(next_tile_chart), ticks: [0, 50, 100].map(tick).into() }
    }

    fn chart_height(evaluation: &Evaluation, _: Option<()>) -> f32 {
        evaluation.chance
    }

    fn milestone(before: &Position, after: &Position) -> Option<String> {
        let made = top(&after.board);
        (made > top(&before.board) && made >= FIRST_MILESTONE).then(|| tile_name(made))
    }

    fn hint(reason: &Reason, _: &Position) -> String {
        reason_words::idea_hint(reason)
    }

    /// Any accepted move may be the answer, so its merit is found on the board.
    fn merit(reason: &Reason, before: &Position, answer: Direction) -> String {
        let swipe = Swipe::new(&before.board, answer);
        words::merit(swipe.map_or(reason.merit, |swipe| merit::find(&swipe)), answer)
    }

    fn objection(refutation: &Explanation, before: &Position, tried: Direction) -> String {
        reason_words::objection(refutation, &before.board, tried)
    }

    fn advice(hints: &[Hint], _: &Position, _: Option<()>) -> Option<AdviceText<Direction>> {
        let hint = hints.last()?;
        let labels =
            hint.choices.iter().map(|choice| (choice.direction, words::label(choice, hint)));
        Some(AdviceText {
            best: Some(hint.direction),
            why: words::advice(hint),
            labels: labels.collect(),
        })
    }

    fn lesson(idea: Idea) -> Vec<LessonPart<Self>> {
        lessons::lesson(idea)
    }
}

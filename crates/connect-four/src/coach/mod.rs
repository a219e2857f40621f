//! Connect Four's `StudyGame`: builds requests for the engine, and puts its findings into words.

pub mod answers;
pub mod check;
mod moments;
mod perspective;
pub mod story;

use crate::game::{ConnectFour, Setup};
use crate::hint_words;
use crate::lessons::{self, trainer::Trainer};
use fourfold_common::findings::Step;
use fourfold_connect_four_rules::Outcome;
use fourfold_connect_four_rules::bitboard::Board;
use fourfold_connect_four_rules::findings::{
    Evaluation, Explanation, Finding, Moment, Reason, Summary,
};
use fourfold_connect_four_rules::idea::Idea;
use fourfold_connect_four_rules::messages::{
    ColumnValue, Hint, Messages, Reply, Request, Task, Verdict,
};
use fourfold_connect_four_rules::move_effect::move_effect;
use fourfold_connect_four_rules::{Column, Player, Position};
use fourfold_core::game::Game;
use fourfold_core::history::History;
use fourfold_core::link::Params;
use fourfold_study::coach::{
    AdviceText, Axis, GameUnderReview, MomentText, Situation, SummaryText, WrongAnswer,
};
use fourfold_study::course::LessonPart;
use fourfold_study::game::StudyGame;
use fourfold_text::t;
use perspective::{Perspective, t_one_side};
use story::Story;

fn request(setup: &Setup, moves: Vec<Column>, task: Task) -> Request {
    Request { size: setup.size, first: setup.first, moves, task }
}

/// Ranks a verdict for the mover. A quicker win or a slower loss ranks higher.
fn verdict_rank(verdict: Verdict) -> i32 {
    match verdict {
        Verdict::Win(moves) => 1000 - i32::from(moves),
        Verdict::Estimate(leaning) => leaning.into(),
        Verdict::Draw => 0,
        Verdict::Loss(moves) => i32::from(moves) - 1000,
    }
}

impl StudyGame for ConnectFour {
    type Reason = Reason;
    type Evaluation = Evaluation;
    type Summary = Summary;
    type MoveValue = ColumnValue;
    type Side = Player;
    type Idea = Idea;
    type Judge = Messages;
    type Workout = Trainer;

    const PLAYED_BY_ARROWS: bool = false;

    fn is_over(position: &Position) -> bool {
        position.outcome().is_some()
    }

    fn line_link(setup: &Setup, steps: &[Step<Column>]) -> String {
        Self::write_link(setup, &steps.iter().map(|step| step.by).collect::<Vec<_>>())
    }

    fn move_name(before: &Position, column: Column) -> String {
        t!(study_drop, side = before.to_move().colour(), column = column.to_string())
    }

    fn short_name(column: Column) -> String {
        column.to_string()
    }

    fn short_move_name(column: Column) -> String {
        t!(study_column, column = column.to_string())
    }

    fn ending(position: &Position) -> Option<String> {
        Some(match position.outcome()? {
            Outcome::Win(winner) => t!(study_four_made, side = winner.colour()),
            Outcome::Draw => t!(study_board_full),
        })
    }

    fn task(position: &Position) -> String {
        t!(study_find_column, side = position.to_move().colour())
    }

    fn idea_name(idea: Idea) -> String {
        t!(connect_four_idea, idea = <&str>::from(idea))
    }

    fn ask_review(setup: &Setup, game: &History<Self>) -> Request {
        request(setup, game.moves().to_vec(), Task::Review)
    }

    fn ask_values(at: &Situation<Self>) -> Request {
        request(&at.setup, at.moves(), Task::Analyse)
    }

    fn ask_refutation(wrong: &WrongAnswer<Self>) -> Request {
        request(&wrong.before.setup, wrong.before.moves(), Task::Refute(wrong.tried))
    }

    fn ask_opponent_reply(at: &Situation<Self>) -> Option<Request> {
        Some(request(&at.setup, at.moves(), Task::Defend))
    }

    fn finding(reply: Reply) -> Option<Finding> {
        if let Reply::Finding(finding) = reply { Some(finding) } else { None }
    }

    fn move_value(reply: Reply) -> Option<ColumnValue> {
        if let Reply::Value(value) = reply { Some(value) } else { None }
    }

    fn side_to_move(position: &Position) -> Player {
        position.to_move()
    }

    fn own_sides(link: &Params) -> Vec<Player> {
        let me = link.get("me").ok().flatten();
        let is_own = |side: &Player| me == Some("both") || me == Some(side.colour());
        [Player::Red, Player::Yellow].into_iter().filter(is_own).collect()
    }

    fn ideas(reason: &Reason) -> Vec<Idea> {
        moments::ideas(reason.cause)
    }

    fn summary(summary: &Summary, game: &GameUnderReview<Self>) -> SummaryText<Idea> {
        let (first, end) = (game.setup.first, game.history.position());
        Story { first, end, moments: game.moments, you: game.you }.summary_text(summary)
    }

    fn moment(moment: &Moment, before: &Position, you: Option<Player>) -> MomentText {
        moments::describe(moment, Perspective { subject: before.to_move(), you })
    }

    fn evaluation(evaluation: &Evaluation, _: &Position, you: Option<Player>) -> String {
        story::evaluation(*evaluation, you)
    }

    fn chart_axis(you: Option<Player>) -> Axis {
        let top = Perspective { subject: you.unwrap_or_default(), you };
        let ticks = vec![
            (-1.0, t_one_side!(top.other(), c4_axis_side)),
            (0.0, t!(c4_axis_draw)),
            (1.0, t_one_side!(top, c4_axis_side)),
        ];
        Axis { title: t!(c4_axis_title), ticks }
    }

    fn chart_height(evaluation: &Evaluation, you: Option<Player>) -> f32 {
        story::height(*evaluation, you.unwrap_or_default())
    }

    fn hint(reason: &Reason, before: &Position) -> String {
        answers::hint(reason.cause, before.to_move())
    }

    fn merit(reason: &Reason, before: &Position, answer: Column) -> String {
        answers::merit(reason, before.to_move(), answer)
    }

    fn objection(refutation: &Explanation, before: &Position, tried: Column) -> String {
        answers::objection(refutation.reason.cause, before.to_move(), tried)
    }

    fn advice(
        values: &[ColumnValue],
        position: &Position,
        you: Option<Player>,
    ) -> Option<AdviceText<Column>> {
        let board = Board::from(position);
        let move_effect = |value: &ColumnValue| move_effect(board, board.landing(value.column));
        // Among equally good columns, prefer one with a visible effect to describe.
        let best = values
            .iter()
            .max_by_key(|value| (verdict_rank(value.verdict), move_effect(value).is_some()))?;
        let is_complete = values.len() >= position.legal_columns().count();
        let is_proven = values.iter().all(|value| !matches!(value.verdict, Verdict::Estimate(_)));
        let is_won = matches!(best.verdict, Verdict::Win(_));
        let verdict = Some(best.verdict).filter(|_| is_proven || is_won);
        let why = hint_words::advice(
            &Hint { column: best.column, deed: move_effect(best), verdict },
            position,
            you,
        );
        (is_complete || best.verdict == Verdict::Win(1)).then(|| AdviceText {
            best: Some(best.column),
            why,
            labels: Vec::new(),
        })
    }

    fn lesson(idea: Idea) -> Vec<LessonPart<Self>> {
        lessons::lesson(idea)
    }
}

//! Connect Four's `StudyGame`: builds requests for the engine, and puts its findings into words.

pub mod answers;
pub mod check;
mod error_card;
mod moments;
mod perspective;
mod pictures;
mod result_card;
pub mod story;

use crate::game::{ConnectFour, Setup};
use crate::hint_words;
use crate::lessons::{self, trainer::Trainer, trainer_page::TrainerPage};
use crate::play::board::add_values;
use crate::{puzzles, study};
use fourfold_common::findings::{Mark, Step};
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
use fourfold_core::route::Address;
use fourfold_play::board::Board as ShownBoard;
use fourfold_saves::figures::Figures;
use fourfold_saves::store::Store;
use fourfold_saves::transaction::Transaction;
use fourfold_study::coach::{AdviceText, Axis, GameUnderReview, Situation, WrongAnswer};
use fourfold_study::game::{StudyGame, Traits};
use fourfold_study::learn::course::{LessonPart, Puzzles};
use fourfold_study::learn::path::PathSection;
use fourfold_study::page::{Context, Page};
use fourfold_study::story::Story;
use fourfold_study::viewer::editor::{Drawing, EditorRules};
use fourfold_study::viewer::own_games::OwnGames;
use fourfold_text::t;
use perspective::{Perspective, t_one_side};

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

    const TRAITS: Traits = Traits { is_played_by_arrows: false, arrivals: &[], move_ms: 700 };
    const PUZZLES: Option<Puzzles> = Some(puzzles::page::IN_PRACTICE);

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

    fn ask_values(at: &Situation<Self>, _: Option<&History<Self>>) -> Request {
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

    fn teaches(reason: &Reason, before: &Position) -> bool {
        answers::teaches(reason, before)
    }

    fn story(summary: &Summary, game: &GameUnderReview<Self>) -> Story<Self> {
        story::tell(summary, game)
    }

    fn moment_name(moment: &Moment) -> String {
        moments::title(moment.explanation.reason.cause)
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
            legend: String::new(),
        })
    }

    fn show_values(board: &mut ShownBoard, values: &[ColumnValue]) {
        add_values(board, values);
    }

    fn editor() -> EditorRules {
        study::editor::rules()
    }

    fn drawing(setup: &Setup, position: &Position) -> Drawing {
        study::editor::drawing(setup, position)
    }

    fn play_on(at: Situation<Self>, back: Address, _: &Params, _: &mut Context) -> Box<dyn Page> {
        Box::new(study::play_on::PlayOn::new(at, back))
    }

    fn play_out(at: Situation<Self>, plan: &[Mark], context: &Context) -> Option<Box<dyn Page>> {
        Some(Box::new(study::play_out::PlayOut::new(at, plan, context)))
    }

    fn own_games(setup: &Setup, _: &History<Self>, transaction: &mut Transaction) -> OwnGames {
        OwnGames { openings: study::openings::recent(setup, transaction), times: Vec::new() }
    }

    fn lesson(idea: Idea) -> Vec<LessonPart<Self>> {
        lessons::lesson(idea)
    }

    fn workout(trainer: Trainer, context: &mut Context) -> Box<dyn Page> {
        Box::new(TrainerPage::new(trainer, context.now.at.random))
    }

    fn first_lesson(figures: &Figures) -> Idea {
        study::path::first_lesson(figures)
    }

    fn practice(store: &mut Store, _: bool) -> Vec<PathSection> {
        study::path::practice(store)
    }
}

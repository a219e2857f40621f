//! 2048's `StudyGame`: builds requests for the engine, and puts its findings into words.

mod chance_words;
pub mod habits;
mod move_cards;
mod outcome_cards;
mod pictures;
pub mod reason_words;
mod summary_words;

use crate::game::Twenty48;
use crate::hint_words::{self as words, tile_name};
use crate::lessons::{self, play_out::PlayOut};
use crate::setup::Setup;
use crate::study;
use fourfold_common::Move;
use fourfold_common::findings::{self as shared, Arrival};
use fourfold_common::random::Random;
use fourfold_core::game::Game;
use fourfold_core::history::History;
use fourfold_core::link::Params;
use fourfold_core::route::Address;
use fourfold_saves::figures::Figures;
use fourfold_saves::store::Store;
use fourfold_saves::transaction::Transaction;
use fourfold_study::coach::{AdviceText, Axis, GameUnderReview, Situation, WrongAnswer};
use fourfold_study::game::{StudyGame, Traits};
use fourfold_study::learn::course::LessonPart;
use fourfold_study::learn::path::{PathSection, PathStep};
use fourfold_study::page::{Context, Page};
use fourfold_study::story::Story;
use fourfold_study::viewer::editor::{Drawing, EditorRules};
use fourfold_study::viewer::own_games::OwnGames;
use fourfold_text::t;
use fourfold_twenty48_rules::NewTile;
use fourfold_twenty48_rules::findings::{
    Evaluation, Explanation, Finding, Moment, Reason, Summary,
};
use fourfold_twenty48_rules::habit::Habit;
use fourfold_twenty48_rules::hint::needs_expert;
use fourfold_twenty48_rules::idea::Idea;
use fourfold_twenty48_rules::messages::{Messages, Reply, Request};
use fourfold_twenty48_rules::replay::Step;
use fourfold_twenty48_rules::{Direction, Position, Size};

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
    type MoveValue = Reply;
    type Side = ();
    type Idea = Idea;
    type Judge = Messages;
    type Workout = PlayOut;

    const TRAITS: Traits = Traits { is_played_by_arrows: true, arrivals: &[1, 2], move_ms: 240 };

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

    fn score(position: &Position) -> Option<u64> {
        Some(position.score)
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

    /// The chances are for the player whom the game's review assumes, so that the two agree.
    fn ask_values(at: &Situation<Self>, game: Option<&History<Self>>) -> Request {
        let board = at.position.board.exponents().to_vec();
        if at.setup.size != Size::STANDARD {
            return Request::hint(&at.position.board);
        }
        let (end, moves) = game.map_or((&at.position, &[][..]), |it| (it.position(), it.moves()));
        let is_experts = needs_expert(&at.position.board) || needs_expert(&end.board);
        let game = (!is_experts).then(|| to_engine_steps(&at.setup, moves));
        Request::NextTile { board, game }
    }

    fn ask_refutation(wrong: &WrongAnswer<Self>) -> Request {
        let board = wrong.before.position.board.exponents().to_vec();
        Request::Refute { board, tried: wrong.tried, better: wrong.better }
    }

    fn finding(reply: Reply) -> Option<Finding> {
        if let Reply::Finding(finding) = reply { Some(finding) } else { None }
    }

    fn move_value(reply: Reply) -> Option<Reply> {
        Some(reply)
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

    fn teaches(reason: &Reason, before: &Position) -> bool {
        reason_words::teaches(reason, &before.board)
    }

    fn story(summary: &Summary, game: &GameUnderReview<Self>) -> Story<Self> {
        summary_words::tell(summary, game)
    }

    fn moment_name(moment: &Moment) -> String {
        reason_words::name(moment)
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

    fn milestones(game: &History<Self>) -> Vec<(usize, String)> {
        let big_tiles = study::times::big_tiles(game).into_iter();
        big_tiles.map(|(number, tile)| (number, tile_name(tile))).collect()
    }

    fn hint(reason: &Reason, _: &Position) -> String {
        reason_words::idea_hint(reason)
    }

    fn merit(reason: &Reason, before: &Position, answer: Direction) -> String {
        reason_words::merit(reason, &before.board, answer)
    }

    fn objection(refutation: &Explanation, before: &Position, tried: Direction) -> String {
        reason_words::objection(refutation, &before.board, tried)
    }

    fn advice(replies: &[Reply], at: &Position, _: Option<()>) -> Option<AdviceText<Direction>> {
        let hint = match replies.last()? {
            Reply::NextTile(chances) => return chance_words::advice(chances, &at.board),
            Reply::Hint(hint) => hint,
            _ => return None,
        };
        let labels =
            hint.choices.iter().map(|choice| (choice.direction, words::label(choice, hint)));
        Some(AdviceText {
            best: Some(hint.direction),
            why: words::advice(hint),
            labels: labels.collect(),
            legend: t!(chance_standard_only),
        })
    }

    fn editor() -> EditorRules {
        study::editor::rules()
    }

    fn drawing(_: &Setup, position: &Position) -> Drawing {
        study::editor::drawing(&position.board)
    }

    fn play_on(
        at: Situation<Self>,
        back: Address,
        link: &Params,
        context: &mut Context,
    ) -> Box<dyn Page> {
        Box::new(study::play_on::PlayOn::new(at.position.board, back, link, context))
    }

    fn own_games(setup: &Setup, game: &History<Self>, transaction: &mut Transaction) -> OwnGames {
        OwnGames { times: study::times::saved(setup, game, transaction), openings: Vec::new() }
    }

    fn lesson(idea: Idea) -> Vec<LessonPart<Self>> {
        lessons::lesson(idea)
    }

    fn workout(play_out: PlayOut, context: &mut Context) -> Box<dyn Page> {
        Box::new(study::trial_page::TrialPage::new(play_out, context))
    }

    fn first_lesson(figures: &Figures) -> Idea {
        study::road::first_lesson(figures)
    }

    fn has_outgrown_lessons(transaction: &mut Transaction) -> bool {
        study::road::has_outgrown_lessons(transaction)
    }

    fn beyond_lessons(start: &Position, end: &Position) -> Option<PathStep> {
        study::road::beyond_lessons(&start.board, &end.board)
    }

    fn practice(store: &mut Store, is_past_lessons: bool) -> Vec<PathSection> {
        study::road::practice(store, is_past_lessons)
    }

    fn practice_page(link: &Params, context: &mut Context) -> Option<Box<dyn Page>> {
        study::road_page::open(link, context)
    }
}

//! `lab check-coach`: measures the reviews of scripted players' games, and a player who follows
//! every hint. Each figure is printed as a total and the number of samples in it.

use super::claims;
use super::told::Told;
use crate::twenty48::train::file_error;
use crate::{CommandResult, progress_bar};
use fourfold_common::findings::Grade;
use fourfold_common::random::Random;
use fourfold_engines::twenty48::expert::search::Search;
use fourfold_engines::twenty48::fallible::model::Model;
use fourfold_engines::twenty48::fallible::tables::CoachTables;
use fourfold_engines::twenty48::hint::Adviser;
use fourfold_engines::twenty48::review::judge::Judge;
use fourfold_engines::twenty48::review::{review, to_bitboard};
use fourfold_study::story::CardKind;
use fourfold_twenty48::setup::Setup;
use fourfold_twenty48_rules::findings::{Decider, Evaluation, Finding, Moment, Strength, Summary};
use fourfold_twenty48_rules::replay::{Replayed, Step, Turn};
use fourfold_twenty48_rules::scripted::{self, ScriptedPlayer};
use fourfold_twenty48_rules::tactics::shape::{Swipe, top};
use fourfold_twenty48_rules::{Board, Direction, Position, Size};
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;
use std::{fs, io};

/// How many moves `--record` writes.
const LONG_GAME: usize = 1000;
/// How many points the chart can be out by.
const CHART_NOISE: f32 = 3.0;
/// How many boards of each game the chart is checked on.
const CHART_BOARDS: usize = 5;

#[derive(clap::Args)]
pub struct CheckCoach {
    /// Games of each style to review
    #[arg(long, default_value_t = 10)]
    games: u64,
    /// Games to play by hints alone
    #[arg(long, default_value_t = 20)]
    hinted_games: u64,
    /// Fresh playouts to the next big tile, for each move or board that is checked
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    playouts: u32,
    /// The first game's seed, as in a link; the others count up from it
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// A coach's file to use in place of the shipped one
    #[arg(long)]
    tables: Option<PathBuf>,
    /// Also write the first 1,000 moves of a scripted game to this file, as JSON
    #[arg(long)]
    record: Option<PathBuf>,
    /// Also write each game's link and story to this file, as text
    #[arg(long)]
    stories: Option<PathBuf>,
}

/// An average, kept as a total and the number of samples in it.
#[derive(Default, Serialize)]
struct Average(f64, u32);

/// The figures for one scripted player.
#[derive(Default, Serialize)]
struct Figures {
    top_tiles: BTreeMap<u64, u32>,
    judged_as: BTreeMap<Strength, u32>,
    first_card_on_unmade_tile: Average,
    first_card_is_a_move: Average,
    /// Of those, how often the chart later rises above the better move's chance by more than its error.
    first_card_was_mended: Average,
    with_habit_card: Average,
    with_best_move_card: Average,
    /// For each card, how much of what it says is not in its pictures.
    untruths: Average,
    most_words: usize,
    better_move_wins: Average,
    review_ms: Average,
    chart_error_points: Average,
}

/// What the check prints.
#[derive(Serialize)]
struct Results {
    styles: BTreeMap<ScriptedPlayer, Figures>,
    hints_reach_2048: Average,
}

/// The tables and searches that reviews and hints need.
struct Coach {
    tables: CoachTables,
    adviser: Adviser,
}

/// What one review found.
#[derive(Default)]
struct Reviewed {
    evaluations: Vec<Evaluation>,
    moments: Vec<Moment>,
    summary: Option<Summary>,
}

impl Average {
    fn add(&mut self, value: impl Into<f64>) {
        *self = Self(self.0 + value.into(), self.1 + 1);
    }
}

impl Figures {
    fn add_story(&mut self, told: &Told) {
        let cards = &told.story.cards;
        let has = |kind| cards.iter().any(|card| card.kind == kind);
        self.first_card_on_unmade_tile.add(told.opens_on_unmade_tile());
        self.first_card_is_a_move.add(cards.first().is_some_and(|card| card.pictures.len() == 2));
        self.with_habit_card.add(has(CardKind::Habit));
        self.with_best_move_card.add(has(CardKind::BestMove));
        for card in cards {
            self.untruths.add(claims::untruths(card, &told.history).len() as u32);
            self.most_words = self.most_words.max(card.words.split_whitespace().count());
        }
    }
}

impl CheckCoach {
    pub fn run(self, shipped: &[u8]) -> CommandResult {
        let file = match &self.tables {
            Some(path) => fs::read(path).map_err(file_error("read", path))?,
            None => shipped.to_vec(),
        };
        let tables = CoachTables::decode(&file)
            .ok_or("the coach's file is damaged, or of another version")?;
        let adviser = Adviser { guide: Some(Search::new(tables.guide.clone())), expert: None };
        let mut coach = Coach { tables, adviser };
        if let Some(path) = &self.record {
            fs::write(path, long_game(self.seed).to_string()).map_err(file_error("write", path))?;
        }
        let seeds = |count: u64| (0..count).map(|game| self.seed.wrapping_add(game));
        let bar = progress_bar(
            "Checking",
            self.games.saturating_mul(4).saturating_add(self.hinted_games),
        );
        let mut results = Results { styles: BTreeMap::new(), hints_reach_2048: Average::default() };
        let mut stories = String::new();
        for style in ScriptedPlayer::ALL {
            let figures = results.styles.entry(style).or_default();
            for seed in seeds(self.games) {
                let game = style.play(seed);
                let started = Instant::now();
                let reviewed = coach.review(&game);
                figures.review_ms.add(1000.0 * started.elapsed().as_secs_f64());
                let told = reviewed.summary.as_ref().and_then(|summary| {
                    Told::of(Setup::seeded(Size::STANDARD, seed), &game, summary, &reviewed.moments)
                });
                let told = told.ok_or("a scripted game got no story")?;
                figures.add_story(&told);
                stories += &told.to_string();
                self.measure(&mut coach, &game, &reviewed, figures);
                bar.inc(1);
            }
        }
        for seed in seeds(self.hinted_games) {
            let game = scripted::play(Position::new(Size::STANDARD, seed), |board| {
                coach.adviser.hint(board).map(|hint| hint.direction).filter(|_| top(board) < 11)
            });
            results.hints_reach_2048.add(game.end.highest_tile() >= 2048);
            bar.inc(1);
        }
        bar.finish_and_clear();
        if let Some(path) = &self.stories {
            fs::write(path, stories).map_err(file_error("write", path))?;
        }
        writeln!(io::stdout(), "{}", serde_json::to_string(&results)?)?;
        Ok(ExitCode::SUCCESS)
    }

    /// Holds a review's chances against fresh playouts.
    fn measure(
        &self,
        coach: &mut Coach,
        game: &Replayed,
        reviewed: &Reviewed,
        figures: &mut Figures,
    ) {
        let Reviewed { evaluations, moments, summary } = reviewed;
        if let Some(Summary { decider: Decider::Error(error), .. }) = summary {
            let mended = f32::from(error.chances.better) + CHART_NOISE;
            let mut later = evaluations.iter().skip(error.number);
            figures.first_card_was_mended.add(later.any(|it| 100.0 * it.chance > mended));
        }
        let judge = Judge::fitting(&coach.tables, &mut coach.adviser, game);
        let Some(strength) = judge.and_then(|judge| judge.strength()) else { return };
        let (model, random) =
            (&coach.tables.model(strength), &mut Random::new(to_bitboard(&game.end).0));
        *figures.top_tiles.entry(game.end.highest_tile()).or_default() += 1;
        *figures.judged_as.entry(strength).or_default() += 1;

        for error in moments.iter().filter(|moment| moment.grade != Grade::Good) {
            let (before, seed) = (&game.turns[error.number - 1].swipe.before, random.next_u64());
            let [better, played] = [error.better[0], error.played]
                .map(|direction| played_out(model, before, direction, self.playouts, seed));
            figures.better_move_wins.add(better > played);
        }
        for _ in 0..CHART_BOARDS {
            let index = random.below(game.turns.len() as u32) as usize;
            let (board, seed) = (to_bitboard(&game.turns[index].swipe.before), random.next_u64());
            let playout = |run| {
                let slid = model.player.choose(board, board.top(), random.next_u64() as u32)?;
                Some(model.play_out(slid, board.top(), u32::MAX, seed ^ u64::from(run)))
            };
            let chance = (0..self.playouts).filter_map(playout).sum::<f32>() / self.playouts as f32;
            figures.chart_error_points.add(100.0 * (evaluations[index].chance - chance).abs());
        }
    }
}

/// The first `LONG_GAME` boards and steps of the first scripted game, from this seed on, that lasts
/// so long.
fn long_game(seed: u64) -> serde_json::Value {
    let games = (0..).map(|game| ScriptedPlayer::Snake.play(seed.wrapping_add(game)));
    let turns =
        games.flat_map(|game| (game.turns.len() >= LONG_GAME).then_some(game.turns)).flatten();
    let (boards, steps): (Vec<_>, Vec<_>) = turns
        .take(LONG_GAME)
        .map(|Turn { swipe, tile }| {
            (
                swipe.before.exponents().to_vec(),
                Step(swipe.direction, tile.cell as u8, tile.exponent),
            )
        })
        .unzip();
    serde_json::json!({ "boards": boards, "steps": steps })
}

/// How many of the playouts after this move make the next big tile. Each runs to its end, so no
/// table's estimate is involved.
fn played_out(
    model: &Model,
    before: &Board,
    direction: Direction,
    playouts: u32,
    seed: u64,
) -> f32 {
    let Some(swipe) = Swipe::new(before, direction) else { return 0.0 };
    let playout = |run| {
        model.play_out(to_bitboard(&swipe.slid), top(before), u32::MAX, seed ^ u64::from(run))
    };
    (0..playouts).map(playout).sum()
}

impl Coach {
    fn review(&mut self, game: &Replayed) -> Reviewed {
        let mut reviewed = Reviewed::default();
        review(&self.tables, &mut self.adviser, game, &mut |finding| match finding {
            Finding::Evaluations { evaluations, .. } => reviewed.evaluations.extend(evaluations),
            Finding::Moment(moment) => reviewed.moments.push(moment),
            Finding::Summary(summary) => reviewed.summary = Some(summary),
            _ => {}
        });
        reviewed
    }
}

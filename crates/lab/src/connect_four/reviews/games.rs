//! Plays the seeded games, and reviews them.

use fourfold_common::random::Random;
use fourfold_connect_four::game::{ConnectFour, Setup};
use fourfold_connect_four_rules::bitboard::{Board, Cells, each};
use fourfold_connect_four_rules::findings::{Moment, Summary};
use fourfold_connect_four_rules::messages::Level;
use fourfold_connect_four_rules::{Column, Player};
use fourfold_core::history::History;
use fourfold_engines::connect_four::judge;
use fourfold_engines::connect_four::levels::choose;
use fourfold_engines::connect_four::solver::Solver;
use fourfold_study::coach::GameUnderReview;
use fourfold_study::report::Report;
use std::time::Instant;

/// A player who loses in the opening plays at random until there are this many discs.
const OPENING_DISCS: u32 = 4;
/// A careless player moves at random one time in this many.
const CARELESSNESS: usize = 6;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Players {
    /// Beginner, Casual and Club, on whose games the judge was tuned
    Levels,
    /// Rookie, Expert, a careless Expert, and a random opening played on perfectly against Perfect
    Others,
}

#[derive(Clone, Copy)]
enum Style {
    Level(Level),
    Careless,
    RandomOpening,
}

impl Players {
    /// Red's and Yellow's styles. Consecutive seeds go through every pairing.
    fn styles(self, seed: u32) -> [Style; 2] {
        let seed = seed as usize;
        let [rookie, expert, perfect] =
            [Level::Rookie, Level::Expert, Level::Perfect].map(Style::Level);
        match self {
            Self::Levels => [seed % 3, seed / 3 % 3]
                .map(|index| Style::Level([Level::Beginner, Level::Casual, Level::Club][index])),
            Self::Others => {
                let [one, other] = [
                    [Style::RandomOpening, perfect],
                    [Style::Careless, expert],
                    [Style::Careless, Style::Careless],
                    [rookie, Style::Careless],
                    [expert, expert],
                ][seed % 5];
                if seed.is_multiple_of(2) { [one, other] } else { [other, one] }
            }
        }
    }
}

impl Style {
    fn choose(self, solver: &mut Solver, board: Board, seed: u32, random: &mut Random) -> Cells {
        let level = match self {
            Self::Level(level) => Some(level),
            Self::Careless => (random.below(CARELESSNESS as _) > 0).then_some(Level::Expert),
            Self::RandomOpening => (board.discs() >= OPENING_DISCS).then_some(Level::Perfect),
        };
        match level {
            Some(level) => choose(solver, board, level, seed, &|| 0.0).cell,
            None => random.pick(&each(board.playable()).collect::<Vec<_>>()).unwrap_or(0),
        }
    }
}

/// A game, and the findings of its review.
pub struct ReviewedGame {
    setup: Setup,
    pub history: History<ConnectFour>,
    pub moments: Vec<Moment>,
    pub summary: Summary,
    /// The milliseconds until every move was judged, and until the story was found too.
    pub milliseconds: [u128; 2],
}

impl ReviewedGame {
    pub fn play(solver: &mut Solver, players: Players, seed: u32) -> Result<Self, &'static str> {
        let (setup, mut random) = (Setup::default(), Random::new(seed.into()));
        let mut history = History::<ConnectFour>::new(&setup);
        while history.position().outcome().is_none() {
            let (board, style) =
                (Board::from(history.position()), players.styles(seed)[history.cursor() % 2]);
            let column = board.column_of(style.choose(solver, board, seed, &mut random));
            history.play(column).map_err(|_| "a player made an illegal move")?;
        }
        // A review on the site may start with nothing known.
        solver.clear();
        let (mut report, began, mut judged) =
            (Report::<ConnectFour>::new(history.cursor()), Instant::now(), None);
        judge::review(solver, history.position_at(0), history.moves(), &|| 0.0, &mut |finding| {
            report.add(finding);
            judged = judged.or(report.evaluations[0].map(|_| began.elapsed()));
        });
        let milliseconds =
            [judged.unwrap_or_default(), began.elapsed()].map(|time| time.as_millis());
        let summary = report.summary.ok_or("a review has no summary")?;
        Ok(Self { setup, history, moments: report.moments, summary, milliseconds })
    }

    pub fn name(&self) -> String {
        self.history.moves().iter().map(Column::to_string).collect()
    }

    pub fn read_by(&self, you: Player) -> GameUnderReview<'_, ConnectFour> {
        let Self { setup, history, moments, .. } = self;
        GameUnderReview { setup, history, moments, you: Some(you) }
    }
}

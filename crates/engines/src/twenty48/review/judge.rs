//! The judge: the player that a game is measured against, which estimates chances and compares
//! moves.

use super::{fit, to_bitboard};
use crate::twenty48::expert::Expert;
use crate::twenty48::expert::bitboard::Bitboard;
use crate::twenty48::expert::lookahead::Moves;
use crate::twenty48::expert::search::SearchDepth;
use crate::twenty48::fallible::model::Model;
use crate::twenty48::fallible::tables::CoachTables;
use crate::twenty48::hint::Adviser;
use crate::twenty48::solver::{self, Bounds};
use fourfold_twenty48_rules::findings::{Chances, LEAST_POINTS, Strength};
use fourfold_twenty48_rules::hint::needs_expert;
use fourfold_twenty48_rules::replay::Replayed;
use fourfold_twenty48_rules::tactics::flaw::percent;
use fourfold_twenty48_rules::tactics::shape::{Swipe, top};
use fourfold_twenty48_rules::{Board, Direction};

/// Playouts come in batches of this many, until the difference is clear or `MOST_BATCHES` are done.
const BATCH: u64 = 300;
const MOST_BATCHES: u64 = 8;
/// The moves of a playout, after which the table takes over.
const PLAYOUT_MOVES: u32 = 48;
/// A difference of this many standard errors needs no more playouts.
const PLAIN: f32 = 6.0;
/// A difference is sure from this many standard errors on.
const SURE: f32 = 3.0;
/// The least difference in chance that a review speaks of.
const LEAST_GAP: f32 = LEAST_POINTS as f32 / 100.0;
/// How the expert searches for the chart, and for an `Estimate`.
const CHART_SEARCH: SearchDepth = SearchDepth::Thorough(2);
const SURVEY_SEARCH: SearchDepth = SearchDepth::Likely(Moves::All, 1_000);

/// The player whose chances a review reports.
pub enum Judge<'a> {
    /// The model player whose strength fits the game.
    Fallible(Strength, Model<'a>),
    /// The adviser's expert, for games that get too far for the model players.
    Expert,
}

/// An evaluation of one turn. Chances are of the next big tile, from 0 to 1.
pub struct Estimate {
    /// The chance after each of `Direction::ALL`, where that move is legal.
    pub chances: [Option<f32>; 4],
}

/// The chances after two moves, from playouts or a deep search.
#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    pub better: f32,
    pub worse: f32,
    /// The standard error of their difference. A search has none.
    pub error: f32,
}

impl Comparison {
    /// How much higher the better move's chance is.
    pub fn gap(&self) -> f32 {
        self.better - self.worse
    }

    /// The chances in percent, if they are surely far enough apart to speak of.
    pub fn notable(&self, before: &Board) -> Option<Chances> {
        let [better, worse] = [self.better, self.worse].map(percent);
        let chances = Chances { goal: top(before) + 1, better, worse };
        let is_sure = self.gap() >= LEAST_GAP.max(SURE * self.error);
        (is_sure && chances.gap() >= LEAST_POINTS).then_some(chances)
    }
}

impl Estimate {
    /// The chance after a move, or 0 if it is illegal.
    pub fn after(&self, direction: Direction) -> f32 {
        self.chances[direction as usize].unwrap_or(0.0)
    }

    /// The chance after the best move.
    pub fn best(&self) -> f32 {
        self.chances.into_iter().flatten().fold(0.0, f32::max)
    }
}

/// The methods that take an adviser give `None` when it lacks a file that they need.
impl<'a> Judge<'a> {
    /// Picks the judge for a game.
    pub fn fitting(
        tables: &'a CoachTables,
        adviser: &mut Adviser,
        game: &Replayed,
    ) -> Option<Self> {
        if needs_expert(&game.end) {
            return Some(Self::Expert);
        }
        let strength = fit::strength(&tables.guide, adviser.guide.as_mut()?, game);
        Some(Self::Fallible(strength, tables.model(strength)))
    }

    pub fn strength(&self) -> Option<Strength> {
        match self {
            Self::Fallible(strength, _) => Some(*strength),
            Self::Expert => None,
        }
    }

    /// The chance of the next big tile, with the player to move.
    pub fn chance(&self, adviser: &mut Adviser, board: &Board) -> Option<f32> {
        Some(match self {
            Self::Fallible(_, model) => model.chance_played_out(to_bitboard(board)),
            Self::Expert => {
                let chances = searched(adviser.expert.as_mut()?, board, CHART_SEARCH);
                chances.into_iter().flatten().fold(0.0, f32::max)
            }
        })
    }

    pub fn estimate(&self, adviser: &mut Adviser, before: &Board) -> Option<Estimate> {
        let chances = match self {
            Self::Fallible(_, model) => {
                let board = to_bitboard(before);
                let chance =
                    |slid| (slid != board).then(|| model.chance_over_tiles(slid, top(before)));
                board.slides().map(chance)
            }
            Self::Expert => searched(adviser.expert.as_mut()?, before, SURVEY_SEARCH),
        };
        Some(Estimate { chances })
    }

    /// The chance after each move, found as closely as `compare` finds it.
    pub fn estimate_closely(&self, adviser: &mut Adviser, before: &Board) -> Option<Estimate> {
        let Self::Fallible(_, model) = self else {
            return Some(Estimate {
                chances: searched(adviser.expert.as_mut()?, before, SearchDepth::CAREFUL),
            });
        };
        let (board, playouts) = (to_bitboard(before), BATCH * MOST_BATCHES / 2);
        let mean = |slid| {
            let chances = (0..playouts).map(|index| playout(model, slid, board, index));
            chances.sum::<f32>() / playouts as f32
        };
        Some(Estimate { chances: board.slides().map(|slid| (slid != board).then(|| mean(slid))) })
    }

    /// The chance to state for a move: the solved one, or else the estimate within what is proved.
    /// Nobody beats best play, but a fallible player may fall short of it by any amount.
    pub fn within(&self, proved: Bounds, estimate: f32) -> f32 {
        let (low, high) = (proved.low as f32, proved.high as f32);
        let chance = match self {
            _ if proved.is_exact() => low,
            Self::Expert => estimate.max(low).min(high),
            Self::Fallible(..) => estimate.min(high),
        };
        let is_sure = proved.high == 0.0 || proved.low == 1.0;
        if is_sure { chance } else { chance.clamp(f32::MIN_POSITIVE, 1.0f32.next_down()) }
    }

    /// Compares two moves closely. Tables overrate boards that they seldom meet, so this plays both
    /// moves out on the same tiles. The expert searches deeper instead. A gap that the solver
    /// disproves does not count, since the viewer would show that.
    pub fn compare(
        &self,
        adviser: &mut Adviser,
        better: &Swipe,
        worse: &Swipe,
    ) -> Option<Comparison> {
        let (before, ways) = (&better.before, [better.direction, worse.direction]);
        let estimated = match self {
            Self::Fallible(_, model) => {
                let slids = [better, worse].map(|swipe| to_bitboard(&swipe.slid));
                play_out(model, slids, to_bitboard(before))
            }
            Self::Expert => {
                let estimate = self.estimate_closely(adviser, before)?;
                let [better, worse] = ways.map(|way| estimate.after(way));
                Comparison { better, worse, error: 0.0 }
            }
        };
        if estimated.gap() < LEAST_GAP {
            return Some(estimated);
        }
        let proved = solver::solve(before);
        let [better, worse] = ways.map(|way| proved[way as usize]);
        let stated = Comparison {
            better: self.within(better?, estimated.better),
            worse: self.within(worse?, estimated.worse),
            ..estimated
        };
        // A fallible player's card keeps that player's own chances.
        let is_for_player = self.strength().is_some() && stated.gap() >= LEAST_GAP;
        Some(if is_for_player { estimated } else { stated })
    }
}

/// The expert's chance after each direction.
fn searched(expert: &mut Expert, board: &Board, search_depth: SearchDepth) -> [Option<f32>; 4] {
    let (unhurt, mut chances) = (expert.forecast.chance_of_next_tile(board), [None; 4]);
    // The danger includes what comes after the tile, so it would leave a sure one short of 1.
    let sure = solver::sure_moves(board);
    for rated in expert.rate(board, search_depth) {
        let way = rated.direction as usize;
        chances[way] = Some(if sure[way] { 1.0 } else { unhurt * (1.0 - rated.danger) });
    }
    chances
}

/// One playout of a slide. Its seed comes from the board `before` and the `index`, so that every
/// move meets the same luck, and a game gets the same review every time.
fn playout(model: &Model, slid: Bitboard, before: Bitboard, index: u64) -> f32 {
    model.play_out(slid, before.top(), PLAYOUT_MOVES, before.0.wrapping_add(index))
}

/// Plays out two slides in pairs that share a seed.
fn play_out(model: &Model, slids: [Bitboard; 2], before: Bitboard) -> Comparison {
    let (mut totals, mut squares) = ([0.0f32; 2], 0.0f32);
    let mut done = 0;
    loop {
        for index in done..done + BATCH {
            let [better, worse] = slids.map(|slid| playout(model, slid, before, index));
            totals = [totals[0] + better, totals[1] + worse];
            squares += (better - worse).powi(2);
        }
        done += BATCH;
        let [better, worse] = totals.map(|total| total / done as f32);
        let variance = (squares / done as f32 - (better - worse).powi(2)).max(0.0);
        let (gap, error) = (better - worse, (variance / done as f32).sqrt());
        let is_settled = gap >= PLAIN * error || gap + SURE * error < LEAST_GAP;
        if is_settled || done == BATCH * MOST_BATCHES {
            return Comparison { better, worse, error };
        }
    }
}

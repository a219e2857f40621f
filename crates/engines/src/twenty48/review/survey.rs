//! One quick pass over a game, which estimates each turn and finds the misplays.

use super::judge::{Estimate, Judge};
use crate::twenty48::hint::Adviser;
use fourfold_twenty48_rules::Direction;
use fourfold_twenty48_rules::habit::{Habit, HabitCounts};
use fourfold_twenty48_rules::replay::{Replayed, Turn};
use fourfold_twenty48_rules::tactics::flaw::{self, Evidence};
use fourfold_twenty48_rules::tactics::shape::{Swipe, top};

/// Progress is reported once in this many moves.
const REPORT_EVERY: usize = 100;
/// A move that looks to cost less than this is not a misplay, unless it loses a watched corner.
const LEAST_COST: f32 = 0.01;
/// The exponent of 256. Needlessly taking such a tile, or a larger one, out of its corner is a
/// misplay whatever it costs.
const WATCHED_TILE: u8 = 8;

/// A move that the hint would not have accepted, and that looks to have cost something.
pub struct Misplay {
    /// The move's index among the game's turns.
    pub index: usize,
    pub played: Swipe,
    pub better: Swipe,
    /// The moves that the hint accepts, with `better` first.
    pub good_moves: Vec<Direction>,
    /// The move's flaw, if a check finds one.
    pub evidence: Option<Evidence>,
    /// The estimated chance that the move lost, from 0 to 1.
    pub cost: f32,
}

/// The results of the quick pass over a game.
pub struct Survey {
    /// An estimate for each turn.
    pub estimates: Vec<Estimate>,
    pub misplays: Vec<Misplay>,
}

impl Misplay {
    pub fn habit(&self) -> Option<Habit> {
        self.evidence.as_ref().map(|evidence| Habit::of(evidence.flaw))
    }

    /// Whether it takes a 256 or more out of a corner that the better move keeps.
    pub fn loses_corner(&self) -> bool {
        loses_watched_corner(&self.played) && !self.better.leaves_corner()
    }

    fn of(adviser: &mut Adviser, index: usize, turn: &Turn, estimate: &Estimate) -> Option<Self> {
        let (played, chance) = (turn.swipe, estimate.after(turn.swipe.direction));
        let best = estimate.chances.into_iter().flatten().fold(0.0, f32::max);
        if best - chance < LEAST_COST && !loses_watched_corner(&played) {
            return None;
        }
        let hint = adviser.hint(&played.before)?;
        let (better, good_moves) = (Swipe::new(&played.before, hint.direction)?, hint.good_moves());
        if good_moves.contains(&played.direction) {
            return None;
        }
        let cost = (estimate.after(hint.direction) - chance).max(0.0);
        let misplay = Self { index, played, better, good_moves, evidence: None, cost };
        (cost >= LEAST_COST || misplay.loses_corner())
            .then(|| Self { evidence: flaw::find(&played, &better), ..misplay })
    }
}

fn loses_watched_corner(swipe: &Swipe) -> bool {
    top(&swipe.before) >= WATCHED_TILE && swipe.leaves_corner()
}

impl Survey {
    /// Surveys a game, calling `advance` now and then with the share that is done.
    pub fn take(
        judge: &Judge,
        adviser: &mut Adviser,
        game: &Replayed,
        advance: &mut dyn FnMut(f32),
    ) -> Option<Self> {
        let mut survey = Self { estimates: Vec::new(), misplays: Vec::new() };
        for (index, turn) in game.turns.iter().enumerate() {
            if index % REPORT_EVERY == 0 {
                advance(index as f32 / game.turns.len() as f32);
            }
            let estimate = judge.estimate(adviser, turn)?;
            survey.misplays.extend(Misplay::of(adviser, index, turn, &estimate));
            survey.estimates.push(estimate);
        }
        Some(survey)
    }

    pub fn habits(&self) -> HabitCounts {
        let mut counts = HabitCounts { moves: self.estimates.len() as u32, ..Default::default() };
        for habit in self.misplays.iter().filter_map(Misplay::habit) {
            *counts.times.entry(habit).or_default() += 1;
        }
        counts
    }
}

//! One quick pass over a game: how it stood after each move, and which moves look like slips.

use super::game::{Replayed, Turn};
use super::habit::{Habit, HabitCounts};
use super::judge::{Estimate, Judge};
use super::report::{Finding, Standing};
use crate::games::twenty48::hint::Adviser;
use crate::games::twenty48::rules::Direction;
use crate::games::twenty48::tactics::flaw::{self, Evidence};
use crate::games::twenty48::tactics::shape::{Swipe, top};

const BATCH: usize = 100;
/// The share of the progress bar that the survey fills.
pub const SHARE: f32 = 0.4;
/// A move that looks to cost less than this is not a slip…
const LEAST_COST: f32 = 0.01;
/// …unless it needlessly takes this tile, 256, or a larger one out of its corner.
const WATCHED_TILE: u8 = 8;

/// A move that the hint would not have accepted, and that looks to have cost something.
pub struct Slip {
    /// Among the game's turns.
    pub index: usize,
    pub played: Swipe,
    pub better: Swipe,
    /// What the hint accepts, with `better` first.
    pub good_moves: Vec<Direction>,
    pub evidence: Option<Evidence>,
    /// By the estimate, from 0 to 1.
    pub cost: f32,
}

/// What the pass found.
pub struct Survey {
    /// One for each turn.
    pub estimates: Vec<Estimate>,
    pub slips: Vec<Slip>,
}

impl Slip {
    pub fn habit(&self) -> Option<Habit> {
        self.evidence.as_ref().map(|evidence| Habit::of(evidence.flaw))
    }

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
        let slip = Self { index, played, better, good_moves, evidence: None, cost };
        (cost >= LEAST_COST || slip.loses_corner())
            .then(|| Self { evidence: flaw::find(&played, &better), ..slip })
    }
}

fn loses_watched_corner(swipe: &Swipe) -> bool {
    top(&swipe.before) >= WATCHED_TILE && swipe.leaves_corner()
}

impl Survey {
    /// Sends the standings as they come.
    pub fn take(
        judge: &Judge,
        adviser: &mut Adviser,
        game: &Replayed,
        send: &mut dyn FnMut(Finding),
    ) -> Option<Self> {
        let mut survey = Self { estimates: Vec::new(), slips: Vec::new() };
        let start = Standing { chance: judge.chance(adviser, &game.start())?, luck: 0.0 };
        send(Finding::Standings { first: 0, standings: vec![start] });
        for turns in game.turns.chunks(BATCH) {
            let (first, mut standings) = (survey.estimates.len() + 1, Vec::new());
            for turn in turns {
                let estimate = judge.estimate(adviser, turn)?;
                let chance = judge.chance(adviser, &turn.after())?;
                standings.push(Standing { chance, luck: estimate.luck });
                survey.slips.extend(Slip::of(adviser, survey.estimates.len(), turn, &estimate));
                survey.estimates.push(estimate);
            }
            send(Finding::Standings { first, standings });
            let done = survey.estimates.len() as f32 / game.turns.len() as f32;
            send(Finding::Progress(SHARE * done));
        }
        Some(survey)
    }

    pub fn habits(&self) -> HabitCounts {
        let mut counts = HabitCounts { moves: self.estimates.len() as u32, ..Default::default() };
        for habit in self.slips.iter().filter_map(Slip::habit) {
            *counts.times.entry(habit).or_default() += 1;
        }
        counts
    }
}

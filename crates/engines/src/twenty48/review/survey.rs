//! One quick pass over a game, which estimates each turn and finds the misplays.

use super::judge::{Estimate, Judge};
use crate::twenty48::hint::Adviser;
use fourfold_twenty48_rules::Direction;
use fourfold_twenty48_rules::habit::{Habit, HabitCounts};
use fourfold_twenty48_rules::home;
use fourfold_twenty48_rules::replay::Replayed;
use fourfold_twenty48_rules::tactics::checks;
use fourfold_twenty48_rules::tactics::flaw::percent;
use fourfold_twenty48_rules::tactics::shape::{Swipe, at, top};
use fourfold_twenty48_rules::tactics::threat::risk;

/// Progress is reported once in this many moves.
const REPORT_EVERY: usize = 100;
/// A move that looks to cost less than this is not a misplay, unless it loses a watched corner.
const LEAST_COST: f32 = 0.01;
/// The exponent of 256. Needlessly taking such a tile, or a larger one, out of the player's corner
/// is a misplay whatever it costs, since a fallible player's table underrates that.
const WATCHED_TILE: u8 = 8;

/// A move that the hint would not have accepted, and that looks to have cost something.
pub struct Misplay {
    /// The move's index among the game's turns.
    pub index: usize,
    pub played: Swipe,
    pub better: Swipe,
    /// The moves that the hint accepts, with `better` first.
    pub good_moves: Vec<Direction>,
    /// The cell of the corner where the player had been building.
    pub home: Option<usize>,
    /// The habit of the move's flaw, if it has one that can account for `cost`.
    pub habit: Option<Habit>,
    /// The estimated chance that the move lost, from 0 to 1.
    pub cost: f32,
}

/// The results of the quick pass over a game.
pub struct Survey {
    /// An estimate for each turn.
    pub estimates: Vec<Estimate>,
    /// For each turn, the cell of the corner where the player had been building.
    pub homes: Vec<Option<usize>>,
    pub misplays: Vec<Misplay>,
}

impl Misplay {
    fn of(
        judge: &Judge,
        adviser: &mut Adviser,
        index: usize,
        played: Swipe,
        home: Option<usize>,
        estimate: &Estimate,
    ) -> Option<Self> {
        let chance = estimate.after(played.direction);
        let watched = home.filter(|_| judge.strength().is_some());
        if estimate.best() - chance < LEAST_COST && !loses_watched_corner(&played, watched) {
            return None;
        }
        // The hint sees one board, so it would stay in whichever corner the tile has strayed to.
        if home.is_some_and(|home| home::returns_to(home, &played)) && risk(&played.slid) == 0.0 {
            return None;
        }
        let hint = adviser.hint(&played.before)?;
        let (better, good_moves) = (Swipe::new(&played.before, hint.direction)?, hint.good_moves());
        let cost = (estimate.after(hint.direction) - chance).max(0.0);
        let loses_corner =
            loses_watched_corner(&played, watched) && !loses_watched_corner(&better, watched);
        if good_moves.contains(&played.direction) || cost < LEAST_COST && !loses_corner {
            return None;
        }
        let mut flaws = checks::flaws(&played, &better, home).map(|evidence| evidence.flaw);
        let habit = flaws.find(|flaw| flaw.explains(percent(cost))).map(Habit::of);
        Some(Self { index, played, better, good_moves, home, habit, cost })
    }
}

fn loses_watched_corner(swipe: &Swipe, home: Option<usize>) -> bool {
    let biggest = top(&swipe.before);
    let is_lost = |home| at(&swipe.before, home) == biggest && at(&swipe.slid, home) < biggest;
    biggest >= WATCHED_TILE && home.is_some_and(is_lost)
}

impl Survey {
    /// Surveys a game, calling `advance` now and then with the share that is done.
    pub fn take(
        judge: &Judge,
        adviser: &mut Adviser,
        game: &Replayed,
        advance: &mut dyn FnMut(f32),
    ) -> Option<Self> {
        let (homes, mut estimates, mut misplays) =
            (home::usual_corners(game), Vec::new(), Vec::new());
        for (index, (turn, &home)) in game.turns.iter().zip(&homes).enumerate() {
            if index % REPORT_EVERY == 0 {
                advance(index as f32 / game.turns.len() as f32);
            }
            let estimate = judge.estimate(adviser, &turn.swipe.before)?;
            misplays.extend(Misplay::of(judge, adviser, index, turn.swipe, home, &estimate));
            estimates.push(estimate);
        }
        Some(Self { estimates, homes, misplays })
    }

    pub fn habits(&self) -> HabitCounts {
        let mut counts = HabitCounts { moves: self.estimates.len() as u32, ..Default::default() };
        for habit in self.misplays.iter().filter_map(|misplay| misplay.habit) {
            *counts.times.entry(habit).or_default() += 1;
        }
        counts
    }
}

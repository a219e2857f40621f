//! Confirms misplays as errors, and picks the key moments among those.

use super::judge::{Comparison, Judge};
use super::survey::Slip;
use crate::twenty48::hint::Adviser;
use fourfold_common::findings::Grade;
use fourfold_twenty48_rules::replay::Replayed;
use fourfold_twenty48_rules::tactics::shape::top;

/// The most key moments that a review shows.
pub const KEY_MOMENTS: usize = 5;
/// The key moments are filled up to this many, even with repeated errors and those that have no
/// reason.
const FEWEST_MOMENTS: usize = 3;
/// The most key moments of one habit, while there are others to show. Lost corners are exempt.
const SAME_HABIT: usize = 2;
/// How many lost corners, and how many other misplays, get a closer look.
const CORNER_SUSPECTS: usize = 8;
const OTHER_SUSPECTS: usize = 14;
/// A misplay within this many moves of a worse one is mostly the same idea missed again.
const ECHO_MOVES: usize = 4;
/// The least chance that a move must cost to be an error.
const LEAST_COST: f32 = 0.01;
/// The cost must also be at least this many standard errors.
const SURE: f32 = 3.0;
/// The least cost for a lost corner. That is a known fault, so almost any cost that the playouts
/// find will do.
const LEAST_CORNER_COST: f32 = 0.0005;

/// A misplay whose cost playouts or a deeper search have confirmed.
pub struct Error<'a> {
    pub slip: &'a Slip,
    pub comparison: Comparison,
}

impl Error<'_> {
    pub fn grade(&self) -> Grade {
        match self.comparison.gap() {
            0.2.. => Grade::Blunder,
            0.05.. => Grade::Mistake,
            _ => Grade::Inaccuracy,
        }
    }

    fn weight(&self, game: &Replayed) -> f32 {
        weight(self.slip, self.comparison.gap(), game)
    }
}

/// A misplay's `cost`, scaled by how much it has to teach. It counts for less on a board that was
/// all but full, where earlier moves had done the harm; if the tile was made all the same; and if
/// there is no reason to give for it.
pub fn weight(slip: &Slip, cost: f32, game: &Replayed) -> f32 {
    let room = match slip.played.before.empty_cells().count() {
        0 => 0.1,
        1 => 0.2,
        2 => 0.5,
        _ => 1.0,
    };
    let outcome = if top(&slip.played.before) < top(&game.end) { 0.7 } else { 1.0 };
    let clarity = if slip.evidence.is_some() { 1.0 } else { 0.4 };
    cost * room * outcome * clarity
}

/// The misplays that deserve a closer look, by `weight`: lost corners, and then others.
pub fn suspects<'a>(slips: &'a [Slip], game: &Replayed) -> Vec<&'a Slip> {
    let mut slips: Vec<&Slip> = slips.iter().collect();
    slips.sort_by(|a, b| weight(b, b.cost, game).total_cmp(&weight(a, a.cost, game)));
    let (mut suspects, others): (Vec<&Slip>, Vec<_>) =
        slips.iter().partition(|slip| slip.loses_corner());
    suspects.truncate(CORNER_SUSPECTS);
    suspects.extend(others.into_iter().take(OTHER_SUSPECTS));
    suspects
}

/// Compares a misplay closely with the better move. `None` unless it costs enough to be an error.
pub fn confirm<'a>(judge: &Judge, adviser: &mut Adviser, slip: &'a Slip) -> Option<Error<'a>> {
    let comparison = judge.compare(adviser, &slip.better, &slip.played)?;
    let least = match slip.loses_corner() {
        true => LEAST_CORNER_COST,
        false => LEAST_COST.max(SURE * comparison.error),
    };
    (comparison.gap() >= least).then_some(Error { slip, comparison })
}

/// The errors to show: the main one first, then lost corners, then a spread of other habits.
pub fn key_moments<'a>(mut errors: Vec<Error<'a>>, game: &Replayed) -> Vec<Error<'a>> {
    errors.sort_by(|a, b| b.weight(game).total_cmp(&a.weight(game)));
    let mut chosen: Vec<Error> = Vec::new();
    let mut admit = |fits: &dyn Fn(&Slip, &[Error]) -> bool| {
        for error in std::mem::take(&mut errors) {
            match chosen.len() < KEY_MOMENTS && fits(error.slip, &chosen) {
                true => chosen.push(error),
                false => errors.push(error),
            }
        }
    };
    let is_news = |slip: &Slip, chosen: &[Error]| {
        slip.evidence.is_some()
            && chosen.iter().all(|other| other.slip.index.abs_diff(slip.index) > ECHO_MOVES)
    };
    let alike = |slip: &Slip, chosen: &[Error]| {
        chosen.iter().filter(|other| other.slip.habit() == slip.habit()).count()
    };
    admit(&|_, chosen| chosen.is_empty());
    admit(&|slip, _| slip.loses_corner());
    admit(&|slip, chosen| is_news(slip, chosen) && alike(slip, chosen) < SAME_HABIT);
    admit(&is_news);
    admit(&|_, chosen| chosen.len() < FEWEST_MOMENTS);
    chosen
}

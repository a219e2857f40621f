//! Confirms misplays as errors, and picks the key moments among those.

use super::judge::{Comparison, Judge};
use super::survey::Misplay;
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
pub struct ConfirmedError<'a> {
    pub misplay: &'a Misplay,
    pub comparison: Comparison,
}

impl ConfirmedError<'_> {
    pub fn grade(&self) -> Grade {
        match self.comparison.gap() {
            0.2.. => Grade::Blunder,
            0.05.. => Grade::Mistake,
            _ => Grade::Inaccuracy,
        }
    }

    fn weight(&self, game: &Replayed) -> f32 {
        weight(self.misplay, self.comparison.gap(), game)
    }
}

/// A misplay's `cost`, scaled by how much it has to teach. It counts for less on a board that was
/// all but full, where earlier moves had done the harm; if the tile was made all the same; and if
/// there is no reason to give for it.
pub fn weight(misplay: &Misplay, cost: f32, game: &Replayed) -> f32 {
    let room = match misplay.played.before.empty_cells().count() {
        0 => 0.1,
        1 => 0.2,
        2 => 0.5,
        _ => 1.0,
    };
    let outcome = if top(&misplay.played.before) < top(&game.end) { 0.7 } else { 1.0 };
    let clarity = if misplay.evidence.is_some() { 1.0 } else { 0.4 };
    cost * room * outcome * clarity
}

/// The misplays that deserve a closer look, by `weight`: lost corners, and then others.
pub fn suspects<'a>(misplays: &'a [Misplay], game: &Replayed) -> Vec<&'a Misplay> {
    let mut misplays: Vec<&Misplay> = misplays.iter().collect();
    misplays.sort_by(|a, b| weight(b, b.cost, game).total_cmp(&weight(a, a.cost, game)));
    let (mut suspects, others): (Vec<&Misplay>, Vec<_>) =
        misplays.iter().partition(|misplay| misplay.loses_corner());
    suspects.truncate(CORNER_SUSPECTS);
    suspects.extend(others.into_iter().take(OTHER_SUSPECTS));
    suspects
}

/// Compares a misplay closely with the better move. `None` unless it costs enough to be an error.
pub fn confirm<'a>(
    judge: &Judge,
    adviser: &mut Adviser,
    misplay: &'a Misplay,
) -> Option<ConfirmedError<'a>> {
    let comparison = judge.compare(adviser, &misplay.better, &misplay.played)?;
    let least = match misplay.loses_corner() {
        true => LEAST_CORNER_COST,
        false => LEAST_COST.max(SURE * comparison.error),
    };
    (comparison.gap() >= least).then_some(ConfirmedError { misplay, comparison })
}

/// The errors to show: the main one first, then lost corners, then a spread of other habits.
pub fn key_moments<'a>(
    mut errors: Vec<ConfirmedError<'a>>,
    game: &Replayed,
) -> Vec<ConfirmedError<'a>> {
    errors.sort_by(|a, b| b.weight(game).total_cmp(&a.weight(game)));
    let mut chosen: Vec<ConfirmedError> = Vec::new();
    let mut admit = |fits: &dyn Fn(&Misplay, &[ConfirmedError]) -> bool| {
        for error in std::mem::take(&mut errors) {
            match chosen.len() < KEY_MOMENTS && fits(error.misplay, &chosen) {
                true => chosen.push(error),
                false => errors.push(error),
            }
        }
    };
    let is_news = |misplay: &Misplay, chosen: &[ConfirmedError]| {
        misplay.evidence.is_some()
            && chosen.iter().all(|other| other.misplay.index.abs_diff(misplay.index) > ECHO_MOVES)
    };
    let alike = |misplay: &Misplay, chosen: &[ConfirmedError]| {
        chosen.iter().filter(|other| other.misplay.habit() == misplay.habit()).count()
    };
    admit(&|_, chosen| chosen.is_empty());
    admit(&|misplay, _| misplay.loses_corner());
    admit(&|misplay, chosen| is_news(misplay, chosen) && alike(misplay, chosen) < SAME_HABIT);
    admit(&is_news);
    admit(&|_, chosen| chosen.len() < FEWEST_MOMENTS);
    chosen
}

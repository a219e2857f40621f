//! Confirms misplays as errors, and picks those to show.

use super::explain;
use super::judge::Judge;
use super::survey::{Misplay, Survey};
use crate::twenty48::hint::Adviser;
use fourfold_common::findings::Grade;
use fourfold_common::order::SharedSort;
use fourfold_twenty48_rules::findings::{Chances, Mistake, Moment};
use fourfold_twenty48_rules::habit::Habit;
use fourfold_twenty48_rules::replay::Replayed;
use fourfold_twenty48_rules::tactics::contrast::{self, Contrast};
use fourfold_twenty48_rules::tactics::flaw::{Evidence, Flaw, percent};

/// The most errors that a review shows, in all and of one habit.
const MOST_SHOWN: usize = 5;
const SAME_HABIT: usize = 2;
/// How many misplays get a closer look, of those since the biggest tile was made and of the rest.
const LATE_SUSPECTS: usize = 16;
const EARLY_SUSPECTS: usize = 8;
/// The table underrates a lost corner, so one is suspected as if it cost at least this.
const CORNER_COST: f32 = 0.04;
/// What an error counts for if the game later stood as well as it would have without it.
const MENDED: f32 = 0.3;
/// An error within this many moves of another is mostly the same idea missed again.
const ECHO_MOVES: usize = 4;
/// With at most one free cell and less than this chance in percent, a game is already going under.
const LAST_GASP_PERCENT: u8 = 40;
/// The chart is worked out for this many of the best boards after an error, to see if it recovered.
const PEAKS: usize = 32;
/// An error can account for a lost game if it cost this many points, or a third of the chance to
/// make the tile or to miss it.
const DECISIVE_POINTS: u8 = 10;
/// With less than this chance in percent after the better move, the game was lost earlier.
const HOPEFUL_PERCENT: u8 = 20;
/// From this many points on, an error is a blunder.
const BLUNDER_POINTS: u8 = 20;

/// A misplay that deserves a closer look.
pub struct Suspect<'a> {
    misplay: &'a Misplay,
    /// The share of its cost that it is blamed for.
    blame: f32,
}

/// A misplay whose cost playouts or a deeper search have confirmed, with a reason that fits it.
pub struct ConfirmedError<'a> {
    pub misplay: &'a Misplay,
    /// Its cost in points, scaled by its blame.
    pub weight: f32,
    pub contrast: Contrast,
    evidence: Evidence,
    chances: Chances,
}

impl ConfirmedError<'_> {
    pub fn habit(&self) -> Habit {
        Habit::of(self.evidence.flaw)
    }

    pub fn is_last_gasp(&self) -> bool {
        self.misplay.played.before.empty_cells().count() <= 1
            && self.chances.better < LAST_GASP_PERCENT
    }

    /// Whether it cost enough to explain a lost game.
    pub fn is_grave(&self) -> bool {
        let better = self.chances.better;
        let third = better.min(100 - better).div_ceil(3);
        better >= HOPEFUL_PERCENT && self.chances.gap() >= DECISIVE_POINTS.min(third)
    }

    /// Its cost, which counts half on a board that earlier moves had all but filled.
    pub fn gravity(&self) -> u8 {
        let is_cramped = self.misplay.played.before.empty_cells().count() <= 1;
        self.chances.gap() / if is_cramped { 2 } else { 1 }
    }

    /// Whether the chart later climbs back to where the better move would have put it.
    pub fn was_mended(
        &self,
        judge: &Judge,
        adviser: &mut Adviser,
        game: &Replayed,
        survey: &Survey,
    ) -> bool {
        let mut later: Vec<usize> = (self.misplay.index + 1..game.turns.len()).collect();
        later.shared_sort_by(|&a, &b| {
            survey.estimates[b].best().total_cmp(&survey.estimates[a].best())
        });
        later.into_iter().take(PEAKS).any(|index| {
            let chance = judge.chance(adviser, &game.turns[index].swipe.before);
            chance.is_some_and(|chance| percent(chance) >= self.chances.better)
        })
    }

    pub fn flaw(&self) -> Flaw {
        self.evidence.flaw
    }

    /// Whether the two are the same error, or all but.
    pub fn echoes(&self, other: &Self) -> bool {
        self.misplay.index.abs_diff(other.misplay.index) <= ECHO_MOVES
    }

    pub fn mistake(&self) -> Mistake {
        let number = self.misplay.index + 1;
        Mistake { number, contrast: self.contrast.clone(), chances: self.chances }
    }

    pub fn moment(&self) -> Moment {
        let Misplay { index, played, better, good_moves, .. } = self.misplay;
        let (evidence, chances) = (self.evidence.clone(), self.chances);
        Moment {
            number: index + 1,
            grade: if chances.gap() >= BLUNDER_POINTS { Grade::Blunder } else { Grade::Mistake },
            played: played.direction,
            better: good_moves.clone(),
            explanation: explain::error(played, better, Some(evidence), Some(chances)),
            // Its cost and its reason are what make an error, and also what a drill needs.
            makes_drill: true,
        }
    }
}

/// A misplay is blamed less as far as the game recovered from it. On a board that was all but full,
/// earlier moves had done the harm, the more so the lower the chance already was.
fn blame(misplay: &Misplay, survey: &Survey) -> f32 {
    let mut chances = survey.estimates[misplay.index..].iter().map(|estimate| estimate.best());
    let (before, best_since) = (chances.next().unwrap_or(0.0), chances.fold(0.0, f32::max));
    let lasting = (before - best_since) / misplay.cost.max(f32::EPSILON);
    let health = match misplay.played.before.empty_cells().count() {
        0 => 0.1 * before * before,
        1 => 0.2 * before * before,
        2 => 0.6 * before,
        _ => 1.0,
    };
    health * lasting.clamp(MENDED, 1.0)
}

/// The misplays that look to matter most, on the way to the last tile and before that.
pub fn suspects<'a>(survey: &'a Survey, game: &Replayed) -> Vec<Suspect<'a>> {
    let suspect = |misplay| Suspect { misplay, blame: blame(misplay, survey) };
    let promise = |Suspect { misplay, blame }: &Suspect| match misplay.habit {
        Some(Habit::LeavingCorner) => blame * misplay.cost.max(CORNER_COST),
        _ => blame * misplay.cost,
    };
    let with_reason = survey.misplays.iter().filter(|misplay| misplay.habit.is_some());
    let mut suspects: Vec<_> = with_reason.map(suspect).collect();
    suspects.shared_sort_by(|a, b| promise(b).total_cmp(&promise(a)));
    let made = game.moves_to_top_tile();
    let (late, early): (Vec<_>, Vec<_>) =
        suspects.into_iter().partition(|suspect| suspect.misplay.index >= made);
    late.into_iter().take(LATE_SUSPECTS).chain(early.into_iter().take(EARLY_SUSPECTS)).collect()
}

/// Compares a misplay closely with the better move. `None` unless it costs enough to be an error,
/// for a reason that can be shown.
pub fn confirm<'a>(
    judge: &Judge,
    adviser: &mut Adviser,
    &Suspect { misplay, blame }: &Suspect<'a>,
) -> Option<ConfirmedError<'a>> {
    let Misplay { played, better, home, .. } = misplay;
    let chances = judge.compare(adviser, better, played)?.notable(&played.before)?;
    let (evidence, contrast) = contrast::find(played, better, *home, chances.gap())?;
    let weight = blame * f32::from(chances.gap());
    Some(ConfirmedError { misplay, weight, contrast, evidence, chances })
}

/// Adds to the errors that are `shown` on cards the weightiest others that are no repeats.
pub fn worth_showing<'a, 'b>(
    errors: &'b [ConfirmedError<'a>],
    mut shown: Vec<&'b ConfirmedError<'a>>,
) -> Vec<&'b ConfirmedError<'a>> {
    let mut errors: Vec<_> = errors.iter().collect();
    errors.shared_sort_by(|a, b| b.weight.total_cmp(&a.weight));
    for error in errors {
        let alike = shown.iter().filter(|other| other.habit() == error.habit()).count();
        let is_echo = shown.iter().any(|other| other.echoes(error));
        if shown.len() < MOST_SHOWN && alike < SAME_HABIT && !is_echo {
            shown.push(error);
        }
    }
    shown
}

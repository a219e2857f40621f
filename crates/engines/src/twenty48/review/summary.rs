//! The figures and the habit that sum a game up.

use super::errors::{ConfirmedError, weight};
use super::judge::Estimate;
use super::survey::{Misplay, Survey};
use fourfold_twenty48_rules::findings::{Fortune, HabitReport, Luck};
use fourfold_twenty48_rules::habit::Habit;
use fourfold_twenty48_rules::replay::Replayed;
use fourfold_twenty48_rules::tactics::flaw::Flaw;
use fourfold_twenty48_rules::tactics::shape::top;

/// Of the habits that a key moment shows, the one whose misplays cost most in all.
pub fn costliest_habit(
    survey: &Survey,
    shown: &[ConfirmedError],
    game: &Replayed,
) -> Option<HabitReport> {
    let misplays_of =
        |habit: Habit| survey.misplays.iter().filter(move |misplay| misplay.habit() == Some(habit));
    let cost = |misplay: &Misplay| {
        let confirmed = shown.iter().find(|error| error.misplay.index == misplay.index);
        weight(misplay, confirmed.map_or(misplay.cost, |error| error.comparison.gap()), game)
    };
    let totals = shown.iter().filter_map(|error| error.misplay.habit());
    let totals = totals.map(|habit| (habit, misplays_of(habit).map(cost).sum::<f32>()));
    let (habit, _) = totals.max_by(|a, b| a.1.total_cmp(&b.1))?;

    let lost_corner = |misplay: &Misplay| match misplay.evidence.as_ref()?.flaw {
        Flaw::LeavesCorner { tile, edge, has_gap } => {
            Some((tile, has_gap.then_some((edge, misplay.played.direction))))
        }
        _ => None,
    };
    let lost_corners = || misplays_of(habit).filter_map(lost_corner);
    Some(HabitReport {
        habit,
        times: misplays_of(habit).count() as u32,
        tile: shared(lost_corners().map(|(tile, _)| tile)),
        open_edge: shared(lost_corners().map(|(_, edge)| edge)).flatten(),
    })
}

/// The common value, if there are values and all are equal.
fn shared<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    values.next().filter(|first| values.all(|value| value == *first))
}

/// The percentage of moves with a choice that were not misplays. It is rounded down, so that a game
/// with a misplay is never perfect.
pub fn accuracy(survey: &Survey) -> Option<u8> {
    let had_choice = |estimate: &&Estimate| estimate.chances.iter().flatten().count() > 1;
    let choices = survey.estimates.iter().filter(had_choice).count();
    (100 * (choices - survey.misplays.len())).checked_div(choices).map(|percent| percent as u8)
}

/// Adds up the luck of the new tiles since the last big tile was made, as only those bear on the
/// same goal.
pub fn luck(survey: &Survey, game: &Replayed) -> Luck {
    let reached = top(&game.end);
    let since = game.turns.iter().take_while(|turn| top(&turn.swipe.slid) < reached).count();
    let estimates = &survey.estimates[since..];
    let total: f32 = estimates.iter().map(|estimate| estimate.luck).sum();
    let spread = estimates.iter().map(|estimate| estimate.variance).sum::<f32>().sqrt().max(0.05);
    let fortune = match total / spread {
        ..-1.0 => Fortune::Bad,
        1.0.. => Fortune::Good,
        _ => Fortune::Ordinary,
    };
    Luck { goal: reached + 1, points: (100.0 * total).round() as i16, fortune }
}

//! Reviews a game: the player's chance of the next big tile after each move, and the moves that
//! lowered it.

mod chart;
mod errors;
pub mod explain;
mod fit;
pub mod judge;
mod praise;
mod summary;
mod survey;

use super::expert::bitboard::Bitboard;
use super::fallible::tables::CoachTables;
use super::hint::Adviser;
use errors::{ConfirmedError, KEY_MOMENTS};
use fourfold_twenty48_rules::Board;
use fourfold_twenty48_rules::findings::{Finding, Moment, Summary};
use fourfold_twenty48_rules::habit::{Habit, HabitCounts};
use fourfold_twenty48_rules::replay::Replayed;
use judge::Judge;
use survey::Survey;

/// The shares of the progress bar that are full after the survey, and after the playouts.
const SURVEYED: f32 = 0.3;
const CONFIRMED: f32 = 0.6;

/// Reviews a game. Sends the moments, the summary and then the evaluations. `None` when the adviser
/// lacks a file that the game needs.
pub fn review(
    tables: &CoachTables,
    adviser: &mut Adviser,
    game: &Replayed,
    send: &mut dyn FnMut(Finding),
) -> Option<()> {
    let judge = Judge::fitting(tables, adviser, game)?;
    let survey =
        Survey::take(&judge, adviser, game, &mut |done| send(Finding::Progress(SURVEYED * done)))?;
    let (suspects, mut confirmed) = (errors::suspects(&survey.misplays, game), Vec::new());
    for (done, misplay) in suspects.iter().enumerate() {
        let share = done as f32 / suspects.len() as f32;
        send(Finding::Progress(SURVEYED + (CONFIRMED - SURVEYED) * share));
        confirmed.extend(errors::confirm(&judge, adviser, misplay));
    }
    let shown = errors::key_moments(confirmed, game);
    let best_move = praise::best_move(&judge, adviser, game, &survey.estimates);
    let costliest_habit = summary::costliest_habit(&survey, &shown, game);
    let lost_corners = costliest_habit.is_some_and(|report| report.habit == Habit::LeavingCorner);
    let summary = Summary {
        strength: judge.strength(),
        main_moment: shown.first().map(|error| error.misplay.index + 1),
        costliest_habit,
        habits: survey.habits(),
        praise: praise::choose(game, best_move.as_ref(), lost_corners),
        accuracy: summary::accuracy(&survey),
        luck: summary::luck(&survey, game),
    };
    for (place, error) in shown.iter().enumerate() {
        send(Finding::Moment(moment(error, place == 0)));
    }
    if let Some(moment) = best_move {
        send(Finding::Moment(Moment {
            key_rank: (shown.len() < KEY_MOMENTS).then_some(2),
            ..moment
        }));
    }
    send(Finding::Summary(summary));
    chart::draw(&judge, adviser, game, &survey.estimates, CONFIRMED, send)?;
    send(Finding::Progress(1.0));
    Some(())
}

/// Counts the game's habits as its review would, but without the playouts that the rest of a review
/// takes.
pub fn count_habits(
    tables: &CoachTables,
    adviser: &mut Adviser,
    game: &Replayed,
) -> Option<HabitCounts> {
    let judge = Judge::fitting(tables, adviser, game)?;
    Some(Survey::take(&judge, adviser, game, &mut drop)?.habits())
}

fn moment(error: &ConfirmedError, is_main: bool) -> Moment {
    let ConfirmedError { misplay, comparison } = error;
    Moment {
        number: misplay.index + 1,
        grade: error.grade(),
        played: misplay.played.direction,
        better: misplay.good_moves.clone(),
        explanation: explain::error(&misplay.played, &misplay.better, Some(*comparison)),
        key_rank: Some(u8::from(!is_main)),
        // Without a reason, the answer could only be guessed.
        makes_drill: misplay.evidence.is_some(),
    }
}

pub fn to_bitboard(board: &Board) -> Bitboard {
    Bitboard::new(board.exponents())
}

//! Reviews a game: the player's chance of the next big tile after each move, and the moves that
//! lowered it.

mod chart;
mod errors;
pub mod explain;
pub mod fit;
pub mod judge;
mod praise;
mod summary;
mod survey;

use super::expert::bitboard::Bitboard;
use super::fallible::tables::CoachTables;
use super::hint::Adviser;
use fourfold_twenty48_rules::Board;
use fourfold_twenty48_rules::findings::{Finding, RecurringError, Summary};
use fourfold_twenty48_rules::habit::HabitCounts;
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
    let (suspects, mut confirmed) = (errors::suspects(&survey, game), Vec::new());
    for (done, misplay) in suspects.iter().enumerate() {
        let share = done as f32 / suspects.len() as f32;
        send(Finding::Progress(SURVEYED + (CONFIRMED - SURVEYED) * share));
        confirmed.extend(errors::confirm(&judge, adviser, misplay));
    }
    let main = summary::main_error(&confirmed, game, &mut |error| {
        error.was_mended(&judge, adviser, game, &survey)
    });
    let habit = summary::habit(&confirmed, main, &survey);
    let on_cards: Vec<_> = main.into_iter().chain(habit.map(|(example, _)| example)).collect();
    let best_move = praise::best_move(&judge, adviser, game, &survey, &on_cards);
    for error in errors::worth_showing(&confirmed, on_cards) {
        send(Finding::Moment(error.moment()));
    }
    if let Some(best) = &best_move {
        send(Finding::Moment(praise::moment(best, game)));
    }
    send(Finding::Summary(Summary {
        decider: summary::decider(main, game),
        habit: habit
            .map(|(example, times)| RecurringError { example: example.mistake().into(), times }),
        best_move,
    }));
    chart::draw(&judge, adviser, game, CONFIRMED, send)?;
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

pub fn to_bitboard(board: &Board) -> Bitboard {
    Bitboard::new(board.exponents())
}

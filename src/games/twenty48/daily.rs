//! The daily game: the same tiles for everyone on a calendar date.

use super::game::{Notes, Twenty48};
use super::rules::{Position, Size};
use super::setup::Setup;
use crate::kit::calendar::{self, Day};
use crate::kit::game::{Field, Game};
use crate::kit::library::shelf::Entry;
use crate::kit::link::Params;
use crate::kit::text::{count, fingerprint, grouped};

pub fn seed(day: Day) -> u64 {
    fingerprint(format!("fourfold-daily-{day}").as_bytes())
}

pub fn setup(day: Day) -> Setup {
    Setup::seeded(Size::STANDARD, seed(day))
}

pub fn day_of(entry: &Entry) -> Option<Day> {
    let is_played = entry.head.game == Twenty48::SLUG && entry.has_moves();
    is_played.then(|| Notes::read(&Params::parse(&entry.head.notes)).ok()?.daily)?
}

pub fn streak(entries: &[Entry], today: Day) -> usize {
    calendar::streak(&entries.iter().filter_map(day_of).collect::<Vec<_>>(), today)
}

/// For a chat: the score, and the last board in coloured squares.
pub fn result(day: Day, position: &Position, assisted: bool, streak: usize) -> String {
    let square = |exponent: &u8| match exponent {
        0 => '⬛',
        1..=2 => '⬜',
        3..=5 => '🟩',
        6..=8 => '🟦',
        9..=10 => '🟪',
        _ => '🟧',
    };
    let board = &position.board;
    let rows: Vec<String> = board
        .exponents()
        .chunks(board.size().side())
        .map(|row| row.iter().map(square).collect())
        .collect();
    format!(
        "Fourfold daily 2048, {day}\n{} points, highest tile {}{}\nStreak: {}\n{}",
        grouped(position.score),
        board.highest_tile(),
        if assisted { " (assisted)" } else { "" },
        count(streak, "day"),
        rows.join("\n"),
    )
}

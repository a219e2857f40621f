//! The daily game: the same tiles for everyone on a calendar date.

use super::rules::{Position, Size};
use super::setup::Setup;
use crate::kit::calendar::Day;
use crate::kit::text::{count, fingerprint, grouped};

pub fn seed(day: Day) -> u64 {
    fingerprint(format!("fourfold-daily-{day}").as_bytes())
}

pub fn setup(day: Day) -> Setup {
    Setup::seeded(Size::STANDARD, seed(day))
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

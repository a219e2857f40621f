//! A 4×4 board as solvers write it: sixteen hexadecimal digits, each a tile's exponent.

use super::PastedGame;
use crate::error_words::BadBoard;
use fourfold_core::paste::{self, Readings};
use fourfold_twenty48_rules::{Board, tile_value};

pub fn read(text: &str, seed: u64) -> Readings<PastedGame> {
    let Some(digits) = digits(text) else { return Readings::NONE };
    let game = |values: Vec<u64>| -> Readings<PastedGame> {
        let board = Board::from_values(&values).map_err(|error| BadBoard(error).into());
        board.and_then(|board| PastedGame::on_board(board, 0, seed)).into()
    };
    // With only 0, 2, 4 and 8, the digits may as well be the tiles themselves.
    let tiles = game(digits.iter().map(|&digit| u64::from(digit)).collect());
    tiles.or(game(digits.into_iter().map(tile_value).collect()).map(PastedGame::with_exponents))
}

/// Whether the digits could also be Connect Four moves, perhaps with a mistake among them.
pub fn may_be_columns(text: &str) -> bool {
    let all =
        |digits: &[u8], least, most| digits.iter().all(|digit| (least..=most).contains(digit));
    digits(text).is_none_or(|digits| all(&digits, 1, 9) || all(&digits, 10, 15))
}

/// Reads sixteen hexadecimal digits, in one run or in four, with or without `0x`.
fn digits(text: &str) -> Option<Vec<u8>> {
    let text = paste::lines(text).join(" ").to_ascii_lowercase();
    let runs: Vec<&str> = text.trim().trim_start_matches("0x").split([' ', '_', '\'']).collect();
    let is_grouped =
        matches!(runs.len(), 1 | 4) && runs.iter().all(|run| run.len() * runs.len() == 16);
    let digit = |digit: char| digit.to_digit(16).map(|digit| digit as u8);
    is_grouped.then(|| runs.concat().chars().map(digit).collect())?
}

//! GNOME 2048's save: the numbers of rows and columns, the rows, then the score.

use super::PastedGame;
use crate::error_words::BadBoard;
use fourfold_core::paste::{self, Readings};
use fourfold_twenty48_rules::Board;

pub fn read(text: &str, seed: u64) -> Readings<PastedGame> {
    let numbers = |line: &str| line.split_whitespace().map(|word| word.parse().ok()).collect();
    let lines: Option<Vec<Vec<u64>>> = paste::lines(text).into_iter().map(numbers).collect();
    let Some([size, cells @ .., score]) = lines.as_deref() else { return Readings::NONE };
    let (rows, columns) = (cells.len(), cells.first().map_or(0, Vec::len));
    let is_laid_out =
        *size == [rows as u64, columns as u64] && cells.iter().all(|row| row.len() == columns);
    match score[..] {
        [_] if !is_laid_out || columns < 2 => Readings::NONE,
        [score] => {
            let board = Board::with_columns(columns, &cells.concat());
            match board {
                // Pairs of numbers may as well be a list of Connect Four moves.
                Err(_) if columns == 2 => Readings::NONE,
                Err(error) => Readings::refused(BadBoard(error)),
                Ok(board) => PastedGame::on_board(board, score, seed).into(),
            }
        }
        _ => Readings::NONE,
    }
}

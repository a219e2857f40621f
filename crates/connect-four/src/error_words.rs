//! The words for what is wrong with a Connect Four move, size or list.

use crate::notation::{ListError, NotationError};
use fourfold_connect_four_rules::{IllegalDrop, SizeError};
use fourfold_core::input_error::{Cause, MoveCause};
use fourfold_core::user_text::excerpt;
use fourfold_text::t;

/// Wraps `IllegalDrop` so that this crate can give it an error message.
#[derive(Debug, PartialEq, Eq)]
pub struct BadDrop(pub IllegalDrop);

/// Wraps `SizeError` so that this crate can give it an error message.
pub struct BadSize(pub SizeError);

impl MoveCause for BadDrop {
    fn words(&self, number: usize) -> String {
        match self.0 {
            IllegalDrop::Full(column) => {
                t!(input_column_full, number = number, column = column.to_string())
            }
            IllegalDrop::OffBoard(column, columns) => t!(
                input_column_off_board,
                number = number,
                column = column.to_string(),
                columns = usize::from(columns)
            ),
            IllegalDrop::GameOver => t!(input_move_after_end, number = number),
        }
    }
}

impl MoveCause for NotationError {
    fn words(&self, number: usize) -> String {
        match *self {
            Self::ColumnZero => t!(input_column_zero, number = number),
            Self::NotAColumn(found) => {
                t!(input_not_a_column, number = number, found = found.to_string())
            }
            Self::NumberAmongLetters(found) => {
                t!(input_number_among_letters, number = number, found = found.to_string())
            }
            Self::LetterAmongNumbers(found) => {
                t!(input_letter_among_numbers, number = number, found = found.to_string())
            }
            Self::WrongRow { column, stated, lands } => t!(
                input_wrong_row,
                number = number,
                stated = format!("{column}{stated}"),
                lands = format!("{column}{lands}")
            ),
        }
    }
}

impl Cause for ListError {
    fn words(&self) -> String {
        match self {
            Self::TooLong => t!(input_list_too_long),
            Self::Word(word) => t!(input_word_in_list, found = excerpt(word)),
            Self::Score(score) => t!(input_score_in_list, found = excerpt(score)),
        }
    }
}

impl Cause for BadSize {
    fn words(&self) -> String {
        match self.0 {
            SizeError::Unreadable => t!(input_discs_size_unreadable),
            SizeError::OutOfRange => t!(input_discs_size_out_of_range),
        }
    }
}

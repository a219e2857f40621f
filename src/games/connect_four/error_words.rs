//! The words for what is wrong with a Connect Four move, size or list.

use super::notation::{ListError, Misspelling};
use super::rules::{IllegalDrop, IllegalMove, SizeError};
use crate::kit::input_error::{Cause, MoveCause};
use crate::kit::text::excerpt;
use crate::text::t;
use std::fmt;

impl MoveCause for IllegalDrop {
    fn words(&self, number: usize) -> String {
        match *self {
            Self::Full(column) => {
                t!(input_column_full, number = number, column = column.to_string())
            }
            Self::OffBoard(column, columns) => t!(
                input_column_off_board,
                number = number,
                column = column.to_string(),
                columns = usize::from(columns)
            ),
            Self::GameOver => t!(input_move_after_end, number = number),
        }
    }
}

impl MoveCause for Misspelling {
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

impl Cause for SizeError {
    fn words(&self) -> String {
        match self {
            Self::Unreadable => t!(input_discs_size_unreadable),
            Self::OutOfRange => t!(input_discs_size_out_of_range),
        }
    }
}

// `lab` reports these two as it does any other error.

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words())
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.fault.words(self.number))
    }
}

impl std::error::Error for SizeError {}
impl std::error::Error for IllegalMove {}

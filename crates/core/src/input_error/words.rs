//! The messages for input errors that any game can have.

use super::{Expected, InputError};
use crate::user_text::excerpt;
use fourfold_text::t;
use std::fmt;

/// Writes the message as a sentence without its full stop.
impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Move { number, cause } => cause.words(*number),
            Self::NotAMove { number, letter } => {
                t!(input_not_a_move, number = *number, found = letter.to_string())
            }
            Self::TooManyMoves => t!(input_too_many_moves),
            Self::TwoValues { name } => t!(input_two_values, name = name.as_str()),
            Self::BadValue { name, wanted, found } => bad_value(name, *wanted, &excerpt(found)),
            Self::Missing { name } => t!(input_missing, name = *name),
            Self::UnknownName(name) => t!(input_unknown_name, name = excerpt(name)),
            Self::NoGame => t!(input_no_game),
            Self::UnknownGame(name) => t!(input_unknown_game, name = excerpt(name)),
            Self::CursorPastEnd => t!(input_cursor_past_end),
            Self::Other(cause) => cause.words(),
        })
    }
}

impl std::error::Error for InputError {}

fn bad_value(name: &str, wanted: Expected, found: &str) -> String {
    match wanted {
        Expected::WholeNumber => t!(input_wanted_number, name = name, found = found),
        Expected::Seed => t!(input_wanted_seed, name = name, found = found),
        Expected::Date => t!(input_wanted_date, name = name, found = found),
        Expected::Id => t!(input_wanted_id, name = name, found = found),
        Expected::OneOf(choices) => {
            let (last, others) = choices.split_last().unwrap_or((&"", &[]));
            let others = others.join(", ");
            t!(input_wanted_one_of, name = name, others = others, last = *last, found = found)
        }
    }
}

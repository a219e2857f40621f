//! Why a link, a save or typed text is not a game. The message for each cause is in `words`.

mod words;

use std::fmt;
use std::sync::Arc;

/// What is wrong with an input.
#[derive(Clone, Debug, PartialEq)]
pub enum InputError {
    /// A game rejects a move. Moves count from 1.
    Move {
        number: usize,
        cause: Arc<dyn MoveCause>,
    },
    /// A save holds a letter that stands for no move.
    NotAMove {
        number: usize,
        letter: char,
    },
    TooManyMoves,
    /// A link gives one name twice, with different values.
    TwoValues {
        name: String,
    },
    /// A pair's value is not of the expected kind.
    BadValue {
        name: String,
        wanted: Expected,
        found: String,
    },
    /// A save lacks a pair that it needs.
    Missing {
        name: &'static str,
    },
    /// A link names no game, but has a pair whose name may be a typing error.
    UnknownName(String),
    NoGame,
    UnknownGame(String),
    /// A save says that more moves are played than it has.
    CursorPastEnd,
    /// A cause that only one game or one format has.
    Other(Arc<dyn Cause>),
}

/// The kind of value that a pair in a link must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    WholeNumber,
    Seed,
    Date,
    Id,
    OneOf(&'static [&'static str]),
}

/// An error specific to one game or format. It is a plain value, whose message is written in a
/// separate file.
pub trait Cause: Send + Sync + 'static {
    /// The error's message: a sentence without its full stop.
    fn words(&self) -> String;
}

/// Why a game rejects one move.
pub trait MoveCause: Send + Sync + 'static {
    /// The message about move `number`: a sentence without its full stop.
    fn words(&self, number: usize) -> String;
}

impl InputError {
    /// Wraps an error specific to one game or format.
    pub fn because(cause: impl Cause) -> Self {
        Self::Other(Arc::new(cause))
    }

    pub fn at_move(number: usize, cause: impl MoveCause) -> Self {
        Self::Move { number, cause: Arc::new(cause) }
    }

    pub fn bad_value(name: &str, wanted: Expected, found: &str) -> Self {
        Self::BadValue { name: name.to_owned(), wanted, found: found.to_owned() }
    }
}

impl<C: Cause> From<C> for InputError {
    fn from(cause: C) -> Self {
        Self::because(cause)
    }
}

// Once a cause's type is erased, only its message is left to compare or to print.

impl PartialEq for dyn Cause {
    fn eq(&self, other: &Self) -> bool {
        self.words() == other.words()
    }
}

impl PartialEq for dyn MoveCause {
    fn eq(&self, other: &Self) -> bool {
        self.words(1) == other.words(1)
    }
}

impl fmt::Debug for dyn Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words())
    }
}

impl fmt::Debug for dyn MoveCause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.words(1))
    }
}

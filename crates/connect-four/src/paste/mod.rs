//! Connect Four games as people and other programs write them down, with a reader for each format.

pub mod drawing;
mod ending;
pub mod list;
mod movers;
mod numbered;
mod signs;
mod solver_line;
pub mod table;
mod words;

use crate::error_words::BadDrop;
use crate::notation;
use fourfold_connect_four_rules::{Column, Player, Position, Size};
use fourfold_core::input_error::InputError;
use fourfold_core::paste::Readings;

/// A legal game that a text may mean.
#[derive(Clone, Debug, PartialEq)]
pub struct PastedGame {
    pub first: Player,
    pub moves: Vec<Column>,
    /// The position after the moves.
    pub end: Position,
    pub source: Source,
    /// The signs of a drawing that are not customary for their side.
    pub unusual_discs: Vec<(String, Player)>,
    /// The parts of the text that are not the game.
    pub ignored_text: Vec<String>,
}

/// The form in which the text gave the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Moves,
    /// Moves whose columns count from 0.
    MovesFromZero,
    Drawing,
    DrawingUpsideDown,
}

/// Why a text in one of these formats is no game. Rows count from 1, from the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PasteError {
    NoMoves,
    SeveralGames(usize),
    /// The text has marks in place of moves, like the empty cells of a drawn board.
    Gaps,
    /// The move numbers do not count up by one.
    Numbering {
        expected: usize,
        found: String,
    },
    /// A numbered line or a row has too few moves or too many, and is not the last.
    UnevenRow(usize),
    /// The table row that should have this move number has none.
    NoNumber(usize),
    OutOfTurn {
        number: usize,
        mover: String,
    },
    /// A move is by neither of the two who began, perhaps through a spelling mistake.
    ThirdMover {
        number: usize,
        mover: String,
        expected: String,
    },
    /// A row of a drawing has `cells` cells, but most have `usual`.
    RaggedDrawing {
        row: usize,
        cells: usize,
        usual: usize,
    },
    NotADisc {
        row: usize,
        found: String,
    },
    DrawingSize {
        columns: usize,
        rows: usize,
    },
}

impl PastedGame {
    pub fn replay(size: Size, first: Player, moves: Vec<Column>) -> Result<Self, InputError> {
        let end = Position::new(size, first).replay(&moves);
        let end =
            end.map_err(|illegal| InputError::at_move(illegal.number, BadDrop(illegal.fault)))?;
        Ok(Self {
            first,
            moves,
            end,
            source: Source::Moves,
            unusual_discs: Vec::new(),
            ignored_text: Vec::new(),
        })
    }

    pub fn with_ignored_text(mut self, parts: &[String]) -> Self {
        self.ignored_text.extend_from_slice(parts);
        self
    }
}

/// Reads `columns`, which holds only moves, as a game on the standard board. If it has a column 0,
/// the game with columns counted from 0 is offered as an alternative.
fn read_game(columns: &str, first: Player) -> Readings<PastedGame> {
    let read = |columns: &str| match notation::read_columns(&columns.to_ascii_lowercase())? {
        moves if moves.is_empty() => Err(PasteError::NoMoves.into()),
        moves => PastedGame::replay(Size::STANDARD, first, moves),
    };
    let readings = Readings::from(read(columns));
    if !columns.contains('0') || columns.contains(char::is_alphabetic) {
        return readings;
    }
    let next = |mark: char| if mark.is_ascii_digit() { char::from(mark as u8 + 1) } else { mark };
    let from_zero =
        (!columns.contains('9')).then(|| read(&columns.chars().map(next).collect::<String>()));
    let offer = from_zero.map_or(Readings::NONE, Readings::from);
    readings
        .with_alternatives(offer.map(|game| PastedGame { source: Source::MovesFromZero, ..game }))
}

/// Strips the zero decimals or trailing dot that a spreadsheet or a program adds to a number.
fn without_zero_decimals(cell: &str) -> &str {
    let is_whole = |(units, decimals): &(&str, &str)| {
        !units.is_empty() && decimals.bytes().all(|byte| byte == b'0')
    };
    cell.split_once(['.', ',']).filter(is_whole).map_or(cell, |parts| parts.0)
}

/// Turns round rows whose numbers count down to 1, as in a log with its newest line first.
fn put_oldest_first<T>(rows: &mut [T], number: impl Fn(&T) -> &str) {
    if (1..)
        .zip(rows.iter().rev())
        .all(|(expected, row)| number(row).parse() == Ok::<usize, _>(expected))
    {
        rows.reverse();
    }
}

fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// The first word in a text that cannot be a run of columns.
fn first_prose(text: &str) -> Option<&str> {
    let is_column = |letter: char| ('a'..='i').contains(&letter.to_ascii_lowercase());
    let is_prose = |word: &&str| word.chars().count() > 1 && !word.chars().all(is_column);
    text.split(|letter: char| !letter.is_alphabetic()).find(is_prose)
}

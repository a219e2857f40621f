//! 2048 boards and games as people and other programs write them, with a reader for each format.

pub mod gnome;
pub mod grid;
pub mod hex;
pub mod json;
pub mod verse;
mod words;

use crate::error_words::BadSlide;
use crate::setup::Setup;
use fourfold_core::input_error::InputError;
use fourfold_twenty48_rules::{Board, Direction, Position};

/// A legal game that a text may mean.
#[derive(Clone, Debug, PartialEq)]
pub struct PastedGame {
    pub setup: Setup,
    pub moves: Vec<Direction>,
    /// The position after the moves.
    pub end: Position,
    /// Whether the game has just been won, and the win is still to be announced.
    pub announces_win: bool,
    /// Whether the text's numbers were read as exponents, so that 3 is the tile 8.
    pub has_exponents: bool,
    /// The parts of the text that are not the game.
    pub ignored_text: Vec<String>,
}

/// Why a text in one of these formats is no game. A replay's events count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PasteError {
    BrokenGameState,
    BrokenFinalBoard,
    /// A 2048verse replay holds a character that is not one of its digits.
    ReplayDigit(char),
    ReplayCutShort,
    /// This event of a replay puts its tile on a cell that is taken or off the board.
    ReplayTile(usize),
}

impl PastedGame {
    pub fn replay(setup: Setup, moves: Vec<Direction>) -> Result<Self, InputError> {
        let end = (1..).zip(&moves).try_fold(setup.start(), |position, (number, &direction)| {
            position
                .try_play(direction)
                .map_err(|cause| InputError::at_move(number, BadSlide(cause)))
        })?;
        Ok(Self {
            setup,
            moves,
            end,
            announces_win: false,
            has_exponents: false,
            ignored_text: Vec::new(),
        })
    }

    pub fn with_ignored_text(mut self, parts: &[String]) -> Self {
        self.ignored_text.extend_from_slice(parts);
        self
    }

    fn with_exponents(self) -> Self {
        Self { has_exponents: true, ..self }
    }

    fn on_board(board: Board, score: u64, seed: u64) -> Result<Self, InputError> {
        Self::replay(Setup::on_board(board, score, seed)?, Vec::new())
    }
}

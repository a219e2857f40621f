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
    pub end: Position,
    /// The game has just been won, and has yet to say so.
    pub announces_win: bool,
    /// The parts of the text that are not the game.
    pub passed_over: Vec<String>,
}

/// Why a text in one of these formats is no game. A replay's events count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PasteError {
    BrokenGameState,
    BrokenFinalBoard,
    Oblong { rows: usize, columns: usize },
    ReplayDigit(char),
    ReplayCutShort,
    ReplayTile(usize),
}

impl PastedGame {
    pub fn replay(setup: Setup, moves: Vec<Direction>) -> Result<Self, InputError> {
        let end = (1..).zip(&moves).try_fold(setup.start(), |position, (number, &direction)| {
            position
                .try_play(direction)
                .map_err(|cause| InputError::at_move(number, BadSlide(cause)))
        })?;
        Ok(Self { setup, moves, end, announces_win: false, passed_over: Vec::new() })
    }

    fn on_board(board: Board, score: u64, seed: u64) -> Result<Self, InputError> {
        Self::replay(Setup::on_board(board, score, seed)?, Vec::new())
    }
}

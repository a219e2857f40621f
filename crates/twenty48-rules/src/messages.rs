//! The requests that the page sends to the 2048 engine, and the engine's replies.

use crate::findings::Finding;
use crate::habit::HabitCounts;
use crate::hint::{Hint, HintSource, needs_expert};
use crate::next_tile::NextTile;
use crate::replay::Step;
use crate::{Board, Direction, NewTile, Size};
use fourfold_common::engine::{EngineError, Protocol};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

/// The largest exponent that a request may hold: above anything that play can reach, and low enough
/// that sums of tiles fit in 64 bits.
const MAX_EXPONENT: u8 = 50;

/// The protocol of 2048's engine.
pub struct Messages;

impl Protocol for Messages {
    const NAME: &'static str = "2048";

    type Request = Request;
    type Reply = Reply;
    type DataFile = DataFile;

    fn needs(request: &Request) -> &'static [DataFile] {
        match request {
            Request::Review { start, steps } | Request::Habits { start, steps } => {
                let play = |board, step: &Step| step.play(&board).map(|turn| turn.after());
                match read_board(start).ok().and_then(|start| steps.iter().try_fold(start, play)) {
                    Some(end) if needs_expert(&end) => &[DataFile::Coach, DataFile::Weights],
                    _ => &[DataFile::Coach],
                }
            }
            Request::NextTile { game: Some(_), .. } => &[DataFile::Coach],
            Request::NextTile { game: None, .. } => &[DataFile::Coach, DataFile::Weights],
            Request::Refute { .. } => &[],
            Request::Advise { .. } | Request::Hint { .. } => PlayMessages::needs(request),
        }
    }
}

/// A file that the engine reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
pub enum DataFile {
    /// The small tables, for hints and reviews.
    #[strum(serialize = "2048.coach")]
    Coach,
    /// The large weights, for autoplay and for boards that are beyond the small tables.
    #[strum(serialize = "2048.weights")]
    Weights,
}

/// What the page asks the engine for. A board is its exponents, row by row from the top left, 0 for
/// empty; it is square unless the request gives its `columns`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The strongest move, for autoplay.
    Advise { columns: u8, board: Vec<u8>, effort: Effort },
    /// The move for a person to play, and why.
    Hint { columns: u8, board: Vec<u8> },
    /// The review of a game, which must be 4×4.
    Review { start: Vec<u8>, steps: Vec<Step> },
    /// The habits that the game's review would count.
    Habits { start: Vec<u8>, steps: Vec<Step> },
    /// Why `tried` is worse than `better`.
    Refute { board: Vec<u8>, tried: Direction, better: Direction },
    /// Each move's chance of the next big tile on a 4×4 board. Estimates are for the fallible player
    /// who would judge `game`, which is a start and its steps. With no game they are the expert's.
    NextTile { board: Vec<u8>, game: Option<(Vec<u8>, Vec<Step>)> },
}

impl Request {
    pub fn advise(board: &Board, effort: Effort) -> Self {
        Self::Advise { columns: board.size().shape().0, board: board.exponents().to_vec(), effort }
    }

    pub fn hint(board: &Board) -> Self {
        Self::Hint { columns: board.size().shape().0, board: board.exponents().to_vec() }
    }
}

/// How hard autoplay searches.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effort {
    /// Depth 2, for flat-out autoplay.
    Quick,
    /// A short search along the likely lines, which keeps up with fast autoplay.
    Brisk,
    /// A long one.
    Strongest,
}

/// What the engine answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Advice(ExpertAdvice),
    Hint(Hint),
    Finding(Finding),
    Habits(HabitCounts),
    NextTile(NextTile),
}

/// The protocol of the play page. It knows only the first kinds of [`Request`] and [`Reply`], so
/// that its download needs no code for a review.
pub struct PlayMessages;

impl Protocol for PlayMessages {
    const NAME: &'static str = Messages::NAME;

    type Request = Request;
    type Reply = PlayReply;
    type DataFile = DataFile;

    fn needs(request: &Request) -> &'static [DataFile] {
        match request {
            Request::Advise { board, .. } if board.len() == Size::STANDARD.cells() => {
                &[DataFile::Weights]
            }
            Request::Hint { columns, board } => {
                match read_shaped_board(*columns, board).map(|board| HintSource::of(&board)) {
                    Ok(HintSource::Guide) => &[DataFile::Coach],
                    Ok(HintSource::Expert) => &[DataFile::Weights],
                    Ok(HintSource::Plain) | Err(_) => &[],
                }
            }
            _ => &[],
        }
    }
}

/// The first variants of [`Reply`], which are encoded alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PlayReply {
    Advice(ExpertAdvice),
    Hint(Hint),
}

/// The strongest player's ranking of the moves on a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExpertAdvice {
    /// The legal moves, best first.
    pub moves: Vec<Direction>,
}

impl ExpertAdvice {
    /// The best move, or `None` when the game is over.
    pub fn best(&self) -> Option<Direction> {
        self.moves.first().copied()
    }
}

/// Checks a request's exponents, and builds their square board.
pub fn read_board(exponents: &[u8]) -> Result<Board, EngineError> {
    read_shaped_board(Size::square_of(exponents.len()).map_or(0, |size| size.shape().0), exponents)
}

/// As [`read_board`], for a board with this many columns.
pub fn read_shaped_board(columns: u8, exponents: &[u8]) -> Result<Board, EngineError> {
    let size = Size::new(columns.into(), exponents.len() / usize::from(columns.max(1)));
    let size =
        size.filter(|size| size.cells() == exponents.len()).ok_or(EngineError::IllegalGame)?;
    if exponents.iter().any(|&exponent| exponent > MAX_EXPONENT) {
        return Err(EngineError::IllegalGame);
    }
    let tiles = exponents.iter().enumerate().map(|(cell, &exponent)| NewTile { cell, exponent });
    Ok(tiles.fold(Board::empty(size), Board::with_tile))
}

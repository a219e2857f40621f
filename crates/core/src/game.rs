//! What a game supplies so that undo, saving, links and replay are written once.

use crate::input_error::{InputError, MoveCause};
use crate::link::Params;
use fourfold_common::{Move, Value};

pub const MAX_MOVES: usize = 1_000_000;

/// A part of a game that is stored as `name=value` pairs, as links write them.
pub trait Pairs: Value + Default {
    fn write(&self) -> String;
    fn read(params: &Params) -> Result<Self, InputError>;
}

/// A game's rules, and how its links are written.
pub trait Game: Value {
    /// The game's route, and its name in saves.
    const SLUG: &str;

    /// Everything that the first position depends on.
    type Setup: Pairs;
    /// What else is kept with a game, and may change as it goes.
    type Details: Pairs;
    type Position: Value;
    type Move: Move;
    /// Why the rules refuse a move.
    type IllegalMove: MoveCause;

    /// What a first-time visitor gets.
    fn first_setup(seed: u64) -> Self::Setup;
    fn start(setup: &Self::Setup) -> Self::Position;
    fn play(
        position: &Self::Position,
        next: Self::Move,
    ) -> Result<Self::Position, Self::IllegalMove>;
    /// Whether no move is left.
    fn is_final(position: &Self::Position) -> bool;
    fn snapshot(position: &Self::Position) -> Snapshot;

    /// Whether the game is over whatever its position, as after a resignation.
    fn has_ended(details: &Self::Details) -> bool;

    /// The details of a saved game with this many moves played.
    fn read_details(
        params: &Params,
        _: &Self::Setup,
        _played: usize,
    ) -> Result<Self::Details, InputError> {
        Self::Details::read(params)
    }

    /// `None` when the link names no game. `seed` stands in for one that the link leaves out.
    fn read_link(params: &Params, seed: u64) -> Result<Option<Draft<Self>>, InputError>;
    fn write_link(setup: &Self::Setup, moves: &[Self::Move]) -> String;

    /// A short link to the position after `moves`.
    fn position_link(setup: &Self::Setup, moves: &[Self::Move], _: &Self::Position) -> String {
        Self::write_link(setup, moves)
    }

    /// A shorter form of a run of move letters, for storage.
    fn pack(letters: &str) -> String {
        letters.to_owned()
    }

    fn unpack(packed: &str) -> Option<String> {
        Some(packed.to_owned())
    }
}

/// A game as it was read, before its moves are checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft<G: Game> {
    pub setup: G::Setup,
    pub details: G::Details,
    pub moves: Vec<G::Move>,
}

pub fn to_letters<M: Move>(moves: &[M]) -> String {
    moves.iter().map(|step| step.letter()).collect()
}

pub fn from_letters<M: Move>(letters: &str) -> Result<Vec<M>, InputError> {
    if letters.len() > MAX_MOVES {
        return Err(InputError::TooManyMoves);
    }
    let read = |(index, letter): (usize, char)| {
        M::from_letter(letter).ok_or(InputError::NotAMove { number: index + 1, letter })
    };
    letters.chars().enumerate().map(read).collect()
}

/// What lists and records show of a game, kept beside it so that they need no replay.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    pub columns: u8,
    /// Row by row from the top left, 0 for empty. The game gives the rest their meaning.
    pub cells: Vec<u8>,
    pub over: bool,
    /// The board shows a win, whoever's it is.
    pub won: bool,
    pub score: u64,
}

impl Snapshot {
    pub fn of<G: Game>(details: &G::Details, position: &G::Position) -> Self {
        let snapshot = G::snapshot(position);
        Self { over: snapshot.over || G::has_ended(details), ..snapshot }
    }
}

//! What a game supplies so that undo, saving, links and replay are written once.

use crate::input_error::{InputError, MoveCause};
use crate::link::Params;
use crate::playthrough::{Change, Environment, Playthrough};
use fourfold_common::{Move, Value};

pub const MAX_MOVES: usize = 1_000_000;

/// A part of a game that links write as `name=value` pairs.
pub trait AsParams: Value + Default {
    fn write(&self) -> String;
    fn read(params: &Params) -> Result<Self, InputError>;
}

/// A game's rules and actions, and how its links are written.
pub trait Game: Value {
    /// The game's route, and its name in saves.
    const SLUG: &str;

    /// Everything that the first position depends on.
    type Setup: AsParams;
    /// The data stored with a game besides its setup and moves. It may change during play.
    type Details: Value + Default;
    type Position: Value;
    type Move: Move;
    /// Why the rules refuse a move.
    type IllegalMove: MoveCause;
    /// Anything that may change a game: a move, an undo, a new game.
    type Action: Clone + 'static;

    /// The setup of the game that a first-time visitor gets.
    fn first_setup(seed: u64) -> Self::Setup;
    fn start(setup: &Self::Setup) -> Self::Position;
    fn play(
        position: &Self::Position,
        next: Self::Move,
    ) -> Result<Self::Position, Self::IllegalMove>;
    /// Applies an action to the game. One that is not possible now changes nothing.
    fn apply(game: &mut Playthrough<Self>, action: Self::Action, at: Environment) -> Change<Self>;

    /// Whether no move is left.
    fn is_final(position: &Self::Position) -> bool;
    /// Summarises a position for lists and records.
    fn snapshot(position: &Self::Position) -> Snapshot;

    /// Whether the game is over whatever its position, as after a resignation.
    fn has_ended(_: &Self::Details) -> bool {
        false
    }

    /// Reads the game in a link. `None` when it names no game. `seed` is used if it has no seed.
    fn read_link(params: &Params, seed: u64) -> Result<Option<Draft<Self>>, InputError>;
    /// Writes the fragment of a link to the game with these moves.
    fn write_link(setup: &Self::Setup, moves: &[Self::Move]) -> String;

    /// A short link to the position after `moves`.
    fn position_link(setup: &Self::Setup, moves: &[Self::Move], _: &Self::Position) -> String {
        Self::write_link(setup, moves)
    }
}

/// A game as it was read or is to begin, before its moves are checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft<G: Game> {
    pub setup: G::Setup,
    pub details: G::Details,
    pub moves: Vec<G::Move>,
}

impl<G: Game> Draft<G> {
    /// A game with no moves.
    pub fn empty(setup: G::Setup, details: G::Details) -> Self {
        Self { setup, details, moves: Vec::new() }
    }
}

/// Writes moves as one letter each.
pub fn to_letters<M: Move>(moves: &[M]) -> String {
    moves.iter().map(|step| step.letter()).collect()
}

/// Reads moves from their letters, without checking that they are legal.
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
#[derive(Clone, Debug, Default, PartialEq, Eq, miniserde::Serialize, miniserde::Deserialize)]
pub struct Snapshot {
    /// The board's width.
    pub columns: u8,
    /// The cells row by row from the top left, 0 for empty. Other values are the game's own.
    pub cells: Vec<u8>,
    pub over: bool,
    /// Whether the board shows a win, for either player.
    pub won: bool,
    pub score: u64,
}

impl Snapshot {
    pub fn of<G: Game>(details: &G::Details, position: &G::Position) -> Self {
        let snapshot = G::snapshot(position);
        Self { over: snapshot.over || G::has_ended(details), ..snapshot }
    }
}

//! The rules, the links and the saves.

use fourfold_common::Move;
use fourfold_core::ending::GameResult;
use fourfold_core::game::{AsParams, Draft, Game, Snapshot, from_letters, to_letters};
use fourfold_core::input_error::{InputError, MoveCause};
use fourfold_core::link::Params;
use fourfold_core::playthrough::{Change, Environment, Playthrough};
use fourfold_saves::saved_game::SavedGame;
use fourfold_saves::storable::{Storable, Stored};
use std::fmt;

pub const PLACES: u8 = 7;

/// The game's marker type. A position is how many discs the row has.
#[derive(Clone, Debug, PartialEq)]
pub struct LastDisc;

/// The game's setup and its details, of which it needs none.
#[derive(Clone, Debug, Default, PartialEq, miniserde::Serialize, miniserde::Deserialize)]
pub struct Nothing {}

/// A move, which adds this many discs.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Add(pub u8);

/// The row has no room for a move.
#[derive(Clone, Debug, PartialEq)]
pub struct NoRoom;

#[derive(Clone)]
pub enum Action {
    Add(Add),
    Undo,
    NewGame,
}

impl fmt::Display for Add {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Move for Add {
    fn letter(self) -> char {
        (b'0' + self.0).into()
    }

    fn from_letter(letter: char) -> Option<Self> {
        matches!(letter, '1'..='3').then(|| Self(letter as u8 - b'0'))
    }
}

impl MoveCause for NoRoom {
    fn words(&self, number: usize) -> String {
        format!("Move {number} does not fit")
    }
}

impl AsParams for Nothing {
    fn write(&self) -> String {
        String::new()
    }

    fn read(_: &Params) -> Result<Self, InputError> {
        Ok(Self {})
    }
}

impl Stored for Nothing {
    type Form = Self;

    fn to_form(&self) -> Self {
        Self {}
    }

    fn from_form(form: Self) -> Option<Self> {
        Some(form)
    }
}

impl Game for LastDisc {
    const SLUG: &str = "last-disc";

    type Setup = Nothing;
    type Details = Nothing;
    type Position = u8;
    type Move = Add;
    type IllegalMove = NoRoom;
    type Action = Action;

    fn first_setup(_: u64) -> Nothing {
        Nothing {}
    }

    fn start(_: &Nothing) -> u8 {
        0
    }

    fn play(discs: &u8, Add(more): Add) -> Result<u8, NoRoom> {
        Some(discs + more).filter(|&discs| discs <= PLACES).ok_or(NoRoom)
    }

    fn apply(game: &mut Playthrough<Self>, action: Action, _: Environment) -> Change<Self> {
        match action {
            Action::Add(add) if game.history.play(add).is_ok() => Change::Played,
            Action::Undo if game.history.cursor() > 0 => {
                game.history.seek(game.history.cursor() - 1);
                Change::Edited
            }
            Action::NewGame => Change::Next(Draft::empty(Nothing {}, Nothing {})),
            Action::Add(_) | Action::Undo => Change::Nothing,
        }
    }

    fn is_final(discs: &u8) -> bool {
        *discs == PLACES
    }

    fn snapshot(discs: &u8) -> Snapshot {
        let (cells, over) =
            ((0..PLACES).map(|place| u8::from(place < *discs)).collect(), Self::is_final(discs));
        Snapshot { columns: PLACES, cells, over, won: over, score: 0 }
    }

    fn read_link(params: &Params, _: u64) -> Result<Option<Draft<Self>>, InputError> {
        let moves = params.get("moves")?.map(from_letters).transpose()?;
        Ok(moves.map(|moves| Draft { setup: Nothing {}, details: Nothing {}, moves }))
    }

    fn write_link(_: &Nothing, moves: &[Add]) -> String {
        format!("moves={}", to_letters(moves))
    }
}

impl Storable for LastDisc {
    fn result(_: &SavedGame<Self>) -> Option<GameResult> {
        None
    }
}

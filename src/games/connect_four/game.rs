//! Connect Four as the shared history, saves and links see it.

use super::details::{Details, Opponent, read_level, read_player};
use super::rules::{Column, IllegalDrop, Outcome, Player, Position, Size};
use super::{notation, picture};
use crate::kit::game::{Draft, Game, Move, Pairs, Snapshot, to_letters};
use crate::kit::input_error::{InputError, Wanted};
use crate::kit::link::{Params, write_params};

/// The game, as a type.
#[derive(Clone, Debug, PartialEq)]
pub struct ConnectFour;

/// The empty board, and who starts on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub size: Size,
    pub first: Player,
}

impl Setup {
    /// Who drops the next disc after this many.
    pub fn mover_after(self, moves: usize) -> Player {
        if moves.is_multiple_of(2) { self.first } else { self.first.other() }
    }
}

impl Pairs for Setup {
    fn write(&self) -> String {
        write_params(&[
            ("size", (self.size != Size::STANDARD).then(|| self.size.to_string())),
            ("first", (self.first != Player::Red).then(|| self.first.colour().to_owned())),
        ])
    }

    fn read(params: &Params) -> Result<Self, InputError> {
        let size: Option<Size> = params.get("size")?.map(str::parse).transpose()?;
        Ok(Self {
            size: size.unwrap_or_default(),
            first: read_player(params, "first")?.unwrap_or_default(),
        })
    }
}

impl Move for Column {
    fn letter(self) -> char {
        char::from(b'1'.saturating_add(self.0))
    }

    fn from_letter(letter: char) -> Option<Self> {
        Some(Self(letter.to_digit(10)?.checked_sub(1)? as u8))
    }
}

impl Game for ConnectFour {
    const SLUG: &str = "connect-four";

    type Setup = Setup;
    type Details = Details;
    type Position = Position;
    type Move = Column;
    type IllegalMove = IllegalDrop;

    fn first_setup(_: u64) -> Setup {
        Setup::default()
    }

    fn start(setup: &Setup) -> Position {
        Position::new(setup.size, setup.first)
    }

    fn play(position: &Position, column: Column) -> Result<Position, IllegalDrop> {
        position.play(column)
    }

    fn is_final(position: &Position) -> bool {
        position.outcome().is_some()
    }

    fn snapshot(position: &Position) -> Snapshot {
        Snapshot {
            columns: position.size().columns(),
            cells: picture::cells(position),
            over: Self::is_final(position),
            won: matches!(position.outcome(), Some(Outcome::Win(_))),
            score: position.disc_count().into(),
        }
    }

    fn has_ended(details: &Details) -> bool {
        matches!(details.opponent, Opponent::Live { .. })
    }

    fn read_details(params: &Params, setup: &Setup, played: usize) -> Result<Details, InputError> {
        let mut details = Details::read(params)?;
        // Version 1 kept no side, but saved a game by link only after the player's own move.
        if let (Opponent::Link { side, .. }, false) = (&mut details.opponent, params.has("me")) {
            *side = setup.mover_after(played.saturating_sub(1));
        }
        Ok(details)
    }

    fn read_link(params: &Params, _: u64) -> Result<Option<Draft<Self>>, InputError> {
        let list = params.get("moves")?.or(params.get("pos")?).or(params.bare_digits());
        if list.is_none() && !["size", "first", "vs"].iter().any(|name| params.has(name)) {
            return Ok(None);
        }
        let setup = Setup::read(params)?;
        let moves = notation::read_moves(list.unwrap_or(""))?;
        let (to_move, shared) = (setup.mover_after(moves.len()), params.read("game", Wanted::Id)?);
        let details = match read_level(params, "vs")? {
            Some(level) => {
                let side = read_player(params, "computer")?.unwrap_or(to_move).other();
                let details = Details::against(Opponent::computer(side, level));
                Details { helped: !moves.is_empty(), just_joined: !moves.is_empty(), ..details }
            }
            None if params.has("here") => Details { helped: true, ..Details::default() },
            None if moves.is_empty() && shared.is_none() => Details::default(),
            None => {
                let series = params.read("match", Wanted::Id)?;
                Details::against(Opponent::Link { side: to_move, shared, series })
            }
        };
        Ok(Some(Draft { setup, details, moves }))
    }

    fn write_link(setup: &Setup, moves: &[Column]) -> String {
        format!("moves={}&{}", to_letters(moves), setup.write()).trim_end_matches('&').to_owned()
    }
}

//! Connect Four as the shared history, saves and links see it.

use super::engine::Level;
use super::rules::{Column, IllegalDrop, Outcome, Player, Position, Size};
use super::{notation, picture, words};
use crate::kit::game::{Draft, Field, Game, Move, Snapshot, to_letters};
use crate::kit::input_error::{InputError, Wanted};
use crate::kit::link::{Params, flag, write_params};

#[derive(Clone, Debug, PartialEq)]
pub struct ConnectFour;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub size: Size,
    pub first: Player,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub level: Level,
    pub plays: Player,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub red: u32,
    pub draws: u32,
    pub yellow: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The match before this game. Adding the outcome when it is shown lets undo take it back.
    pub tally: Tally,
    pub computer: Option<Computer>,
    /// It is being played by sending links.
    pub by_link: bool,
}

impl Tally {
    pub fn with(mut self, outcome: Option<Outcome>) -> Self {
        let count = match outcome {
            Some(Outcome::Win(Player::Red)) => &mut self.red,
            Some(Outcome::Win(Player::Yellow)) => &mut self.yellow,
            Some(Outcome::Draw) => &mut self.draws,
            None => return self,
        };
        *count = count.saturating_add(1);
        self
    }
}

impl Notes {
    /// Tells a review whose errors to make drills of.
    pub fn review_extras(&self) -> String {
        self.computer
            .map_or(String::new(), |computer| format!("&me={}", computer.plays.other().colour()))
    }
}

impl Setup {
    /// Who drops the next disc after this many.
    pub fn mover_after(self, moves: usize) -> Player {
        if moves.is_multiple_of(2) { self.first } else { self.first.other() }
    }
}

pub fn level_name(level: Level) -> &'static str {
    ["Rookie", "Beginner", "Casual", "Club", "Expert", "Perfect"][level as usize]
}

pub fn level_named(name: &str) -> Option<Level> {
    Level::ALL.into_iter().find(|&level| level_name(level).eq_ignore_ascii_case(name))
}

fn read_level(params: &Params) -> Result<Option<Level>, InputError> {
    params.read("vs", Wanted::OneOf(&["rookie", "beginner", "casual", "club", "expert", "perfect"]))
}

pub fn read_player(params: &Params, name: &str) -> Result<Option<Player>, InputError> {
    params.read(name, Wanted::OneOf(&["red", "yellow"]))
}

impl Field for Setup {
    fn write(&self) -> String {
        write_params(&[
            ("size", (self.size != Size::STANDARD).then(|| self.size.to_string())),
            ("first", (self.first != Player::Red).then(|| self.first.colour().to_owned())),
        ])
    }

    fn read(params: &Params) -> Result<Self, InputError> {
        let size = params.get("size")?.map(str::parse).transpose().map_err(InputError::because)?;
        Ok(Self {
            size: size.unwrap_or_default(),
            first: read_player(params, "first")?.unwrap_or_default(),
        })
    }
}

impl Field for Notes {
    fn write(&self) -> String {
        let count = |count: u32| (count > 0).then(|| count.to_string());
        write_params(&[
            ("red", count(self.tally.red)),
            ("draws", count(self.tally.draws)),
            ("yellow", count(self.tally.yellow)),
            ("vs", self.computer.map(|computer| level_name(computer.level).to_ascii_lowercase())),
            ("computer", self.computer.map(|computer| computer.plays.colour().to_owned())),
            ("by-link", flag(self.by_link)),
        ])
    }

    fn read(params: &Params) -> Result<Self, InputError> {
        let count = |name| params.read(name, Wanted::WholeNumber).map(Option::unwrap_or_default);
        let computer = read_level(params)?.zip(read_player(params, "computer")?);
        Ok(Self {
            tally: Tally { red: count("red")?, draws: count("draws")?, yellow: count("yellow")? },
            computer: computer.map(|(level, plays)| Computer { level, plays }),
            by_link: params.has("by-link"),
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
    const NAME: &str = "Connect Four";

    type Setup = Setup;
    type Notes = Notes;
    type Position = Position;
    type Move = Column;
    type IllegalMove = IllegalDrop;

    fn first_game(_: u64) -> Draft<Self> {
        Draft::new(Setup::default(), Notes::default())
    }

    fn start(setup: &Setup) -> Position {
        Position::new(setup.size, setup.first)
    }

    fn play(position: &Position, column: Column) -> Result<Position, IllegalDrop> {
        position.play(column)
    }

    fn snapshot(notes: &Notes, position: &Position) -> Snapshot {
        let beat =
            |computer: Computer| position.outcome() == Some(Outcome::Win(computer.plays.other()));
        Snapshot {
            columns: position.size().columns(),
            cells: picture::cells(position),
            over: position.outcome().is_some(),
            won: notes.computer.map_or(matches!(position.outcome(), Some(Outcome::Win(_))), beat),
            score: position.disc_count().into(),
            words: words::result(position, notes.computer),
        }
    }

    fn read_link(params: &Params, _: u64) -> Result<Option<Draft<Self>>, InputError> {
        let list = params.get("moves")?.or(params.get("pos")?).or(params.bare_digits());
        if list.is_none() && !["size", "first", "vs"].iter().any(|name| params.has(name)) {
            return Ok(None);
        }
        let setup = Setup::read(params)?;
        let moves = notation::read_moves(list.unwrap_or(""))?;
        let computer = read_level(params)?
            .map(|level| Computer { level, plays: setup.mover_after(moves.len()) });
        let notes = Notes {
            computer,
            by_link: computer.is_none() && !moves.is_empty(),
            ..Notes::default()
        };
        Ok(Some(Draft { setup, notes, moves }))
    }

    fn write_link(setup: &Setup, moves: &[Column]) -> String {
        format!("moves={}&{}", to_letters(moves), setup.write()).trim_end_matches('&').to_owned()
    }

    fn continues_by_link(notes: &Notes) -> bool {
        notes.by_link
    }
}

//! What a game supplies so that it can be played with friends on other devices.

use crate::Playable;
use fourfold_common::Value;
use fourfold_core::ending::{GameResult, Tally};
use fourfold_core::id::GameId;
use fourfold_core::input_error::InputError;
use fourfold_core::link::Params;
use fourfold_core::playthrough::Playthrough;
use fourfold_core::standings::Entry;
use fourfold_saves::transaction::Transaction;
use std::ops::Index;

/// How a race is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// Whoever makes a tile of this value in less time wins.
    Tile(u64),
    /// Whoever scores more in three minutes wins.
    #[default]
    Score,
}

/// Whether the players share a board or have one each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The players share a board. `first` starts the first round, and the start then alternates.
    Turns { first: Seat },
    /// Each player has a board of their own.
    Race(Goal),
}

/// One game of a match. All its players work out the same seed for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// Counted from 0.
    pub number: u32,
    pub seed: u64,
}

/// What the protocol needs to know of a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PositionFacts {
    /// How many moves have led to it.
    pub moves: usize,
    pub is_over: bool,
    /// Whether the last move won the game.
    pub is_won: bool,
    pub score: u64,
    pub highest_tile: u64,
}

/// One of the things that a host chooses before inviting.
pub struct TermsChoice {
    pub label: String,
    /// Each option's label, and the terms with it chosen.
    pub options: Vec<(String, String)>,
}

/// The colour that a seat plays.
#[derive(Clone, Copy, Debug)]
pub struct SideColour {
    /// Its name in links, the catalogue and the stylesheet.
    pub name: &'static str,
    /// The kind of its pieces.
    pub disc: u8,
}

/// A round as it goes among a player's past games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayedRound {
    pub id: GameId,
    /// The ids that every device has for this round, and for the first of its match.
    pub shared: GameId,
    pub series: GameId,
    pub round: Round,
    pub seat: Seat,
    pub moves: String,
    /// The friend's name. Empty if they gave none, or there are several.
    pub friend: String,
    /// `None` while it goes on.
    pub result: Option<GameResult>,
    /// Whether it ended by a resignation or a claim, and not on the board.
    pub is_conceded: bool,
    pub is_helped: bool,
    pub started: u64,
    /// The fragment of a link to its room.
    pub link: String,
    /// In a race, this player's time and everyone's result.
    pub time: Option<u64>,
    pub standings: Vec<Entry>,
}

/// A saved game that belongs to a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandOver {
    pub id: GameId,
    pub seat: Seat,
    /// The fragment of a link to the room.
    pub link: String,
    /// Whether it has moves that came by plain links, of which the room has not heard.
    pub is_new_to_room: bool,
    pub moves: String,
    /// Whether the last move is the player's, and has not been sent.
    pub is_unsent: bool,
    pub is_helped: bool,
    pub started: u64,
    /// The first game of the match that it goes on with, and that match's other results.
    pub series: Option<GameId>,
    pub tally: Tally,
}

/// A game that friends can play on devices of their own.
pub trait LiveGame: Playable {
    /// The settings that an invitation offers, for every round of the match.
    type Terms: Value + Copy + Default;

    fn read_terms(params: &Params) -> Result<Self::Terms, InputError>;
    fn write_terms(terms: Self::Terms) -> String;
    /// What the host can choose. The board's size comes first.
    fn choices(terms: Self::Terms) -> Vec<TermsChoice>;
    /// The terms in a line, for the player in this seat.
    fn describe(terms: Self::Terms, seat: Seat) -> String;
    fn format(terms: Self::Terms) -> Format;
    fn setup(terms: Self::Terms, round: Round) -> Self::Setup;

    /// The action by which `apply` plays a move, in a game with the default details.
    fn action(next: Self::Move) -> Self::Action;
    fn facts(game: &Playthrough<Self>) -> PositionFacts;
    /// The details with which a round is saved.
    fn details(played: &PlayedRound) -> Self::Details;

    fn colour(_: Seat) -> Option<SideColour> {
        None
    }

    /// The saved game that the room with this secret has to take up, if there is one.
    fn hand_over(_: &mut Transaction, _secret: &str) -> Option<HandOver> {
        None
    }
}

/// One of the two players in a room. The host invites, and the guest accepts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    Host,
    Guest,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }

    /// The seat to move after `turns` turns, if this seat had the first.
    pub fn after(self, turns: usize) -> Self {
        if turns.is_multiple_of(2) { self } else { self.other() }
    }
}

/// A value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySeat<T> {
    pub host: T,
    pub guest: T,
}

impl<T> BySeat<T> {
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> Self {
        Self { host: value(Seat::Host), guest: value(Seat::Guest) }
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::Host => &self.host,
            Seat::Guest => &self.guest,
        }
    }
}

//! What a game supplies so that it can be played live.

use crate::game::Game;
use crate::input_error::InputError;
use crate::link::Params;
use fourfold_common::{Move, Value};

/// How a race is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// Whoever makes a tile of this value in less time wins.
    Tile(u64),
    /// Whoever scores more in three minutes wins.
    #[default]
    Score,
}

/// Whether two players share a board or have one each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The players share a board. `first` starts the first round, and the start then alternates.
    Turns { first: Seat },
    /// Each player has a board of their own.
    Race(Goal),
}

/// One game of a match. Both players work out the same seed for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// Counted from 0.
    pub number: u32,
    pub seed: u64,
}

/// What the protocol needs to know of a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PositionFacts {
    pub is_over: bool,
    /// Whether the last move won the game.
    pub is_won: bool,
    pub score: u64,
    pub highest_tile: u64,
}

/// A game that two friends can play live.
pub trait LiveGame: Game {
    /// The settings that an invitation offers, for every round of the match.
    type Terms: Value + Copy + Default;

    fn read_terms(params: &Params) -> Result<Self::Terms, InputError>;
    fn write_terms(terms: Self::Terms) -> String;
    fn format(terms: Self::Terms) -> Format;
    fn setup(terms: Self::Terms, round: Round) -> Self::Setup;
    /// Extracts what the protocol needs to know of a position.
    fn progress(position: &Self::Position) -> PositionFacts;
}

/// A game's rules with its types erased to text, so that the protocol is compiled once for all
/// games.
#[derive(Clone, Copy, Debug)]
pub struct ErasedRules {
    pub slug: &'static str,
    /// The format of a match on these terms. `None` unless the game would itself write them so.
    pub format: fn(terms: &str) -> Option<Format>,
    /// Plays a round's move letters from the start. `None` if any of them is illegal.
    pub replay: fn(terms: &str, round: Round, letters: &str) -> Option<PositionFacts>,
}

impl ErasedRules {
    pub fn of<G: LiveGame>() -> Self {
        Self {
            slug: G::SLUG,
            format: |terms| terms_of::<G>(terms).map(G::format),
            replay: |terms, round, letters| {
                let start = G::start(&G::setup(terms_of::<G>(terms)?, round));
                let end = letters.chars().try_fold(start, |position, letter| {
                    G::play(&position, G::Move::from_letter(letter)?).ok()
                })?;
                Some(G::progress(&end))
            },
        }
    }
}

/// Parses terms, accepting only the exact form that the game writes.
pub fn terms_of<G: LiveGame>(text: &str) -> Option<G::Terms> {
    G::read_terms(&Params::parse(text)).ok().filter(|&terms| G::write_terms(terms) == text)
}

/// One of the two players in a room. The host invites, and the guest accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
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

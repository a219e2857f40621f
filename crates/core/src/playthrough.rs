//! One game from its first move to its last, and what a player's action does to it.

use crate::calendar::Day;
use crate::game::{Draft, Game, Snapshot};
use crate::history::History;
use crate::id::GameId;
use crate::input_error::InputError;
use fourfold_common::random::Random;

/// The time and randomness, which are passed in so that the rules stay pure.
#[derive(Clone, Copy, Debug)]
pub struct Environment {
    /// Milliseconds since 1970.
    pub now: u64,
    pub today: Day,
    pub random: u64,
}

impl Environment {
    /// The id for a game that begins now.
    pub fn id(self) -> GameId {
        GameId(self.random)
    }

    /// The seed for a game that begins now.
    pub fn seed(self) -> u64 {
        Random::new(self.random).next_u64()
    }
}

/// One game as it is played: its id, setup, details and moves. It knows nothing of storage.
#[derive(Clone, Debug, PartialEq)]
pub struct Playthrough<G: Game> {
    pub id: GameId,
    pub setup: G::Setup,
    pub details: G::Details,
    pub history: History<G>,
    /// Milliseconds since 1970.
    pub started: u64,
    pub updated: u64,
}

impl<G: Game> Playthrough<G> {
    /// Replays a draft as a new game. Fails if one of its moves is illegal.
    pub fn new(draft: Draft<G>, at: Environment) -> Result<Self, InputError> {
        let history = History::replay(&draft.setup, &draft.moves)?;
        Ok(Self { history, ..Self::begin(draft.setup, draft.details, at) })
    }

    /// Starts a game with no moves.
    pub fn begin(setup: G::Setup, details: G::Details, at: Environment) -> Self {
        let history = History::new(&setup);
        Self { id: at.id(), setup, details, history, started: at.now, updated: at.now }
    }

    pub fn position(&self) -> &G::Position {
        self.history.position()
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of::<G>(&self.details, self.position())
    }

    pub fn is_over(&self) -> bool {
        G::is_final(self.position()) || G::has_ended(&self.details)
    }
}

/// What an action did, which is all that saving needs to know of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Change<G: Game> {
    Nothing,
    /// The player moved. The game is saved, as the one that was played last.
    Played,
    /// The engine moved for the player. The game is saved, but does not displace another tab's as
    /// the one that was played last.
    Autoplayed,
    /// The game changed, but is saved only if it was already among the player's games.
    Edited,
    /// This game is unchanged, and another is to begin.
    Next(Draft<G>),
}

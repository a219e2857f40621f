//! One game from its first move to its last, and what a player's action does to it.

use crate::calendar::Day;
use crate::game::{Draft, Game, Snapshot};
use crate::history::History;
use crate::id::GameId;
use crate::input_error::InputError;
use fourfold_common::random::Random;

/// What the rules take from the outside world.
#[derive(Clone, Copy, Debug)]
pub struct Circumstances {
    /// Milliseconds since 1970.
    pub now: u64,
    pub today: Day,
    pub random: u64,
}

impl Circumstances {
    /// For a game that begins now.
    pub fn id(self) -> GameId {
        GameId(self.random)
    }

    pub fn seed(self) -> u64 {
        Random::new(self.random).next_u64()
    }
}

/// A game with its identity. It knows nothing of storage.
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
    /// Fails if a move of the draft is illegal.
    pub fn new(draft: Draft<G>, at: Circumstances) -> Result<Self, InputError> {
        let history = History::replay(&draft.setup, &draft.moves)?;
        Ok(Self { history, ..Self::begin(draft.setup, draft.details, at) })
    }

    pub fn begin(setup: G::Setup, details: G::Details, at: Circumstances) -> Self {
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
    /// The player played on. The game is theirs to keep, and the one that they come back to.
    Played,
    /// The engine played for the player. The game is kept, but pushes no other tab's aside.
    Autoplayed,
    /// The game changed in a way that does not make it worth keeping, if it was not already.
    Edited,
    /// This game is as it was, and another is to begin.
    Next(G::Setup, G::Details),
}

/// What a player can do in a game.
pub trait Playable: Game {
    type Action: PartialEq;

    /// An action that does not apply changes nothing.
    fn apply(game: &mut Playthrough<Self>, action: Self::Action, at: Circumstances)
    -> Change<Self>;
}

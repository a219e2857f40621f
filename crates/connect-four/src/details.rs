//! Who plays a game of Connect Four, and what else is kept with its moves.

use crate::friend::Friend;
use fourfold_connect_four_rules::messages::Level;
use fourfold_connect_four_rules::{Outcome, Player};
use fourfold_core::ending::GameResult;
use fourfold_core::input_error::{Expected, InputError};
use fourfold_core::link::Params;

/// Red's name and Yellow's. Either may be empty.
pub type Names = [String; 2];

/// Who the player is up against, which is fixed at their first move. `side` is always the player's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Two people at this device.
    SameDevice { names: Names },
    /// The computer, which came in after `joined` moves that others had played.
    Computer { side: Player, level: Level, joined: usize },
    /// A friend on another device.
    Friend(Friend),
}

impl Default for Opponent {
    fn default() -> Self {
        Self::SameDevice { names: Names::default() }
    }
}

impl Opponent {
    pub fn computer(side: Player, level: Level) -> Self {
        Self::Computer { side, level, joined: 0 }
    }

    pub fn friend(&self) -> Option<&Friend> {
        if let Self::Friend(friend) = self { Some(friend) } else { None }
    }

    /// The player's colour. Two people at one device have none.
    pub fn own_side(&self) -> Option<Player> {
        match self {
            Self::SameDevice { .. } => None,
            Self::Computer { side, .. } | Self::Friend(Friend { side, .. }) => Some(*side),
        }
    }

    /// The level that a result counts against: none, unless it played the whole game.
    pub fn rival_level(&self) -> Option<Level> {
        if let Self::Computer { level, joined: 0, .. } = *self { Some(level) } else { None }
    }

    /// How the game came out for the player or, with two people here, for Red.
    pub fn result(&self, outcome: Option<Outcome>) -> Option<GameResult> {
        Some(match (self, outcome) {
            (Self::Friend(Friend { result: Some(result), .. }), _) => *result,
            (_, None) => return None,
            (_, Some(Outcome::Draw)) => GameResult::Drawn,
            (_, Some(Outcome::Win(winner))) if winner == self.own_side().unwrap_or_default() => {
                GameResult::Won
            }
            (_, Some(Outcome::Win(_))) => GameResult::Lost,
        })
    }
}

/// What is kept with a game beside its setup and its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub opponent: Opponent,
    /// Whether Red and Yellow have each had a hint, analysis or an undo, or began from someone else's
    /// moves.
    pub helped: [bool; 2],
    /// When the match that this game counts for began. Only a match at this device has a start.
    pub match_start: Option<u64>,
    /// Set only in a visited link: the player has a game of this name, with other moves.
    pub has_diverged_copy: bool,
}

impl Details {
    pub fn against(opponent: Opponent) -> Self {
        Self { opponent, ..Self::default() }
    }

    /// The details for playing on from moves that others have made.
    pub fn playing_on(opponent: Opponent) -> Self {
        Self { helped: [true; 2], ..Self::against(opponent) }
    }

    /// Whether the winner of a game with this result had help.
    pub fn was_winner_helped(&self, result: GameResult) -> bool {
        let own = self.opponent.own_side().unwrap_or_default();
        match result {
            GameResult::Won => self.helped[own as usize],
            GameResult::Lost => self.helped[own.other() as usize],
            GameResult::Drawn => false,
        }
    }
}

pub fn read_player(params: &Params, name: &str) -> Result<Option<Player>, InputError> {
    params.read(name, Expected::OneOf(&["red", "yellow"]))
}

pub fn read_level(params: &Params, name: &str) -> Result<Option<Level>, InputError> {
    params
        .read(name, Expected::OneOf(&["rookie", "beginner", "casual", "club", "expert", "perfect"]))
}

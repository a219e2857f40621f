//! Who plays a game of Connect Four, and what else is kept with its moves.

use fourfold_connect_four_rules::messages::Level;
use fourfold_connect_four_rules::{Column, Outcome, Player};
use fourfold_core::ending::{GameResult, LiveEnding, read_name, write_name};
use fourfold_core::game::{AsParams, from_letters, to_letters};
use fourfold_core::id::GameId;
use fourfold_core::input_error::{Expected, InputError};
use fourfold_core::link::{Params, flag, write_params};

/// Red's name and Yellow's. Either may be empty.
pub type Names = [String; 2];

/// Who the player is up against. `side` is always the player's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Two people at this device.
    SameDevice { names: Names },
    /// The computer, now playing at `level`. The result counts against `lowest`, the lowest level
    /// that has moved in this game.
    Computer { side: Player, level: Level, lowest: Level },
    /// A friend elsewhere, with one link sent for each move.
    Link {
        side: Player,
        /// The game's id on both devices, once a link has carried it.
        shared: Option<GameId>,
        /// The id of the match's first game, unless this is the first.
        series: Option<GameId>,
    },
    /// A finished game with a friend who played live.
    Live { side: Player, ending: LiveEnding },
}

impl Default for Opponent {
    fn default() -> Self {
        Self::SameDevice { names: Names::default() }
    }
}

impl Opponent {
    pub fn computer(side: Player, level: Level) -> Self {
        Self::Computer { side, level, lowest: level }
    }

    /// The player's colour. Two people at one device have none.
    pub fn own_side(&self) -> Option<Player> {
        match self {
            Self::SameDevice { .. } => None,
            Self::Computer { side, .. } | Self::Link { side, .. } | Self::Live { side, .. } => {
                Some(*side)
            }
        }
    }

    /// How the game came out for the player or, with two people here, for Red.
    pub fn result(&self, outcome: Option<Outcome>) -> Option<GameResult> {
        Some(match (self, outcome) {
            (Self::Live { ending, .. }, _) => ending.result,
            (_, None) => return None,
            (_, Some(Outcome::Draw)) => GameResult::Drawn,
            (_, Some(Outcome::Win(winner))) if winner == self.own_side().unwrap_or_default() => {
                GameResult::Won
            }
            (_, Some(Outcome::Win(_))) => GameResult::Lost,
        })
    }
}

/// A match's score for the player or, with two people here, for Red.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Tally {
    /// This tally with one more game counted.
    pub fn with(mut self, result: GameResult) -> Self {
        let count = match result {
            GameResult::Won => &mut self.won,
            GameResult::Drawn => &mut self.drawn,
            GameResult::Lost => &mut self.lost,
        };
        *count = count.saturating_add(1);
        self
    }

    /// Turns Red's score into the score of `side`, or back.
    fn for_side(self, side: Option<Player>) -> Self {
        match side {
            Some(Player::Yellow) => Self { won: self.lost, drawn: self.drawn, lost: self.won },
            _ => self,
        }
    }
}

/// What is kept with a game beside its setup and its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub opponent: Opponent,
    /// Whether the game has had a hint, analysis or an undo, or began from someone else's moves.
    pub helped: bool,
    /// The computer came into a game under way, and has yet to move in it.
    pub computer_just_joined: bool,
    /// The moves in the last link that was sent.
    pub sent: Option<Vec<Column>>,
    /// The match score before this game. Only version 1 stored it with each game.
    pub legacy_tally: Tally,
}

impl Details {
    pub fn against(opponent: Opponent) -> Self {
        Self { opponent, ..Self::default() }
    }
}

pub fn read_player(params: &Params, name: &str) -> Result<Option<Player>, InputError> {
    params.read(name, Expected::OneOf(&["red", "yellow"]))
}

pub fn read_level(params: &Params, name: &str) -> Result<Option<Level>, InputError> {
    params
        .read(name, Expected::OneOf(&["rookie", "beginner", "casual", "club", "expert", "perfect"]))
}

fn write_opponent(opponent: &Opponent) -> String {
    let colour = |player: Player| Some(player.colour().to_owned());
    match opponent {
        Opponent::SameDevice { names: [red, yellow] } => {
            write_params(&[("red-name", write_name(red)), ("yellow-name", write_name(yellow))])
        }
        Opponent::Computer { side, level, lowest } => write_params(&[
            ("vs", Some(level.to_string())),
            ("computer", colour(side.other())),
            ("lowest", (lowest != level).then(|| lowest.to_string())),
        ]),
        Opponent::Link { side, shared, series } => write_params(&[
            ("by-link", flag(true)),
            ("me", colour(*side)),
            ("game", shared.map(|id| id.to_string())),
            ("match", series.map(|id| id.to_string())),
        ]),
        Opponent::Live { side, ending } => format!("me={}&{}", side.colour(), ending.write()),
    }
}

fn read_opponent(params: &Params) -> Result<Opponent, InputError> {
    let side = read_player(params, "me")?.unwrap_or_default();
    let computer = read_level(params, "vs")?.zip(read_player(params, "computer")?);
    Ok(if let Some(ending) = LiveEnding::read(params)? {
        Opponent::Live { side, ending }
    } else if let Some((level, plays)) = computer {
        let lowest = read_level(params, "lowest")?.unwrap_or(level);
        Opponent::Computer { side: plays.other(), level, lowest }
    } else if params.has("by-link") {
        let (shared, series) =
            (params.read("game", Expected::Id)?, params.read("match", Expected::Id)?);
        Opponent::Link { side, shared, series }
    } else {
        Opponent::SameDevice {
            names: [read_name(params, "red-name")?, read_name(params, "yellow-name")?],
        }
    })
}

impl AsParams for Details {
    fn write(&self) -> String {
        let count = |count: u32| (count > 0).then(|| count.to_string());
        let for_red = self.legacy_tally.for_side(self.opponent.own_side());
        let rest = write_params(&[
            ("helped", flag(self.helped)),
            ("just-joined", flag(self.computer_just_joined)),
            ("sent", self.sent.as_deref().map(to_letters)),
            ("red", count(for_red.won)),
            ("draws", count(for_red.drawn)),
            ("yellow", count(for_red.lost)),
        ]);
        format!("{}&{rest}", write_opponent(&self.opponent)).trim_matches('&').to_owned()
    }

    fn read(params: &Params) -> Result<Self, InputError> {
        let count = |name| params.read(name, Expected::WholeNumber).map(Option::unwrap_or_default);
        let for_red = Tally { won: count("red")?, drawn: count("draws")?, lost: count("yellow")? };
        let opponent = read_opponent(params)?;
        Ok(Self {
            helped: params.has("helped"),
            computer_just_joined: params.has("just-joined"),
            sent: params.get("sent")?.map(from_letters).transpose()?,
            legacy_tally: for_red.for_side(opponent.own_side()),
            opponent,
        })
    }
}

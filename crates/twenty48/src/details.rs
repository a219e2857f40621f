//! What is kept with a game of 2048 beside its setup and its moves.

use crate::sprint::{self, Sprint};
use fourfold_core::calendar::Day;
use fourfold_core::ending::LiveEnding;
use fourfold_twenty48_rules::Position;

/// How many further moves a win stays announced for. Playing on is never blocked, and this many
/// moves count as choosing "Keep going".
pub const WIN_SHOWN_FOR_MOVES: u32 = 12;
/// The exponent of 128, the smallest tile that is timed and celebrated.
pub const FIRST_BIG_TILE: u8 = 7;
/// How many big tiles there are whose value fits in a number.
pub const MOST_BIG_TILES: usize = 56;

/// What a game of a day's tiles counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum DailyTry {
    /// The day's result, which counts for the streak.
    OnTheDay,
    /// The day's result, though no move of it was made while it was that date anywhere.
    OtherDay,
    /// A second try, or someone else's game played on.
    Extra,
}

/// Which day's daily game this is, and what the attempt counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub day: Day,
    pub attempt: DailyTry,
}

/// How far a game had come.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, miniserde::Serialize, miniserde::Deserialize,
)]
pub struct Reached {
    pub score: u64,
    /// The highest tile's exponent.
    pub tile: u8,
}

impl Reached {
    pub fn of(score: u64, exponents: &[u8]) -> Self {
        Self { score, tile: exponents.iter().copied().max().unwrap_or(0).min(63) }
    }

    pub fn at(position: &Position) -> Self {
        Self::of(position.score, position.board.exponents())
    }

    /// The higher score and the higher tile of the two.
    pub fn max(self, other: Self) -> Self {
        Self { score: self.score.max(other.score), tile: self.tile.max(other.tile) }
    }
}

/// What is kept with a game beside its setup and its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// Whether the game has had a hint, autoplay or an undo, or its tiles were known in advance.
    pub assisted: bool,
    /// Whether the player has gone on past the win, so that it is no longer announced.
    pub kept_going: bool,
    pub daily: Option<Daily>,
    /// The best score in the challenge that the game began from.
    pub to_beat: Option<u64>,
    /// Milliseconds of play. A game that was not timed from its first move has none.
    pub time: Option<u64>,
    /// Milliseconds of play until each big tile, from 128 up.
    pub tile_times: Vec<u64>,
    /// In an assisted game, how far it had come before that. This still counts as unassisted.
    pub unassisted: Option<Reached>,
    /// The furthest that the game came with assistance, if it has been undone from there.
    pub undone_from: Option<Reached>,
    /// How the game ended, if it was a live race.
    pub race: Option<LiveEnding>,
    pub sprint: Option<Sprint>,
}

impl Details {
    /// Whether the game is over whatever its board: a race that has ended, or a sprint that has
    /// made its tile or been given up.
    pub fn has_ended(&self) -> bool {
        self.race.is_some() || sprint::final_time(self).is_some() || sprint::is_given_up(self)
    }

    /// Whether the page should be announcing a win in this position.
    pub fn announces_win(&self, position: &Position) -> bool {
        !self.kept_going
            && position.moves_since_goal.is_some_and(|moves| moves < WIN_SHOWN_FOR_MOVES)
    }

    /// The score to beat. An invitation to the same tiles is a challenge of 0, which has none yet.
    pub fn target(&self) -> Option<u64> {
        self.to_beat.filter(|&score| score > 0)
    }

    /// The day whose daily result this game is. `None` for an extra try or an ordinary game.
    pub fn daily_result_day(&self) -> Option<Day> {
        self.daily.filter(|daily| daily.attempt != DailyTry::Extra).map(|daily| daily.day)
    }
}

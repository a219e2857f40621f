//! What is kept with a game of 2048 beside its setup and its moves.

use fourfold_core::calendar::Day;
use fourfold_core::ending::LiveEnding;
use fourfold_core::game::AsParams;
use fourfold_core::input_error::{Expected, InputError};
use fourfold_core::link::{Params, flag, write_params};
use fourfold_twenty48_rules::Position;
use std::fmt;
use std::str::FromStr;

/// How many further moves a win stays announced for. Playing on is never blocked, and this many
/// moves count as choosing "Keep going".
pub const WIN_SHOWN_FOR_MOVES: u32 = 12;
/// The exponent of 128, the smallest tile that is timed and celebrated.
pub const FIRST_BIG_TILE: u8 = 7;

/// What a game of a day's tiles counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum DailyTry {
    /// The day's result, which counts for the streak.
    OnTheDay,
    /// The day's result, though no move of it was made on that day.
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

/// Milliseconds of play until each big tile, from 128 up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TileTimes(pub Vec<u64>);

impl fmt::Display for TileTimes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(u64::to_string).collect::<Vec<_>>().join(","))
    }
}

impl FromStr for TileTimes {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.split(',').take(56).map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

/// The player's bests when a game began, which its result is compared with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BestsBefore {
    pub score: u64,
    /// The highest tile's exponent.
    pub tile: u8,
}

/// What is kept with a game beside its setup and its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// Whether the game has had a hint, autoplay or an undo, or its tiles were known in advance.
    pub assisted: bool,
    /// Whether the player has gone on past the win, so that it is no longer announced.
    pub kept_going: bool,
    pub daily: Option<Daily>,
    /// A challenger's score.
    pub to_beat: Option<u64>,
    /// Set only in a link that answers a challenge: the score that its sender was trying to beat.
    pub against: Option<u64>,
    /// Milliseconds of play. A game that was not timed from its first move has none.
    pub time: Option<u64>,
    pub tile_times: TileTimes,
    pub before: Option<BestsBefore>,
    /// How the game ended, if it was a live race.
    pub race: Option<LiveEnding>,
}

impl Details {
    /// Whether the page should be announcing a win in this position.
    pub fn announces_win(&self, position: &Position) -> bool {
        !self.kept_going
            && position.moves_since_goal.is_some_and(|moves| moves < WIN_SHOWN_FOR_MOVES)
    }

    /// The day whose daily result this game is. `None` for an extra try or an ordinary game.
    pub fn daily_result_day(&self) -> Option<Day> {
        self.daily.filter(|daily| daily.attempt != DailyTry::Extra).map(|daily| daily.day)
    }

    /// Marks the game as assisted, so that it is compared with the assisted bests from now on.
    pub fn assist(&mut self) {
        if !self.assisted {
            (self.assisted, self.before) = (true, None);
        }
    }
}

impl AsParams for Details {
    fn write(&self) -> String {
        let attempt = self.daily.map(|daily| daily.attempt).filter(|&it| it != DailyTry::OnTheDay);
        let own = write_params(&[
            ("assisted", flag(self.assisted)),
            ("kept-going", flag(self.kept_going)),
            ("daily", self.daily.map(|daily| daily.day.to_string())),
            ("attempt", attempt.map(|attempt| <&str>::from(attempt).to_owned())),
            ("beat", self.to_beat.map(|score| score.to_string())),
            ("time", self.time.map(|time| time.to_string())),
            ("times", (!self.tile_times.0.is_empty()).then(|| self.tile_times.to_string())),
            ("best", self.before.map(|before| before.score.to_string())),
            ("top", self.before.map(|before| before.tile.to_string())),
        ]);
        match &self.race {
            Some(race) => format!("{}&{own}", race.write()),
            None => own,
        }
    }

    fn read(params: &Params) -> Result<Self, InputError> {
        let number = |name| params.read::<u64>(name, Expected::WholeNumber);
        let attempt = params.read("attempt", Expected::OneOf(&["other-day", "extra"]))?;
        let attempt = attempt.unwrap_or(DailyTry::OnTheDay);
        let before = number("best")?.zip(number("top")?);
        Ok(Self {
            assisted: params.has("assisted"),
            kept_going: params.has("kept-going"),
            daily: params.read("daily", Expected::Date)?.map(|day| Daily { day, attempt }),
            to_beat: number("beat")?,
            against: None,
            time: number("time")?,
            tile_times: params.read("times", Expected::WholeNumber)?.unwrap_or_default(),
            before: before.map(|(score, tile)| BestsBefore { score, tile: tile.min(63) as u8 }),
            race: LiveEnding::read(params)?,
        })
    }
}

//! How a game came out for the player, and the names of the people in it.

use crate::input_error::{Expected, InputError};
use crate::link::Params;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

/// How a finished game came out for the player.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::IntoStaticStr,
    miniserde::Serialize,
    miniserde::Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum GameResult {
    Won,
    Drawn,
    Lost,
}

/// A match's score for the player or, with two people at one device, for the first of them.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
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

    /// The same match as the opponent counts it.
    pub fn reversed(self) -> Self {
        Self { won: self.lost, lost: self.won, ..self }
    }
}

/// How a live game ended, which its last position may not show.
#[derive(Clone, Debug, PartialEq, Eq, miniserde::Serialize, miniserde::Deserialize)]
pub struct LiveEnding {
    /// The friend's name, which may be empty.
    pub friend: String,
    pub result: GameResult,
    pub resigned: bool,
}

impl LiveEnding {
    /// Reads the ending from an earlier release's save. `None` for a game that was not played live.
    pub fn read(params: &Params) -> Result<Option<Self>, InputError> {
        let result = params.read("live", Expected::OneOf(&["won", "drawn", "lost"]))?;
        let (friend, resigned) = (read_name(params, "friend")?, params.has("resigned"));
        Ok(result.map(|result| Self { friend, result, resigned }))
    }
}

/// Decodes the name that an earlier release saved in the pair called `pair`. Empty if there is none.
pub fn read_name(params: &Params, pair: &str) -> Result<String, InputError> {
    let value = params.get(pair)?.unwrap_or("");
    let name = URL_SAFE_NO_PAD.decode(value).ok().and_then(|bytes| String::from_utf8(bytes).ok());
    name.ok_or_else(|| InputError::bad_value(pair, Expected::Id, value))
}

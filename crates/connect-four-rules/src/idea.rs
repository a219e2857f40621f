//! The ideas of Connect Four that reviews and puzzles name, and lessons teach.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

/// What one lesson teaches, in the order of the course. As text, it is the lesson's id.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Idea {
    /// Making and blocking fours.
    Four,
    Centre,
    DoubleThreat,
    /// Not playing under a winning cell.
    Under,
    /// One threat directly above another.
    Stacked,
    /// A run of threats that must each be blocked.
    Forcing,
    /// Threats on odd and even rows, which decide the game as the board fills.
    Parity,
    Opening,
}

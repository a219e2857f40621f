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
    Four,
    Centre,
    DoubleThreat,
    Under,
    Stacked,
    Forcing,
    Parity,
    Opening,
}

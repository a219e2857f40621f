//! The ideas of 2048 that reviews and hints name, and lessons teach.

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
    Merging,
    Corner,
    /// Avoiding the swipe that lifts tiles off the player's edge.
    ThreeDirections,
    /// Keeping the edge full, so that it cannot slide.
    LockedRow,
    /// Keeping the big tiles next to each other in order of size.
    Chain,
    /// Small tiles that are shut in by large ones.
    Buried,
    /// Getting the biggest tile back into a corner.
    CornerBack,
    Finish,
}

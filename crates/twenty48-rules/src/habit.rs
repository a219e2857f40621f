//! The habits that flaws are counted under.

use crate::idea::Idea;
use crate::tactics::flaw::Flaw;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A kind of misplay that one piece of advice cures. Records store it, so released names must stay.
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
    strum::EnumIter,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Habit {
    LeavingCorner,
    StayingOutOfCorner,
    ForcingSwipes,
    LooseEdge,
    BuryingTiles,
    BreakingChain,
    MissingMerges,
    Crowding,
}

/// How often each habit showed in a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HabitCounts {
    /// How many moves the game had.
    pub moves: u32,
    pub times: BTreeMap<Habit, u32>,
}

impl Habit {
    pub fn of(flaw: Flaw) -> Self {
        match flaw {
            Flaw::LeavesCorner { .. } => Self::LeavingCorner,
            Flaw::MissesCorner { .. } => Self::StayingOutOfCorner,
            Flaw::ForcesSwipe { .. } | Flaw::RisksCorner { .. } => Self::ForcingSwipes,
            Flaw::LoosensEdge { .. } => Self::LooseEdge,
            Flaw::BlocksTile { .. } | Flaw::BuriesTile { .. } => Self::BuryingTiles,
            Flaw::LiftsTile { .. } | Flaw::BreaksChain { .. } | Flaw::Scatters => {
                Self::BreakingChain
            }
            Flaw::MissesMerge { .. } | Flaw::SplitsPair { .. } => Self::MissingMerges,
            Flaw::RisksEnd { .. } | Flaw::RisksJam { .. } | Flaw::Crowds { .. } => Self::Crowding,
        }
    }

    /// The idea of the lesson that cures this habit.
    pub fn idea(self) -> Idea {
        match self {
            Self::LeavingCorner => Idea::Corner,
            Self::StayingOutOfCorner => Idea::CornerBack,
            Self::ForcingSwipes => Idea::ThreeDirections,
            Self::LooseEdge => Idea::LockedRow,
            Self::BuryingTiles => Idea::Buried,
            Self::BreakingChain => Idea::Chain,
            Self::MissingMerges | Self::Crowding => Idea::Merging,
        }
    }
}

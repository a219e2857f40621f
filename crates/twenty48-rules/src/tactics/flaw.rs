//! Why a move is worse than a better one. A flaw holds for the worse move, and less or not at all
//! for the better.

use super::checks;
use super::shape::{BIG, HomeCorner, Swipe};
use crate::Direction;
use serde::{Deserialize, Serialize};

/// What a move does wrong. Tiles are exponents, an edge is named by the direction of its wall, and
/// chances are in percent. Drills store it, so released names must stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Flaw {
    /// The next tile can end the game.
    RisksEnd { percent: u8 },
    /// The biggest tile slides out of its corner along `edge`, which has an empty cell if
    /// `has_gap`, and otherwise a pair.
    LeavesCorner { tile: u8, edge: Direction, has_gap: bool },
    /// The biggest tile could have gone to a corner.
    MissesCorner { tile: u8 },
    /// The next tile can leave no move but the one that lifts tiles off `edge`.
    ForcesSwipe { edge: Direction, percent: u8 },
    /// The next two tiles can force the biggest one out of its corner.
    RisksCorner { tile: u8, percent: u8 },
    /// The forbidden swipe takes a big tile off the edge.
    LiftsTile { tile: u8, edge: Direction },
    /// A small tile on the edge keeps a big one from its place.
    BlocksTile { small: u8, big: u8 },
    /// A small tile has only far larger neighbours.
    BuriesTile { tile: u8 },
    /// Two of `tile` could have been joined.
    MissesMerge { tile: u8 },
    /// Two of `tile` could have been lined up.
    SplitsPair { tile: u8 },
    /// `tile` ends up away from the tile of twice its size.
    BreaksChain { tile: u8 },
    /// The edge could have been locked, and is free to slide.
    LoosensEdge { edge: Direction },
    /// The game can end within a few tiles, however well it is played.
    RisksJam { percent: u8 },
    /// The biggest tiles, up to three, end up farther from each other than they could have.
    Scatters,
    /// Fewer cells are free than could have been.
    Crowds { free: u8, possible: u8 },
}

/// A flaw, and the cells that show it on the board before the move.
#[derive(Clone, Debug, PartialEq)]
pub struct Evidence {
    pub flaw: Flaw,
    pub cells: Vec<usize>,
}

impl Flaw {
    /// Whether this flaw is large enough to be the reason for losing so many points of chance.
    pub fn explains(self, points: u8) -> bool {
        let most = match self {
            // The boards that escape a jam are cramped too.
            Self::RisksEnd { percent } | Self::RisksJam { percent } => percent.saturating_mul(2),
            Self::ForcesSwipe { percent, .. } | Self::RisksCorner { percent, .. } => percent,
            Self::LeavesCorner { tile, .. }
            | Self::MissesCorner { tile }
            | Self::LiftsTile { tile, .. }
            | Self::MissesMerge { tile }
            | Self::SplitsPair { tile }
            | Self::BreaksChain { tile } => match tile {
                BIG.. => 100,
                _ if tile == BIG - 1 => 15,
                _ => 0,
            },
            Self::BlocksTile { .. } | Self::BuriesTile { .. } => 20,
            Self::LoosensEdge { .. } => 15,
            Self::Scatters | Self::Crowds { .. } => 0,
        };
        points.max(1) <= most
    }
}

/// The most important flaw that `played` has compared with `better`, which starts from the same
/// board. With no game to go by, a corner that holds the biggest tile is taken for the player's own.
pub fn find(played: &Swipe, better: &Swipe) -> Option<Evidence> {
    let home = HomeCorner::of(&played.before).map(|home| home.corner);
    checks::flaws(played, better, home).next()
}

/// Rounds a chance to percent, but never to 0 if it is possible, nor to 100 if it is uncertain.
pub fn percent(chance: f32) -> u8 {
    match chance {
        ..=0.0 => 0,
        0.9999.. => 100,
        _ => ((100.0 * chance).round() as u8).clamp(1, 99),
    }
}

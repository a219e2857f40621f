//! Finds how a move avoids the flaw of a worse one.

use super::flaw::Flaw;
use super::shape::{HomeCorner, Swipe, at, buried, cells_of, lined_up, links, neighbours};
use crate::{Board, Direction};
use serde::{Deserialize, Serialize};

/// What a move does about a flaw. Each is true of the board after the slide. Tiles are exponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Remedy {
    KeepsCorner {
        tile: u8,
    },
    TakesCorner {
        tile: u8,
    },
    /// `tile` is on the player's edge.
    KeepsOnEdge {
        tile: u8,
        edge: Direction,
    },
    /// `next` can follow, and leaves the biggest tile in its corner.
    LeavesSwipe {
        tile: u8,
        next: Direction,
    },
    /// No `tile` is buried, and one is beside an empty cell or its equal.
    Frees {
        tile: u8,
    },
    /// Two tiles have joined into `tile`.
    Makes {
        tile: u8,
    },
    /// Two of `tile` are ready to join.
    LinesUp {
        tile: u8,
    },
    /// `tile` is beside the tile of twice its size.
    Links {
        tile: u8,
    },
    /// `edge` is full and holds no pair.
    Locks {
        edge: Direction,
    },
    /// On a crowded board, two of `tile` are ready to join.
    LeavesPair {
        tile: u8,
    },
    /// On a crowded board, a `tile` that a new one could join is beside an empty cell.
    LeavesOpening {
        tile: u8,
    },
}

/// How `swipe` avoids `flaw`, and the cells that show it after the slide. `None` if it does not, or
/// not visibly.
pub fn find(flaw: Flaw, swipe: &Swipe) -> Option<(Remedy, Vec<usize>)> {
    let slid = &swipe.slid;
    let kept = HomeCorner::of(&swipe.before).filter(|home| home.is_held(slid));
    let makes = |tile: u8| {
        let pair = swipe.largest_merge().filter(|pair| pair.exponent == tile)?;
        Some((Remedy::Makes { tile: tile + 1 }, vec![swipe.destination(pair.cells[0])]))
    };
    Some(match flaw {
        Flaw::RisksEnd { .. } | Flaw::RisksJam { .. } => way_out(slid)?,
        Flaw::LeavesCorner { .. } => {
            let corner = kept?.corner;
            (Remedy::KeepsCorner { tile: at(slid, corner) }, vec![corner])
        }
        Flaw::MissesCorner { .. } => {
            let home = HomeCorner::of(slid)?;
            (Remedy::TakesCorner { tile: home.exponent }, vec![home.corner])
        }
        Flaw::ForcesSwipe { .. } | Flaw::RisksCorner { .. } => {
            let home = kept?;
            let is_safe =
                |next: &Swipe| next.direction != home.forbidden() && home.is_held(&next.slid);
            let next = Swipe::all(slid).find(is_safe)?.direction;
            (Remedy::LeavesSwipe { tile: at(slid, home.corner), next }, vec![home.corner])
        }
        Flaw::LiftsTile { tile, edge } => {
            let cells: Vec<_> = kept?.cells(slid).filter(|&cell| at(slid, cell) == tile).collect();
            (!cells.is_empty()).then_some((Remedy::KeepsOnEdge { tile, edge }, cells))?
        }
        Flaw::BlocksTile { small, big } => {
            let is_free = kept?.blockers(slid).iter().all(|pair| at(slid, pair[1]) != big);
            frees(slid, small).filter(|_| is_free)?
        }
        Flaw::BuriesTile { tile } => frees(slid, tile)?,
        Flaw::MissesMerge { tile } | Flaw::SplitsPair { tile } => {
            let pair = lined_up(slid).filter(|pair| pair.exponent == tile);
            makes(tile).or(pair.map(|pair| (Remedy::LinesUp { tile }, pair.cells.into())))?
        }
        Flaw::BreaksChain { tile } => {
            (Remedy::Links { tile }, links(slid).find(|link| at(slid, link[1]) == tile)?.into())
        }
        Flaw::LoosensEdge { edge } => {
            let home = kept.filter(|home| home.is_locked(slid))?;
            (Remedy::Locks { edge }, home.cells(slid).collect())
        }
        Flaw::Scatters | Flaw::Crowds { .. } => return None,
    })
}

fn frees(slid: &Board, tile: u8) -> Option<(Remedy, Vec<usize>)> {
    let is_free = buried(slid).all(|cell| at(slid, cell) != tile);
    let is_way_out = |other| at(slid, other) == 0 || at(slid, other) == tile;
    let open = cells_of(slid, tile).filter(|&cell| neighbours(slid, cell).any(is_way_out));
    let cells: Vec<_> = open.collect();
    (is_free && !cells.is_empty()).then_some((Remedy::Frees { tile }, cells))
}

/// What keeps a crowded board from jamming.
fn way_out(slid: &Board) -> Option<(Remedy, Vec<usize>)> {
    if let Some(pair) = lined_up(slid) {
        return Some((Remedy::LeavesPair { tile: pair.exponent }, pair.cells.into()));
    }
    let is_open = |&cell: &usize| neighbours(slid, cell).any(|other| at(slid, other) == 0);
    let cell = cells_of(slid, 1).chain(cells_of(slid, 2)).find(is_open)?;
    Some((Remedy::LeavesOpening { tile: at(slid, cell) }, vec![cell]))
}

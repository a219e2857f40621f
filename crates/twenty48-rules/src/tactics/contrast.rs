//! Sets what a move leads to beside what a better one leads to, as two boards to draw.

use super::flaw::{Evidence, Flaw};
use super::remedy::{self, Remedy};
use super::shape::{BIG, HomeCorner, Swipe, at, neighbours, tiles, top};
use super::{checks, demonstration};
use crate::{Board, Direction, NewTile};
use fourfold_common::findings::{Arrival, Step};
use serde::{Deserialize, Serialize};

/// Two moves from one board, and why the second is better.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contrast {
    pub harm: Harm,
    pub cure: Cure,
}

/// What the worse move leads to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Harm {
    pub direction: Direction,
    pub flaw: Flaw,
    /// The move and what can follow. A last step with no new tile is drawn without one.
    pub steps: Vec<Step<Direction>>,
    /// The cells that show the flaw after those steps.
    pub cells: Vec<u8>,
    /// The exponent in the first of those cells, or 0.
    pub tile: u8,
    /// Whether a tile that is walled in was so before the move.
    pub was_walled_in: bool,
}

/// What the better move leads to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cure {
    pub direction: Direction,
    pub remedy: Remedy,
    /// The cells that show the remedy after the slide.
    pub cells: Vec<u8>,
}

/// The most important flaw of `played` that can account for a loss of so many `points`, and that
/// two boards can show. `usual` is the corner where the player has been building.
pub fn find(
    played: &Swipe,
    better: &Swipe,
    usual: Option<usize>,
    points: u8,
) -> Option<(Evidence, Contrast)> {
    let flaws = checks::flaws(played, better, usual);
    flaws.filter(|evidence| evidence.flaw.explains(points)).find_map(|evidence| {
        let cure = cure(better, &evidence)?;
        let harm = harm(played, &evidence)?;
        Some((evidence, Contrast { harm, cure }))
    })
}

fn cure(better: &Swipe, evidence: &Evidence) -> Option<Cure> {
    let (remedy, mut cells) = remedy::find(evidence.flaw, better)?;
    // Of several tiles of one size, it must be the one that the other board rings.
    if let Remedy::Frees { .. } | Remedy::KeepsOnEdge { .. } = remedy {
        let mut moved = evidence.cells.iter().map(|&cell| better.destination(cell));
        cells = vec![moved.find(|cell| cells.contains(cell))?];
    }
    Some(Cure { direction: better.direction, remedy, cells: narrow(cells) })
}

fn harm(played: &Swipe, evidence: &Evidence) -> Option<Harm> {
    let (flaw, slid) = (evidence.flaw, &played.slid);
    let line = demonstration::play_out(played, Some(evidence));
    let with_tile = |&(by, NewTile { cell, exponent }): &(Direction, NewTile)| Step {
        by,
        arrival: Some(Arrival { cell: cell as u8, piece: exponent }),
    };
    let play = |board: Board, &(by, tile): &(Direction, NewTile)| {
        Some(board.slide(by)?.board.with_tile(tile))
    };
    let mut steps: Vec<_> = line.steps.iter().map(with_tile).collect();
    let mut shown = line.steps.iter().try_fold(played.before, play)?;
    let cells = match flaw {
        Flaw::RisksEnd { .. } | Flaw::RisksJam { .. } => Vec::new(),
        Flaw::LeavesCorner { tile, .. } | Flaw::LiftsTile { tile, .. } => {
            let moved = played.destination(*evidence.cells.first()?);
            let is_replaced = line.steps.first()?.1.cell == *evidence.cells.first()?;
            (is_replaced && at(slid, moved) == tile).then_some(vec![moved])?
        }
        // The board before the forced swipe, since only that shows why it is forced.
        Flaw::ForcesSwipe { .. } | Flaw::RisksCorner { .. } => {
            vec![dislodged(&shown, HomeCorner::of(&played.before)?, flaw)?]
        }
        _ => {
            (steps, shown) = (vec![played.direction.into()], *slid);
            left_standing(played, flaw, line.cells)?
        }
    };
    let was_walled_in = matches!(flaw, Flaw::BlocksTile { .. } | Flaw::BuriesTile { .. })
        && played.origins(&cells).iter().all(|&cell| is_walled_in(&played.before, cell));
    let tile = cells.first().map_or(0, |&cell| at(&shown, cell));
    let cells = narrow(cells);
    Some(Harm { direction: played.direction, flaw, steps, cells, tile, was_walled_in })
}

/// The cell of the tile that every swipe moves, and that the flaw speaks of: the biggest one, or
/// else the biggest that is lifted off the edge.
fn dislodged(board: &Board, home: HomeCorner, flaw: Flaw) -> Option<usize> {
    let is_meant = |&cell: &usize| match flaw {
        Flaw::RisksCorner { tile, .. } => cell == home.corner && at(board, cell) == tile,
        _ => at(board, cell) >= BIG,
    };
    let must_move = |&cell: &usize| Swipe::all(board).all(|swipe| swipe.destination(cell) != cell);
    let moved = home.cells(board).filter(must_move).filter(|_| !board.is_stuck());
    moved.filter(is_meant).max_by_key(|&cell| at(board, cell))
}

/// The cells that show a flaw straight after the slide. `followed` is where its evidence went.
fn left_standing(played: &Swipe, flaw: Flaw, followed: Vec<usize>) -> Option<Vec<usize>> {
    let slid = &played.slid;
    let two = |sizes: [u8; 2], cells: Vec<usize>| {
        let mut held: Vec<u8> = cells.iter().map(|&cell| at(slid, cell)).collect();
        held.sort_unstable();
        (held == sizes).then_some(cells)
    };
    // The better move's two tiles may be made of merges that this move lacks. Others stand in for
    // them only if the board has no more of their sizes.
    let same_or_only = |sizes: [u8; 2]| {
        let all = tiles(slid).filter(|&cell| sizes.contains(&at(slid, cell)));
        two(sizes, followed.clone()).or_else(|| two(sizes, all.collect()))
    };
    let is_apart = |tile| {
        !Swipe::all(slid).any(|next| next.largest_merge().is_some_and(|pair| pair.exponent == tile))
    };
    match flaw {
        Flaw::MissesMerge { tile } => two([tile; 2], followed).filter(|_| is_apart(tile)),
        Flaw::SplitsPair { tile } => same_or_only([tile; 2]).filter(|_| is_apart(tile)),
        Flaw::BreaksChain { tile } => same_or_only([tile, tile + 1]),
        Flaw::BlocksTile { small: tile, .. } | Flaw::BuriesTile { tile } => {
            let small = followed.into_iter().find(|&cell| at(slid, cell) == tile)?;
            is_walled_in(slid, small).then_some(vec![small])
        }
        Flaw::MissesCorner { tile } => (top(slid) == tile).then_some(followed),
        _ => Some(followed),
    }
}

fn is_walled_in(board: &Board, cell: usize) -> bool {
    neighbours(board, cell).all(|other| at(board, other) > at(board, cell))
}

/// Whether to recommend `swipe` would go against the usual advice to keep the corner, or against a
/// card that blames the flaw `told`.
pub fn contradicts(swipe: &Swipe, told: Option<Flaw>) -> bool {
    let lifts = |home: HomeCorner| {
        let is_lifted = |cell| at(&swipe.before, cell) >= BIG && swipe.destination(cell) != cell;
        swipe.direction == home.forbidden() && home.cells(&swipe.before).any(is_lifted)
    };
    let is_about_edge = matches!(told, Some(Flaw::LiftsTile { .. } | Flaw::ForcesSwipe { .. }));
    swipe.leaves_corner() || is_about_edge && HomeCorner::of(&swipe.before).is_some_and(lifts)
}

fn narrow(cells: Vec<usize>) -> Vec<u8> {
    cells.into_iter().map(|cell| cell as u8).collect()
}

//! Plays a flawed move out, with the new tiles that show what is wrong with it.

use super::flaw::{Evidence, Flaw};
use super::shape::{HomeCorner, Swipe, at, distance, tiles};
use super::threat::Threat;
use crate::{Direction, NewTile};

/// A line of legal play that shows a flaw.
#[derive(Clone, Debug, PartialEq)]
pub struct Demonstration {
    /// The moves, starting with the flawed one, each with the new tile that follows it.
    pub steps: Vec<(Direction, NewTile)>,
    /// The cells that show the flaw on the last board.
    pub cells: Vec<usize>,
}

/// Plays out `played` so as to show its flaw. Without evidence, the line is just the move and a
/// harmless new tile.
pub fn play_out(played: &Swipe, evidence: Option<&Evidence>) -> Demonstration {
    let home = HomeCorner::of(&played.before);
    let threat = evidence.and_then(|evidence| match evidence.flaw {
        Flaw::RisksEnd { .. } => Some(Threat::End),
        Flaw::RisksJam { .. } => Some(Threat::Jam),
        Flaw::ForcesSwipe { .. } => home.map(Threat::ForcedSwipe),
        Flaw::RisksCorner { .. } => home.map(Threat::LostCorner),
        _ => None,
    });
    let marked = evidence.map_or(&[][..], |evidence| &evidence.cells);
    if let Some(threat) = threat {
        let likeliest_line = threat.likeliest_line(&played.slid);
        let moves = std::iter::once(played.direction)
            .chain(likeliest_line.iter().filter_map(|step| step.1));
        let steps = moves.zip(likeliest_line.iter().map(|step| step.0)).collect();
        return Demonstration { steps, cells: marked.to_vec() };
    }

    let mut cells: Vec<usize> = match evidence.map(|evidence| evidence.flaw) {
        Some(Flaw::LoosensEdge { .. }) => marked.to_vec(),
        _ => marked.iter().map(|&cell| played.destination(cell)).collect(),
    };
    let vacated = match evidence.map(|evidence| evidence.flaw) {
        Some(Flaw::LeavesCorner { .. } | Flaw::LiftsTile { .. }) => marked.first().copied(),
        _ => None,
    };
    let vacated = vacated.filter(|&cell| at(&played.slid, cell) == 0);
    cells.extend(vacated);
    cells.sort_unstable();
    cells.dedup();
    let arrival = vacated.or_else(|| out_of_the_way(played, &cells));
    let steps = arrival.map(|cell| (played.direction, NewTile { cell, exponent: 1 }));
    Demonstration { steps: steps.into_iter().collect(), cells }
}

/// The empty cell farthest from the marked ones and the biggest tile, where a tile changes least.
fn out_of_the_way(played: &Swipe, marked: &[usize]) -> Option<usize> {
    let biggest = tiles(&played.slid).max_by_key(|&cell| at(&played.slid, cell));
    let clearance = |&cell: &usize| {
        marked.iter().chain(&biggest).map(|&to| distance(&played.slid, cell, to)).min()
    };
    played.slid.empty_cells().max_by_key(clearance)
}

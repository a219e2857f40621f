//! The boards on a review's cards.

use crate::game::Twenty48;
use fourfold_common::findings::{Mark, MarkKind};
use fourfold_study::story::{Picture, Verdict};
use fourfold_twenty48_rules::tactics::contrast::{Cure, Harm};

/// The game's own board after `depth` moves.
pub fn still(caption: String, depth: usize, cells: &[u8], kind: MarkKind) -> Picture<Twenty48> {
    Picture {
        caption,
        verdict: Verdict::Neither,
        depth,
        steps: Vec::new(),
        is_before_arrival: false,
        marks: cells.iter().map(|&cell| Mark { cell, kind }).collect(),
    }
}

/// What a worse move leads to. If that takes new tiles, the last of them is ringed too.
pub fn harm(caption: String, depth: usize, harm: &Harm) -> Picture<Twenty48> {
    let arrival = harm.steps.last().and_then(|step| step.arrival);
    let cells: Vec<u8> = harm.cells.iter().copied().chain(arrival.map(|new| new.cell)).collect();
    Picture {
        verdict: Verdict::Worse,
        steps: harm.steps.clone(),
        is_before_arrival: arrival.is_none(),
        ..still(caption, depth, &cells, MarkKind::Danger)
    }
}

/// What a good move leads to, before its new tile.
pub fn cure(caption: String, depth: usize, cure: &Cure, verdict: Verdict) -> Picture<Twenty48> {
    Picture {
        verdict,
        steps: vec![cure.direction.into()],
        is_before_arrival: true,
        ..still(caption, depth, &cure.cells, MarkKind::Chance)
    }
}

//! The reason for one move, in words.

use crate::hint_words::{self as words, edge_name, swipe_name, tile_name};
use fourfold_common::findings::Grade;
use fourfold_text::{sentences, t};
use fourfold_twenty48_rules::findings::{Explanation, LEAST_POINTS, Moment, Reason};
use fourfold_twenty48_rules::habit::Habit;
use fourfold_twenty48_rules::tactics::flaw::Flaw;
use fourfold_twenty48_rules::tactics::merit;
use fourfold_twenty48_rules::tactics::remedy::{self, Remedy};
use fourfold_twenty48_rules::tactics::shape::{HomeCorner, Swipe};
use fourfold_twenty48_rules::tactics::threat::JAM_TILES;
use fourfold_twenty48_rules::{Board, Direction};

/// Names a reviewed move in two or three words.
pub fn name(moment: &Moment) -> String {
    match moment.grade {
        Grade::Good => t!(good_move_title),
        _ => t!(flaw_title, flaw = moment.explanation.reason.flaw.map_or("none", <&str>::from)),
    }
}

/// Whether a drill is worth asking: the error cost enough, its flaw can account for that, and some
/// move visibly avoids the flaw.
pub fn teaches(reason: &Reason, before: &Board) -> bool {
    let (Some(flaw), Some(chances)) = (reason.flaw, reason.chances) else { return false };
    chances.gap() >= LEAST_POINTS
        && flaw.explains(chances.gap())
        && Swipe::all(before).any(|swipe| remedy::find(flaw, &swipe).is_some())
}

/// Says how `answer` avoids the error's flaw. Any accepted move may be the answer, so one that is
/// good for another reason gets that reason.
pub fn merit(reason: &Reason, before: &Board, answer: Direction) -> String {
    let Some(swipe) = Swipe::new(before, answer) else { return words::merit(reason.merit, answer) };
    match reason.flaw.and_then(|flaw| remedy::find(flaw, &swipe)) {
        Some((remedy, _)) => remedy_words(remedy, answer),
        None => words::merit(merit::find(&swipe), answer),
    }
}

/// Why a move fails, with no better move named.
pub fn objection(refutation: &Explanation, before: &Board, tried: Direction) -> String {
    sentences([
        flaw_words(refutation.reason.flaw, tried),
        outcome(refutation, before).unwrap_or_default(),
    ])
}

/// A hint at the idea to look for, with no move named.
pub fn idea_hint(reason: &Reason) -> String {
    t!(nudge, habit = reason.flaw.map(Habit::of).map_or("none", <&str>::from))
}

/// Says what is wrong with the played move.
fn flaw_words(flaw: Option<Flaw>, played: Direction) -> String {
    let way = swipe_name(played);
    let Some(flaw) = flaw else { return t!(flaw_unseen, way = way) };
    match flaw {
        Flaw::RisksEnd { percent } => t!(flaw_risks_end, way = way, percent = percent),
        Flaw::LeavesCorner { tile, edge, has_gap } => {
            let (tile, edge) = (tile_name(tile), edge_name(edge));
            t!(flaw_leaves_corner, way = way, tile = tile, edge = edge, gap = has_gap)
        }
        Flaw::MissesCorner { tile } => t!(flaw_misses_corner, way = way, tile = tile_name(tile)),
        Flaw::ForcesSwipe { edge, percent } => {
            let (forbidden, edge) = (swipe_name(edge.opposite()), edge_name(edge));
            t!(flaw_forces_swipe, way = way, percent = percent, forbidden = forbidden, edge = edge)
        }
        Flaw::RisksCorner { tile, percent } => {
            t!(flaw_risks_corner, way = way, percent = percent, tile = tile_name(tile))
        }
        Flaw::LiftsTile { tile, edge } => {
            t!(flaw_lifts_tile, way = way, tile = tile_name(tile), edge = edge_name(edge))
        }
        Flaw::BlocksTile { small, big } => {
            t!(flaw_blocks_tile, way = way, small = tile_name(small), big = tile_name(big))
        }
        Flaw::BuriesTile { tile } => t!(flaw_buries_tile, way = way, tile = tile_name(tile)),
        Flaw::MissesMerge { tile } => t!(flaw_misses_merge, way = way, tile = tile_name(tile)),
        Flaw::SplitsPair { tile } => t!(flaw_splits_pair, way = way, tile = tile_name(tile)),
        Flaw::BreaksChain { tile } => {
            t!(flaw_breaks_chain, way = way, tile = tile_name(tile), double = double_name(tile))
        }
        Flaw::LoosensEdge { edge } => t!(flaw_loosens_edge, way = way, edge = edge_name(edge)),
        Flaw::RisksJam { percent } => {
            t!(flaw_risks_jam, way = way, percent = percent, tiles = JAM_TILES)
        }
        Flaw::Scatters => t!(flaw_scatters, way = way),
        Flaw::Crowds { free, .. } => t!(flaw_crowds, way = way, free = free),
    }
}

/// Says what a better move does, and why that helps.
pub fn remedy_words(remedy: Remedy, better: Direction) -> String {
    // Each wording uses only what its remedy has, so the other values are never shown.
    let (tile, direction) = match remedy {
        Remedy::KeepsOnEdge { tile, edge: direction }
        | Remedy::LeavesSwipe { tile, next: direction } => (tile, direction),
        Remedy::Locks { edge } => (0, edge),
        Remedy::KeepsCorner { tile }
        | Remedy::TakesCorner { tile }
        | Remedy::Frees { tile }
        | Remedy::Makes { tile }
        | Remedy::LinesUp { tile }
        | Remedy::Links { tile }
        | Remedy::LeavesPair { tile }
        | Remedy::LeavesOpening { tile } => (tile, better),
    };
    t!(
        remedy,
        remedy = <&str>::from(remedy),
        way = swipe_name(better),
        tile = tile_name(tile),
        double = double_name(tile),
        edge = edge_name(direction),
        next = swipe_name(direction)
    )
}

/// Describes the position at the end of the explanation's line, if that adds to the flaw.
fn outcome(explanation: &Explanation, before: &Board) -> Option<String> {
    Some(match explanation.reason.flaw? {
        Flaw::RisksEnd { .. } | Flaw::RisksJam { .. } => t!(outcome_ended),
        Flaw::LeavesCorner { tile, .. } => {
            let arrival = explanation.line.as_ref()?.steps.first()?.arrival?;
            let is_taken = usize::from(arrival.cell) == HomeCorner::of(before)?.corner;
            is_taken.then(|| t!(outcome_corner_taken, tile = tile_name(tile)))?
        }
        Flaw::ForcesSwipe { edge, .. } => {
            t!(outcome_forced, forbidden = swipe_name(edge.opposite()))
        }
        Flaw::RisksCorner { tile, .. } => t!(outcome_corner_lost, tile = tile_name(tile)),
        _ => return None,
    })
}

/// The number on the tile that two tiles of this exponent merge into.
fn double_name(exponent: u8) -> String {
    tile_name(exponent.saturating_add(1))
}

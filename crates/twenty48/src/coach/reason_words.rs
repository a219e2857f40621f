//! The reason for one move, in words.

use crate::hint_words::{self as words, edge_name, swipe_name, tile_name};
use fourfold_common::findings::Grade;
use fourfold_study::coach::MomentText;
use fourfold_text::{sentences, t};
use fourfold_twenty48_rules::findings::{Chances, Explanation, Moment, Reason};
use fourfold_twenty48_rules::habit::Habit;
use fourfold_twenty48_rules::tactics::flaw::Flaw;
use fourfold_twenty48_rules::tactics::merit::Merit;
use fourfold_twenty48_rules::tactics::shape::HomeCorner;
use fourfold_twenty48_rules::tactics::threat::JAM_TILES;
use fourfold_twenty48_rules::{Board, Direction};

/// The title, explanation and outcome of a reviewed move.
pub fn moment(moment: &Moment, before: &Board) -> MomentText {
    let title = match moment.grade {
        Grade::Good => t!(good_move_title),
        _ => t!(flaw_title, flaw = moment.explanation.reason.flaw.map_or("none", <&str>::from)),
    };
    MomentText { title, why: why(moment), outcome: outcome(&moment.explanation, before) }
}

/// What the move did, what a better one would have done, and the chances after each.
pub fn why(moment: &Moment) -> String {
    let reason = &moment.explanation.reason;
    let Some(&best) = moment.better.first() else {
        let chances = reason.chances.map(|Chances { goal, better, worse }| {
            t!(good_move_chances, goal = tile_name(goal), better = better, worse = worse)
        });
        return sentences([words::merit(reason.merit, moment.played), chances.unwrap_or_default()]);
    };
    let cost = reason.chances.map(|chances| cost(chances, best, moment.played));
    sentences([
        flaw_words(reason.flaw, moment.played),
        remedy(reason, best),
        cost.unwrap_or_default(),
    ])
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

/// Compares the chances of reaching the goal tile after the best move and the played one.
fn cost(Chances { goal, better, worse }: Chances, best: Direction, played: Direction) -> String {
    if better <= worse {
        return t!(chances_close);
    }
    let (goal, best, played) = (tile_name(goal), swipe_name(best), swipe_name(played));
    t!(chances_compared, goal = goal, better = better, best = best, worse = worse, played = played)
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

/// What the better move does about the flaw.
fn remedy(reason: &Reason, better: Direction) -> String {
    let (way, merit) = (swipe_name(better), |merit| words::merit(merit, better));
    let Some(flaw) = reason.flaw else { return merit(reason.merit) };
    match flaw {
        Flaw::RisksEnd { .. } | Flaw::RisksJam { .. } => t!(remedy_safer, way = way),
        Flaw::LeavesCorner { tile, .. } => merit(Merit::KeepsCorner { tile }),
        Flaw::MissesCorner { tile } => merit(Merit::TakesCorner { tile }),
        Flaw::ForcesSwipe { .. } | Flaw::RisksCorner { .. } => t!(remedy_keeps_options, way = way),
        Flaw::LiftsTile { edge, .. } => t!(remedy_keeps_edge, way = way, edge = edge_name(edge)),
        Flaw::BlocksTile { big, .. } => t!(remedy_unblocks, way = way, big = tile_name(big)),
        Flaw::BuriesTile { .. } => t!(remedy_frees, way = way),
        Flaw::MissesMerge { tile } => merit(Merit::Merges { tile, cornered: None }),
        Flaw::SplitsPair { tile } => merit(Merit::LinesUp { tile, cornered: None }),
        Flaw::BreaksChain { tile } => {
            t!(remedy_chains, way = way, tile = tile_name(tile), double = double_name(tile))
        }
        Flaw::LoosensEdge { edge } => t!(remedy_locks, way = way, edge = edge_name(edge)),
        Flaw::Scatters => t!(remedy_gathers, way = way),
        Flaw::Crowds { possible, .. } => t!(remedy_room, way = way, possible = possible),
    }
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

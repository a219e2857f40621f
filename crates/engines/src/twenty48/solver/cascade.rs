//! Proves that a run of merges makes the goal wherever the new tiles come, without trying them.
//!
//! It follows only the tiles whose cells are certain. Any other cell is *unknown*: it may be empty,
//! or hold a new tile or one that has been lost track of. A `Grid` has 0 there.

use super::grid::{Grid, Lane, first_cells, slide};
use fourfold_twenty48_rules::Direction::{self, Down, Left, Right, Up};
use fourfold_twenty48_rules::tile_value;

/// Whether merges alone are sure to make a tile of the exponent `goal`. `known` is a board after a
/// slide, whose tiles add up to `total` at most.
pub fn is_certain(known: Grid, total: u64, goal: u8) -> bool {
    let directions = joining_largest_pair(known);
    if directions.is_empty() || known.sum() < tile_value(goal) {
        return false;
    }
    let total = total + 4;
    directions.iter().any(|&direction| {
        let next = known.map_lanes(direction, |lane| slide_known(lane, total - known.sum()));
        next.top() >= goal || is_certain(next, total, goal)
    })
}

/// The moves along the line of the largest pair, if its tiles are neighbours. They are legal
/// whatever the unknown cells hold.
fn joining_largest_pair(known: Grid) -> &'static [Direction] {
    let count = |(seen, twice): (u64, u64), tile: u8| (seen | 1 << tile, twice | seen & 1 << tile);
    let (_, twice) = known.0.into_iter().fold((0, 0), count);
    let Some(tile) = (twice & !1).checked_ilog2() else { return &[] };
    let mark = |cells, cell: usize| cells | u16::from(known.0[cell] == tile as u8) << cell;
    let cells = (0..16).fold(0, mark);
    if cells & cells >> 1 & 0x7777 != 0 {
        &[Left, Right]
    } else if cells & cells >> 4 != 0 {
        &[Up, Down]
    } else {
        &[]
    }
}

/// Slides the tiles that lie between the wall and the lane's first unknown cell, and forgets the
/// rest. The unknown cells hold at most `unknown_sum` in all.
fn slide_known(lane: Lane, unknown_sum: u64) -> Lane {
    let length = |lane: Lane| lane.to_le_bytes().into_iter().take_while(|&tile| tile != 0).count();
    let (before, tiles) = (length(lane), lane.to_le_bytes());
    let slid = slide(lane & first_cells(before as u32));
    let Some(depth) = length(slid).checked_sub(1).filter(|_| before < 4) else { return slid };
    // Unless it has just merged, the last tile may do so with whatever comes up behind it.
    let last = slid.to_le_bytes()[depth];
    let may_have_twin = tile_value(last) <= unknown_sum || tiles[before..].contains(&last);
    if last == tiles[before - 1] && may_have_twin { slid & first_cells(depth as u32) } else { slid }
}

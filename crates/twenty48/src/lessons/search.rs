//! Finds every way to meet an aim. The new tiles are known, so there are at most four boards a move.

use super::aim::{Aim, gives_up_corner};
use fourfold_twenty48_rules::Direction::{Down, Left, Right, Up};
use fourfold_twenty48_rules::tactics::shape::Swipe;
use fourfold_twenty48_rules::{Board, NewTile};

/// A move that meets the aim, or after which it can still be met in time.
pub struct Solution {
    pub swipe: Swipe,
    pub tile: NewTile,
    /// The moves that can follow, the best first. Empty once the aim is met.
    pub next: Vec<Solution>,
    /// Where the tiles that the best line needs are after this move.
    pub needed_cells: Vec<usize>,
}

impl Solution {
    /// This move and the best ones after it.
    fn best_line(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |solution| solution.next.first())
    }

    /// Where the tiles that the best line needs are before this move.
    pub fn key_cells(&self) -> Vec<usize> {
        self.swipe.origins(&self.needed_cells)
    }
}

/// The first moves of all the ways to meet `aim` within `moves`. Those that keep the corner come
/// first, and then the shortest.
pub fn solutions(board: &Board, aim: Aim, moves: u8, must_keep_corner: bool) -> Vec<Solution> {
    let solution = |direction| {
        let swipe = Swipe::new(board, direction)?;
        if moves == 0 || (must_keep_corner && gives_up_corner(&swipe)) {
            return None;
        }
        let tile = harmless_tile(&swipe.slid)?;
        if let Some(needed_cells) = aim.met_by(&swipe) {
            return Some(Solution { swipe, tile, next: Vec::new(), needed_cells });
        }
        let after = swipe.slid.with_tile(tile);
        let next = solutions(&after, aim.after(&swipe), moves - 1, must_keep_corner);
        Some(Solution { swipe, tile, needed_cells: next.first()?.key_cells(), next })
    };
    let cost = |solution: &Solution| {
        let losses = solution.best_line().filter(|step| gives_up_corner(&step.swipe));
        (losses.count(), solution.best_line().count())
    };
    // Inserting in order spares the page the code of a sort. Ties go to the course's main moves.
    let mut found: Vec<Solution> = Vec::new();
    for solution in [Left, Down, Right, Up].into_iter().filter_map(solution) {
        found.insert(found.partition_point(|other| cost(other) <= cost(&solution)), solution);
    }
    found
}

/// The new tile in an exercise: a 2 as far from the corner as there is room for.
pub fn harmless_tile(slid: &Board) -> Option<NewTile> {
    let side = slid.size().columns();
    let cell = slid.empty_cells().min_by_key(|cell| (cell / side, side - cell % side))?;
    Some(NewTile { cell, exponent: 1 })
}

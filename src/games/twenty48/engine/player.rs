//! The trained player for 4×4 boards.

use super::bitboard::Bitboard;
use super::forecast::Forecast;
use super::search::{Rated, Reach, Search};
use super::weights::Weights;
use crate::games::twenty48::rules::{Board, NewTile};

pub struct Player {
    pub search: Search,
    pub forecast: Forecast,
}

impl Player {
    pub fn new(weights: Weights) -> Self {
        Self { search: Search::new(weights.network), forecast: weights.forecast }
    }

    /// The legal moves, safest first.
    pub fn rate(&mut self, board: &Board, reach: Reach) -> Vec<Rated> {
        self.search.rate(Bitboard::new(board.exponents()), reach)
    }
}

/// The exact chance that the tile which arrives on this board leaves no move.
pub fn risk(slid: &Board) -> f32 {
    let mut empty = slid.empty_cells();
    let (Some(cell), None) = (empty.next(), empty.next()) else { return 0.0 };
    let ends = |exponent| slid.with_tile(NewTile { cell, exponent }).is_stuck();
    match (ends(1), ends(2)) {
        (true, true) => 1.0,
        (true, false) => 0.9,
        (false, true) => 0.1,
        (false, false) => 0.0,
    }
}

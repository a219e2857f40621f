//! Estimates a fallible player's chance of the next big tile, from its table and from playouts.

use super::player::{FalliblePlayer, PlayoutEnd};
use super::table::CoachTable;
use crate::twenty48::expert::bitboard::Bitboard;
use fourfold_common::random::Random;

/// How many playouts each point of a review's chart takes, and how many moves each playout has.
const CHART_PLAYOUTS: u32 = 128;
const CHART_MOVES: u32 = 24;

/// A fallible player and its table of chances. Each chance is that of making a tile larger than the
/// exponent `top`.
pub struct Model<'a> {
    pub player: FalliblePlayer<'a>,
    pub table: &'a CoachTable,
}

impl Model<'_> {
    /// The chance on a board after a slide, by the table alone.
    pub fn chance_after(&self, slid: Bitboard, top: u8) -> f32 {
        if slid.cells_of(top + 1) != 0 { 1.0 } else { self.table.chance(slid) }
    }

    /// The chance on a board where the player is to move, averaged over the moves that it may make.
    pub fn chance_before(&self, board: Bitboard, top: u8) -> f32 {
        self.player.expected_value(board, |slid| self.chance_after(slid, top))
    }

    /// As `chance_before`, but by short playouts, which mend most of what the table gets wrong
    /// about a board that another style of play has made.
    pub fn chance_played_out(&self, board: Bitboard) -> f32 {
        let (top, mut random) = (board.top(), Random::new(board.0));
        let playout = |_| {
            let slid = self.player.choose(board, top, random.next_u64() as u32)?;
            Some(self.play_out(slid, top, CHART_MOVES, random.next_u64()))
        };
        (0..CHART_PLAYOUTS).filter_map(playout).sum::<f32>() / CHART_PLAYOUTS as f32
    }

    /// As `chance_after`, but over every tile that can come, which evens out the table's errors.
    pub fn chance_over_tiles(&self, slid: Bitboard, top: u8) -> f32 {
        if slid.cells_of(top + 1) != 0 {
            return 1.0;
        }
        slid.with_each_new_tile().map(|(board, share)| share * self.chance_before(board, top)).sum()
    }

    /// The chance by one playout of at most `moves` moves. The table values an unfinished one,
    /// whose board is by then of the player's own making, and so of the kind that the table was
    /// trained on.
    pub fn play_out(&self, slid: Bitboard, top: u8, moves: u32, seed: u64) -> f32 {
        match self.player.play_out(slid, top, moves, &mut Random::new(seed)) {
            PlayoutEnd::MadeTile => 1.0,
            PlayoutEnd::Stuck => 0.0,
            PlayoutEnd::Unfinished(slid) => self.chance_after(slid, top),
        }
    }
}

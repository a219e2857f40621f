//! A model player whose every move is careful, habitual or random, at odds that its strength sets.

use super::table::CoachTable;
use crate::twenty48::expert::bitboard::Bitboard;
use crate::twenty48::expert::network::{Evaluator, UNIT};
use fourfold_common::random::Random;
use fourfold_twenty48_rules::Direction::{self, Down, Left, Right, Up};
use fourfold_twenty48_rules::findings::Strength;

/// A careful move's penalty for leaving the corner, in the units of `Evaluator::total`.
const CORNER_LOYALTY: i32 = UNIT as i32 / 4;
const CORNER_CELLS: u64 = 0x1001_0000_0000_1001;

/// How many moves in 1,000 are careful, and how many are random. The rest are habitual.
fn careful_and_random_moves(strength: Strength) -> (u16, u16) {
    match strength {
        Strength::To256 => (150, 30),
        Strength::To512 => (500, 15),
        Strength::To1024 => (750, 6),
        Strength::To2048 => (920, 2),
        Strength::To4096 => (995, 0),
    }
}

/// A model player of one strength. It needs nothing but the board, so it can take over any game.
pub struct FalliblePlayer<'a> {
    /// The table of danger that its careful moves follow.
    guide: &'a CoachTable,
    careful_moves: u16,
    random_moves: u16,
}

/// How a playout ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayoutEnd {
    /// It made the next big tile.
    MadeTile,
    /// The game was lost.
    Stuck,
    /// Its moves ran out, on this board after a slide.
    Unfinished(Bitboard),
}

impl<'a> FalliblePlayer<'a> {
    pub fn new(guide: &'a CoachTable, strength: Strength) -> Self {
        let (careful_moves, random_moves) = careful_and_random_moves(strength);
        Self { guide, careful_moves, random_moves }
    }

    /// Adds a tile and makes a move, both from one random draw, so that playouts with the same seed
    /// get the same luck. `top` is the board's largest exponent. `None` when the tile leaves no
    /// move.
    #[inline]
    pub fn advance(&self, slid: Bitboard, top: u8, random: &mut Random) -> Option<Bitboard> {
        let draw = random.next_u64();
        self.choose(slid.with_drawn_tile(draw as u32), top, (draw >> 32) as u32)
    }

    /// The board after the move that the random bits of `draw` pick. `None` when there is no move.
    #[inline]
    pub fn choose(&self, board: Bitboard, top: u8, draw: u32) -> Option<Bitboard> {
        let options = Options { board, slides: board.slides(), tops: board.cells_of(top), top };
        let (mood, pick) = ((((draw >> 16) * 1000) >> 16) as u16, usize::from(draw as u16));
        if mood < self.careful_moves {
            options.careful(self.guide)
        } else if mood < self.careful_moves + self.random_moves {
            options.legal().nth((pick * options.legal().count()) >> 16)
        } else {
            options.habitual(pick % 2 == 0)
        }
    }

    /// Plays on from a board after a slide, for at most so many moves, until a tile passes `top`.
    pub fn play_out(
        &self,
        mut slid: Bitboard,
        top: u8,
        moves: u32,
        random: &mut Random,
    ) -> PlayoutEnd {
        for _ in 0..moves {
            if slid.cells_of(top + 1) != 0 {
                return PlayoutEnd::MadeTile;
            }
            match self.advance(slid, top, random) {
                Some(next) => slid = next,
                None => return PlayoutEnd::Stuck,
            }
        }
        PlayoutEnd::Unfinished(slid)
    }

    /// The mean of `value` over the legal slides, weighted by how often this player makes each. 0
    /// when there is none.
    pub fn expected_value(&self, board: Bitboard, value: impl Fn(Bitboard) -> f32) -> f32 {
        let top = board.top();
        let options = Options { board, slides: board.slides(), tops: board.cells_of(top), top };
        let Some(careful) = options.careful(self.guide) else { return 0.0 };
        let habits = [true, false].map(|is_edge_first| options.habitual(is_edge_first));
        let by_chance = f32::from(self.random_moves) / options.legal().count() as f32;
        let habit = f32::from(1000 - self.careful_moves - self.random_moves) / 2.0;
        let weighted = |slid: Bitboard| {
            let by_care = if slid == careful { f32::from(self.careful_moves) } else { 0.0 };
            let by_habit = habit * habits.iter().filter(|&&way| way == Some(slid)).count() as f32;
            (by_care + by_habit + by_chance) * value(slid)
        };
        options.legal().map(weighted).sum::<f32>() / 1000.0
    }
}

/// A board and the slides to choose from.
struct Options {
    board: Bitboard,
    slides: [Bitboard; 4],
    top: u8,
    /// The cells that hold the top tile.
    tops: u64,
}

impl Options {
    #[inline]
    fn legal(&self) -> impl Iterator<Item = Bitboard> {
        self.slides.into_iter().filter(|&slid| slid != self.board)
    }

    /// The slide that the guide finds safest without search, with a penalty for leaving the corner.
    #[inline]
    fn careful(&self, guide: &CoachTable) -> Option<Bitboard> {
        let corners = self.tops & CORNER_CELLS;
        // Valuing even the slides that move nothing is quicker than branching on them.
        let (mut least, mut safest) = (i32::MAX, self.board);
        for slid in self.slides {
            let held = slid.cells_of(self.top) | slid.cells_of(self.top + 1);
            let leaves = (corners != 0) & (held & corners == 0);
            let total = guide.total(slid) + CORNER_LOYALTY * i32::from(leaves);
            if (slid != self.board) & (total < least) {
                (least, safest) = (total, slid);
            }
        }
        (safest != self.board).then_some(safest)
    }

    /// The first legal slide in the order of habit: towards the corner nearest the top tile, or
    /// else away from it along its edge, or else off the edge.
    #[inline]
    fn habitual(&self, is_edge_first: bool) -> Option<Bitboard> {
        let cornered = self.tops & CORNER_CELLS;
        let cell = (if cornered == 0 { self.tops } else { cornered }).trailing_zeros() / 4;
        let (row, next_row, vertical) = if cell < 8 { (0, 1, Up) } else { (3, 2, Down) };
        let (column, next_column, level) = if cell % 4 < 2 { (0, 1, Left) } else { (3, 2, Right) };
        let at = |row: u32, column: u32| self.board.0 >> (16 * row + 4 * column) & 15;
        let is_along_row = at(row, next_column) >= at(next_row, column);
        let (to_edge, to_corner) = if is_along_row { (vertical, level) } else { (level, vertical) };
        let [first, second] =
            if is_edge_first { [to_edge, to_corner] } else { [to_corner, to_edge] };
        let order: [Direction; 4] = [first, second, to_corner.opposite(), to_edge.opposite()];
        order.into_iter().map(|way| self.slides[way as usize]).find(|&slid| slid != self.board)
    }
}

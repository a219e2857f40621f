//! A small n-tuple network: each row, column and 2×2 square of a board has one weight.

use crate::twenty48::expert::bitboard::Bitboard;
use crate::twenty48::expert::network::{Evaluator, UNIT, danger_of, zeroed};

/// How many ways there are to fill four cells.
const PATTERNS: usize = 1 << 16;
/// How many kinds of tuple there are: an outer row, an inner row, and the squares at a corner, an
/// edge and the centre.
const SHAPES: usize = 5;
/// How many stages the progress from each top tile to the next is divided into. Each has a weight.
const STAGES: usize = 32;
/// How many weights a table has.
pub const WEIGHTS: usize = SHAPES * PATTERNS + 16 * STAGES;

/// What a table predicts for a board after a slide.
#[derive(Clone, Copy, PartialEq)]
pub enum Predicts {
    /// The chance of getting stuck, with later losses discounted.
    Danger,
    /// The chance of getting stuck before the next big tile.
    MissedTile,
}

impl Predicts {
    /// One step of a stored weight, in the units of `Evaluator::total`. Moves are chosen by small
    /// differences in danger, so its steps are the finer.
    pub fn step(self) -> i32 {
        UNIT as i32 / if self == Self::Danger { 96 } else { 32 }
    }
}

/// Weights that add up to the log-odds of failing from a board after a slide.
#[derive(Clone)]
pub struct CoachTable {
    pub weights: Box<[i8; WEIGHTS]>,
    step: i32,
}

impl CoachTable {
    pub fn blank(question: Predicts) -> Self {
        Self { weights: zeroed(), step: question.step() }
    }

    /// The chance of the next big tile, for the player whom this table was trained on.
    pub fn chance(&self, slid: Bitboard) -> f32 {
        1.0 - danger_of(self.total(slid) + self.step * i32::from(self.weights[stage_index(slid)]))
    }
}

impl Evaluator for CoachTable {
    #[inline]
    fn total(&self, slid: Bitboard) -> i32 {
        let mut total = 0;
        for index in pattern_indices(slid) {
            total += i32::from(self.weights[index]);
        }
        self.step * total
    }
}

/// The indices of the weights for a board's rows, columns and squares.
#[inline(always)]
pub fn pattern_indices(board: Bitboard) -> [usize; 17] {
    let patterns = board.patterns();
    let shape = |place: usize| if place == 16 { 4 } else { place % 4 };
    std::array::from_fn(|place| shape(place) * PATTERNS + usize::from(patterns[place]))
}

/// The index of the weight for a board's stage: its top tile, and how much of the next one is
/// already on the board.
pub fn stage_index(board: Bitboard) -> usize {
    let top = usize::from(board.top());
    let rest = (board.sum() as usize).saturating_sub(1 << top);
    SHAPES * PATTERNS + top * STAGES + ((rest * 20) >> top).min(STAGES - 1)
}

/// The lowest index among a pattern's mirror images, which all share one weight.
pub fn canonical(index: usize) -> usize {
    let (shape, pattern) = (index / PATTERNS, index % PATTERNS);
    let [a, b, c, d] = [0, 4, 8, 12].map(|shift| pattern >> shift & 15);
    let images: &[[usize; 4]] = match shape {
        0 | 1 => &[[d, c, b, a]],
        2 => &[[a, c, b, d]],
        3 => &[[b, a, d, c]],
        4 => &[
            [a, c, b, d],
            [b, a, d, c],
            [b, d, a, c],
            [c, a, d, b],
            [c, d, a, b],
            [d, b, c, a],
            [d, c, b, a],
        ],
        _ => &[],
    };
    let packed = images.iter().map(|[a, b, c, d]| a | b << 4 | c << 8 | d << 12);
    shape * PATTERNS + packed.fold(pattern, usize::min)
}

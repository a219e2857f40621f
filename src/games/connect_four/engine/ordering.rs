//! Which move the search tries first. The order changes its speed and never its result.

use super::board::{Board, Cells, each};
use super::table::Key;

/// A move, with what the search has worked out about the position after it.
#[derive(Clone, Copy, Default)]
pub struct Candidate {
    pub cell: Cells,
    /// The free cells on which its player could then complete a four.
    pub threats: Cells,
    /// The cells of the fours that are still open to its player, and to the opponent.
    pub open: Cells,
    pub opponent_open: Cells,
    /// The highest is tried first.
    pub rank: i32,
}

impl Candidate {
    /// Stands for the move that led to `board`.
    pub fn leading_to(board: Board) -> Self {
        let open = |discs: Cells| board.shape.in_fours(discs | board.free());
        let (open, opponent_open) = (open(board.theirs()), open(board.mine));
        Self { cell: 0, threats: board.their_threats(), open, opponent_open, rank: 0 }
    }

    /// `board` is the position after the move.
    #[inline(always)]
    pub fn key(&self, board: Board) -> Key {
        Key::new(board, self.opponent_open, self.open)
    }
}

pub const FEATURES: usize = 14;

/// A weight for each feature of a move, its cell's record last. The second row is for the side that
/// would fill the board. `lab ordering` tunes them to shorten whole searches.
pub type Weights = [[i32; FEATURES]; 2];

const TUNED: Weights = [
    [254, 187, 370, 256, 64, -26, -17, -412, -139, 74, -98, 59, 179, 94],
    [333, 133, 279, 152, 73, -59, 86, -525, -186, 31, -36, 63, 222, 111],
];

/// A cell's record runs from minus this to this.
const PERFECT_RECORD: i32 = 1024;

pub struct Ordering {
    pub weights: Weights,
    /// For each side and cell, how often a move there has lately been the one that sufficed.
    /// Repeating such moves makes more lines meet in the table.
    records: [[i32; 64]; 2],
}

impl Default for Ordering {
    fn default() -> Self {
        Self { weights: TUNED, records: [[0; 64]; 2] }
    }
}

impl Ordering {
    pub fn forget(&mut self) {
        self.records = [[0; 64]; 2];
    }

    #[inline(always)]
    pub fn rank(&self, board: Board, side: usize, arrival: &Candidate, moves: &mut [Candidate]) {
        let (shape, free) = (board.shape, board.free());
        let my_rows = if side == 1 { shape.even_rows } else { !shape.even_rows };
        let my_threats = board.my_threats();
        let shadowed = !shape.below(arrival.threats | my_threats);
        let their_prospects = shape.prospects(board.theirs(), free);
        let count = |cells: Cells| cells.count_ones() as i32;
        let any = |cells: Cells| i32::from(cells != 0);

        for Candidate { cell, threats, rank, .. } in moves {
            let (cell, threats) = (*cell, *threats);
            let (after, at) = (board.play(cell), shape.locate(cell));
            let features: [i32; FEATURES - 1] = [
                count(threats),
                count(threats & my_rows & !after.playable()),
                any(threats & after.playable()),
                any(threats & threats >> 1),
                -(2 * i32::from(at.column.0) + 1 - shape.columns as i32).abs() / 2,
                -(2 * i32::from(at.row) + 1 - shape.rows as i32).abs() / 2,
                any(cell & my_rows),
                any(cell << 1 & my_threats),
                count(threats & !my_threats & shadowed),
                any(cell & their_prospects),
                any(cell << 1 & their_prospects),
                count(shape.prospects(after.theirs(), after.free())),
                any(cell << 2 & threats),
            ];
            let [weights @ .., record_weight] = &self.weights[side];
            let record = self.records[side][cell.trailing_zeros() as usize % 64];
            let sum: i32 = features.iter().zip(weights).map(|(value, weight)| value * weight).sum();
            *rank = sum + record * record_weight / PERFECT_RECORD;
        }
    }

    /// Notes that of `moves`, the one on `cell` reached the target.
    #[inline(always)]
    pub fn reward(&mut self, side: usize, moves: Cells, cell: Cells) {
        for other in each(moves) {
            let record = &mut self.records[side][other.trailing_zeros() as usize % 64];
            *record +=
                (if other == cell { PERFECT_RECORD } else { -PERFECT_RECORD } - *record) >> 5;
        }
    }
}

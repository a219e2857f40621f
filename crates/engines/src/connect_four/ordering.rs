//! Move ordering for the exact search. It changes the search's speed and never its result.

use super::table::Key;
use fourfold_connect_four_rules::bitboard::{Board, Cells, Score, each};

/// A move, with what the search has worked out about the position after it.
#[derive(Clone, Copy, Default)]
pub struct Candidate {
    pub cell: Cells,
    /// The free cells on which its player could then complete a four.
    pub threats: Cells,
    /// The cells of the fours that its player can still make.
    pub open: Cells,
    /// The cells of the fours that the opponent can still make.
    pub opponent_open: Cells,
    /// The move's priority. The highest is tried first.
    pub rank: i32,
}

impl Candidate {
    /// A stand-in for the unknown move that led to `board`, for the root of a search.
    pub fn leading_to(board: Board) -> Self {
        let open = |discs: Cells| board.shape.in_fours(discs | board.free());
        let (open, opponent_open) = (open(board.theirs()), open(board.mine));
        Self { cell: 0, threats: board.their_threats(), open, opponent_open, rank: 0 }
    }

    /// The transposition table's key for `board`, the position after this move.
    #[inline(always)]
    pub fn key(&self, board: Board) -> Key {
        Key::new(board, self.opponent_open, self.open)
    }
}

/// How many features of a move are weighted.
pub const FEATURES: usize = 19;

/// How many sets of weights there are. The side to move may or may not be the one that would fill
/// the board, and it may be trying to win or only to avoid losing.
pub const ROLES: usize = 4;

/// For each role, a weight for each feature of a move, with the cell's history score last. `lab
/// ordering` tunes them to shorten whole searches.
pub type Weights = [[i32; FEATURES]; ROLES];

const TUNED: Weights = [
    [305, 182, 518, 10, -97, 101, 56, 83, -56, -141, 104, -148, 86, -6, 17, -555, -120, 154, 179],
    [246, 80, 369, 178, -160, 214, 49, 57, -36, 109, 112, -56, 71, 90, 24, -411, -49, 24, 219],
    [408, 85, 379, 485, -137, 384, 90, 60, -84, -40, 87, -42, 6, -43, -17, -573, -42, -77, 235],
    [671, 199, 177, 306, -316, 248, 110, 22, -97, 106, 37, -36, -1, 46, -18, -610, -124, 64, 189],
];

/// The largest history score, positive or negative.
const MAX_HISTORY: i32 = 1024;

/// Ranks moves by weighted features and by the history heuristic.
pub struct MoveOrdering {
    pub weights: Weights,
    /// For each side and cell, how often a move there has lately caused a cut-off. Repeating such
    /// moves leads to more transpositions.
    history: [[i32; 64]; 2],
}

impl Default for MoveOrdering {
    fn default() -> Self {
        Self { weights: TUNED, history: [[0; 64]; 2] }
    }
}

impl MoveOrdering {
    /// Resets the history scores.
    pub fn clear(&mut self) {
        self.history = [[0; 64]; 2];
    }

    /// Sets the `rank` of each of `moves`. `last_move` is the move that led to `board`.
    #[inline(always)]
    pub fn rank(
        &self,
        board: Board,
        last_move: &Candidate,
        target: Score,
        moves: &mut [Candidate],
    ) {
        let (shape, free) = (board.shape, board.free());
        let side = (board.free_count() % 2) as usize;
        let [weights @ .., history_weight] = &self.weights[side + 2 * usize::from(target > 0)];
        let my_rows = if side == 1 { shape.even_rows } else { !shape.even_rows };
        let my_threats = board.my_threats();
        let shadowed = !shape.below(last_move.threats | my_threats);
        let their_three_makers = shape.three_makers(board.theirs(), free);
        let their_plans = shape.in_fours(board.theirs() | free & !my_rows);
        let count = |cells: Cells| cells.count_ones() as i32;
        let any = |cells: Cells| i32::from(cells != 0);

        for Candidate { cell, threats, opponent_open, rank, .. } in moves {
            let (cell, threats) = (*cell, *threats);
            let (after, at) = (board.play(cell), shape.locate(cell));
            let features: [i32; FEATURES - 1] = [
                // Threats: all, those that win an ending, one that forces, two on top of each
                // other, new ones that a lower threat hides, and one two cells above the move.
                count(threats),
                count(threats & my_rows & !after.playable()),
                any(threats & after.playable()),
                any(threats & threats >> 1),
                count(threats & !my_threats & shadowed),
                any(cell << 2 & threats),
                // Cells that would make a further threat.
                count(shape.three_makers(after.theirs(), after.free())),
                // Where the disc lands.
                -(2 * i32::from(at.column.0) + 1 - shape.columns as i32).abs() / 2,
                -(2 * i32::from(at.row) + 1 - shape.rows as i32).abs() / 2,
                any(cell & my_rows),
                any(cell & last_move.cell << 1),
                any(shape.column(at.column) & last_move.threats),
                // What it takes from the opponent.
                any(cell & their_three_makers),
                any(cell & their_plans),
                count(last_move.open & !*opponent_open & free),
                // What it hands to the opponent.
                any(cell << 1 & my_threats),
                any(cell << 1 & their_three_makers),
                any(cell << 1 & their_plans),
            ];
            let history_score = self.history[side][cell.trailing_zeros() as usize % 64];
            let sum: i32 = features.iter().zip(weights).map(|(value, weight)| value * weight).sum();
            *rank = sum + history_score * history_weight / MAX_HISTORY;
        }
    }

    /// Raises the history score of `cell`, which caused a cut-off, and lowers those of the other
    /// `moves`.
    #[inline(always)]
    pub fn reward(&mut self, side: usize, moves: Cells, cell: Cells) {
        for other in each(moves) {
            let history_score = &mut self.history[side][other.trailing_zeros() as usize % 64];
            *history_score +=
                (if other == cell { MAX_HISTORY } else { -MAX_HISTORY } - *history_score) >> 3;
        }
    }
}

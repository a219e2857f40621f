//! Which move the search tries first. The order changes its speed and never its result.

use super::board::{Board, Cells};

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
}

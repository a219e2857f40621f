//! A best column, and what it does.

use super::analysis::column_value;
use super::board::{Board, Cells, each};
use super::levels::{estimate, patience};
use super::protocol::{Deed, Hint};
use super::solver::Solver;
use crate::kit::engine::Clock;

/// The game must not be over.
pub fn hint(solver: &mut Solver, board: Board, clock: Clock) -> Hint {
    let solved = solver.solve(board, patience(board, clock)).ok();
    let cell = solved.map_or_else(
        || {
            let ratings = estimate(solver, board, clock).into_iter();
            ratings.max_by_key(|&(_, points)| points).map_or(0, |(cell, _)| cell)
        },
        |(cell, _)| cell,
    );
    let verdict = solved.map(|(cell, score)| column_value(board, cell, score).verdict);
    Hint { column: board.column_of(cell), deed: deed(board, cell), verdict }
}

/// What playing `cell` does that can be seen on the board.
pub fn deed(board: Board, cell: Cells) -> Option<Deed> {
    let after = board.play(cell);
    let threats = after.their_threats();
    let urgent = threats & after.playable();
    let column = |cells: Cells| each(cells).next().map(|cell| board.column_of(cell));
    if cell & board.winning_moves() != 0 {
        Some(Deed::MakesFour)
    } else if cell & board.their_threats() != 0 {
        let other = column(board.their_threats() & board.playable() & !cell);
        Some(other.map_or(Deed::Blocks, |other| Deed::BlocksOneOfTwo { other }))
    } else if after.winning_moves() != 0 {
        None
    } else if urgent.count_ones() > 1 || urgent << 1 & threats != 0 {
        Some(Deed::TwoThreats)
    } else if let Some(block) = column(urgent) {
        Some(Deed::Threatens { block })
    } else {
        (threats & !board.my_threats() != 0).then_some(Deed::LaterThreat)
    }
}

//! The hint: a best column, and its visible effect.

use super::analysis::column_value;
use super::levels::{estimate, patience};
use super::solver::Solver;
use fourfold_common::engine::Clock;
use fourfold_connect_four_rules::bitboard::Board;
use fourfold_connect_four_rules::deed::deed;
use fourfold_connect_four_rules::messages::Hint;

/// Finds a best column, or estimates one if solving takes too long. The game must not be over.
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

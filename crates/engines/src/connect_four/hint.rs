//! The hint: a best column, and its visible effect.

use super::analysis::column_value;
use super::levels::{rate_unrefuted_moves, solve_budget};
use super::solver::Solver;
use fourfold_common::engine::Clock;
use fourfold_connect_four_rules::bitboard::Board;
use fourfold_connect_four_rules::messages::Hint;
use fourfold_connect_four_rules::move_effect::move_effect;

/// Finds a best column, or estimates one if solving takes too long. The game must not be over.
pub fn hint(solver: &mut Solver, board: Board, clock: Clock) -> Hint {
    let solved = solver.solve(board, solve_budget(board, clock)).ok();
    let cell = solved.map_or_else(
        || {
            let ratings = rate_unrefuted_moves(solver, board, clock).into_iter();
            ratings.max_by_key(|&(_, points)| points).map_or(0, |(cell, _)| cell)
        },
        |(cell, _)| cell,
    );
    let verdict = solved.map(|(cell, score)| column_value(board, cell, score).verdict);
    Hint { column: board.column_of(cell), deed: move_effect(board, cell), verdict }
}

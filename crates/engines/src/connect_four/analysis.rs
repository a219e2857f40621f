//! Values every legal column of a position, for the analysis board.

use super::budget::Budget;
use super::lookahead::estimate_moves;
use super::solver::Solver;
use fourfold_common::engine::Clock;
use fourfold_connect_four_rules::bitboard::{Board, Cells, Score, Shape, each};
use fourfold_connect_four_rules::findings::lead_sign;
use fourfold_connect_four_rules::messages::{ColumnValue, Verdict};

/// The milliseconds that each column gets in each round. The table keeps unfinished work, so short
/// first rounds cost little and let the cheap columns through first.
const STANDARD_ROUNDS: &[f64] = &[0.0, 25.0, 250.0, 3000.0];
const OTHER_ROUNDS: &[f64] = &[0.0, 25.0, 300.0];

/// Turns `score`, which the side to move gets by playing `cell`, into that column's verdict.
pub fn column_value(board: Board, cell: Cells, score: Score) -> ColumnValue {
    let verdict = match score {
        0 => Verdict::Draw,
        1.. => Verdict::Win(board.moves_to_win(score)),
        _ => Verdict::Loss(board.moves_to_win(score)),
    };
    ColumnValue { column: board.shape.locate(cell).column, verdict }
}

/// Sends each legal column's value as soon as it is solved, and then estimates for the rest.
pub fn analyse(solver: &mut Solver, board: Board, clock: Clock, send: &mut dyn FnMut(ColumnValue)) {
    let mut unsolved = board.playable();
    for &allowed in if board.shape == Shape::STANDARD { STANDARD_ROUNDS } else { OTHER_ROUNDS } {
        for cell in each(unsolved) {
            if let Ok(reply) = solver.score(board.play(cell), Budget::milliseconds(clock, allowed))
            {
                unsolved ^= cell;
                send(column_value(board, cell, -reply));
            }
        }
    }
    for (cell, points) in estimate_moves(board, unsolved, clock) {
        // An unfinished solution may know who wins without knowing how soon.
        let reply = solver.known(board.play(cell));
        let leaning =
            lead_sign(points).clamp(-reply.upper.signum() as i8, -reply.lower.signum() as i8);
        let column = board.shape.locate(cell).column;
        send(ColumnValue { column, verdict: Verdict::Estimate(leaning) });
    }
}

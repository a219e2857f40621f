//! Whether a position is a puzzle, and which idea it teaches.

use super::board_after;
use crate::connect_four::puzzles::{LONGEST_WIN, PROOF, only_winning_move};
use fourfold_connect_four::puzzles::{Goal, Puzzle};
use fourfold_connect_four_rules::bitboard::{Board, Cells, each};
use fourfold_connect_four_rules::findings::Cause;
use fourfold_connect_four_rules::idea::Idea;
use fourfold_connect_four_rules::plan::{Plan, Trap};
use fourfold_connect_four_rules::{Cell, Column};
use fourfold_engines::connect_four::budget::Budget;
use fourfold_engines::connect_four::judge::refute;
use fourfold_engines::connect_four::solver::Solver;

/// The fewest discs in a puzzle. With fewer, checking an answer would need the book.
const LEAST_DISCS: usize = 10;
/// In a puzzle about avoiding a loss, every wrong move loses within this many moves, so that a
/// person can rule it out.
const HOLD_HORIZON: u8 = 5;

/// The puzzle in this position, if there is one that is quick to prove and offers a real choice.
pub fn suitable_puzzle(solver: &mut Solver, moves: &[Column]) -> Option<Puzzle> {
    let board = board_after(moves);
    let safe = board.safe_moves(board.their_threats()).count_ones();
    if moves.len() < LEAST_DISCS || board.playable().count_ones() < 3 || safe < 2 {
        return None;
    }
    // Ideas about running out of moves only arise when few are left.
    let puzzle = examine(solver, moves, PROOF)?;
    (safe >= 3 || matches!(puzzle.idea, Idea::Parity | Idea::Under)).then_some(puzzle)
}

/// The puzzle in this position, however long the proof takes. It has no rating yet.
pub fn proven(solver: &mut Solver, moves: &[Column]) -> Option<Puzzle> {
    examine(solver, moves, Budget::UNLIMITED)
}

fn examine(solver: &mut Solver, moves: &[Column], budget: Budget) -> Option<Puzzle> {
    let board = board_after(moves);
    let (goal, answer, (idea, cells)) = if solver.wins_within(board, LONGEST_WIN, budget).ok()? {
        let (answer, length) = only_winning_move(solver, board, budget)?;
        let line = solver.best_line(board, board.score_of_win_in(length), budget).ok()?;
        let plan = Plan::read(board, &line)?;
        (Goal::Win(length), answer, (plan.idea(), plan.trap.cells()))
    } else {
        let answer = only_holding_move(solver, board, budget)?;
        (Goal::Hold, answer, commonest_failure(solver, board, answer)?)
    };
    Some(Puzzle {
        moves: moves.to_vec(),
        goal,
        answer: board.column_of(answer),
        idea,
        cells,
        rating: 0,
    })
}

/// The move that does not lose, if every other loses within `HOLD_HORIZON` moves.
fn only_holding_move(solver: &mut Solver, board: Board, budget: Budget) -> Option<Cells> {
    let mut lasting = each(board.playable())
        .filter(|&cell| solver.wins_within(board.play(cell), HOLD_HORIZON, budget) != Ok(true));
    let (Some(answer), None) = (lasting.next(), lasting.next()) else { return None };
    solver.move_reaches(board, answer, 0, budget).ok()?.then_some(answer)
}

/// The idea by which most wrong moves lose, with the cells of one such loss.
fn commonest_failure(
    solver: &mut Solver,
    board: Board,
    answer: Cells,
) -> Option<(Idea, Vec<Cell>)> {
    let failure = |cell| match refute(solver, board, cell, Budget::UNLIMITED).reason.cause {
        Cause::PlayedUnder { cell } => {
            Some((Idea::Under, Trap::NoSafeMove { cell, on_own_row: false }))
        }
        Cause::Allowed(plan) => Some((plan.idea(), plan.trap)),
        _ => None,
    };
    let failures: Vec<_> = each(board.playable() ^ answer).map(failure).collect::<Option<_>>()?;
    let support = |failure: &&(Idea, Trap)| {
        let same_idea = failures.iter().filter(|other| other.0 == failure.0).count();
        (same_idea, failures.iter().filter(|other| other == failure).count())
    };
    failures.iter().max_by_key(support).map(|&(idea, trap)| (idea, trap.cells()))
}

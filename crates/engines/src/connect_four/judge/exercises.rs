//! The opponent's part in an exercise: refuting a wrong move, and defending after a right one.

use super::errors::{MoveAnalyser, SHORT_WIN, SHORT_WIN_BUDGET};
use super::evidence::{JudgedMove, marks};
use super::review::forced_result;
use crate::connect_four::budget::{Budget, OutOfTime};
use crate::connect_four::solver::Solver;
use fourfold_common::findings::{Defence, MarkKind};
use fourfold_connect_four_rules::Column;
use fourfold_connect_four_rules::bitboard::{Board, Cells};
use fourfold_connect_four_rules::findings::{Cause, Explanation, ForcedResult, Stakes};
use fourfold_connect_four_rules::plan::Plan;

/// Explains why playing `cell` fails. The move must not end the game.
pub fn refute(solver: &mut Solver, board: Board, cell: Cells, solve_budget: Budget) -> Explanation {
    let judged = JudgedMove { board, cell, stakes: Stakes::default() };
    let mut analyser = MoveAnalyser { solver, judged, solve_budget };
    judged
        .gave_four()
        .or_else(|| analyser.short_loss())
        .or_else(|| {
            analyser.solver.quickest_win(board, SHORT_WIN + 1, SHORT_WIN_BUDGET)?;
            answer(&mut analyser)
        })
        .or_else(|| refute_in_depth(&mut analyser))
        .unwrap_or_else(|| judged.bare(Cause::Unexplained))
}

/// Explains the move by the reply that stops the mover's win, or else delays it longest.
fn answer(MoveAnalyser { solver, judged, solve_budget }: &mut MoveAnalyser) -> Option<Explanation> {
    let after = judged.after();
    let still_wins = !solver.reaches(after, 0, *solve_budget).ok()?;
    let target = if still_wins { solver.score(after, *solve_budget).ok()? } else { 0 };
    Some(judged.answered(solver.natural_move(after, target, *solve_budget).ok()?, still_wins))
}

/// Solves the position before and after the move, to explain an error that no short line shows.
fn refute_in_depth(analyser: &mut MoveAnalyser) -> Option<Explanation> {
    let MoveAnalyser { solver, judged, solve_budget } = analyser;
    let after = forced_result(solver, judged.after(), None, *solve_budget).ok()?.opposite();
    let before = forced_result(solver, judged.board, Some(after), *solve_budget).ok();
    judged.stakes = Stakes { before, after: Some(after) };
    let spent = judged.spent_threat().filter(|_| judged.stakes.forfeit().is_some());
    spent
        .or_else(|| {
            let mut keeping = analyser.moves_keeping_result()?;
            analyser.opening(&mut keeping)
        })
        .or_else(|| match after {
            ForcedResult::Loss => analyser.deep_loss(),
            _ if before == Some(ForcedResult::Win) => answer(analyser),
            _ => None,
        })
}

/// The best reply for the side to move, and the moves that are best after it.
pub fn defend(
    solver: &mut Solver,
    board: Board,
    solve_budget: Budget,
) -> Result<Defence<Column>, OutOfTime> {
    let score = solver.score(board, solve_budget)?;
    let reply = solver.natural_move(board, score, solve_budget)?;
    let next = board.play(reply);
    let mut defence =
        Defence { reply: board.column_of(reply), accepted: Vec::new(), marks: Vec::new() };
    if next.is_over() {
        return Ok(defence);
    }
    let accepted = solver.moves_reaching(next, -score, solve_budget)?;
    defence.accepted = accepted.into_iter().map(|cell| next.column_of(cell)).collect();
    if score < 0 {
        let cells = match Plan::read(next, &solver.best_line(next, -score, solve_budget)?) {
            Some(plan) => plan.trap.cells().into_iter().map(|cell| next.shape.bit(cell)).sum(),
            None => next.winning_moves(),
        };
        defence.marks = marks(next, cells, next.mine, MarkKind::Chance);
    }
    Ok(defence)
}

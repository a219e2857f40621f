//! The opponent's part in an exercise: refuting a wrong move, and defending after a right one.

use super::errors::{GLANCE, Inquiry, SHORT_WIN};
use super::evidence::{Case, marks};
use super::review::fate;
use crate::connect_four::budget::{Budget, OutOfTime};
use crate::connect_four::solver::Solver;
use fourfold_common::findings::{Defence, MarkKind};
use fourfold_connect_four_rules::Column;
use fourfold_connect_four_rules::bitboard::{Board, Cells};
use fourfold_connect_four_rules::findings::{Cause, Explanation, Fate, Stakes};
use fourfold_connect_four_rules::plan::Plan;

/// Explains why playing `cell` fails. The move must not end the game.
pub fn refute(solver: &mut Solver, board: Board, cell: Cells, patience: Budget) -> Explanation {
    let case = Case { board, cell, stakes: Stakes::default() };
    let mut inquiry = Inquiry { solver, case, patience };
    case.gave_four()
        .or_else(|| inquiry.short_loss())
        .or_else(|| {
            inquiry.solver.quickest_win(board, SHORT_WIN + 1, GLANCE)?;
            answer(&mut inquiry)
        })
        .or_else(|| refute_in_depth(&mut inquiry))
        .unwrap_or_else(|| case.bare(Cause::Unexplained))
}

/// Explains the move by the reply that stops the mover's win, or else delays it longest.
fn answer(Inquiry { solver, case, patience }: &mut Inquiry) -> Option<Explanation> {
    let after = case.after();
    let still_wins = !solver.reaches(after, 0, *patience).ok()?;
    let target = if still_wins { solver.score(after, *patience).ok()? } else { 0 };
    Some(case.answered(solver.natural_move(after, target, *patience).ok()?, still_wins))
}

/// Solves the position before and after the move, to explain an error that no short line shows.
fn refute_in_depth(inquiry: &mut Inquiry) -> Option<Explanation> {
    let Inquiry { solver, case, patience } = inquiry;
    let after = fate(solver, case.after(), None, *patience).ok()?.opposite();
    let before = fate(solver, case.board, Some(after), *patience).ok();
    case.stakes = Stakes { before, after: Some(after) };
    let spent = case.spent_threat().filter(|_| case.stakes.forfeit().is_some());
    spent
        .or_else(|| {
            let mut keeping = inquiry.moves_keeping_fate()?;
            inquiry.opening(&mut keeping)
        })
        .or_else(|| match after {
            Fate::Loss => inquiry.deep_loss(),
            _ if before == Some(Fate::Win) => answer(inquiry),
            _ => None,
        })
}

/// The best reply for the side to move, and the moves that are best after it.
pub fn defend(
    solver: &mut Solver,
    board: Board,
    patience: Budget,
) -> Result<Defence<Column>, OutOfTime> {
    let score = solver.score(board, patience)?;
    let reply = solver.natural_move(board, score, patience)?;
    let next = board.play(reply);
    let mut defence =
        Defence { reply: board.column_of(reply), accepted: Vec::new(), marks: Vec::new() };
    if next.is_over() {
        return Ok(defence);
    }
    let accepted = solver.moves_reaching(next, -score, patience)?;
    defence.accepted = accepted.into_iter().map(|cell| next.column_of(cell)).collect();
    if score < 0 {
        let cells = match Plan::read(next, &solver.best_line(next, -score, patience)?) {
            Some(plan) => plan.trap.cells().into_iter().map(|cell| next.shape.bit(cell)).sum(),
            None => next.winning_moves(),
        };
        defence.marks = marks(next, cells, next.mine, MarkKind::Chance);
    }
    Ok(defence)
}

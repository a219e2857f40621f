//! Grades a game from exact values, working backwards so that each search reuses the last.

use super::reasons::{Error, explain};
use super::words::{self, Prospect};
use crate::games::connect_four::engine::board::{Board, Cells, Score, Shape, each};
use crate::games::connect_four::engine::budget::{Budget, OutOfTime};
use crate::games::connect_four::engine::lookahead::{Eye, Lookahead};
use crate::games::connect_four::engine::solver::Solver;
use crate::games::connect_four::rules::{Column, Position};
use crate::kit::engine::Clock;
use crate::kit::review::{Fault, Finding, Grade};

/// The milliseconds allowed for one question about one position.
const STANDARD_PATIENCE: f64 = 10_000.0;
const OTHER_PATIENCE: f64 = 1500.0;
/// Once a position has proved too slow, those before it get this share of the time.
const HASTE: f64 = 0.02;
/// For a search that no grade depends on, such as how soon a win comes.
const DETAIL: Budget = Budget::nodes(60_000);
const ESTIMATE: Budget = Budget::nodes(20_000);

/// Sends the standing after every move, the errors and the summary. `moves` must be legal.
pub fn review(
    solver: &mut Solver,
    start: Position,
    moves: &[Column],
    clock: Clock,
    send: &mut dyn FnMut(Finding<Column>),
) {
    let mut positions = vec![start];
    for &column in moves {
        positions.extend(positions[positions.len() - 1].play(column));
    }
    let end = positions[positions.len() - 1];
    let mut judge = Judge { solver, clock, unsolved: 0 };
    let mut tally = words::Tally::default();
    let mut summary = None;
    // The result that the move from the present position led to, for its player.
    let mut outcome_of_move = None;
    let mut settled_since = None;

    for (index, position) in positions.iter().enumerate().rev() {
        let board = Board::from(position);
        let result = judge.result(board, outcome_of_move).inspect_err(|_| judge.unsolved += 1).ok();
        if judge.unsolved == 0 {
            settled_since = result.map(|result| (position, result));
        }
        if let (Some(before), Some(after)) = (result, outcome_of_move)
            && after < before
            && let Ok(error) = judge.error(position, moves[index], before, after)
        {
            let (reason, marks) = explain(&error);
            // The last error made the result what it is, so it is the loser's if there is one.
            if summary.is_none() && judge.unsolved == 0 {
                let turning_point = words::turning_point(&error, &reason, &end);
                send(Finding::Summary(summary.insert(turning_point).clone()));
            }
            tally.count(position.to_move());
            send(Finding::Fault(Fault {
                number: index + 1,
                grade: if after < 0 { Grade::Blunder } else { Grade::Mistake },
                better: judge.better(board, error.best, before),
                reason,
                marks,
                line: error.line,
            }));
        }
        let prospect = judge.prospect(board, result);
        send(Finding::Standings {
            first: index,
            standings: vec![words::standing(position, prospect)],
        });
        send(Finding::Progress((positions.len() - index) as f32 / positions.len() as f32));
        outcome_of_move = result.map(|result| -result);
    }

    let mut summary = summary.unwrap_or_else(|| {
        let mut summary = words::no_turning_point(settled_since, &end);
        summary.words.extend(words::longer_defence(&positions));
        summary
    });
    summary.figures = tally.figures(judge.unsolved);
    send(Finding::Summary(summary));
}

/// A result here is 1, 0 or -1: a win, a draw or a loss for the side to move.
struct Judge<'a> {
    solver: &'a mut Solver,
    clock: Clock<'a>,
    unsolved: usize,
}

impl<'a> Judge<'a> {
    fn patience(&self, board: Board) -> Budget<'a> {
        let full = if board.shape == Shape::STANDARD { STANDARD_PATIENCE } else { OTHER_PATIENCE };
        Budget::milliseconds(self.clock, if self.unsolved == 0 { full } else { full * HASTE })
    }

    /// The result is no worse than `played`, the one that the game's move kept.
    fn result(&mut self, board: Board, played: Option<Score>) -> Result<Score, OutOfTime> {
        let (budget, least) = (self.patience(board), played.unwrap_or(-1));
        for result in least..1 {
            if !self.solver.reaches(board, result + 1, budget)? {
                return Ok(result);
            }
        }
        Ok(1)
    }

    fn prospect(&mut self, board: Board, result: Option<Score>) -> Prospect {
        match result {
            Some(0) => Prospect::Draw,
            Some(result) => {
                let score = self.solver.score(board, DETAIL).ok();
                Prospect::Decided { won: result > 0, moves: score.map(|s| board.moves_to_win(s)) }
            }
            None => {
                let mut lookahead = Lookahead::new(Eye::Parity, ESTIMATE);
                let ratings = lookahead.deepen(board, board.playable(), u32::MAX);
                Prospect::Estimate(ratings.iter().map(|&(_, points)| points).max().unwrap_or(0))
            }
        }
    }

    /// A move that keeps `result`: a best one, with its score, where that is cheap to find.
    fn strong_move(
        &mut self,
        board: Board,
        result: Score,
    ) -> Result<(Cells, Option<Score>), OutOfTime> {
        let patience = self.patience(board);
        if let Ok(score) = self.solver.score(board, DETAIL) {
            return Ok((self.solver.move_scoring(board, score, patience)?, Some(score)));
        }
        // Asking for more than the slowest loss rules out the moves that lose at once.
        let least = if result < 0 { 1 - board.room() / 2 } else { result };
        let least = least.max(self.solver.known(board).lower);
        Ok((self.solver.move_scoring(board, least, patience)?, None))
    }

    fn error(
        &mut self,
        position: &Position,
        played: Column,
        before: Score,
        after: Score,
    ) -> Result<Error, OutOfTime> {
        let board = Board::from(position);
        let (best, best_score) = self.strong_move(board, before)?;
        let (mut next, mut result) = (board.play(board.landing(played)), -after);
        let (mut line, mut exact) = (Vec::new(), true);
        while next.free() != 0 && !next.shape.has_four(next.theirs()) {
            let Ok((cell, score)) = self.strong_move(next, result) else {
                exact = false;
                break;
            };
            exact &= score.is_some();
            line.push(board.shape.locate(cell).column);
            (next, result) = (next.play(cell), -result);
        }
        Ok(Error {
            position: *position,
            played,
            before,
            after,
            best,
            missed_win_in: best_score.filter(|&score| score > 0).map(|s| board.moves_to_win(s)),
            loss_in: (exact && after < 0).then_some(line.len().div_ceil(2) as u8),
            line,
        })
    }

    /// The columns that keep `result`, starting with that of `best`.
    fn better(&mut self, board: Board, best: Cells, result: Score) -> Vec<Column> {
        let others = each(board.playable() ^ best).filter(|&cell| {
            self.solver.reaches(board.play(cell), 1 - result, self.patience(board)) == Ok(false)
        });
        [best].into_iter().chain(others).map(|cell| board.shape.locate(cell).column).collect()
    }
}

//! Questions for the solver in a player's terms: who wins, how soon, and by which moves.

use super::budget::{Budget, OutOfTime};
use super::solver::Solver;
use fourfold_common::order::SharedSort;
use fourfold_connect_four_rules::Column;
use fourfold_connect_four_rules::bitboard::{Board, Cells, Score, each};
use std::cmp::Reverse;

/// The legal moves in the order that a person would try them: fours, blocks, new threats, then the
/// centre.
pub fn natural_order(board: Board) -> Vec<Cells> {
    let mut moves: Vec<_> = each(board.playable()).collect();
    moves.shared_sort_by_key(|&cell| {
        let after = board.play(cell);
        let threats = after.their_threats();
        Reverse((
            cell & board.winning_moves() != 0,
            cell & board.their_threats() != 0,
            threats & after.playable() != 0,
            board.move_priority(cell, threats),
        ))
    });
    moves
}

impl Solver {
    /// Whether the side to move can force a four with at most `moves` of its own discs.
    pub fn wins_within(
        &mut self,
        board: Board,
        moves: u8,
        budget: Budget,
    ) -> Result<bool, OutOfTime> {
        self.reaches(board, board.score_of_win_in(moves), budget)
    }

    /// The length of the quickest win, if it is found and takes at most `most` moves.
    pub fn quickest_win(&mut self, board: Board, most: u8, budget: Budget) -> Option<u8> {
        let answers = (1..=most).map_while(|moves| self.wins_within(board, moves, budget).ok());
        (1..).zip(answers).find_map(|(moves, wins)| wins.then_some(moves))
    }

    /// Whether playing `cell` scores `target` or more.
    pub fn move_reaches(
        &mut self,
        board: Board,
        cell: Cells,
        target: Score,
        budget: Budget,
    ) -> Result<bool, OutOfTime> {
        Ok(!self.reaches(board.play(cell), 1 - target, budget)?)
    }

    /// Every move that scores `target` or more, in their natural order.
    pub fn moves_reaching(
        &mut self,
        board: Board,
        target: Score,
        budget: Budget,
    ) -> Result<Vec<Cells>, OutOfTime> {
        let mut found = Vec::new();
        for cell in natural_order(board) {
            if self.move_reaches(board, cell, target, budget)? {
                found.push(cell);
            }
        }
        Ok(found)
    }

    /// The first move in natural order that scores `target` or more. There must be one. Unlike with
    /// `move_scoring`, the choice does not depend on what the table holds.
    pub fn natural_move(
        &mut self,
        board: Board,
        target: Score,
        budget: Budget,
    ) -> Result<Cells, OutOfTime> {
        let mut order = natural_order(board);
        // If all the others fail, the last needs no proof.
        let last = order.pop().unwrap_or(0);
        for cell in order {
            if self.move_reaches(board, cell, target, budget)? {
                return Ok(cell);
            }
        }
        Ok(last)
    }

    /// The moves of the quickest win against the longest defence, up to the four. `score` must be
    /// the exact score of `board`.
    pub fn best_line(
        &mut self,
        mut board: Board,
        mut score: Score,
        budget: Budget,
    ) -> Result<Vec<Column>, OutOfTime> {
        let mut line = Vec::new();
        while !board.is_over() {
            let cell = self.natural_move(board, score, budget)?;
            line.push(board.column_of(cell));
            (board, score) = (board.play(cell), -score);
        }
        Ok(line)
    }
}

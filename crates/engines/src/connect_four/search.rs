//! The exact search. It answers one question: is the score at least `target`?

use super::book::Book;
use super::budget::{Budget, OutOfTime};
use super::ordering::{Candidate, MoveOrdering};
use super::pairing::follower_score;
use super::table::{Bounds, TranspositionTable};
use fourfold_connect_four_rules::bitboard::{Board, Cells, Score, Shape, each};

/// Is notified of each bound that took a search to prove. `lab` builds the opening book from these.
pub trait Observer {
    /// A search of `board` for `target` returned `bound`, after visiting `nodes` positions.
    fn proved(&mut self, board: Board, target: Score, bound: Score, nodes: u64);
}

impl Observer for () {
    #[inline(always)]
    fn proved(&mut self, _: Board, _: Score, _: Score, _: u64) {}
}

/// One null-window search, which borrows a solver's table, book and move ordering.
pub struct Search<'a, O> {
    pub shape: Shape,
    pub table: &'a mut TranspositionTable,
    pub book: &'a Book,
    pub ordering: &'a mut MoveOrdering,
    pub observer: &'a mut O,
    pub budget: Budget<'a>,
    pub nodes: u64,
}

impl<O: Observer> Search<'_, O> {
    /// A lower bound on the score if that reaches `target`, and otherwise an upper bound below it.
    /// The side to move must have no four to complete at once.
    pub fn bound(&mut self, board: Board, target: Score) -> Result<Score, OutOfTime> {
        let node = Candidate::leading_to(board);
        if self.shape == Shape::STANDARD {
            self.visit::<true>(board.mine, board.filled, &node, target)
        } else {
            self.visit::<false>(board.mine, board.filled, &node, target)
        }
    }

    /// Searches one position, and returns a bound as `bound` does. `last_move` is the move that led
    /// here. `STANDARD` compiles a copy with a constant shape.
    fn visit<const STANDARD: bool>(
        &mut self,
        mine: Cells,
        filled: Cells,
        last_move: &Candidate,
        target: Score,
    ) -> Result<Score, OutOfTime> {
        let shape = if STANDARD { Shape::STANDARD } else { self.shape };
        let board = Board { shape, mine, filled };
        let (free_count, moves) = (board.free_count(), board.safe_moves(last_move.threats));
        let started = self.nodes;
        self.nodes += 1;
        self.budget.check(self.nodes)?;

        if moves == 0 {
            return Ok(-(free_count / 2));
        }
        // Neither side wins with its next disc.
        let (least, most) = (-((free_count - 2) / 2), (free_count - 1) / 2);
        if least >= target {
            return Ok(least);
        }
        if most < target {
            return Ok(most);
        }

        // A forced move is not worth an entry in the table.
        let forced = moves & (moves - 1) == 0;
        let mut known = Bounds::UNKNOWN;
        if !forced {
            known = self.recall(board, last_move, free_count);
            if known.lower >= target {
                return Ok(known.lower);
            }
            if known.upper < target {
                return Ok(known.upper);
            }
        }

        let mut candidates = [Candidate::default(); 9];
        let mut count = 0;
        for cell in each(moves) {
            let child = board.play(cell);
            let threats = child.their_threats();
            if child.safe_moves(threats) == 0 {
                return Ok(most);
            }
            if let Some(sure) = follower_score(child, threats, free_count - 1, target) {
                return Ok(sure);
            }
            let opponent_open = shape.in_fours(last_move.open & !cell);
            candidates[count] =
                Candidate { cell, threats, open: last_move.opponent_open, opponent_open, rank: 0 };
            count += 1;
        }
        // Only a win with the mover's second disc from now would reach the target, and the loop
        // above found none.
        if most == target && most > 0 {
            return Ok(most - 1);
        }
        let candidates = &mut candidates[..count];
        if forced {
            return self.descend::<STANDARD>(board, &candidates[0], target);
        }

        // A child whose bound is already known may spare the search of its siblings.
        let mut best = least;
        for candidate in candidates.iter() {
            best =
                best.max(-self.recall(board.play(candidate.cell), candidate, free_count - 1).upper);
        }
        if best < target {
            let side = (free_count % 2) as usize;
            self.ordering.rank(board, last_move, target, candidates);
            for tried in 0..count {
                let next = (tried..count).max_by_key(|&at| candidates[at].rank).unwrap_or(tried);
                candidates.swap(tried, next);
                best = best.max(self.descend::<STANDARD>(board, &candidates[tried], target)?);
                if best >= target {
                    self.ordering.reward(side, moves, candidates[tried].cell);
                    break;
                }
            }
        }
        let nodes = self.nodes - started;
        self.table.put(
            last_move.key(board),
            free_count,
            known.intersect(Bounds::from_search(best, target)),
            nodes,
        );
        self.observer.proved(board, target, best, nodes);
        Ok(best)
    }

    #[inline(always)]
    fn descend<const STANDARD: bool>(
        &mut self,
        board: Board,
        candidate: &Candidate,
        target: Score,
    ) -> Result<Score, OutOfTime> {
        let child = board.play(candidate.cell);
        Ok(-self.visit::<STANDARD>(child.mine, child.filled, candidate, 1 - target)?)
    }

    /// The bounds that the table and the book hold for `board`.
    #[inline(always)]
    fn recall(&self, board: Board, last_move: &Candidate, free_count: i32) -> Bounds {
        self.table.get(last_move.key(board), free_count).intersect(self.book.get(board))
    }
}

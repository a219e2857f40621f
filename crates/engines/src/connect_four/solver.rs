//! Exact scores and best moves, from a series of null-window searches.

use super::book::Book;
use super::budget::{Budget, OutOfTime};
use super::ordering::{Candidate, MoveOrdering};
use super::search::{Observer, Search};
use super::table::{Bounds, TranspositionTable};
use fourfold_common::order::SharedSort;
use fourfold_connect_four_rules::bitboard::{Board, Cells, Score, Shape, each};
use std::cmp::Reverse;

/// The nodes spent on trying a preferred move, before falling back on one that is already proven.
const PROBE_NODES: u64 = 20_000;
/// With fewer free cells than this, lines are too short for a separate search for quick wins to
/// pay.
const TACTICS_ROOM: i32 = 28;

/// The exact solver, with the table and the move ordering that it keeps between searches.
pub struct Solver<O = ()> {
    pub book: Book,
    pub ordering: MoveOrdering,
    pub observer: O,
    /// The positions visited so far.
    pub nodes: u64,
    table: TranspositionTable,
    /// The shape that the table's entries are for.
    shape: Option<Shape>,
}

impl Solver {
    /// A solver with a transposition table of this size, and an empty book.
    pub fn new(megabytes: usize) -> Self {
        Self::observed(megabytes, ())
    }
}

impl<O: Observer> Solver<O> {
    /// A solver that reports what it proves to `observer`.
    pub fn observed(megabytes: usize, observer: O) -> Self {
        let (book, table) = (Book::default(), TranspositionTable::new(megabytes));
        Self { book, ordering: MoveOrdering::default(), observer, nodes: 0, table, shape: None }
    }

    /// Empties the table, and resets the move ordering's history.
    pub fn clear(&mut self) {
        self.table.clear();
        self.ordering.clear();
    }

    /// The bounds on the score that are known without a search.
    pub fn known(&self, board: Board) -> Bounds {
        if board.shape.has_four(board.theirs()) {
            return Bounds::exactly(-(board.free_count() + 2) / 2);
        }
        if board.winning_moves() != 0 {
            return Bounds::exactly(board.win_now());
        }
        let lower = -(board.free_count() / 2);
        if board.safe_moves(board.their_threats()) == 0 {
            return Bounds::exactly(lower);
        }
        let known =
            Bounds { lower, upper: (board.free_count() - 1) / 2 }.intersect(self.book.get(board));
        if self.shape == Some(board.shape) {
            known.intersect(
                self.table.get(Candidate::leading_to(board).key(board), board.free_count()),
            )
        } else {
            known
        }
    }

    fn search(&mut self, board: Board, target: Score, budget: Budget) -> Result<Bounds, OutOfTime> {
        if self.shape.replace(board.shape).is_some_and(|shape| shape != board.shape) {
            self.clear();
        }
        let Self { table, book, ordering, observer, .. } = self;
        let mut search =
            Search { shape: board.shape, table, book, ordering, observer, budget, nodes: 0 };
        let bound = search.bound(board, target);
        self.nodes += search.nodes;
        Ok(Bounds::from_search(bound?, target))
    }

    /// Narrows `known` by looking for a short win by either side, at a small share of what a
    /// solution would cost. A search for any win at all can spend long on a deep line before it
    /// tries the short one.
    fn after_tactics(&mut self, board: Board, mut known: Bounds, budget: Budget) -> Bounds {
        if board.free_count() < TACTICS_ROOM {
            return known;
        }
        let budget = budget.capped(1 << (board.free_count() / 2 - 7).min(16));
        while known.lower < known.upper && known.upper.max(-known.lower) > 1 {
            let target = if known.upper > -known.lower { known.upper } else { known.lower + 1 };
            let Ok(found) = self.search(board, target, budget) else { break };
            known = known.intersect(found);
        }
        known
    }

    /// Whether the score is `target` or more.
    pub fn reaches(
        &mut self,
        board: Board,
        target: Score,
        budget: Budget,
    ) -> Result<bool, OutOfTime> {
        let open = |known: Bounds| known.lower < target && target <= known.upper;
        let mut known = self.known(board);
        if open(known) {
            known = self.after_tactics(board, known, budget);
        }
        if open(known) {
            known = self.search(board, target, budget)?;
        }
        Ok(known.lower >= target)
    }

    /// The exact score for the side to move.
    pub fn score(&mut self, board: Board, budget: Budget) -> Result<Score, OutOfTime> {
        let mut known = self.after_tactics(board, self.known(board), budget);
        // First ask whether the side that fills the board can avoid losing, then work outwards.
        // That takes a fifth fewer nodes than halving the range.
        let first = 1 - board.free_count() % 2;
        while known.lower < known.upper {
            let target = first.clamp(known.lower + 1, known.upper);
            known = known.intersect(self.search(board, target, budget)?);
        }
        Ok(known.lower)
    }

    /// A move that scores `target` or more. It prefers the earliest in `order`, where that is cheap
    /// to prove. The position must reach that score.
    fn move_reaching(
        &mut self,
        board: Board,
        order: &[Cells],
        target: Score,
        budget: Budget,
    ) -> Result<Cells, OutOfTime> {
        let open = |&cell: &Cells| self.known(board.play(cell)).lower <= -target;
        let mut open: Vec<_> = order.iter().copied().filter(open).collect();
        if let [only] = open[..] {
            return Ok(only);
        }
        // A short look at each move gives variety where it is cheap.
        for &cell in &open {
            if self.reaches(board.play(cell), 1 - target, Budget::nodes(PROBE_NODES)) == Ok(false) {
                return Ok(cell);
            }
        }
        self.sort_likeliest_first(board, &mut open, target);
        // If all the others fail, the last needs no proof.
        let last = open.pop().ok_or(OutOfTime)?;
        for cell in open {
            if !self.reaches(board.play(cell), 1 - target, budget)? {
                return Ok(cell);
            }
        }
        Ok(last)
    }

    fn sort_likeliest_first(&self, board: Board, moves: &mut [Cells], target: Score) {
        moves.shared_sort_by_key(|&cell| {
            let proven = self.known(board.play(cell)).upper <= -target;
            // Where all moves lose at once, a player still expects a block.
            let blocks = cell & board.their_threats() != 0;
            Reverse((proven, blocks, board.move_priority(cell, board.play(cell).their_threats())))
        });
    }

    /// A best move and the score. The game must not be over.
    pub fn solve(&mut self, board: Board, budget: Budget) -> Result<(Cells, Score), OutOfTime> {
        let score = self.score(board, budget)?;
        Ok((self.move_scoring(board, score, budget)?, score))
    }

    /// The most natural move that scores `score` or more. The position must reach that score.
    pub fn move_scoring(
        &mut self,
        board: Board,
        score: Score,
        budget: Budget,
    ) -> Result<Cells, OutOfTime> {
        let mut order: Vec<_> = each(board.playable()).collect();
        self.sort_likeliest_first(board, &mut order, score);
        self.move_reaching(board, &order, score, budget)
    }

    /// A move that keeps the best result. It prefers the earliest in `order`, where that is cheap
    /// to prove. It is the longest defence of a lost position, and the quickest win if the `polish`
    /// budget is enough to find that.
    pub fn best_move(
        &mut self,
        board: Board,
        order: &[Cells],
        budget: Budget,
        polish: Budget,
    ) -> Result<Cells, OutOfTime> {
        let forced = board.playable() & board.their_threats();
        if let Some(&block) = order.iter().find(|&&cell| cell & forced != 0)
            && board.winning_moves() == 0
        {
            return Ok(block);
        }
        let target = match self.score(board, polish) {
            Ok(score) => score,
            Err(OutOfTime) if self.reaches(board, 1, budget)? => self.known(board).lower.max(1),
            Err(OutOfTime) => self.score(board, budget)?,
        };
        self.move_reaching(board, order, target, budget)
    }
}

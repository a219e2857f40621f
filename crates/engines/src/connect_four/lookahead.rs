//! A search of limited depth, for the lower levels and for positions too slow to solve.

use super::budget::{Budget, OutOfTime};
use fourfold_common::engine::Clock;
use fourfold_connect_four_rules::bitboard::{Board, Cells, each};
use fourfold_connect_four_rules::findings::Points;

/// A win that the search has seen is worth at least this, and more when it is nearer.
pub const WIN_POINTS: Points = 1000;

/// The milliseconds spent on an estimate while a player waits.
const ESTIMATE_TIME: f64 = 250.0;

/// Rates each of `moves` by heuristic, for a position that was not solved in time.
pub fn estimate_moves(board: Board, moves: Cells, clock: Clock) -> Vec<(Cells, Points)> {
    let budget = Budget::milliseconds(clock, ESTIMATE_TIME);
    Lookahead::new(Heuristic::Parity, budget).deepen(board, moves, u32::MAX)
}

/// How a position is judged where the search stops.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heuristic {
    /// Counts open pairs and threes, as a newcomer does.
    Lines,
    /// Also follows forced moves, and knows on which rows a threat decides the ending.
    Parity,
}

/// An alpha-beta search of limited depth, with its budget and the nodes used so far.
pub struct Lookahead<'a> {
    heuristic: Heuristic,
    budget: Budget<'a>,
    nodes: u64,
}

impl<'a> Lookahead<'a> {
    pub fn new(heuristic: Heuristic, budget: Budget<'a>) -> Self {
        Self { heuristic, budget, nodes: 0 }
    }

    /// Rates each of `moves` by looking `depth` discs ahead, counting the move itself.
    fn rate(
        &mut self,
        board: Board,
        moves: Cells,
        depth: u32,
    ) -> Result<Vec<(Cells, Points)>, OutOfTime> {
        let rate = |cell: Cells| {
            if cell & board.winning_moves() != 0 {
                return Ok((cell, WIN_POINTS + board.free_count()));
            }
            Ok((cell, -self.search(board.play(cell), depth - 1, -Points::MAX, Points::MAX)?))
        };
        each(moves).map(rate).collect()
    }

    /// Rates each of `moves` by iterative deepening, as far as the budget allows and at most `most`
    /// discs ahead.
    pub fn deepen(&mut self, board: Board, moves: Cells, most: u32) -> Vec<(Cells, Points)> {
        let depths = 1..=most.min(board.free_count() as u32);
        let deepest = depths.map_while(|depth| self.rate(board, moves, depth).ok()).last();
        deepest.unwrap_or_else(|| each(moves).map(|cell| (cell, 0)).collect())
    }

    fn search(
        &mut self,
        board: Board,
        depth: u32,
        mut alpha: Points,
        beta: Points,
    ) -> Result<Points, OutOfTime> {
        self.nodes += 1;
        self.budget.check(self.nodes)?;
        if board.free() == 0 {
            return Ok(0);
        }
        if depth == 0 && self.heuristic == Heuristic::Lines {
            return Ok(lines(board));
        }
        if board.winning_moves() != 0 {
            return Ok(WIN_POINTS + board.free_count());
        }
        let sees_reply = depth >= 2 || self.heuristic == Heuristic::Parity;
        let moves =
            if sees_reply { board.safe_moves(board.their_threats()) } else { board.playable() };
        if moves == 0 {
            return Ok(-(WIN_POINTS + board.free_count() - 1));
        }
        let forced = self.heuristic == Heuristic::Parity && moves.count_ones() == 1;
        if depth == 0 && !forced {
            return Ok(lines(board) + parity(board));
        }

        let mut ordered = [(0, 0); 9];
        for (slot, cell) in ordered.iter_mut().zip(each(moves)) {
            *slot = (-board.move_priority(cell, board.play(cell).their_threats()), cell);
        }
        let ordered = &mut ordered[..moves.count_ones() as usize];
        ordered.sort_unstable();
        for &mut (_, cell) in ordered {
            let depth = depth - u32::from(!forced);
            alpha = alpha.max(-self.search(board.play(cell), depth, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Ok(alpha)
    }
}

/// Points for the fours still open to each side, more for those that are partly filled.
fn lines(board: Board) -> Points {
    let side = |discs: Cells| {
        let room = discs | board.free();
        let along = |step: u32| {
            let pairs = room & (room >> step);
            let open = pairs & (pairs >> (2 * step));
            let (both, either) = (discs & (discs >> step), discs | (discs >> step));
            let one = either | (either >> (2 * step));
            let two = both | (both >> (2 * step)) | (either & (either >> (2 * step)));
            // A column is easily blocked.
            (open & one).count_ones() + if step == 1 { 0 } else { 2 * (open & two).count_ones() }
        };
        let threats = board.shape.completions(discs) & board.free();
        (board.shape.directions().map(along).iter().sum::<u32>() + 5 * threats.count_ones())
            as Points
    };
    side(board.mine) - side(board.theirs())
}

/// Points for threats on the rows that a side is left with when the board fills up.
fn parity(board: Board) -> Points {
    let even = board.shape.even_rows;
    let my_rows = if board.free_count() % 2 == 1 { even } else { !even };
    let side = |threats: Cells, rows: Cells, other: Cells| {
        let useful =
            threats & rows & !board.playable() & (board.shape.below(other & !rows) | other);
        let stacked = threats & (threats >> 1);
        24 * Points::from(useful != 0)
            + 6 * useful.count_ones() as Points
            + 20 * Points::from(stacked != 0)
    };
    let (mine, theirs) = (board.my_threats(), board.their_threats());
    side(mine, my_rows, theirs) - side(theirs, !my_rows, mine)
}

//! Looks for the nearest position that shows a long win: one that a pairing wins.
//!
//! It is a beam search. The winner plays any move that keeps the win, and the loser the defence
//! that lasts longest, as far as short searches can tell.

use super::errors::{SHORT_WIN_BUDGET, short_line};
use super::sequels::Start;
use crate::connect_four::budget::Budget;
use crate::connect_four::lines::natural_order;
use crate::connect_four::pairing::Pairing;
use crate::connect_four::solver::Solver;
use fourfold_common::order::SharedSort;
use fourfold_connect_four_rules::Column;
use fourfold_connect_four_rules::bitboard::{Board, Cells, each};
use fourfold_connect_four_rules::highlights::Sequel;

/// How many lines are followed at once.
const BEAM: usize = 8;
/// The nodes after which the search follows one line only.
const WIDE_NODES: u64 = 120_000;
/// The nodes for one proof that a move keeps the win.
const PROOF_NODES: u64 = 40_000;
/// The nodes for one step of telling the longest defences from the others.
const DEFENCE_NODES: u64 = 5000;
/// A win within this many moves is a tactic, and needs no plan.
const TACTIC: u8 = 3;
/// With more spare cells than this, "the same column" would be the exception.
const MOST_SPARES: u32 = 4;

#[derive(Clone)]
struct Line {
    board: Board,
    moves: Vec<Column>,
}

impl Line {
    fn then(&self, cell: Cells) -> Self {
        let moves = [&self.moves[..], &[self.board.column_of(cell)]].concat();
        Self { board: self.board.play(cell), moves }
    }
}

/// Shows the forced win that follows `start`, which is its player's if `is_own`. That is a plan if
/// one is found, and otherwise the nearest trap.
pub fn show(solver: &mut Solver, start: Start, is_own: bool, budget: Budget) -> Option<Sequel> {
    let (first, nodes) = (Line { board: start.after(), moves: Vec::new() }, solver.nodes);
    let mut trap = None;
    // The lines in which the winner is to move, and those in which it has just moved.
    let (mut to_move, mut moved) =
        if is_own { (vec![], vec![first]) } else { (vec![first], vec![]) };
    while !(to_move.is_empty() && moved.is_empty()) {
        for line in to_move.drain(..) {
            match short_line(solver, line.board, TACTIC) {
                Some(win) => trap = trap.or_else(|| start.trap(&[line.moves, win].concat())),
                None => moved.extend(each(safe_moves(line.board)).map(|cell| line.then(cell))),
            }
        }
        let plans = moved.iter().filter_map(|line| Some((line, plan(solver, line.board)?)));
        let simplest =
            plans.min_by_key(|(_, plan)| (plan.spares.count_ones(), plan.deciding.count_ones()));
        if let Some((line, pairing)) = simplest {
            return Some(start.plan(&line.moves, pairing));
        }
        moved.shared_sort_by_key(|line| (distance(line.board), line.board.key()));
        moved.dedup_by_key(|line| line.board.key());
        let mut followed = 0;
        for line in moved.drain(..) {
            let width = if solver.nodes - nodes < WIDE_NODES { BEAM } else { 1 };
            let is_won = |solver: &mut Solver| {
                line.moves.is_empty()
                    || solver.reaches(line.board, 0, budget.capped(PROOF_NODES)) == Ok(false)
            };
            if followed < width && is_won(solver) {
                followed += 1;
                let defences = longest_defences(solver, line.board, budget);
                to_move.extend(defences.into_iter().take(width.min(3)).map(|cell| line.then(cell)));
            }
        }
    }
    trap
}

fn safe_moves(board: Board) -> Cells {
    board.safe_moves(board.their_threats())
}

/// The pairing that wins for the side that has just moved, if there is one and no tactic is quicker.
pub fn plan(solver: &mut Solver, board: Board) -> Option<Pairing> {
    let is_quiet = (board.my_threats() | board.their_threats()) & board.playable() == 0;
    is_quiet.then_some(())?;
    let pairing = Pairing::each(board)
        .find(|pairing| pairing.is_winning && pairing.spares.count_ones() <= MOST_SPARES)?;
    let lasts = |cell| solver.wins_within(board.play(cell), TACTIC, SHORT_WIN_BUDGET) == Ok(false);
    each(safe_moves(board)).any(lasts).then_some(pairing)
}

/// A guess at how far the side that has just moved is from a winning pairing.
fn distance(board: Board) -> usize {
    let of_pairing = |pairing: Pairing| {
        let missing = if pairing.deciding == 0 { 8 } else { 0 };
        2 * pairing.dangers(board) + pairing.spares.count_ones() as usize / 2 + missing
    };
    Pairing::each(board).map(of_pairing).min().unwrap_or_else(|| {
        // It first needs a winning cell on an odd row, so count the ways to make one.
        let (shape, discs) = (board.shape, board.theirs());
        let odd = board.free() & !shape.even_rows & !board.playable();
        let makers = each(shape.three_makers(discs, board.free()));
        let ways =
            makers.filter(|&cell| shape.completions(discs | cell) & odd & !cell != 0).count();
        100 - ways
    })
}

/// The moves that put off the loss longest, as far as short searches can tell, in natural order.
fn longest_defences(solver: &mut Solver, board: Board, budget: Budget) -> Vec<Cells> {
    let (mut defences, budget) = (natural_order(board), budget.capped(DEFENCE_NODES));
    for moves in 1..=(board.free_count() / 2) as u8 {
        let (mut lasting, mut is_known) = (defences.clone(), true);
        lasting.retain(|&cell| {
            let loses = solver.wins_within(board.play(cell), moves, budget);
            is_known &= loses.is_ok();
            loses != Ok(true)
        });
        if lasting.is_empty() {
            break;
        }
        defences = lasting;
        if defences.len() == 1 || !is_known {
            break;
        }
    }
    defences
}

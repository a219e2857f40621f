//! Finds a side's best move: one that was hard to find, and whose point can be seen on the board.

use super::errors::short_line;
use super::highlights::Turn;
use super::long_win;
use super::sequels::Start;
use crate::connect_four::budget::Budget;
use crate::connect_four::solver::Solver;
use fourfold_connect_four_rules::Player;
use fourfold_connect_four_rules::bitboard::{Cells, each};
use fourfold_connect_four_rules::findings::ForcedResult;
use fourfold_connect_four_rules::highlights::{BestMove, Sequel, Sight};
use fourfold_connect_four_rules::plan::{Approach, Plan};
use std::cmp::Reverse;

/// A move was hard to find if at most this many columns kept the result,
const FEW_CHOICES: usize = 2;
/// and at least this many others looked safe.
const FALSE_CHOICES: usize = 2;
/// The longest win, in the winner's moves, that a move is praised for stopping.
const STOPPED_WIN: u8 = 3;
/// The longest run of threats, in the winner's moves, that is looked for.
const LONGEST_RUN: u8 = 5;
/// The nodes for finding out whether one other column kept the result.
const CHOICE_NODES: u64 = 30_000;

/// The best of `side`'s moves. The trap in `finish` has a card already.
pub fn best_move(
    solver: &mut Solver,
    turns: &[Turn],
    side: Player,
    finish: Option<&Sequel>,
    budget: Budget,
) -> Option<BestMove> {
    let is_told =
        |turn: &Turn| finish.is_some_and(|told| told.depth == turn.judged.board.discs() as usize);
    let sound =
        turns.iter().filter(|turn| turn.mover == side && turn.error.is_none() && !is_told(turn));
    let praised = sound.filter_map(|turn| praise(solver, turn, budget.capped(CHOICE_NODES)));
    praised.min_by_key(|best| {
        let is_vague = best.sequel.sight == Sight::Threat { is_playable: false };
        (is_vague, best.choices, Reverse(best.kept))
    })
}

fn praise(solver: &mut Solver, turn: &Turn, budget: Budget) -> Option<BestMove> {
    let (start, stakes, board) = (turn.start(), turn.judged.stakes, turn.judged.board);
    let kept =
        stakes.before.filter(|&kept| kept > ForcedResult::Loss && stakes.after == Some(kept))?;
    let is_obvious = (board.my_threats() | board.their_threats()) & board.playable() != 0;
    (!is_obvious).then_some(())?;
    if let Some(sequel) = trap_set(solver, start) {
        return Some(BestMove { sequel, kept, choices: None });
    }
    let others = board.safe_moves(board.their_threats()) & !start.cell;
    let sequel = long_win::plan(solver, start.after())
        .map(|pairing| start.plan(&[], pairing))
        .or_else(|| trap_stopped(solver, start, others))
        // A threat that is blocked at once shows nothing.
        .or_else(|| {
            start.threat().filter(|made| made.sight == Sight::Threat { is_playable: false })
        })?;
    let mut choices = 1;
    for cell in each(others) {
        choices += usize::from(solver.move_reaches(board, cell, kept.least_score(), budget).ok()?);
        (choices <= FEW_CHOICES).then_some(())?;
    }
    let failing = others.count_ones() as usize + 1 - choices;
    (failing >= FALSE_CHOICES).then_some(BestMove { sequel, kept, choices: Some(choices) })
}

/// The two threats that the move makes, or the first threat of a run that ends in a trap.
fn trap_set(solver: &mut Solver, start: Start) -> Option<Sequel> {
    let line = short_line(solver, start.board, LONGEST_RUN)?;
    let (_, rest) =
        line.split_first().filter(|&(&first, _)| start.board.landing(first) == start.cell)?;
    match Plan::read(start.board, &line)?.approach {
        Approach::AtOnce => start.trap(rest),
        Approach::Forcing => start.threat(),
        Approach::BestLine => None,
    }
}

/// The move as a defence, if it takes a cell with which the opponent wins after one of the `others`.
fn trap_stopped(solver: &mut Solver, start: Start, others: Cells) -> Option<Sequel> {
    let mut needed = each(others).filter_map(|cell| {
        let other = Start { cell, ..start };
        Some(other.needed(&other.trap(&short_line(solver, other.after(), STOPPED_WIN)?)?))
    });
    needed.find(|fours| fours & start.cell != 0).map(|fours| start.taking(&[], start.cell, fours))
}

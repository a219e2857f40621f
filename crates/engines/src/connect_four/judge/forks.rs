//! Shows an error: what the played move leads to, and why a better one works.

use super::long_win;
use super::sequels::Start;
use crate::connect_four::budget::Budget;
use crate::connect_four::lines::natural_order;
use crate::connect_four::solver::Solver;
use fourfold_common::order::SharedSort;
use fourfold_connect_four_rules::bitboard::{Board, Cells};
use fourfold_connect_four_rules::findings::{Cause, ForcedResult, Moment};
use fourfold_connect_four_rules::highlights::{Fork, Sequel, Sight};
use fourfold_connect_four_rules::plan::Approach;
use fourfold_connect_four_rules::teaching::is_too_wide;
use fourfold_connect_four_rules::{Column, Position};

/// The nodes for one proof that a move keeps a draw.
const DRAW_NODES: u64 = 400_000;

/// Shows `error`, which was made in `before`, beside the clearest of its better moves.
pub fn fork(
    solver: &mut Solver,
    before: &Position,
    error: &Moment,
    budget: Budget,
) -> Option<Fork> {
    let board = Board::from(before);
    let played = Start { board, mover: before.to_move(), cell: board.landing(error.played) };
    ShownError { solver, played, moment: error, budget }.fork()
}

/// An error that is being shown.
pub struct ShownError<'a> {
    pub solver: &'a mut Solver,
    pub played: Start,
    pub moment: &'a Moment,
    pub budget: Budget<'a>,
}

impl ShownError<'_> {
    pub fn fork(&mut self) -> Option<Fork> {
        let (played, reason) = (self.played, self.moment.explanation.reason);
        let best = self.better_moves().next()?;
        Some(match reason.cause {
            _ if reason.is_deep() => self.deep(best),
            Cause::MissedFour { .. } => Fork { played: played.bare(), better: best.four()? },
            Cause::MissedWin(_) => {
                Fork { played: played.bare(), better: best.trap(&self.line()?)? }
            }
            Cause::SpentThreat { .. } => {
                let (cell, kept) = (played.cell << 1, Sight::Threat { is_playable: false });
                let own = played.board.mine;
                Fork {
                    played: played.ringed(&[self.moment.played], Sight::Wasted, cell, own),
                    better: best.ringed(&[], kept, cell, own),
                }
            }
            Cause::PlayedUnder { .. } => Fork {
                played: played.four()?,
                better: best.ringed(
                    &[],
                    Sight::OutOfReach,
                    played.cell << 1,
                    played.board.theirs(),
                ),
            },
            _ => {
                let loss = played.four().or_else(|| played.trap(&self.line()?))?;
                let better = self.defence(&loss).unwrap_or_else(|| best.bare());
                Fork { played: loss, better }
            }
        })
    }

    /// The fork for a first card, which also shows how a missed win turns into a loss.
    pub fn fork_with_loss(&mut self) -> Option<Fork> {
        let (mut fork, reason) = (self.fork()?, self.moment.explanation.reason);
        let is_lost = reason.stakes.after == Some(ForcedResult::Loss);
        if is_lost && fork.played.sight == Sight::Nothing && !reason.is_deep() {
            let loss = self.played.four().or_else(|| self.long_win(self.played, false));
            fork.played = loss.unwrap_or(fork.played);
        }
        // One far-off plan is enough beside an opening move that has a plain reason.
        if fork.played.sight.is_plan() && is_too_wide(self.moment, self.played.board.shape) {
            fork.better = self.better_moves().next()?.bare();
        }
        Some(fork)
    }

    fn better_moves(&self) -> impl Iterator<Item = Start> {
        let (played, better) = (self.played, &self.moment.better);
        // An opening error's reason compares it with the first better move, so that must stay first.
        let is_opening = matches!(self.moment.explanation.reason.cause, Cause::Opening(_));
        let start = move |&column| Start { cell: played.board.landing(column), ..played };
        better.iter().take(if is_opening { 1 } else { better.len() }).map(start)
    }

    /// The explanation's line, without its first move.
    fn line(&self) -> Option<Vec<Column>> {
        Some(
            self.moment
                .explanation
                .line
                .as_ref()?
                .steps
                .iter()
                .skip(1)
                .map(|step| step.by)
                .collect(),
        )
    }

    /// A move that is proved not to lose, on one of the `wanted` cells if it can be.
    fn move_holding(&mut self, board: Board, wanted: Cells) -> Option<Cells> {
        let (mut order, budget) = (natural_order(board), self.budget.capped(DRAW_NODES));
        order.shared_sort_by_key(|&cell| cell & wanted == 0);
        order.into_iter().find(|&cell| self.solver.move_reaches(board, cell, 0, budget) == Ok(true))
    }

    /// A better move that visibly stops `loss`: it takes a cell that is needed, or threatens first.
    fn defence(&self, loss: &Sequel) -> Option<Sequel> {
        let is_tactic = matches!(loss.sight, Sight::Trap(_, Approach::AtOnce | Approach::Forcing));
        let reply = loss.later.first().filter(|_| is_tactic);
        let reply = reply.map_or(0, |&column| self.played.after().landing(column));
        let fours = self.played.needed(loss);
        let needed = fours | reply;
        let taking = self.better_moves().find(|better| better.cell & needed != 0);
        taking.map(|better| better.taking(&[], better.cell, fours)).or_else(|| {
            // A winning cell of its own stops the loss if it comes first, or lies in its way.
            let stops = |better: &Start| {
                let after = better.after();
                let made = after.their_threats() & !better.board.my_threats();
                made & (after.playable() | needed | reply << 1) != 0
            };
            self.better_moves().find(stops)?.threat()
        })
    }

    fn deep(&mut self, best: Start) -> Fork {
        let reason = self.moment.explanation.reason;
        let is_lost = reason.stakes.after == Some(ForcedResult::Loss);
        let loss = is_lost.then(|| self.long_win(self.played, false)).flatten();
        let better = match (reason.stakes.before, &loss) {
            (Some(ForcedResult::Win), _) => self.long_win(best, true),
            (_, Some(loss)) => self.defence(loss).or_else(|| self.later_block(best, loss)),
            _ => None,
        };
        Fork {
            played: loss.unwrap_or_else(|| self.played.bare()),
            better: better.unwrap_or_else(|| best.bare()),
        }
    }

    /// Shows the win after `start`. If the search fails, the explanation's own line may do.
    fn long_win(&mut self, start: Start, is_own: bool) -> Option<Sequel> {
        let is_explained = match self.moment.explanation.reason.cause {
            Cause::Allowed(_) => !is_own,
            Cause::MissedWin(plan) => start.board.landing(plan.first) == start.cell,
            _ => false,
        };
        long_win::show(self.solver, start, is_own, self.budget)
            .or_else(|| start.trap(&self.line().filter(|_| is_explained)?))
    }

    /// Follows drawn play after `better` until its player takes a cell that `loss` needs.
    fn later_block(&mut self, better: Start, loss: &Sequel) -> Option<Sequel> {
        let (needed, mut board, mut later) = (self.played.needed(loss), better.after(), Vec::new());
        loop {
            let cell = self.move_holding(board, needed)?;
            later.push(board.column_of(cell));
            if later.len().is_multiple_of(2) && cell & needed != 0 {
                return Some(better.taking(&later, cell, needed));
            }
            board = board.play(cell);
        }
    }
}

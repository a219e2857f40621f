//! Decides whether a move was an error, what was better, and which reason helps a person most.

use super::evidence::JudgedMove;
use crate::connect_four::budget::Budget;
use crate::connect_four::lines::natural_order;
use crate::connect_four::solver::Solver;
use fourfold_common::findings::Grade;
use fourfold_common::order::SharedSort;
use fourfold_connect_four_rules::Column;
use fourfold_connect_four_rules::bitboard::{Board, Cells, Score, Shape, each};
use fourfold_connect_four_rules::findings::{Cause, Explanation, ForcedResult, Moment};
use std::cmp::Reverse;

/// The longest win, in the winner's own moves, that is looked for whatever the result.
pub const SHORT_WIN: u8 = 6;
/// The budget for one search for a short win. It counts nodes, so that every device finds the same
/// wins.
pub const SHORT_WIN_BUDGET: Budget = Budget::nodes(60_000);
/// With fewer discs than this, an error that leads to no short win is explained as an opening
/// error.
const OPENING_DISCS: u32 = 8;
/// A drill's wrong answers must each lose within this many moves.
const DRILL_HORIZON: u8 = 5;

/// Grades an error and builds its moment.
fn moment(judged: JudgedMove, explanation: Explanation, better: &[Cells]) -> Moment {
    let reason = explanation.reason;
    let is_about_a_four = matches!(
        reason.cause,
        Cause::MissedFour { .. } | Cause::MissedBlock { .. } | Cause::PlayedUnder { .. }
    );
    let grade = match (judged.stakes.forfeit(), judged.stakes.after) {
        (_, Some(ForcedResult::Win)) => Grade::Inaccuracy,
        (None, _) if !reason.cause.is_visible() => Grade::Inaccuracy,
        (Some(_), Some(ForcedResult::Loss)) => Grade::Blunder,
        _ if is_about_a_four => Grade::Blunder,
        _ => Grade::Mistake,
    };
    Moment {
        number: judged.board.discs() as usize + 1,
        grade,
        played: judged.board.column_of(judged.cell),
        better: better.iter().map(|&cell| judged.board.column_of(cell)).collect(),
        explanation,
        makes_drill: reason.teaches(judged.board),
    }
}

/// Finds an error that takes no search to see: a four that was missed, not blocked or handed over.
pub fn immediate_error(judged: JudgedMove) -> Option<Moment> {
    let (board, threats) = (judged.board, judged.board.their_threats());
    if judged.after().is_over() {
        return None;
    }
    let explanation = judged.missed_four().or_else(|| judged.gave_four())?;
    let better = match explanation.reason.cause {
        Cause::MissedFour { .. } => board.winning_moves(),
        Cause::MissedBlock { in_vain: true, .. } if judged.cell & threats == 0 => {
            threats & board.playable()
        }
        _ => board.safe_moves(threats),
    };
    let better: Vec<_> =
        natural_order(board).into_iter().filter(|cell| cell & better != 0).collect();
    (!better.is_empty()).then(|| moment(judged, explanation, &better))
}

/// The line of a win for the side to move that takes at most `most` of its moves.
pub fn short_line(solver: &mut Solver, board: Board, most: u8) -> Option<Vec<Column>> {
    let moves = solver.quickest_win(board, most, SHORT_WIN_BUDGET)?;
    solver.best_line(board, board.score_of_win_in(moves), SHORT_WIN_BUDGET).ok()
}

/// Uses the solver to find and explain what is wrong with one move.
pub struct MoveAnalyser<'a> {
    pub solver: &'a mut Solver,
    pub judged: JudgedMove,
    /// The budget for every search but those for a short win.
    pub solve_budget: Budget<'a>,
}

impl MoveAnalyser<'_> {
    /// The moment for the move, if it was an error.
    pub fn error(&mut self) -> Option<Moment> {
        let (judged, keeping) = (self.judged, self.moves_keeping_result());
        match immediate_error(judged) {
            Some(plain) => match (plain.explanation.reason.cause, keeping) {
                (Cause::PlayedUnder { .. }, Some(keeping)) => {
                    Some(self.forfeited(plain.explanation, keeping))
                }
                _ => Some(plain),
            },
            None if judged.after().is_over() => None,
            None => self.short_win_let_go().or_else(|| match keeping {
                Some(keeping) => Some(self.changed_result(keeping)),
                None => self.hastened_loss(),
            }),
        }
    }

    /// If the move made the mover's forced result worse, the moves that would have kept it.
    pub fn moves_keeping_result(&mut self) -> Option<Vec<Cells>> {
        let target = self.judged.stakes.forfeit()?.least_score();
        self.solver.moves_reaching(self.judged.board, target, self.solve_budget).ok()
    }

    /// A moment for a move that changed the result. It is a drill only if a person can tell every
    /// wrong move from the accepted ones.
    fn forfeited(&mut self, explanation: Explanation, mut accepted: Vec<Cells>) -> Moment {
        let (board, cause) = (self.judged.board, explanation.reason.cause);
        // The task is to stop a tactic, so a move that does that and only draws is right too.
        if cause.is_visible() && matches!(cause, Cause::Allowed(_) | Cause::PlayedUnder { .. }) {
            let mut drawing =
                self.solver.moves_reaching(board, 0, self.solve_budget).unwrap_or_default();
            drawing.retain(|cell| !accepted.contains(cell));
            accepted.extend(drawing);
        }
        let mut moment = moment(self.judged, explanation, &accepted);
        moment.makes_drill = moment.makes_drill
            && each(board.playable() ^ accepted.iter().sum::<Cells>()).all(|cell| {
                self.solver.wins_within(board.play(cell), DRILL_HORIZON, SHORT_WIN_BUDGET)
                    == Ok(true)
            });
        moment
    }

    /// The best line from `board`, however long it is.
    fn deep_line(&mut self, board: Board) -> Option<Vec<Column>> {
        let score = self.solver.score(board, self.solve_budget).ok()?;
        self.solver.best_line(board, score, self.solve_budget).ok()
    }

    /// Explains the short win that the move allows the opponent, if there is one.
    pub fn short_loss(&mut self) -> Option<Explanation> {
        let judged = self.judged;
        judged
            .stakes
            .after
            .is_none_or(|forced_result| forced_result == ForcedResult::Loss)
            .then_some(())?;
        judged.allowed(&short_line(self.solver, judged.after(), SHORT_WIN)?)
    }

    /// Explains the short win that the mover had before the move, if there was one.
    fn short_win(&mut self) -> Option<Explanation> {
        let judged = self.judged;
        judged
            .stakes
            .before
            .is_none_or(|forced_result| forced_result == ForcedResult::Win)
            .then_some(())?;
        judged.missed_win(&short_line(self.solver, judged.board, SHORT_WIN)?)
    }

    /// The moment for a win that a person could see, if the move gave it up or delayed it by more
    /// than a move.
    fn short_win_let_go(&mut self) -> Option<Moment> {
        let (judged, explanation) = (self.judged, self.short_win()?);
        let Cause::MissedWin(plan) = explanation.reason.cause else { return None };
        plan.is_visible().then_some(())?;
        let target = judged.board.score_of_win_in(plan.moves + 1);
        let mut better = self.solver.moves_reaching(judged.board, target, SHORT_WIN_BUDGET).ok()?;
        better.shared_sort_by_key(|&cell| cell != judged.board.landing(plan.first));
        (!better.contains(&judged.cell)).then(|| moment(judged, explanation, &better))
    }

    /// The moment for a move that loses quickly in a lost or unsolved position, if another move
    /// lasts much longer.
    fn hastened_loss(&mut self) -> Option<Moment> {
        let (judged, explanation) = (self.judged, self.short_loss()?);
        let Cause::Allowed(plan) = explanation.reason.cause else { return None };
        let margin = match plan.moves {
            2 => 2,
            _ if plan.is_visible() => 3,
            _ => 6,
        };
        let outlasting: Score = 1 - judged.after().score_of_win_in(plan.moves + margin - 1);
        let better = self.solver.moves_reaching(judged.board, outlasting, SHORT_WIN_BUDGET).ok()?;
        (!better.is_empty()).then(|| moment(judged, explanation, &better))
    }

    fn changed_result(&mut self, mut keeping: Vec<Cells>) -> Moment {
        let explanation = self.why_result_changed(&mut keeping);
        self.forfeited(explanation, keeping)
    }

    /// Explains why the move changed the result. The better move that the explanation names is put
    /// first in `keeping`.
    fn why_result_changed(&mut self, keeping: &mut [Cells]) -> Explanation {
        let judged = self.judged;
        let explanation = self
            .short_loss()
            .or_else(|| judged.spent_threat())
            .or_else(|| self.short_win())
            .or_else(|| self.opening(keeping))
            .or_else(|| match judged.stakes.after {
                Some(ForcedResult::Loss) => self.deep_loss(),
                _ => judged.missed_win(&self.deep_line(judged.board)?),
            })
            .unwrap_or_else(|| judged.bare(Cause::Unexplained));
        if let Cause::MissedWin(plan) = explanation.reason.cause {
            keeping.shared_sort_by_key(|&cell| cell != judged.board.landing(plan.first));
        }
        explanation
    }

    /// Explains a losing move by the opponent's best line, however long it is.
    pub fn deep_loss(&mut self) -> Option<Explanation> {
        let judged = self.judged;
        judged.allowed(&self.deep_line(judged.after())?)
    }

    /// Explains an opening error by comparing it with the move of `keeping` that lies in most
    /// fours, which is put first. `None` after the opening, and on other sizes.
    pub fn opening(&self, keeping: &mut [Cells]) -> Option<Explanation> {
        let board = self.judged.board;
        (board.shape == Shape::STANDARD && board.discs() < OPENING_DISCS).then_some(())?;
        keeping.shared_sort_by_key(|&cell| {
            Reverse(board.shape.fours_through(cell, board.mine | board.free()))
        });
        Some(self.judged.opening(*keeping.first()?))
    }
}

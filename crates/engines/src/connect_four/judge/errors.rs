//! Decides whether a move was an error, what was better, and which reason helps a person most.

use super::evidence::Case;
use crate::connect_four::budget::Budget;
use crate::connect_four::lines::natural_order;
use crate::connect_four::solver::Solver;
use fourfold_common::findings::Grade;
use fourfold_connect_four_rules::Column;
use fourfold_connect_four_rules::bitboard::{Board, Cells, Score, Shape, each};
use fourfold_connect_four_rules::findings::{Cause, Explanation, Fate, Moment};
use std::cmp::Reverse;

/// The longest win, in the winner's own moves, that is looked for whatever the result.
pub const SHORT_WIN: u8 = 6;
/// The budget for one search for a short win. It counts nodes, so that every device finds the same
/// wins.
pub const GLANCE: Budget = Budget::nodes(60_000);
/// With fewer discs than this, an error that leads to no short win is explained as an opening
/// error.
const OPENING_DISCS: u32 = 8;
/// A drill's wrong answers must each lose within this many moves.
const DRILL_HORIZON: u8 = 5;

/// The kinds of key moment, in the order in which a review lists them.
#[derive(Clone, Copy)]
pub enum Rank {
    /// A four that could have been made or stopped at once.
    Four,
    /// A short win that was allowed or missed, or a threat that was wasted.
    Tactic,
    /// An error that made no difference to the game, or is hard to see.
    Minor,
    /// The last move that changed the result of best play, if it is none of the above.
    TurningPoint,
}

/// Grades an error and builds its moment. `rank` is `None` unless it is a key moment.
fn moment(case: Case, explanation: Explanation, better: &[Cells], rank: Option<Rank>) -> Moment {
    let grade = match (case.stakes.forfeit(), case.stakes.after, rank) {
        (_, Some(Fate::Win), _) | (None, _, Some(Rank::Minor)) => Grade::Inaccuracy,
        (Some(_), Some(Fate::Loss), _) | (_, _, Some(Rank::Four)) => Grade::Blunder,
        _ => Grade::Mistake,
    };
    Moment {
        number: case.board.discs() as usize + 1,
        grade,
        played: case.board.column_of(case.cell),
        better: better.iter().map(|&cell| case.board.column_of(cell)).collect(),
        explanation,
        key_rank: rank.map(|rank| rank as u8),
        makes_drill: matches!(rank, Some(Rank::Four | Rank::Tactic)),
    }
}

/// Finds an error that takes no search to see: a four that was missed, not blocked or handed over.
pub fn plain_error(case: Case) -> Option<Moment> {
    let (board, threats) = (case.board, case.board.their_threats());
    if case.after().is_over() {
        return None;
    }
    let explanation = case.missed_four().or_else(|| case.gave_four())?;
    let (better, rank) = match explanation.reason.cause {
        Cause::MissedFour { .. } => (board.winning_moves(), Rank::Four),
        Cause::MissedBlock { in_vain: true, .. } if case.cell & threats == 0 => {
            (threats & board.playable(), Rank::Minor)
        }
        _ => (board.safe_moves(threats), Rank::Four),
    };
    let better: Vec<_> =
        natural_order(board).into_iter().filter(|cell| cell & better != 0).collect();
    (!better.is_empty()).then(|| moment(case, explanation, &better, Some(rank)))
}

/// Uses the solver to find and explain what is wrong with one move.
pub struct Inquiry<'a> {
    pub solver: &'a mut Solver,
    pub case: Case,
    /// The budget for every search but those for a short win.
    pub patience: Budget<'a>,
}

impl Inquiry<'_> {
    /// The moment for the move, if it was an error.
    pub fn error(&mut self) -> Option<Moment> {
        let (case, keeping) = (self.case, self.moves_keeping_fate());
        match plain_error(case) {
            Some(plain) => match (plain.explanation.reason.cause, keeping) {
                (Cause::PlayedUnder { .. }, Some(keeping)) => {
                    Some(self.forfeited(plain.explanation, &keeping, Some(Rank::Four)))
                }
                _ => Some(plain),
            },
            None if case.after().is_over() => None,
            None => self.short_win_let_go().or_else(|| match keeping {
                Some(keeping) => Some(self.changed_result(keeping)),
                None => self.hastened_loss(),
            }),
        }
    }

    /// If the move made the mover's forced result worse, the moves that would have kept it.
    pub fn moves_keeping_fate(&mut self) -> Option<Vec<Cells>> {
        let target = self.case.stakes.forfeit()?.least_score();
        self.solver.moves_reaching(self.case.board, target, self.patience).ok()
    }

    /// A moment for a move that changed the result. It is a drill only if a person can tell every
    /// move outside `keeping` from those in it.
    fn forfeited(
        &mut self,
        explanation: Explanation,
        keeping: &[Cells],
        rank: Option<Rank>,
    ) -> Moment {
        let (board, mut moment) = (self.case.board, moment(self.case, explanation, keeping, rank));
        moment.makes_drill &= each(board.playable() ^ keeping.iter().sum::<Cells>()).all(|cell| {
            self.solver.wins_within(board.play(cell), DRILL_HORIZON, GLANCE) == Ok(true)
        });
        moment
    }

    /// The line of a short win for the side to move.
    fn short_line(&mut self, board: Board) -> Option<Vec<Column>> {
        let moves = self.solver.quickest_win(board, SHORT_WIN, GLANCE)?;
        self.solver.best_line(board, board.score_of_win_in(moves), GLANCE).ok()
    }

    /// The best line from `board`, however long it is.
    fn deep_line(&mut self, board: Board) -> Option<Vec<Column>> {
        let score = self.solver.score(board, self.patience).ok()?;
        self.solver.best_line(board, score, self.patience).ok()
    }

    /// Explains the short win that the move allows the opponent, if there is one.
    pub fn short_loss(&mut self) -> Option<Explanation> {
        let case = self.case;
        case.stakes.after.is_none_or(|fate| fate == Fate::Loss).then_some(())?;
        case.allowed(&self.short_line(case.after())?)
    }

    /// Explains the short win that the mover had before the move, if there was one.
    fn short_win(&mut self) -> Option<Explanation> {
        let case = self.case;
        case.stakes.before.is_none_or(|fate| fate == Fate::Win).then_some(())?;
        case.missed_win(&self.short_line(case.board)?)
    }

    /// The moment for a win that a person could see, if the move gave it up or delayed it by more
    /// than a move.
    fn short_win_let_go(&mut self) -> Option<Moment> {
        let (case, explanation) = (self.case, self.short_win()?);
        let Cause::MissedWin(plan) = explanation.reason.cause else { return None };
        plan.is_visible().then_some(())?;
        let target = case.board.score_of_win_in(plan.moves + 1);
        let mut better = self.solver.moves_reaching(case.board, target, GLANCE).ok()?;
        better.sort_by_key(|&cell| cell != case.board.landing(plan.first));
        (!better.contains(&case.cell))
            .then(|| moment(case, explanation, &better, Some(Rank::Tactic)))
    }

    /// The moment for a move that loses quickly in a lost or unsolved position, if another move
    /// lasts much longer.
    fn hastened_loss(&mut self) -> Option<Moment> {
        let (case, explanation) = (self.case, self.short_loss()?);
        let Cause::Allowed(plan) = explanation.reason.cause else { return None };
        let (margin, rank) = match plan.moves {
            2 => (2, Rank::Tactic),
            _ if plan.is_visible() => (3, Rank::Tactic),
            _ => (6, Rank::Minor),
        };
        let outlasting: Score = 1 - case.after().score_of_win_in(plan.moves + margin - 1);
        let better = self.solver.moves_reaching(case.board, outlasting, GLANCE).ok()?;
        (!better.is_empty()).then(|| moment(case, explanation, &better, Some(rank)))
    }

    fn changed_result(&mut self, mut keeping: Vec<Cells>) -> Moment {
        let explanation = self.why_result_changed(&mut keeping);
        let rank = match explanation.reason.cause {
            Cause::Allowed(plan) if plan.is_visible() => Some(Rank::Tactic),
            Cause::SpentThreat { .. } => Some(Rank::Tactic),
            _ => None,
        };
        self.forfeited(explanation, &keeping, rank)
    }

    /// Explains why the move changed the result. The better move that the explanation names is put
    /// first in `keeping`.
    fn why_result_changed(&mut self, keeping: &mut [Cells]) -> Explanation {
        let case = self.case;
        let explanation = self
            .short_loss()
            .or_else(|| case.spent_threat())
            .or_else(|| self.short_win())
            .or_else(|| self.opening(keeping))
            .or_else(|| match case.stakes.after {
                Some(Fate::Loss) => self.deep_loss(),
                _ => case.missed_win(&self.deep_line(case.board)?),
            })
            .unwrap_or_else(|| case.bare(Cause::Unexplained));
        if let Cause::MissedWin(plan) = explanation.reason.cause {
            keeping.sort_by_key(|&cell| cell != case.board.landing(plan.first));
        }
        explanation
    }

    /// Explains a losing move by the opponent's best line, however long it is.
    pub fn deep_loss(&mut self) -> Option<Explanation> {
        let case = self.case;
        case.allowed(&self.deep_line(case.after())?)
    }

    /// Explains an opening error by comparing it with the move of `keeping` that lies in most
    /// fours, which is put first. `None` after the opening, and on other sizes.
    pub fn opening(&self, keeping: &mut [Cells]) -> Option<Explanation> {
        let board = self.case.board;
        (board.shape == Shape::STANDARD && board.discs() < OPENING_DISCS).then_some(())?;
        keeping.sort_by_key(|&cell| {
            Reverse(board.shape.fours_through(cell, board.mine | board.free()))
        });
        Some(self.case.opening(*keeping.first()?))
    }
}

//! Chooses what a judged game tells one side: the error that decided it, and a habit.

use super::best_move::best_move;
use super::errors::SHORT_WIN_BUDGET;
use super::evidence::JudgedMove;
use super::forks::ShownError;
use super::sequels::Start;
use crate::connect_four::budget::Budget;
use crate::connect_four::solver::Solver;
use fourfold_common::findings::MarkKind;
use fourfold_common::order::SharedSort;
use fourfold_connect_four_rules::findings::{Cause, ForcedResult, Moment};
use fourfold_connect_four_rules::highlights::{Fork, Habit, Highlights, Sequel, Sight, Slip};
use fourfold_connect_four_rules::teaching::{WORTHWHILE_DELAY, slip};
use fourfold_connect_four_rules::{Outcome, Player};
use std::cmp::Reverse;

/// How hard an error is to see, in moves of the winner, if no line says so.
const WASTED_THREAT_DIFFICULTY: u8 = 4;
const DEEP_DIFFICULTY: u8 = 10;
/// An error that only hastened the loss counts as this much harder to see.
const ALREADY_LOST_PENALTY: u8 = 3;

/// One move of a game, as it has been judged.
pub struct Turn {
    pub mover: Player,
    pub judged: JudgedMove,
    pub error: Option<Moment>,
}

impl Turn {
    pub fn start(&self) -> Start {
        Start { board: self.judged.board, mover: self.mover, cell: self.judged.cell }
    }
}

pub struct JudgedGame<'a> {
    pub turns: &'a [Turn],
    /// How the game ended, or would with best play from its last position.
    pub result: Option<Outcome>,
}

/// In how many moves the opponent wins after an error with this cause, if that is known.
fn moves_to_lose(cause: Cause) -> Option<u8> {
    match cause {
        Cause::MissedBlock { .. } | Cause::PlayedUnder { .. } => Some(1),
        Cause::Allowed(plan) => Some(plan.moves),
        _ => None,
    }
}

impl JudgedGame<'_> {
    pub fn highlights(&self, solver: &mut Solver, side: Player, budget: Budget) -> Highlights {
        let finish = self.finish(side);
        let best_move = best_move(solver, self.turns, side, finish.as_ref(), budget);
        let decisive = self.decisive(solver, side, budget);
        let habit = self.habit(solver, side, decisive.as_ref(), budget);
        Highlights { decisive, finish, habit, best_move }
    }

    fn errors(&self, side: Player) -> impl DoubleEndedIterator<Item = (&Turn, &Moment)> {
        let own = self.turns.iter().filter(move |turn| turn.mover == side);
        own.filter_map(|turn| Some((turn, turn.error.as_ref()?)))
    }

    /// The easiest error to see among those that the side paid for.
    fn decisive(&self, solver: &mut Solver, side: Player, budget: Budget) -> Option<Fork> {
        let result = match self.result? {
            Outcome::Win(winner) if winner == side => return None,
            Outcome::Win(_) => ForcedResult::Loss,
            Outcome::Draw => ForcedResult::Draw,
        };
        let cost_it = |turn: &Turn| turn.judged.stakes.forfeit().is_some_and(|kept| kept > result);
        let last = self.errors(side).rfind(|(turn, _)| cost_it(turn)).map(|(_, last)| last.number);
        let rank = |(turn, error): &(&Turn, &Moment)| {
            let cause = error.explanation.reason.cause;
            let difficulty = match cause {
                _ if !cause.is_visible() => DEEP_DIFFICULTY,
                Cause::Allowed(plan) | Cause::MissedWin(plan) => plan.moves,
                Cause::SpentThreat { .. } => WASTED_THREAT_DIFFICULTY,
                _ => 1,
            };
            // The opponent used the error if the game ended about as soon as the error let it.
            let was_paid_for = match moves_to_lose(cause) {
                _ if last == Some(error.number) => true,
                Some(moves) => self.turns.len() <= error.number + 2 * usize::from(moves) + 1,
                None => cause.is_visible(),
            };
            let penalty = if cost_it(turn) { 0 } else { ALREADY_LOST_PENALTY };
            (!was_paid_for, difficulty + penalty, Reverse(error.number))
        };
        let matters = |turn: &Turn| {
            cost_it(turn) || result == ForcedResult::Loss && turn.judged.stakes.forfeit().is_none()
        };
        let mut errors: Vec<_> = self.errors(side).filter(|(turn, _)| matters(turn)).collect();
        errors.shared_sort_by_key(rank);
        errors.into_iter().find_map(|(turn, error)| {
            let moment = &with_worthwhile_moves(solver, turn, error, budget)?;
            ShownError { solver, played: turn.start(), moment, budget }.fork_with_loss()
        })
    }

    /// The kind of error that the side made most often, if it made one twice.
    fn habit(
        &self,
        solver: &mut Solver,
        side: Player,
        decisive: Option<&Fork>,
        budget: Budget,
    ) -> Option<Habit> {
        let shape = self.turns.first()?.judged.board.shape;
        let slip_of = |error: &Moment| slip(error, shape);
        let times =
            |slip| self.errors(side).filter(|(_, error)| slip_of(error) == Some(slip)).count();
        let is_told =
            |error: &Moment| decisive.is_some_and(|fork| fork.played.depth + 1 == error.number);
        let others = self.errors(side).filter(|(_, error)| !is_told(error));
        let (turn, moment, slip) = others
            .filter_map(|(turn, error)| Some((turn, error, slip_of(error)?)))
            .filter(|&(.., slip)| times(slip) > 1)
            .min_by_key(|&(turn, error, slip)| {
                let is_in_vain =
                    slip != Slip::Wide && !error.explanation.reason.teaches(turn.judged.board);
                (slip == Slip::Wide, Reverse(times(slip)), is_in_vain, Reverse(error.number))
            })?;
        let played = turn.start();
        let example = if slip == Slip::Wide {
            let better = Start { cell: played.board.landing(*moment.better.first()?), ..played };
            Fork { played: played.bare(), better: better.bare() }
        } else {
            ShownError { solver, played, moment, budget }.fork()?
        };
        Some(Habit { slip, times: times(slip), example })
    }

    /// The trap that ended the game, or else the four that was left open, as `side` sees it.
    fn finish(&self, side: Player) -> Option<Sequel> {
        let [setting, last_try, four] = self.turns.last_chunk()?;
        four.start().four().filter(|made| made.sight == Sight::FourMade)?;
        let ending = [last_try, four].map(|turn| turn.judged.board.column_of(turn.judged.cell));
        let mut finish = setting.start().trap(&ending).or_else(|| last_try.start().four())?;
        for mark in finish.marks.iter_mut().filter(|mark| mark.kind != MarkKind::Involved) {
            mark.kind = if four.mover == side { MarkKind::Chance } else { MarkKind::Danger };
        }
        Some(finish)
    }
}

/// The error, with only those better moves that are proved to change the result or to put off the
/// loss by enough to matter. `None` if there are none.
fn with_worthwhile_moves(
    solver: &mut Solver,
    turn: &Turn,
    error: &Moment,
    budget: Budget,
) -> Option<Moment> {
    let (JudgedMove { board, stakes, .. }, mut error) = (turn.judged, error.clone());
    let cause = error.explanation.reason.cause;
    error.better.retain(|&column| {
        let cell = board.landing(column);
        match (stakes.forfeit(), moves_to_lose(cause)) {
            // A defence is also accepted if it gives up a win, but a card should not advise that.
            (Some(kept), Some(_)) => {
                solver.move_reaches(board, cell, kept.least_score(), budget) == Ok(true)
            }
            (Some(_), None) => true,
            (None, Some(moves)) => {
                let soon = moves + WORTHWHILE_DELAY - 1;
                solver.wins_within(board.play(cell), soon, SHORT_WIN_BUDGET) == Ok(false)
            }
            (None, None) => false,
        }
    });
    (!error.better.is_empty()).then_some(error)
}

//! Grades a game from exact values, working backwards so that each search reuses the last.

use super::errors::{MoveAnalyser, SHORT_WIN_BUDGET, immediate_error};
use super::evidence::JudgedMove;
use super::highlights::{JudgedGame, Turn};
use crate::connect_four::budget::{Budget, OutOfTime};
use crate::connect_four::lookahead::{Heuristic, Lookahead};
use crate::connect_four::solver::Solver;
use fourfold_common::engine::Clock;
use fourfold_common::order::SharedSort;
use fourfold_connect_four_rules::bitboard::{Board, Shape};
use fourfold_connect_four_rules::findings::{Evaluation, Finding, ForcedResult, Stakes, Summary};
use fourfold_connect_four_rules::{Column, Outcome, Player, Position};

/// The milliseconds allowed for solving a position, and as many again for explaining its move.
const STANDARD_SOLVE_MS: f64 = 10_000.0;
const OTHER_SOLVE_MS: f64 = 1500.0;
/// Once a position has proved too slow, those before it get this share of the time.
const REDUCED_TIME_SHARE: f64 = 0.02;
/// Finding the cards' pictures gets this share of the time for one position.
const HIGHLIGHTS_TIME_SHARE: f64 = 0.4;
/// The budget for estimating a position that was not solved.
const ESTIMATE: Budget = Budget::nodes(20_000);

/// Reviews a game. Sends the evaluation after every move, the errors and the summary. `moves` must
/// be legal.
pub fn review(
    solver: &mut Solver,
    start: Position,
    moves: &[Column],
    clock: Clock,
    send: &mut dyn FnMut(Finding),
) {
    let mut positions = vec![start];
    for &column in moves {
        positions.extend(positions[positions.len() - 1].play(column));
    }
    let judged = |index: usize, stakes: Stakes| {
        let board = Board::from(&positions[index]);
        JudgedMove { board, cell: board.landing(moves[index]), stakes }
    };
    // These errors need no search, so the player sees them at once.
    for moment in
        (0..moves.len()).filter_map(|index| immediate_error(judged(index, Stakes::default())))
    {
        send(Finding::Moment(moment));
    }

    let full = if Board::from(&start).shape == Shape::STANDARD {
        STANDARD_SOLVE_MS
    } else {
        OTHER_SOLVE_MS
    };
    let solve_budget = |is_slow: bool| {
        Budget::milliseconds(clock, if is_slow { full * REDUCED_TIME_SHARE } else { full })
    };
    let (mut turns, mut settled, mut after) = (Vec::new(), None, None);
    let (mut is_slow, mut is_settled) = (false, true);
    for (index, position) in positions.iter().enumerate().rev() {
        let before =
            forced_result(solver, Board::from(position), after, solve_budget(is_slow)).ok();
        let stakes = Stakes { before, after };
        is_slow |= before.is_none();
        is_settled &= !is_slow && stakes.forfeit().is_none();
        if is_settled {
            settled = before.map(|before| (position.disc_count(), result(position, before)));
        }
        if index < moves.len() {
            let (judged, solve_budget) = (judged(index, stakes), solve_budget(is_slow));
            let error = MoveAnalyser { solver, judged, solve_budget }.error();
            error.iter().for_each(|moment| send(Finding::Moment(moment.clone())));
            turns.push(Turn { mover: position.to_move(), judged, error });
        }
        let evaluations = vec![evaluation(solver, position, before)];
        send(Finding::Evaluations { first: index, evaluations });
        send(Finding::Progress((positions.len() - index) as f32 / (positions.len() + 1) as f32));
        after = before.map(ForcedResult::opposite);
    }
    turns.reverse();
    let budget = Budget::milliseconds(clock, full * HIGHLIGHTS_TIME_SHARE);
    let game = JudgedGame { turns: &turns, result: settled.map(|(_, result)| result) };
    let highlights =
        [Player::Red, Player::Yellow].map(|side| game.highlights(solver, side, budget));
    // The large board points at a moment's first better move, which must be the one on its card.
    for fork in highlights.iter().flat_map(|side| &side.decisive) {
        if let Some(mut moment) = turns[fork.played.depth].error.clone() {
            moment.better.shared_sort_by_key(|&column| column != fork.better.first);
            send(Finding::Moment(moment));
        }
    }
    send(Finding::Summary(Summary { highlights: Box::new(highlights), settled }));
    send(Finding::Progress(1.0));
}

/// Solves for the forced result of the side to move, which is known to be no worse than `least`.
pub fn forced_result(
    solver: &mut Solver,
    board: Board,
    least: Option<ForcedResult>,
    budget: Budget,
) -> Result<ForcedResult, OutOfTime> {
    let mut proven = least.unwrap_or(ForcedResult::Loss);
    for better in [ForcedResult::Draw, ForcedResult::Win] {
        if better > proven {
            if !solver.reaches(board, better.least_score(), budget)? {
                break;
            }
            proven = better;
        }
    }
    Ok(proven)
}

fn result(position: &Position, forced_result: ForcedResult) -> Outcome {
    match forced_result {
        ForcedResult::Win => Outcome::Win(position.to_move()),
        ForcedResult::Draw => Outcome::Draw,
        ForcedResult::Loss => Outcome::Win(position.to_move().other()),
    }
}

fn evaluation(
    solver: &mut Solver,
    position: &Position,
    forced_result: Option<ForcedResult>,
) -> Evaluation {
    let board = Board::from(position);
    match (position.outcome(), forced_result.map(|forced_result| result(position, forced_result))) {
        (Some(outcome), _) => Evaluation::Over(outcome),
        (None, Some(Outcome::Draw)) => Evaluation::Level,
        (None, Some(Outcome::Win(winner))) => {
            let score = solver.score(board, SHORT_WIN_BUDGET).ok();
            Evaluation::Forced { winner, moves: score.map(|score| board.moves_to_win(score)) }
        }
        (None, None) => {
            let mut lookahead = Lookahead::new(Heuristic::Parity, ESTIMATE);
            let ratings = lookahead.deepen(board, board.playable(), u32::MAX);
            let lead = ratings.iter().map(|&(_, points)| points).max().unwrap_or(0);
            Evaluation::Estimate {
                red_lead: if position.to_move() == Player::Red { lead } else { -lead },
            }
        }
    }
}

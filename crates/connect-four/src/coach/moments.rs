//! Describes a player's error: what was played, what follows, and what was better.

use super::perspective::{Perspective, t_both_sides, t_one_side};
use fourfold_connect_four_rules::Column;
use fourfold_connect_four_rules::findings::{Cause, Contrast, ForcedResult, Moment, Stakes};
use fourfold_connect_four_rules::idea::Idea;
use fourfold_connect_four_rules::plan::{Approach, Plan, Trap};
use fourfold_study::coach::MomentText;
use fourfold_text::{sentences, t};

/// The ideas that a cause names, the main one first.
pub fn ideas(cause: Cause) -> Vec<Idea> {
    let mut ideas = match cause {
        Cause::MissedFour { .. } | Cause::MissedBlock { .. } => vec![Idea::Four],
        Cause::PlayedUnder { .. } | Cause::SpentThreat { .. } => vec![Idea::Under],
        Cause::Allowed(plan) | Cause::MissedWin(plan) => vec![plan.idea(), plan.trap.idea()],
        Cause::Opening(Some(Contrast::OwnFours { .. })) => vec![Idea::Centre, Idea::Opening],
        Cause::Opening(_) => vec![Idea::Opening],
        Cause::Answered { .. } | Cause::Unexplained => Vec::new(),
    };
    ideas.dedup();
    ideas
}

/// The title, explanation and outcome of an error. `mover` is the side that made it.
pub fn describe(moment: &Moment, mover: Perspective) -> MomentText {
    let cause = moment.explanation.reason.cause;
    let outcome = match cause {
        Cause::MissedBlock { cell, .. } | Cause::PlayedUnder { cell } => {
            Some(t_one_side!(mover.other(), c4_makes_four, column = cell.column.to_string()))
        }
        Cause::SpentThreat { .. } => Some(t_one_side!(mover.other(), c4_fills_cell)),
        Cause::Allowed(plan) => Some(trap(plan.trap, mover.other())),
        Cause::MissedWin(plan) => Some(trap(plan.trap, mover)),
        _ => None,
    };
    MomentText { title: title(cause), why: why(moment, mover), outcome }
}

fn title(cause: Cause) -> String {
    let kind = |plan: Plan| match plan.idea() {
        Idea::DoubleThreat | Idea::Stacked if !plan.is_visible() => "deep",
        idea => idea.into(),
    };
    match cause {
        Cause::MissedFour { .. } => t!(c4_title_missed_four),
        Cause::MissedBlock { .. } => t!(c4_title_missed_block),
        Cause::PlayedUnder { .. } => t!(c4_title_played_under),
        Cause::SpentThreat { .. } => t!(c4_title_spent_threat),
        Cause::Allowed(plan) => t!(c4_title_allowed, idea = kind(plan)),
        Cause::MissedWin(plan) => t!(c4_title_missed_win, idea = kind(plan)),
        Cause::Opening(_) => t!(c4_title_opening),
        Cause::Answered { .. } | Cause::Unexplained => t!(c4_title_unexplained),
    }
}

/// Says what the better move would have kept: a win, a draw, or a longer game.
pub fn alternative(moment: &Moment, mover: Perspective) -> String {
    let best = moment.better.first().map(Column::to_string).unwrap_or_default();
    match moment.explanation.reason.stakes.forfeit() {
        Some(ForcedResult::Win) => t_one_side!(mover, c4_could_have_won, column = &best),
        Some(_) => t_one_side!(mover, c4_could_have_drawn, column = &best),
        None => t!(c4_would_last_longer, column = &best),
    }
}

fn why(moment: &Moment, mover: Perspective) -> String {
    let (reason, rival) = (moment.explanation.reason, mover.other());
    let played = &moment.played.to_string();
    let best = moment.better.first().map(Column::to_string).unwrap_or_default();
    let alternative = || alternative(moment, mover);
    match reason.cause {
        Cause::MissedFour { cell } => {
            t_one_side!(mover, c4_missed_four, column = cell.column.to_string(), played = played)
        }
        Cause::MissedBlock { cell, in_vain } => sentences([
            t_both_sides!(
                mover,
                c4_missed_block,
                column = cell.column.to_string(),
                played = played
            ),
            if in_vain { t_one_side!(rival, c4_block_in_vain) } else { String::new() },
        ]),
        Cause::PlayedUnder { .. } => {
            sentences([t_both_sides!(mover, c4_played_under, played = played), alternative()])
        }
        Cause::SpentThreat { .. } => {
            sentences([t_both_sides!(mover, c4_spent_threat, played = played), alternative()])
        }
        Cause::Allowed(plan) => sentences([allowed(plan, moment.played, rival), alternative()]),
        Cause::MissedWin(plan) => sentences([
            t_one_side!(mover, c4_missed_win, played = played, first = plan.first.to_string()),
            winning(plan, mover),
            cost(reason.stakes, played, rival),
        ]),
        Cause::Opening(contrast) => {
            sentences([book_moves(played, &moment.better), compared(contrast, played, &best)])
        }
        Cause::Answered { .. } | Cause::Unexplained => {
            sentences([t!(c4_unexplained, played = played), alternative()])
        }
    }
}

/// Says how `winner` wins after the other side's move `played`.
pub fn allowed(plan: Plan, played: Column, winner: Perspective) -> String {
    let (played, first) = (played.to_string(), plan.first.to_string());
    let start = match plan.approach {
        Approach::AtOnce => {
            t_both_sides!(winner, c4_allowed_at_once, played = played, first = first)
        }
        Approach::Forcing => {
            t_both_sides!(winner, c4_allowed_forcing, played = played, first = first)
        }
        Approach::BestLine => sentences([
            t_both_sides!(winner, c4_allowed_in_time, played = played),
            best_line_words(plan),
        ]),
    };
    sentences([start, trap(plan.trap, winner)])
}

/// Says how a plan wins, following a sentence that has named its first move.
pub fn winning(plan: Plan, winner: Perspective) -> String {
    let start = match plan.approach {
        Approach::AtOnce => t!(c4_sets_trap),
        Approach::Forcing => t_one_side!(winner.other(), c4_starts_forcing),
        Approach::BestLine => best_line_words(plan),
    };
    sentences([start, trap(plan.trap, winner)])
}

fn best_line_words(plan: Plan) -> String {
    t!(c4_best_line, turns = plan.moves.saturating_sub(2))
}

fn trap(trap: Trap, winner: Perspective) -> String {
    match trap {
        Trap::Double(left, right) => {
            t_both_sides!(
                winner,
                c4_trap_double,
                left = left.column.to_string(),
                right = right.column.to_string()
            )
        }
        Trap::Stacked { lower } => {
            t_both_sides!(winner, c4_trap_stacked, column = lower.column.to_string())
        }
        Trap::NoSafeMove { cell, on_own_row } => {
            let row = cell.row.saturating_add(1);
            sentences([
                t_both_sides!(
                    winner,
                    c4_trap_no_safe_move,
                    column = cell.column.to_string(),
                    row = row
                ),
                if on_own_row {
                    t!(c4_own_row, row = row, odd = row % 2 == 1)
                } else {
                    String::new()
                },
            ])
        }
    }
}

/// Says what missing the win cost: time, the win, or the game.
fn cost(stakes: Stakes, played: &str, rival: Perspective) -> String {
    match stakes.after {
        Some(ForcedResult::Win) => t!(c4_cost_time, played = played),
        Some(ForcedResult::Draw) => t!(c4_cost_draw, played = played),
        Some(ForcedResult::Loss) => t_one_side!(rival, c4_cost_loss, played = played),
        None => String::new(),
    }
}

fn book_moves(played: &str, better: &[Column]) -> String {
    let mut named: Vec<_> = better.iter().take(3).map(Column::to_string).collect();
    named.sort();
    let name = |index: usize| named.get(index).cloned().unwrap_or_default();
    t!(
        c4_opening,
        played = played,
        count = named.len(),
        one = name(0),
        two = name(1),
        three = name(2)
    )
}

/// Says how the played opening move compares with the better one in possible fours.
fn compared(contrast: Option<Contrast>, column: &str, better: &str) -> String {
    match contrast {
        Some(Contrast::OwnFours { played, best }) => {
            t!(c4_opening_own_fours, played = column, few = played, better = better, many = best)
        }
        Some(Contrast::OpponentsFours { played, best }) => {
            t!(c4_opening_spoilt_fours, played = column, few = played, better = better, many = best)
        }
        None => t!(c4_opening_by_heart),
    }
}

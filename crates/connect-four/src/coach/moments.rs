//! Names a player's error, and says for an exercise how a forced win goes.

use super::perspective::{Perspective, t_both_sides, t_one_side};
use fourfold_connect_four_rules::Column;
use fourfold_connect_four_rules::findings::{Cause, Contrast};
use fourfold_connect_four_rules::idea::Idea;
use fourfold_connect_four_rules::plan::{Approach, Plan, Trap};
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

pub fn title(cause: Cause) -> String {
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
        Trap::NoSafeMove { cell, on_own_row } => sentences([
            t_both_sides!(winner, c4_trap_no_safe_move, column = cell.column.to_string()),
            if on_own_row { t!(c4_own_row, odd = cell.row % 2 == 0) } else { String::new() },
        ]),
    }
}

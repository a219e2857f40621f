//! What an exercise says: a hint, why an answer is right, and why another fails.

use super::moments::{allowed, winning};
use super::perspective::{Perspective, t_both_sides, t_one_side};
use fourfold_connect_four_rules::bitboard::Board;
use fourfold_connect_four_rules::findings::{Cause, Contrast, Reason};
use fourfold_connect_four_rules::idea::Idea;
use fourfold_connect_four_rules::{Column, Player, Position};
use fourfold_text::{sentences, t};

/// A hint that `idea` wins here. It names no move.
pub fn attack_hint(idea: Idea) -> String {
    t!(c4_nudge_attack, idea = <&str>::from(idea))
}

/// A hint that `attacker` threatens to win by `idea`. It names no move.
pub fn defence_hint(idea: Idea, attacker: Player) -> String {
    t!(c4_nudge_defend, idea = <&str>::from(idea), side = Perspective::of_reader(attacker).name())
}

/// The hint for an exercise made from an error with this cause.
pub fn hint(cause: Cause, mover: Player) -> String {
    match cause {
        Cause::MissedFour { .. } => attack_hint(Idea::Four),
        Cause::MissedWin(plan) => attack_hint(plan.idea()),
        Cause::MissedBlock { .. } => defence_hint(Idea::Four, mover.other()),
        Cause::PlayedUnder { .. } | Cause::SpentThreat { .. } => {
            defence_hint(Idea::Under, mover.other())
        }
        Cause::Allowed(plan) => defence_hint(plan.idea(), mover.other()),
        Cause::Opening(Some(Contrast::OwnFours { .. })) => attack_hint(Idea::Centre),
        Cause::Opening(_) | Cause::Answered { .. } | Cause::Unexplained => {
            attack_hint(Idea::Opening)
        }
    }
}

/// Says why `answer` is right.
pub fn merit(reason: &Reason, mover: Player, answer: Column) -> String {
    let (you, column) = (Perspective::of_reader(mover), answer.to_string());
    let rival = you.other().name();
    match reason.cause {
        Cause::MissedFour { .. } => t!(c4_hint_four, column = column),
        Cause::MissedBlock { .. } => t!(c4_hint_blocks, column = column),
        Cause::PlayedUnder { .. } => t!(c4_merit_stays_clear, column = column, rival = rival),
        Cause::SpentThreat { .. } => t!(c4_merit_keeps_threat, column = column),
        Cause::MissedWin(plan) if plan.first == answer => {
            sentences([t!(c4_merit_wins, column = column), winning(plan, you)])
        }
        Cause::MissedWin(_) => t!(c4_merit_wins, column = column),
        Cause::Allowed(_) if reason.stakes.forfeit().is_none() => {
            t!(c4_merit_lasts, column = column, rival = rival)
        }
        Cause::Opening(_) => t!(c4_merit_book, column = column),
        Cause::Allowed(_) | Cause::Answered { .. } | Cause::Unexplained => {
            t!(c4_merit_holds, column = column, rival = rival)
        }
    }
}

/// Says why `tried` is wrong.
pub fn objection(cause: Cause, mover: Player, tried: Column) -> String {
    let (you, played) = (Perspective::of_reader(mover), tried.to_string());
    let rival = you.other();
    match cause {
        Cause::MissedBlock { cell, .. } => {
            t_one_side!(rival, c4_makes_four, column = cell.column.to_string())
        }
        Cause::PlayedUnder { .. } => t_both_sides!(you, c4_played_under, played = played),
        Cause::SpentThreat { .. } => t_both_sides!(you, c4_spent_threat, played = played),
        Cause::Allowed(plan) => allowed(plan, tried, rival),
        Cause::Answered { reply, blocks, still_wins } => sentences([
            t!(
                c4_objection_reply,
                rival = rival.name(),
                column = reply.to_string(),
                blocks = blocks
            ),
            t!(c4_objection_win, kept = still_wins),
        ]),
        Cause::Opening(Some(Contrast::OwnFours { played: few, .. })) => {
            t!(c4_objection_few_fours, played = played, few = few)
        }
        Cause::Opening(_) => t!(c4_objection_not_in_book, played = played),
        Cause::MissedFour { .. } | Cause::MissedWin(_) | Cause::Unexplained => {
            t!(c4_objection_weaker, played = played)
        }
    }
}

/// Whether a drill on an error with this reason, made in `before`, teaches anything.
pub fn teaches(reason: &Reason, before: &Position) -> bool {
    reason.teaches(Board::from(before))
}

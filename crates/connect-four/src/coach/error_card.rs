//! The first card of a game that an error decided. It has room to explain one of its two pictures
//! in full, the loss or the win that was missed, and ends on a rule of thumb.

use super::moments::ideas;
use super::perspective::Perspective;
use super::pictures::{because, picture, sight};
use crate::game::ConnectFour;
use fourfold_common::findings::{Mark, MarkKind};
use fourfold_connect_four_rules::bitboard::Shape;
use fourfold_connect_four_rules::findings::{Cause, ForcedResult, Moment, Summary};
use fourfold_connect_four_rules::highlights::{Fork, Sequel, Sight, Slip};
use fourfold_connect_four_rules::idea::Idea;
use fourfold_connect_four_rules::plan::Approach;
use fourfold_connect_four_rules::teaching::{is_too_wide, slip};
use fourfold_connect_four_rules::{Cell, Outcome, Position};
use fourfold_study::coach::GameUnderReview;
use fourfold_study::story::{Card, CardKind, Verdict};
use fourfold_text::{sentences, t};

/// The card for `side`'s error. `None` if the review has no moment for it.
pub fn card(
    fork: &Fork,
    summary: &Summary,
    side: Perspective,
    game: &GameUnderReview<ConnectFour>,
) -> Option<Card<ConnectFour>> {
    let Fork { played, better } = fork;
    let error = game.moments.iter().find(|moment| moment.number == played.depth + 1)?;
    let shape = Shape::new(game.setup.size);
    let (reason, slip) = (error.explanation.reason, slip(error, shape));
    let is_win_told = matches!(slip, Some(Slip::MissedFour | Slip::MissedTrap))
        || better.sight.is_plan() && !played.sight.is_plan();
    let opens = opens_its_four(played, &game.history.position_at(played.depth));
    let rule = t!(c4_rule, rule = rule_of_thumb(fork, slip.or(opens.then_some(Slip::Under))));
    let claim = better_claim(better, error, lost_since(summary, error, side));
    // An opening's plan is too far off to learn from, so the words give the plain reason.
    let is_wide = is_too_wide(error, shape);
    let words = if is_wide && !played.sight.is_win() && better.sight.is_plan() {
        let claim = t!(c4_better_in_time, column = better.first.to_string());
        [
            t!(c4_played_off_centre, column = played.first.to_string()),
            t!(c4_next_time, claim = claim, rule = rule),
        ]
    } else if is_wide && played.sight.is_plan() {
        let claim = t!(c4_better_how, claim = claim, how = "more-fours");
        [
            t!(c4_played_wide, column = played.first.to_string(), rival = side.other().name()),
            t!(c4_next_time, claim = claim, rule = rule),
        ]
    } else if played.sight.is_win() && !is_win_told {
        let claim = better_in_brief(claim, better, error);
        [
            loss_in_full(played, error, side.other(), opens),
            t!(c4_next_time, claim = claim, rule = rule),
        ]
    } else {
        let sight = sight(better, side);
        let advice = t!(c4_because_next_time, claim = claim, sight = sight, rule = rule);
        [played_in_brief(played, error, side.other()), advice]
    };
    let plan = [played, better].iter().rposition(|sequel| sequel.sight.is_plan());
    let cause = reason.cause;
    Some(Card {
        kind: CardKind::Decided,
        title: t!(c4_card_decided, number = error.number, lost = was_lost(error)),
        depth: played.depth,
        pictures: vec![picture(played, Verdict::Worse), picture(better, Verdict::Better)],
        words: sentences(words),
        lesson: match cause {
            Cause::Allowed(_) | Cause::MissedWin(_) if plan.is_some() && reason.is_deep() => {
                Some(Idea::Parity)
            }
            _ => ideas(cause).first().copied(),
        },
        plan,
    })
}

/// Whether the game is proved to have been lost before the error. An unsolved one was not.
fn was_lost(error: &Moment) -> bool {
    error.explanation.reason.stakes.before == Some(ForcedResult::Loss)
}

/// The number of the earlier move since which `side` could never have saved the game.
fn lost_since(summary: &Summary, error: &Moment, side: Perspective) -> Option<usize> {
    let (discs, outcome) = summary.settled?;
    let is_earlier = (1..error.number).contains(&discs.into());
    (was_lost(error) && is_earlier && outcome == Outcome::Win(side.subject.other()))
        .then_some(discs.into())
}

/// Whether the move lets the opponent play on top, and so fill a cell of the four in `loss`.
fn opens_its_four(loss: &Sequel, before: &Position) -> bool {
    let Ok(Cell { column, row }) = before.landing(loss.first) else { return false };
    if row + 1 == before.size().rows() {
        return false;
    }
    let cell = Shape::new(before.size()).reading_index(Cell { column, row: row + 1 });
    let above = Mark { cell, kind: MarkKind::Involved };
    loss.sight.is_win() && loss.later.first() == Some(&column) && loss.marks.contains(&above)
}

/// What to do next time, as a variant of `c4-rule`.
fn rule_of_thumb(Fork { played, better }: &Fork, slip: Option<Slip>) -> &'static str {
    match (slip, better.sight) {
        (Some(slip), _) => slip.into(),
        (_, Sight::Taken) => "cut",
        (_, Sight::Trap(..)) => Slip::MissedTrap.into(),
        (_, Sight::Answering { .. }) => "wait",
        _ if matches!(played.sight, Sight::Trap(..)) => Slip::AllowedTrap.into(),
        _ if played.sight.is_plan() => "cut",
        _ => "wait",
    }
}

fn loss_in_full(loss: &Sequel, error: &Moment, winner: Perspective, opens: bool) -> String {
    let (column, rival) = (loss.first.to_string(), winner.name());
    let is_under = matches!(error.explanation.reason.cause, Cause::PlayedUnder { .. });
    let claim = match (loss.sight, &loss.later[..]) {
        (Sight::FourNext, _) if !is_under => t!(c4_played_ignores, column = column),
        (Sight::Answering { .. }, _) if opens => {
            t!(c4_played_opens_four, column = column)
        }
        (Sight::Answering { .. }, _) => t!(c4_played_allows_four, column = column),
        _ if is_under || loss.later == [loss.first] => {
            t!(c4_played_opens, column = column, rival = rival)
        }
        (_, [reply]) => {
            t!(c4_played_allows, column = column, rival = rival, reply = reply.to_string())
        }
        (Sight::Trap(_, Approach::Forcing), _) => t!(c4_played_allows_run, column = column),
        _ => t!(c4_played_allows_trap, column = column, rival = rival),
    };
    because(claim, sight(loss, winner))
}

fn played_in_brief(played: &Sequel, error: &Moment, rival: Perspective) -> String {
    let column = played.first.to_string();
    match played.sight {
        Sight::Wasted => t!(c4_played_wastes, column = column, rival = rival.name()),
        sight if sight.is_win() => {
            let is_trap = matches!(sight, Sight::Trap(..));
            t!(c4_played_loses, column = column, rival = rival.name(), trap = is_trap)
        }
        _ => t!(
            c4_played_too_deep,
            column = column,
            lost = error.explanation.reason.stakes.after == Some(ForcedResult::Loss)
        ),
    }
}

/// Says what the better move achieves. A tactic's defence is only called safe, as any win that it
/// keeps is not in the picture.
fn better_claim(better: &Sequel, error: &Moment, lost_since: Option<usize>) -> String {
    let reason = error.explanation.reason;
    let result = match (reason.stakes.forfeit(), better.sight) {
        _ if lost_since.is_some() => "lost",
        _ if was_lost(error) => "lost-already",
        (None, _) => "longer",
        (_, Sight::Answering { .. }) => "four",
        (_, Sight::Trap(_, Approach::Forcing)) => "run",
        (_, Sight::Trap(..)) => "trap",
        (_, sight) if !(reason.is_deep() || sight.is_win()) => "safe",
        (Some(ForcedResult::Win), _) => "win",
        _ => "draw",
    };
    let since = lost_since.unwrap_or_default();
    t!(c4_better_achieves, column = better.first.to_string(), result = result, since = since)
}

fn better_in_brief(claim: String, better: &Sequel, error: &Moment) -> String {
    let has_four = better.marks.iter().any(|mark| mark.kind == MarkKind::Involved);
    let how = match better.sight {
        // Saying that the game was lost already takes the room.
        _ if was_lost(error) => return claim,
        Sight::Taken if !has_four => "first",
        Sight::Taken if better.later.is_empty() => "blocks",
        Sight::Taken => "blocks-later",
        Sight::OutOfReach => "out-of-reach",
        Sight::Threat { .. } => "threat",
        _ => return claim,
    };
    t!(c4_better_how, claim = claim, how = how)
}

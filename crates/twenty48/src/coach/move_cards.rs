//! The cards that are about one move.

use super::pictures;
use super::reason_words::remedy_words;
use crate::game::Twenty48;
use crate::hint_words::{edge_name, swipe_name, tile_name};
use fourfold_study::story::{Card, CardKind, Verdict};
use fourfold_text::{sentences, t};
use fourfold_twenty48_rules::findings::{BestMove, Chances, Mistake, RecurringError};
use fourfold_twenty48_rules::habit::Habit;
use fourfold_twenty48_rules::tactics::contrast::{Contrast, Harm};
use fourfold_twenty48_rules::tactics::flaw::Flaw;

/// The error that lost a game, or that has cost most so far.
pub fn decisive(mistake: &Mistake, is_over: bool) -> Card<Twenty48> {
    let Contrast { harm, cure } = &mistake.contrast;
    let (goal, number) = (tile_name(mistake.chances.goal), mistake.number.to_string());
    let title = t!(card_error_title, over = is_over, goal = goal, number = number);
    let [way, tile, other, edge, forced] = names(harm);
    let harm = t!(
        card_harm,
        flaw = wording(harm),
        way = way,
        tile = tile,
        other = other,
        edge = edge,
        forced = forced
    );
    compared(CardKind::Decided, title, [harm, remedy_words(cure.remedy, cure.direction)], mistake)
}

pub fn habit(RecurringError { example, times }: &RecurringError) -> Card<Twenty48> {
    let Contrast { harm, cure } = &example.contrast;
    let habit = <&str>::from(Habit::of(harm.flaw));
    let title = t!(card_habit_title, habit = t!(habit_name, habit = habit), times = *times);
    let [way, tile, other, edge, forced] = names(harm);
    let instance = t!(
        card_habit_example,
        flaw = wording(harm),
        number = example.number.to_string(),
        way = way,
        better = swipe_name(cure.direction),
        tile = tile,
        other = other,
        edge = edge,
        forced = forced
    );
    compared(CardKind::Habit, title, [instance, t!(card_habit_advice, habit = habit)], example)
}

pub fn best_move(BestMove { number, cure, chances }: &BestMove, is_own: bool) -> Card<Twenty48> {
    let depth = number.saturating_sub(1);
    let caption = t!(card_caption_after, way = swipe_name(cure.direction));
    let gain = t!(card_best_chances, better = chances.better, worse = chances.worse);
    Card {
        kind: CardKind::BestMove,
        title: t!(card_best_title, you = is_own, number = number.to_string()),
        depth,
        pictures: vec![pictures::cure(caption, depth, cure, Verdict::Neither)],
        words: sentences([remedy_words(cure.remedy, cure.direction), gain]),
        lesson: None,
        plan: None,
    }
}

/// A card with what the played move leads to beside what the better one does.
fn compared(
    kind: CardKind,
    title: String,
    words: [String; 2],
    mistake: &Mistake,
) -> Card<Twenty48> {
    let (Contrast { harm, cure }, depth) = (&mistake.contrast, mistake.number.saturating_sub(1));
    let Chances { goal, better, worse } = mistake.chances;
    // Only the first card's title says which tile the chances are for.
    let caption = |direction, percent: u8| match (kind, swipe_name(direction)) {
        (CardKind::Decided, way) => {
            t!(card_caption_chance, way = way, percent = percent, goal = tile_name(goal))
        }
        (_, way) => t!(card_caption_after, way = way),
    };
    // A board that is more than the swipe's own result says so.
    let played = match &harm.steps[..] {
        [only] if only.arrival.is_none() => caption(harm.direction, worse),
        steps => {
            let (way, more) = (swipe_name(harm.direction), steps.len().saturating_sub(1));
            match kind {
                // The words point out the new tile, which leaves room to say what the chance is of.
                CardKind::Decided if more == 0 => caption(harm.direction, worse),
                CardKind::Decided => {
                    t!(card_caption_line_chance, way = way, percent = worse, more = more)
                }
                _ => t!(card_caption_line, way = way, more = more),
            }
        }
    };
    Card {
        kind,
        title,
        depth,
        pictures: vec![
            pictures::harm(played, depth, harm),
            pictures::cure(caption(cure.direction, better), depth, cure, Verdict::Better),
        ],
        words: sentences(words),
        lesson: Some(Habit::of(harm.flaw).idea()),
        plan: None,
    }
}

/// Which of a card's wordings tells the harm.
fn wording(harm: &Harm) -> &'static str {
    match harm.flaw {
        _ if harm.was_walled_in => "stays-buried",
        Flaw::BlocksTile { .. } => "buries-tile",
        Flaw::RisksJam { .. } if harm.steps.len() == 1 => "risks-end",
        flaw => flaw.into(),
    }
}

/// The names of the swipe, of its flaw's two tiles and edge, and of the swipe that leaves that edge.
/// Each wording uses only what its flaw has, so the other values are never shown.
fn names(harm: &Harm) -> [String; 5] {
    let (tile, other, edge) = match harm.flaw {
        Flaw::LeavesCorner { tile, edge, .. } | Flaw::LiftsTile { tile, edge } => (tile, 0, edge),
        Flaw::ForcesSwipe { edge, .. } | Flaw::LoosensEdge { edge } => (harm.tile, 0, edge),
        Flaw::BlocksTile { small: tile, .. }
        | Flaw::MissesCorner { tile }
        | Flaw::RisksCorner { tile, .. }
        | Flaw::BuriesTile { tile }
        | Flaw::MissesMerge { tile }
        | Flaw::SplitsPair { tile }
        | Flaw::BreaksChain { tile } => (tile, tile.saturating_add(1), harm.direction),
        Flaw::RisksEnd { .. } | Flaw::RisksJam { .. } | Flaw::Scatters | Flaw::Crowds { .. } => {
            (0, 0, harm.direction)
        }
    };
    [
        swipe_name(harm.direction),
        tile_name(tile),
        tile_name(other),
        edge_name(edge),
        swipe_name(edge.opposite()),
    ]
}

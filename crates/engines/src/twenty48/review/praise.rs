//! Finds the player's best move.

use super::errors::ConfirmedError;
use super::explain;
use super::judge::Judge;
use super::survey::Survey;
use crate::twenty48::hint::Adviser;
use fourfold_common::findings::Grade;
use fourfold_common::order::SharedSort;
use fourfold_twenty48_rules::Direction;
use fourfold_twenty48_rules::findings::{BestMove, Moment};
use fourfold_twenty48_rules::replay::Replayed;
use fourfold_twenty48_rules::tactics::contrast::{self, Cure};
use fourfold_twenty48_rules::tactics::flaw::percent;
use fourfold_twenty48_rules::tactics::remedy::Remedy;
use fourfold_twenty48_rules::tactics::shape::Swipe;
use std::mem::discriminant;

/// A move gets a closer look if every other looks to cost at least this.
const LEAST_GAIN: f32 = 0.03;
/// How many moves get that look.
const CANDIDATES: usize = 4;
/// This many moves at the end of a lost game are never praised.
const LAST_MOVES: usize = 10;

/// The move that gained most over every other, among those that the hint would have given and
/// whose point can be shown. It makes another point than the first of the errors `on_cards`, and
/// goes against none of them.
pub fn best_move(
    judge: &Judge,
    adviser: &mut Adviser,
    game: &Replayed,
    survey: &Survey,
    on_cards: &[&ConfirmedError],
) -> Option<BestMove> {
    let others = |played: Swipe| {
        Direction::ALL
            .into_iter()
            .filter(move |&way| way != played.direction)
            .filter_map(move |way| Swipe::new(&played.before, way))
    };
    let told = on_cards.first().map(|error| discriminant(&error.contrast.cure.remedy));
    let point = |index: usize, next_best: &Swipe, points: u8| {
        let played = &game.turns[index].swipe;
        let (_, contrast) = contrast::find(next_best, played, survey.homes[index], points)?;
        Some(contrast.cure)
            .filter(|cure| is_a_find(cure) && Some(discriminant(&cure.remedy)) != told)
    };
    let gain = |index: usize| {
        let played = game.turns[index].swipe;
        let mut flaws = on_cards.iter().map(|error| Some(error.flaw())).chain([None]);
        if flaws.any(|flaw| contrast::contradicts(&played, flaw)) {
            return None;
        }
        let chance = |swipe: &Swipe| survey.estimates[index].after(swipe.direction);
        let next_best = others(played).max_by(|a, b| chance(a).total_cmp(&chance(b)))?;
        let gain = Some(chance(&played) - chance(&next_best)).filter(|&gain| gain >= LEAST_GAIN)?;
        point(index, &next_best, percent(gain)).map(|_| (gain, index))
    };
    let count = game.turns.len().saturating_sub(if game.end.is_stuck() { LAST_MOVES } else { 0 });
    let mut gains: Vec<_> = (0..count).filter_map(gain).collect();
    gains.shared_sort_by(|a, b| b.0.total_cmp(&a.0));
    gains.into_iter().take(CANDIDATES).find_map(|(_, index)| {
        let played = game.turns[index].swipe;
        adviser.hint(&played.before).filter(|hint| hint.direction == played.direction)?;
        let compare = |other: Swipe| {
            Some((judge.compare(adviser, &played, &other)?.notable(&played.before)?, other))
        };
        let compared: Vec<_> = others(played).map(compare).collect::<Option<_>>()?;
        let (chances, next_best) = compared.into_iter().min_by_key(|(chances, _)| chances.gap())?;
        Some(BestMove {
            number: index + 1,
            cure: point(index, &next_best, chances.gap())?,
            chances,
        })
    })
}

/// Whether the move did more than leave things where they were.
fn is_a_find(cure: &Cure) -> bool {
    matches!(
        cure.remedy,
        Remedy::TakesCorner { .. }
            | Remedy::Makes { .. }
            | Remedy::LinesUp { .. }
            | Remedy::Links { .. }
            | Remedy::Locks { .. }
            | Remedy::LeavesPair { .. }
    )
}

pub fn moment(best: &BestMove, game: &Replayed) -> Moment {
    let played = &game.turns[best.number - 1].swipe;
    Moment {
        number: best.number,
        grade: Grade::Good,
        played: played.direction,
        better: Vec::new(),
        explanation: explain::good_move(played, best.chances),
        makes_drill: false,
    }
}

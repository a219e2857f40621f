//! Finds one thing that the player did well.

use super::explain;
use super::judge::{Estimate, Judge};
use crate::twenty48::hint::Adviser;
use fourfold_common::findings::Grade;
use fourfold_twenty48_rules::findings::{Moment, Praise};
use fourfold_twenty48_rules::replay::{Replayed, Turn};
use fourfold_twenty48_rules::tactics::merit::{self, Merit};
use fourfold_twenty48_rules::tactics::shape::{BIG, HomeCorner, Swipe, top};

/// A move is praised when every other would have cost at least this.
const LEAST_GAIN: f32 = 0.02;
/// The gain must also be at least this many standard errors.
const SURE: f32 = 3.0;
/// How many moves get a closer look.
const CANDIDATES: usize = 4;
/// This many moves at the end of a lost game are never praised.
const LAST_MOVES: usize = 10;
/// A corner held for this many moves is worth praising.
const LONG_HOLD: usize = 30;

/// The move that gained most over the next best, among those that the hint would have given.
pub fn best_move(
    judge: &Judge,
    adviser: &mut Adviser,
    game: &Replayed,
    estimates: &[Estimate],
) -> Option<Moment> {
    let gain = |(index, (turn, estimate)): (usize, (&Turn, &Estimate))| {
        let chance = |swipe: &Swipe| estimate.after(swipe.direction);
        let others = Swipe::all(&turn.swipe.before).filter(|other| *other != turn.swipe);
        let next_best = others.max_by(|a, b| chance(a).total_cmp(&chance(b)))?;
        let gain = chance(&turn.swipe) - chance(&next_best);
        (gain >= LEAST_GAIN).then_some((gain, index, next_best))
    };
    let count = game.turns.len().saturating_sub(if game.end.is_stuck() { LAST_MOVES } else { 0 });
    let mut gains: Vec<_> =
        game.turns.iter().zip(estimates).take(count).enumerate().filter_map(gain).collect();
    gains.sort_by(|a, b| b.0.total_cmp(&a.0));
    gains.retain(|(_, index, _)| has_plain_merit(&game.turns[*index].swipe));
    gains.into_iter().take(CANDIDATES).find_map(|(_, index, next_best)| {
        let played = &game.turns[index].swipe;
        adviser.hint(&played.before).filter(|hint| hint.direction == played.direction)?;
        let comparison = judge.compare(adviser, played, &next_best)?;
        (comparison.gap() >= LEAST_GAIN.max(SURE * comparison.error)).then(|| Moment {
            number: index + 1,
            grade: Grade::Good,
            played: played.direction,
            better: Vec::new(),
            explanation: explain::good_move(played, comparison),
            key_rank: None,
            makes_drill: false,
        })
    })
}

/// Whether a player would see what was good about the move.
fn has_plain_merit(swipe: &Swipe) -> bool {
    match merit::find(swipe) {
        Merit::AvoidsEnd | Merit::TakesCorner { .. } | Merit::LocksEdge { .. } => true,
        Merit::Merges { tile, .. } | Merit::LinesUp { tile, .. } => tile + 1 >= BIG,
        _ => false,
    }
}

/// Picks what to praise. A corner held for most of the game comes first, unless `lost_corners` says
/// that losing it was the costliest habit.
pub fn choose(game: &Replayed, best_move: Option<&Moment>, lost_corners: bool) -> Option<Praise> {
    let holds =
        |turn: &Turn| HomeCorner::of(&turn.swipe.before).is_some() && !turn.swipe.leaves_corner();
    let moves = game.turns.split(|turn| !holds(turn)).map(<[Turn]>::len).max().unwrap_or(0);
    let held = (moves >= LONG_HOLD).then_some(Praise::HeldCorner { moves });
    let tile = top(&game.end);
    let made = game.turns.iter().rposition(|turn| turn.goal() == tile).filter(|_| tile >= BIG);
    held.filter(|_| !lost_corners && 2 * moves >= game.turns.len())
        .or(best_move.map(|moment| Praise::Move(moment.number)))
        .or(held)
        .or(made.map(|index| Praise::MadeTile { tile, number: index + 1 }))
}

//! Picks the fallible player who plays most like the one under review.

use super::to_bitboard;
use crate::twenty48::expert::search::{Search, SearchDepth};
use crate::twenty48::fallible::player::FalliblePlayer;
use crate::twenty48::fallible::table::CoachTable;
use fourfold_twenty48_rules::Board;
use fourfold_twenty48_rules::findings::Strength;
use fourfold_twenty48_rules::replay::Replayed;
use fourfold_twenty48_rules::tactics::shape::top;

/// A player is level with a strength if their moves add at most this many times the danger that its
/// moves add. Like `FAR_BEHIND`, it allows for the guide's bias towards its own style.
const LEVEL: f32 = 1.1;
/// From this ratio on, a player is far behind a strength.
const FAR_BEHIND: f32 = 2.0;
/// Fewer moves than this say too little of how someone plays.
const TELLING_MOVES: usize = 30;

/// The strength that is named for a board's top tile, or the nearest.
pub fn named_for(board: &Board) -> Strength {
    Strength::ALL.into_iter().rfind(|it| it.tile() <= top(board)).unwrap_or(Strength::To256)
}

/// The strength that fits a game. It starts from the one that is named for the game's top tile, and
/// adjusts that by how the moves that were played compare with that strength's own on the same
/// boards.
pub fn strength(guide: &CoachTable, search: &mut Search<CoachTable>, game: &Replayed) -> Strength {
    let last = Strength::ALL.len() - 1;
    let named = named_for(&game.end) as usize;
    if game.turns.len() < TELLING_MOVES {
        return Strength::ALL[named];
    }
    let ratios = danger_ratios(guide, search, game);
    // A game that goes on has not shown how far it will get.
    let highest = if game.end.is_stuck() { last.min(named + 1) } else { last };
    Strength::ALL[match ratios[named] >= FAR_BEHIND {
        true => named.saturating_sub(1),
        false => (named..highest).find(|&index| ratios[index + 1] > LEVEL).unwrap_or(highest),
    }]
}

/// For each strength, the danger that the game's moves added, divided by the danger that the
/// strength's own moves would have added.
fn danger_ratios(
    guide: &CoachTable,
    search: &mut Search<CoachTable>,
    game: &Replayed,
) -> [f32; Strength::ALL.len()] {
    let (mut played, mut expected) = (0.0, [f32::EPSILON; Strength::ALL.len()]);
    for turn in &game.turns {
        let before = to_bitboard(&turn.swipe.before);
        let moves = search.rate(before, SearchDepth::Thorough(2));
        let added = |slid| {
            let rated = moves.iter().find(|rated| rated.slid == slid);
            rated.map_or(0.0, |rated| rated.danger - moves[0].danger)
        };
        played += added(to_bitboard(&turn.swipe.slid));
        for (total, strength) in expected.iter_mut().zip(Strength::ALL) {
            *total += FalliblePlayer::new(guide, strength).expected_value(before, added);
        }
    }
    expected.map(|expected| played / expected)
}

//! Each move's chance of the next big tile, for the viewer. The estimates are a review's own.

use super::hint::Adviser;
use super::review::judge::Judge;
use super::solver;
use fourfold_common::order::SharedSort;
use fourfold_twenty48_rules::Board;
use fourfold_twenty48_rules::hint::RatedMove;
use fourfold_twenty48_rules::next_tile::{MoveChance, NextTile};
use fourfold_twenty48_rules::tactics::merit;
use fourfold_twenty48_rules::tactics::shape::Swipe;

/// Two estimates within this of each other are level.
const SEARCH_NOISE: f32 = 0.001;
/// The same for playouts, whose difference has a standard error of up to a point.
const PLAYOUT_NOISE: f32 = 0.03;

/// `None` when there is no move, or the adviser lacks a file that the board or the judge needs.
pub fn chances(judge: &Judge, adviser: &mut Adviser, board: &Board) -> Option<NextTile> {
    let (estimates, proved) = (judge.estimate_closely(adviser, board)?, solver::solve(board));
    let chance = |&RatedMove { direction, .. }: &RatedMove| {
        let bounds = proved[direction as usize]?;
        let chance = judge.within(bounds, estimates.after(direction));
        Some(MoveChance { direction, chance, is_exact: bounds.is_exact() })
    };
    let mut moves: Vec<_> = adviser.hint(board)?.choices.iter().filter_map(chance).collect();
    let player = judge.strength();
    rank(&mut moves, if player.is_some() { PLAYOUT_NOISE } else { SEARCH_NOISE });
    let merit = merit::find(&Swipe::new(board, moves.first()?.direction)?);
    Some(NextTile { moves, merit, player })
}

/// Sorts moves that are in the hint's order by their chances. The hint's move stays first unless
/// another is really better: estimates that are above its own by mere `noise` are made level with it.
fn rank(moves: &mut [MoveChance], noise: f32) {
    let Some(&advised) = moves.first() else { return };
    let is_level = |other: &MoveChance| {
        let allowed = if advised.is_exact || other.is_exact { 0.0 } else { noise };
        other.chance <= advised.chance + allowed
    };
    if moves.iter().all(is_level) {
        moves.iter_mut().for_each(|it| it.chance = it.chance.min(advised.chance));
    }
    moves.shared_sort_by(|a, b| b.chance.total_cmp(&a.chance));
}

#[cfg(test)]
mod tests {
    use super::*;
    use fourfold_twenty48_rules::Direction::{self, Left, Right, Up};

    fn ranked(chances: [(f32, bool); 3]) -> [(Direction, f32); 3] {
        let mut moves = [0, 1, 2].map(|way| {
            let (chance, is_exact) = chances[way];
            MoveChance { direction: Direction::ALL[way], chance, is_exact }
        });
        rank(&mut moves, 0.03);
        moves.map(|it| (it.direction, it.chance))
    }

    #[test]
    fn the_hints_move_leads_unless_another_is_proved_or_clearly_better() {
        let by_noise = ranked([(0.5, false), (0.4, false), (0.52, false)]);
        assert_eq!(by_noise, [(Left, 0.5), (Right, 0.5), (Up, 0.4)]);
        let clearly = ranked([(0.5, false), (0.6, false), (0.52, false)]);
        assert_eq!(clearly, [(Up, 0.6), (Right, 0.52), (Left, 0.5)]);
        let proved = ranked([(0.99, false), (1.0, true), (1.0, true)]);
        assert_eq!(proved, [(Up, 1.0), (Right, 1.0), (Left, 0.99)]);
        assert_eq!(ranked([(0.0, true), (0.0, true), (0.01, false)])[0], (Right, 0.01));
    }
}

//! Splits one turn into skill and luck.

use super::game::Turn;
use crate::games::twenty48::engine::bitboard::Bitboard;
use crate::games::twenty48::engine::player::Player;
use crate::games::twenty48::engine::search::{Rated, Reach};
use crate::games::twenty48::rules::Direction;
use crate::kit::review::Grade;

/// The added danger from which a move earns each grade.
const GRADES: [(f32, Grade); 3] =
    [(0.10, Grade::Blunder), (0.02, Grade::Mistake), (0.001, Grade::Inaccuracy)];
/// The judge cannot tell apart dangers closer than this share of the smaller…
const NOISE: f32 = 0.1;
/// …or than this, whichever is less.
const MOST_NOISE: f32 = 0.01;

/// How the move that was played compares with the others.
pub struct Verdict {
    /// The legal moves, safest first.
    moves: Vec<Rated>,
    played: f32,
    /// The points that no danger at all would be worth.
    pub stake: f32,
}

impl Verdict {
    pub fn of(player: &mut Player, turn: &Turn, depth: u8) -> Self {
        let moves = player.rate(&turn.before, Reach::Thorough(depth));
        let played = moves.iter().find(|rated| rated.direction == turn.direction);
        let played = played.map_or(1.0, |rated| rated.danger);
        Self { moves, played, stake: player.forecast.stake(&turn.before) }
    }

    /// The danger before the move, with best play.
    pub fn danger(&self) -> f32 {
        self.moves.first().map_or(1.0, |best| best.danger)
    }

    pub fn added_danger(&self) -> f32 {
        self.played - self.danger()
    }

    pub fn cost(&self) -> f32 {
        self.stake * self.added_danger()
    }

    pub fn had_choice(&self) -> bool {
        self.moves.len() > 1
    }

    pub fn is_sound(&self) -> bool {
        self.is_as_good_as_best(self.played)
    }

    pub fn grade(&self) -> Option<Grade> {
        let earned = GRADES.into_iter().find(|&(least, _)| self.added_danger() >= least);
        earned.filter(|_| !self.is_sound()).map(|(_, grade)| grade)
    }

    /// The best move, then any that are as good.
    pub fn best_moves(&self) -> Vec<Direction> {
        let best = self.moves.iter().filter(|rated| self.is_as_good_as_best(rated.danger));
        best.map(|rated| rated.direction).collect()
    }

    fn is_as_good_as_best(&self, danger: f32) -> bool {
        let least = self.danger();
        danger - least <= (NOISE * least).min(MOST_NOISE)
    }
}

/// What a new tile gave or took, in points.
#[derive(Clone, Copy, Debug, Default)]
pub struct Luck {
    pub points: f32,
    /// The variance of `points` over all the tiles that could have come.
    pub variance: f32,
}

impl Luck {
    /// Every possible tile is valued alike before the real one is looked at, so the mean is zero.
    pub fn of(player: &mut Player, turn: &Turn, stake: f32) -> Self {
        let slid = Bitboard::new(turn.slid.exponents());
        let dangers = player.search.arrival_dangers(slid, 2);
        let outcomes =
            || slid.arrivals().zip(&dangers).map(|((_, chance), &danger)| (chance, danger));
        let expected: f32 = outcomes().map(|(chance, danger)| chance * danger).sum();
        let points = |danger: f32| stake * (expected - danger);
        let cells_before = turn.slid.empty_cells().filter(|&cell| cell < turn.tile.cell).count();
        Self {
            points: points(dangers[2 * cells_before + usize::from(turn.tile.exponent - 1)]),
            variance: outcomes().map(|(chance, danger)| chance * points(danger).powi(2)).sum(),
        }
    }
}

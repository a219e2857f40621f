//! Scripted players, for measuring the coach. None shares a rule or a weight with those that the
//! coach was trained on.

use crate::replay::{Replayed, Step};
use crate::tactics::shape::{Swipe, at, neighbours, top};
use crate::{Board, Direction, Position, Size};
use Direction::{Down, Left, Right, Up};
use fourfold_common::random::Random;

/// One move in this many is random.
const RANDOM_MOVE_ODDS: u32 = 50;

/// A player that follows a simple fixed strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub enum ScriptedPlayer {
    /// Swipes down if it can, or else left, right, up.
    Rote,
    /// Takes the most points, and swipes up only when it must.
    Greedy,
    /// Keeps no corner, and looks two swipes ahead for empty cells and for neighbours of like size.
    Roomy,
    /// Looks two swipes ahead to keep its tiles in a snake from the top right corner.
    Snake,
}

impl ScriptedPlayer {
    pub const ALL: [Self; 4] = [Self::Rote, Self::Greedy, Self::Roomy, Self::Snake];

    pub fn choose(self, board: &Board, random: &mut Random) -> Option<Direction> {
        // Of equally good moves, `max_by_key` takes the last.
        let legal = [Up, Right, Left, Down].into_iter().filter_map(|way| Swipe::new(board, way));
        let legal: Vec<Swipe> = legal.collect();
        if random.below(RANDOM_MOVE_ODDS) == 0 {
            return random.pick(&legal).map(|swipe| swipe.direction);
        }
        let ahead = |swipe: &Swipe, liking: fn(&Board) -> i64| {
            let next = Swipe::all(&swipe.slid).map(|next| liking(&next.slid)).max();
            liking(&swipe.slid) + next.unwrap_or(0)
        };
        let liking = |swipe: &&Swipe| match self {
            Self::Rote => 0,
            Self::Greedy if swipe.direction == Up => -1,
            Self::Greedy => board.slide(swipe.direction).map_or(0, |slide| slide.points as i64),
            Self::Roomy => ahead(swipe, room),
            Self::Snake => ahead(swipe, winding),
        };
        legal.iter().max_by_key(liking).map(|swipe| swipe.direction)
    }

    /// Plays the 4×4 game of this seed to its end.
    pub fn play(self, seed: u64) -> Replayed {
        let mut random = Random::new(!seed);
        play(Position::new(Size::STANDARD, seed), |board| self.choose(board, &mut random))
    }
}

/// Plays from `position` until `choose` gives no legal move.
pub fn play(
    mut position: Position,
    mut choose: impl FnMut(&Board) -> Option<Direction>,
) -> Replayed {
    let mut game = Replayed { turns: Vec::new(), end: position.board };
    while let Some(direction) = choose(&position.board) {
        let Some(next) = position.play(direction) else { break };
        let step = next.newest.map(|tile| Step(direction, tile.cell as u8, tile.exponent));
        game.turns.extend(step.and_then(|step| step.play(&position.board)));
        position = next;
    }
    Replayed { end: position.board, ..game }
}

/// A swipe that takes a 256 or more from its corner to no corner, where another swipe keeps it
/// there, scores no less and leaves two cells free. The rule is independent of the coach's tables.
pub fn needless_loss(board: &Board) -> Option<Direction> {
    let points = |swipe: &Swipe| board.slide(swipe.direction).map_or(0, |slide| slide.points);
    let keeps = |swipe: &Swipe| !swipe.leaves_corner() && swipe.slid.empty_cells().count() >= 2;
    let kept = Swipe::all(board).filter(keeps).map(|swipe| points(&swipe)).max()?;
    let is_needless = |swipe: &Swipe| {
        let is_cornered = [0, 3, 12, 15].iter().any(|&cell| at(&swipe.slid, cell) >= top(board));
        swipe.leaves_corner() && !is_cornered && points(swipe) <= kept
    };
    Swipe::all(board).find(is_needless).map(|swipe| swipe.direction).filter(|_| top(board) >= 8)
}

/// Scores a board higher for empty cells, and lower for differences between neighbours.
fn room(board: &Board) -> i64 {
    let steps = (0..16).filter(|&cell| at(board, cell) != 0).flat_map(|cell| {
        let others =
            neighbours(board, cell).map(|other| at(board, other)).filter(|&other| other != 0);
        others.map(move |other| i64::from(other.abs_diff(at(board, cell))))
    });
    8 * board.empty_cells().count() as i64 - steps.sum::<i64>()
}

/// Scores a board by how well its tiles follow a snake from the top right corner, and by `room`.
fn winding(board: &Board) -> i64 {
    const PLACES: [i64; 16] = [60, 80, 110, 160, 40, 28, 20, 14, 4, 6, 8, 10, 3, 2, 1, 0];
    let wound: i64 = board.values().zip(PLACES).map(|(tile, place)| tile as i64 * place).sum();
    wound + 40 * room(board)
}

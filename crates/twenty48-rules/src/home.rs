//! The corner where a player has been building, which only the moves so far can tell.

use crate::replay::Replayed;
use crate::tactics::shape::{HomeCorner, Swipe, at, top};

/// How many of the latest boards are looked at.
const RECENT_BOARDS: usize = 60;
/// A corner is home only if it held the biggest tile on this many of them.
const LEAST_BOARDS: usize = 15;

/// For each move, the cell of the corner that has lately held the biggest tile most often. A game
/// from a given board is taken to have been played towards that board.
pub fn usual_corners(game: &Replayed) -> Vec<Option<usize>> {
    let corner = |board| HomeCorner::of(&board).map(|home| home.corner);
    let earlier = std::iter::repeat_n(corner(game.start()), RECENT_BOARDS - 1);
    let held: Vec<_> =
        earlier.chain(game.turns.iter().map(|turn| corner(turn.swipe.before))).collect();
    let usual = |recent: &[Option<usize>]| {
        let times = |cell| recent.iter().filter(|&&held| held == Some(cell)).count();
        let (times, cell) = [0, 3, 12, 15].map(|cell| (times(cell), cell)).into_iter().max()?;
        (times >= LEAST_BOARDS).then_some(cell)
    };
    held.windows(RECENT_BOARDS).map(usual).collect()
}

/// Whether the move brings the biggest tile back to the corner in this cell.
pub fn returns_to(corner: usize, swipe: &Swipe) -> bool {
    let biggest = top(&swipe.before);
    at(&swipe.before, corner) < biggest && at(&swipe.slid, corner) >= biggest
}

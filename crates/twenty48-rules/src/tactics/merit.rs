//! Finds what is good about a move, for hints and reviews to give as a reason.

use super::shape::{BIG, HomeCorner, Swipe, lined_up, top};
use super::threat::risk;
use crate::Direction;
use serde::{Deserialize, Serialize};

/// What a move does well. Tiles are exponents, and `cornered` is the biggest tile if the move
/// keeps it in its corner. Drills store it, so released names must stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Merit {
    /// No other move is legal.
    OnlyMove,
    /// It gives up the corner. Unless that is forced, the moves that keep the corner are clearly
    /// worse.
    LeavesCorner { tile: u8, is_forced: bool },
    /// The next tile cannot end the game, as it could after another move.
    AvoidsEnd,
    /// It brings the biggest tile into a corner.
    TakesCorner { tile: u8 },
    /// It joins two of `tile`.
    Merges { tile: u8, cornered: Option<u8> },
    /// It gets two of `tile` ready to be joined, which were not before.
    LinesUp { tile: u8, cornered: Option<u8> },
    /// It leaves `edge` full and without a pair, so that the edge cannot slide.
    LocksEdge { edge: Direction },
    /// It keeps the biggest tile in its corner.
    KeepsCorner { tile: u8 },
    /// None of the above applies, but the search finds it the safest.
    Safest,
}

/// The most important merit of the move.
pub fn find(swipe: &Swipe) -> Merit {
    let others: Vec<Swipe> = Swipe::all(&swipe.before).filter(|other| other != swipe).collect();
    let home = HomeCorner::of(&swipe.before);
    if others.is_empty() {
        return Merit::OnlyMove;
    }
    if swipe.leaves_corner() {
        let is_forced = others.iter().all(Swipe::leaves_corner);
        return Merit::LeavesCorner { tile: top(&swipe.before), is_forced };
    }
    if risk(&swipe.slid) == 0.0 && others.iter().any(|other| risk(&other.slid) > 0.0) {
        return Merit::AvoidsEnd;
    }
    if let (None, Some(taken)) = (home, HomeCorner::of(&swipe.slid)) {
        return Merit::TakesCorner { tile: taken.exponent };
    }
    let cornered = home.map(|home| home.exponent).filter(|&tile| tile == top(&swipe.slid));
    let was_ready = lined_up(&swipe.before).map(|pair| pair.exponent);
    let ready = lined_up(&swipe.slid).filter(|pair| Some(pair.exponent) != was_ready);
    let merged = swipe.largest_merge();
    let locked = home.filter(|home| {
        home.is_locked(&swipe.slid)
            && !home.is_locked(&swipe.before)
            && others.iter().any(|other| !home.is_locked(&other.slid))
    });
    let merges =
        merged.map(|pair| (pair.exponent + 1, Merit::Merges { tile: pair.exponent, cornered }));
    let lines_up =
        ready.map(|pair| (pair.exponent, Merit::LinesUp { tile: pair.exponent, cornered }));
    // The largest tile decides: the one that a merge makes, or the one that is lined up. A locked
    // edge counts as a 16.
    let locks = locked.map(|home| (BIG - 1, Merit::LocksEdge { edge: home.edge }));
    let weightiest = [lines_up, locks, merges].into_iter().flatten().max_by_key(|&(size, _)| size);
    let keeps = cornered.map(|tile| Merit::KeepsCorner { tile });
    weightiest.map(|(_, merit)| merit).or(keeps).unwrap_or(Merit::Safest)
}

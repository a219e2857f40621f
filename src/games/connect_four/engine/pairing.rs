//! Proofs without search: the player who has just moved answers every drop from now on.
//!
//! The follower pairs the free cells of each column from the top down and always takes the upper
//! cell of a pair. Where a column leaves its lowest cell over, the follower answers that drop with
//! the leftover of another column. A column ends at a follower's threat on an upper cell, since
//! the game ends there. If the leader's share holds no four, the leader cannot win.

use super::board::{Board, Cells, Score, each};

/// The least score that the follower is sure of, if following up cannot lose.
/// The leader is the side to move and has no four to complete at once.
#[inline(always)]
pub fn follower_score(board: Board, follower_threats: Cells, room: i32) -> Option<Score> {
    let even = board.shape.even_rows;
    if room % 2 == 0 {
        return follow(board, follower_threats, even, board.shape.all);
    }
    // The pairs come out only if a threat on an odd row cuts one column short.
    each(follower_threats & !even & !board.playable()).find_map(|threat| {
        let column = board.shape.column(board.shape.locate(threat).column);
        follow(board, follower_threats, even ^ column, !column | (2 * threat - 1))
    })
}

/// `upper` holds the upper cell of each pair, and `paired` the cells that take part.
#[inline(always)]
fn follow(board: Board, follower_threats: Cells, upper: Cells, paired: Cells) -> Option<Score> {
    let (shape, free) = (board.shape, board.free() & paired);
    let claimed = free & upper & !board.playable();
    let ends = follower_threats & claimed;
    let reachable = free & shape.below(ends);
    let share = board.mine | (reachable & !claimed);

    if shape.has_four(share) {
        // Of exactly two leftovers the leader gets only one.
        let leftovers = reachable & upper & board.playable();
        let second = leftovers & leftovers.wrapping_sub(1);
        if second == 0
            || second & (second - 1) != 0
            || shape.has_four(share ^ second)
            || shape.has_four(share ^ leftovers ^ second)
        {
            return None;
        }
    }
    Some(if ends == 0 {
        Score::from(shape.has_four(board.theirs() | claimed))
    } else {
        // At the latest, the follower wins once every reachable cell is filled.
        (board.free() & !reachable).count_ones().div_ceil(2) as Score
    })
}

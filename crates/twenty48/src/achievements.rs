//! The achievements that the page celebrates during a game.

use crate::bests::{Bests, Milestone, is_new_best, milestones, new_top_tile};
use crate::game::Twenty48;
use fourfold_core::playthrough::Playthrough;
use fourfold_twenty48_rules::Position;

/// Something that a move achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Achievement {
    /// The tile that wins.
    Goal(u64),
    /// A tile that the player has never made before.
    FirstTile(u64),
    ChallengeBeaten,
    NewBest,
}

/// The greatest achievement of the move that led here from `before`. A beaten challenge or best
/// score is reported again when the game ends.
pub fn achievement(
    game: &Playthrough<Twenty48>,
    others: &Bests,
    before: &Position,
) -> Option<Achievement> {
    let position = game.position();
    let top = position.board.highest_tile();
    let has_grown = top > before.board.highest_tile();
    let passes = |mark: Option<u64>| {
        mark.is_some_and(|mark| position.score > mark && (before.score <= mark || game.is_over()))
    };
    if position.moves_since_goal == Some(0) && game.details.announces_win(position) {
        Some(Achievement::Goal(top))
    } else if has_grown && new_top_tile(game, others).is_some() {
        Some(Achievement::FirstTile(top))
    } else if passes(game.details.target()) {
        Some(Achievement::ChallengeBeaten)
    } else if passes(Some(others.score)) && is_new_best(game, others) {
        Some(Achievement::NewBest)
    } else {
        None
    }
}

/// The big tile that the move from `before` made, if there is something to say of its time.
pub fn timed_tile(
    game: &Playthrough<Twenty48>,
    others: &Bests,
    before: &Position,
) -> Option<Milestone> {
    let top = game.position().board.highest_tile();
    // An assisted time is never a best, so there is something to say only if it is a slower one.
    let is_this = |milestone: &Milestone| {
        let is_slower = milestone.best.is_some() && milestone.best < milestone.time;
        milestone.tile == top && milestone.time.is_some() && (is_slower || !game.details.assisted)
    };
    milestones(game, others).into_iter().find(is_this).filter(|_| top > before.board.highest_tile())
}

//! Positions, games and reviews with their game's type erased. A move is its letter.

mod game;
mod position;
mod review;

pub use game::{AnyGame, AnySituation, Verdict};
pub use position::{AnyPosition, Change, Frame, Highlights};
pub use review::{AnyCard, AnyMoment, AnyPicture, AnyReview};

use fourfold_common::Move;
use fourfold_common::findings;

/// A move's letter, with the random event that follows it.
pub type Step = findings::Step<char>;

pub fn erase<M: Move>(step: findings::Step<M>) -> Step {
    Step { by: step.by.letter(), arrival: step.arrival }
}

fn typed<M: Move>(step: Step) -> Option<findings::Step<M>> {
    Some(findings::Step { by: M::from_letter(step.by)?, arrival: step.arrival })
}

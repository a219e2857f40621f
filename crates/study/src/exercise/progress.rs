//! The types that describe an attempt's state.

use super::{Continuation, Refutation};
use crate::coach::{Situation, WrongAnswer};
use crate::game::StudyGame;
use fourfold_common::findings::Mark;

/// Where an attempt has got to.
#[derive(Clone, Debug, PartialEq)]
pub enum Phase<Move> {
    /// Waiting for the player's move.
    Asking,
    /// A wrong move, which the engine has yet to refute.
    Refuting(Move),
    /// A wrong move, with this many steps of its refutation on the board.
    Refuted {
        refutation: Refutation<Move>,
        steps: usize,
    },
    /// A right move, which has yet to be replied to.
    Defending(Continuation<Move>),
    Solved,
}

/// A level of help, each revealing more than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    Idea,
    Cells,
    Move,
}

/// How an attempt counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Performance {
    /// Solved with no wrong move and no help.
    Unaided,
    /// Solved with no wrong move, after a hint that named no move.
    Hinted,
    /// A wrong move was played.
    Missed,
    /// A move was given away.
    Shown,
}

/// What an attempt needs the engine to answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Question<G: StudyGame> {
    Refute(WrongAnswer<G>),
    Defend(Situation<G>),
}

/// A right answer that is on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct RightAnswer<Move> {
    pub by: Move,
    pub why: String,
    pub marks: Vec<Mark>,
    /// Whether the move was given away, rather than found.
    pub was_shown: bool,
}

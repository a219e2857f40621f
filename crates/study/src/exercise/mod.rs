//! "Find the move", for a review's retry, drills, puzzles and lessons alike.

mod attempt;
mod erasing;
mod page;

pub use attempt::{Attempt, Hint, Performance, Phase};
pub use erasing::AnyExercise;
pub use page::{ExercisePage, PAUSE_MS};

use crate::coach::Situation;
use crate::game::StudyGame;
use fourfold_common::findings::{Defence, Line, Mark, Step};

/// A starting position and the moves to find. Its text is in the player's language, and may be
/// empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Exercise<G: StudyGame> {
    pub start: Situation<G>,
    /// What to look for: "Red to play and win in 3."
    pub task: String,
    pub turn: Turn<G::Move>,
    /// The text shown once it is solved.
    pub conclusion: String,
    /// The lessons that it leads to once it is solved.
    pub ideas: Vec<G::Idea>,
}

/// One move to find.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn<Move> {
    /// The accepted moves, the best first. Never empty.
    pub answers: Vec<Answer<Move>>,
    /// Cells that the task refers to, highlighted from the start.
    pub pointers: Vec<Mark>,
    /// The first hint: the idea, with no move named.
    pub idea: String,
    /// The second hint: the cells that matter. The third is the move itself.
    pub marks: Vec<Mark>,
    /// Wrong moves whose refutation is known. The engine is asked about any other.
    pub traps: Vec<Refutation<Move>>,
}

/// A move that is accepted.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer<Move> {
    pub step: Step<Move>,
    /// Why it is right.
    pub why: String,
    /// Cells that show why, on the board after it.
    pub marks: Vec<Mark>,
    /// What follows this answer.
    pub then: Continuation<Move>,
}

/// What follows a right answer. A move that ends the game solves the exercise in any case.
#[derive(Clone, Debug, PartialEq)]
pub enum Continuation<Move> {
    Solved,
    /// The opponent's reply, in a game that has one, and the next move to find.
    Turn {
        reply: Option<Step<Move>>,
        turn: Box<Turn<Move>>,
    },
    /// The engine defends, and says what is right next.
    AskEngine,
    /// The caller supplies what follows, by `Attempt::continue_with`.
    Awaited,
}

/// How a wrong move fails.
#[derive(Clone, Debug, PartialEq)]
pub struct Refutation<Move> {
    /// The line that starts with the wrong move. It is played as far as `plain_after`.
    pub line: Line<Move>,
    pub why: String,
}

impl<Move: Clone> Turn<Move> {
    /// A turn with no words, in which each of these moves leads to `then`.
    pub fn accepting(moves: impl IntoIterator<Item = Move>, then: Continuation<Move>) -> Self {
        let answer = |by: Move| Answer {
            step: by.into(),
            why: String::new(),
            marks: Vec::new(),
            then: then.clone(),
        };
        Self {
            answers: moves.into_iter().map(answer).collect(),
            pointers: Vec::new(),
            idea: String::new(),
            marks: Vec::new(),
            traps: Vec::new(),
        }
    }
}

impl<Move: Clone> From<Defence<Move>> for Continuation<Move> {
    fn from(Defence { reply, accepted, marks }: Defence<Move>) -> Self {
        let turn = Turn { marks, ..Turn::accepting(accepted, Self::AskEngine) };
        Self::Turn { reply: Some(reply.into()), turn: Box::new(turn) }
    }
}

impl<G: StudyGame> Exercise<G> {
    /// Asks for one of the `better` moves in place of an error. Old drills have no `reason`.
    pub fn from_error(
        start: Situation<G>,
        better: &[G::Move],
        reason: Option<&G::Reason>,
        marks: Vec<Mark>,
    ) -> Self {
        let before = &start.position;
        let mut turn = Turn { marks, ..Turn::accepting(better.to_vec(), Continuation::Solved) };
        if let Some(reason) = reason {
            turn.idea = G::hint(reason, before);
            for answer in &mut turn.answers {
                answer.why = G::merit(reason, before, answer.step.by);
            }
        }
        Self {
            task: G::task(before),
            turn,
            conclusion: String::new(),
            ideas: reason.map(G::ideas).unwrap_or_default(),
            start,
        }
    }
}

//! An exercise with its game's type erased.

use super::{Answer, Continuation, Exercise, Refutation, Turn};
use crate::any::{AnySituation, erase};
use crate::game::StudyGame;
use fourfold_common::Move;
use fourfold_common::findings::Line;

/// An [`Exercise`] of any game.
#[derive(Clone)]
pub struct AnyExercise {
    pub start: AnySituation,
    pub task: String,
    pub turn: Turn<char>,
    pub conclusion: String,
    /// The id and the title of each lesson that it leads to.
    pub lessons: Vec<(&'static str, String)>,
}

impl<G: StudyGame> Exercise<G> {
    pub fn erased(self) -> AnyExercise {
        let Self { start, task, turn, conclusion, ideas } = self;
        let lessons = ideas.into_iter().map(|idea| (idea.into(), G::idea_name(idea))).collect();
        AnyExercise {
            start: AnySituation::new(start),
            task,
            turn: turn.erased(),
            conclusion,
            lessons,
        }
    }
}

impl<M: Move> Turn<M> {
    fn erased(self) -> Turn<char> {
        let answer = |Answer { step, why, marks, then }: Answer<M>| Answer {
            step: erase(step),
            why,
            marks,
            then: then.erased(),
        };
        let Self { answers, pointers, idea, marks, traps } = self;
        let answers = answers.into_iter().map(answer).collect();
        let traps = traps.into_iter().map(Refutation::erased).collect();
        Turn { answers, pointers, idea, marks, traps }
    }
}

impl<M: Move> Continuation<M> {
    pub fn erased(self) -> Continuation<char> {
        match self {
            Self::Solved => Continuation::Solved,
            Self::Turn { reply, turn } => {
                Continuation::Turn { reply: reply.map(erase), turn: Box::new(turn.erased()) }
            }
            Self::AskEngine => Continuation::AskEngine,
            Self::Awaited => Continuation::Awaited,
        }
    }
}

impl<M: Move> Refutation<M> {
    pub fn erased(self) -> Refutation<char> {
        let Line { steps, plain_after, marks } = self.line;
        let line = Line { steps: steps.into_iter().map(erase).collect(), plain_after, marks };
        Refutation { line, why: self.why }
    }
}

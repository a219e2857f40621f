//! What a game supplies so that moves can be tried away from the game that was played.

use crate::coach::{Coach, Situation};
use fourfold_common::findings::{Arrival, Step};
use fourfold_common::random::Random;
use fourfold_core::history::Transition;

/// A game's rules and names, as reviews, exercises and the analysis board need them.
///
/// The defaults suit a game with no chance in it.
pub trait StudyGame: Coach {
    /// Whether the arrow keys make moves, and so cannot also step through a game while it is
    /// played.
    const PLAYED_BY_ARROWS: bool;

    fn is_over(position: &Self::Position) -> bool;

    /// The position after a move, before any random piece is added. `None` if the move is illegal.
    fn begin(position: &Self::Position, by: Self::Move) -> Option<Self::Position> {
        Self::play(position, by).ok()
    }

    /// The position after a step. `None` if the step is illegal.
    fn follow(position: &Self::Position, step: Step<Self::Move>) -> Option<Self::Position> {
        Self::play(position, step.by).ok().filter(|_| step.arrival.is_none())
    }

    /// What chance added after the move that led here.
    fn arrival(_: &Self::Position) -> Option<Arrival> {
        None
    }

    /// A move with a newly drawn random piece, so that trying it reveals nothing of a real game's
    /// future.
    fn fresh_step(_: &Self::Position, by: Self::Move, _: &mut Random) -> Step<Self::Move> {
        by.into()
    }

    /// The fragment of a link to the game in which these steps were made.
    fn line_link(setup: &Self::Setup, steps: &[Step<Self::Move>]) -> String;

    /// A move's full name, such as "Red, column 4".
    fn move_name(before: &Self::Position, by: Self::Move) -> String;
    /// A move's name in a list of moves, such as "4".
    fn short_name(by: Self::Move) -> String;
    /// A move's name within a sentence, such as "column 4".
    fn short_move_name(by: Self::Move) -> String;
    /// How the game ended, if it has.
    fn ending(position: &Self::Position) -> Option<String>;
    /// The text of an exercise that asks for a better move than the one played.
    fn task(position: &Self::Position) -> String;
    /// The title of an idea's lesson.
    fn idea_name(idea: Self::Idea) -> String;
}

/// A position to show, and the move that led to it, from which its animation follows.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame<G: StudyGame> {
    pub position: G::Position,
    /// The position before, and the move made from it.
    pub came_from: Option<(G::Position, G::Move)>,
}

impl<G: StudyGame> Frame<G> {
    /// A frame with no move to animate.
    pub fn still(position: G::Position) -> Self {
        Self { position, came_from: None }
    }

    /// The transition from `before`: one move forward, one move back or a jump.
    pub fn transition_from(&self, before: &Self) -> Transition<G> {
        match (&self.came_from, &before.came_from) {
            (Some((from, by)), _) if *from == before.position => {
                Transition::Forward { from: from.clone(), by: *by }
            }
            (_, Some((from, by))) if *from == self.position => Transition::Back { by: *by },
            _ => Transition::Jump,
        }
    }

    /// The frame after a step. Unchanged if the step is illegal.
    pub fn after(self, step: Step<G::Move>) -> Self {
        match G::follow(&self.position, step) {
            Some(position) => Self { position, came_from: Some((self.position, step.by)) },
            None => self,
        }
    }

    /// The frame after a move, before any random piece is added. Unchanged if the move is illegal.
    pub fn begun(self, by: G::Move) -> Self {
        match G::begin(&self.position, by) {
            Some(position) => Self { position, came_from: Some((self.position, by)) },
            None => self,
        }
    }
}

impl<G: StudyGame> Situation<G> {
    /// Plays `moves` from the start. `None` if one of them is illegal.
    pub fn after_moves(setup: G::Setup, moves: &[G::Move]) -> Option<Self> {
        let play = |position: G::Position, by: &G::Move| G::play(&position, *by).ok();
        let position = moves.iter().try_fold(G::start(&setup), play)?;
        Some(Self { setup, steps: moves.iter().copied().map(Step::from).collect(), position })
    }
}

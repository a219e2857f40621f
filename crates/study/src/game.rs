//! What a game supplies so that moves can be tried away from the game that was played.

use crate::coach::{Coach, Situation};
use fourfold_common::findings::{Arrival, Step};
use fourfold_common::random::Random;
use fourfold_core::history::Transition;

/// A game's rules and names, as reviews, exercises and the analysis board need them.
///
/// The defaults suit a game with no chance in it.
pub trait Studied: Coach {
    /// Whether the arrow keys are its moves, and so cannot step through a game while it is played.
    const PLAYED_BY_ARROWS: bool;

    fn is_over(position: &Self::Position) -> bool;

    /// The position after a move and before chance has answered. `None` if the move is illegal.
    fn begin(position: &Self::Position, by: Self::Move) -> Option<Self::Position> {
        Self::play(position, by).ok()
    }

    /// `None` if the step is illegal.
    fn follow(position: &Self::Position, step: Step<Self::Move>) -> Option<Self::Position> {
        Self::play(position, step.by).ok().filter(|_| step.arrival.is_none())
    }

    /// What chance added after the move that led here.
    fn arrival(_: &Self::Position) -> Option<Arrival> {
        None
    }

    /// A move with chance drawn afresh, so that trying it foretells nothing of a real game.
    fn fresh_step(_: &Self::Position, by: Self::Move, _: &mut Random) -> Step<Self::Move> {
        by.into()
    }

    /// The fragment of a link to the game in which these steps were made.
    fn line_link(setup: &Self::Setup, steps: &[Step<Self::Move>]) -> String;

    /// Such as "Red, column 4".
    fn move_name(before: &Self::Position, by: Self::Move) -> String;
    /// As short as a list of moves needs it: "4".
    fn short_name(by: Self::Move) -> String;
    /// As a sentence names it: "column 4".
    fn short_move_name(by: Self::Move) -> String;
    /// How the game ended, if it has.
    fn ending(position: &Self::Position) -> Option<String>;
    /// Asks for a better move than the one that was played.
    fn task(position: &Self::Position) -> String;
    /// The title of an idea's lesson.
    fn idea_name(idea: Self::Idea) -> String;
}

/// A position to show, and the move that led to it, from which its animation follows.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame<G: Studied> {
    pub position: G::Position,
    /// The position before, and the move made from it.
    pub came_from: Option<(G::Position, G::Move)>,
}

impl<G: Studied> Frame<G> {
    pub fn still(position: G::Position) -> Self {
        Self { position, came_from: None }
    }

    /// Whether this is one move on from `before`, or one move back.
    pub fn transition_from(&self, before: &Self) -> Transition<G> {
        match (&self.came_from, &before.came_from) {
            (Some((from, by)), _) if *from == before.position => {
                Transition::Forward { from: from.clone(), by: *by }
            }
            (_, Some((from, by))) if *from == self.position => Transition::Back { by: *by },
            _ => Transition::Jump,
        }
    }

    /// The same frame if the step is illegal.
    pub fn after(self, step: Step<G::Move>) -> Self {
        match G::follow(&self.position, step) {
            Some(position) => Self { position, came_from: Some((self.position, step.by)) },
            None => self,
        }
    }

    /// The move made, with chance yet to answer. The same frame if the move is illegal.
    pub fn begun(self, by: G::Move) -> Self {
        match G::begin(&self.position, by) {
            Some(position) => Self { position, came_from: Some((self.position, by)) },
            None => self,
        }
    }
}

impl<G: Studied> Situation<G> {
    /// `None` if one of the moves is illegal.
    pub fn after_moves(setup: G::Setup, moves: &[G::Move]) -> Option<Self> {
        let play = |position: G::Position, by: &G::Move| G::play(&position, *by).ok();
        let position = moves.iter().try_fold(G::start(&setup), play)?;
        Some(Self { setup, steps: moves.iter().copied().map(Step::from).collect(), position })
    }
}

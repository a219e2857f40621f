//! Playing from one board towards a goal, again and again on fresh tiles.

use crate::game::Twenty48;
use fourfold_common::random::Random;
use fourfold_study::game::{Frame, StudyGame};
use fourfold_twenty48_rules::{Direction, Position};

/// The smallest goal offered, since smaller tiles take no skill to make.
const SMALLEST_GOAL: u64 = 128;

/// How one try ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryResult {
    Reached,
    /// No move is left.
    Jammed,
}

/// Repeated tries at making a tile from one position: the current try, and the results so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    start: Position,
    /// The value of the tile to make.
    pub goal: u64,
    /// The current try's position, and the move that led to it.
    pub frame: Frame<Twenty48>,
    /// How many tries have ended.
    pub tries: u32,
    pub successes: u32,
    random: Random,
}

/// The goals to offer: the next three tiles that the board has yet to make.
pub fn goals(position: &Position) -> [u64; 3] {
    let next = position.board.highest_tile().saturating_mul(2).max(SMALLEST_GOAL);
    [1, 2, 4].map(|factor| next.saturating_mul(factor))
}

impl Trial {
    pub fn new(start: Position, goal: u64, seed: u64) -> Self {
        let frame = Frame::still(start.clone());
        Self { start, goal, frame, tries: 0, successes: 0, random: Random::new(seed) }
    }

    /// How the current try ended. `None` while it goes on.
    pub fn result(&self) -> Option<TryResult> {
        let board = &self.frame.position.board;
        if board.highest_tile() >= self.goal {
            Some(TryResult::Reached)
        } else {
            board.is_stuck().then_some(TryResult::Jammed)
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.frame.came_from.is_some() && self.result().is_none()
    }

    pub fn play(&mut self, direction: Direction) {
        if self.result().is_none() {
            let step = Twenty48::fresh_step(&self.frame.position, direction, &mut self.random);
            self.frame = self.frame.clone().after(step);
            self.tries += u32::from(self.result().is_some());
            self.successes += u32::from(self.result() == Some(TryResult::Reached));
        }
    }

    /// Starts a new try. An abandoned one counts as failed, or the success rate would be too high.
    pub fn start_again(&mut self) {
        self.tries += u32::from(self.is_under_way());
        self.frame = Frame::still(self.start.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fourfold_twenty48_rules::Board;

    fn trial(values: [u64; 9]) -> Trial {
        Trial::new(Position::from_board(Board::from_values(&values).unwrap(), 0, 0), 128, 1)
    }

    #[test]
    fn each_try_counts_once_and_giving_up_is_a_failure() {
        let mut trial = trial([64, 64, 0, 0, 0, 0, 0, 0, 0]);
        trial.start_again();
        assert_eq!(trial.tries, 0);
        trial.play(Direction::Left);
        trial.play(Direction::Down);
        assert_eq!(
            (trial.result(), trial.successes, trial.tries),
            (Some(TryResult::Reached), 1, 1)
        );
        trial.start_again();
        trial.play(Direction::Down);
        trial.start_again();
        assert_eq!((trial.result(), trial.successes, trial.tries), (None, 1, 2));
    }

    #[test]
    fn a_jam_is_a_failure() {
        let mut trial = trial([0, 8, 16, 32, 64, 32, 8, 16, 8]);
        trial.play(Direction::Left);
        assert_eq!((trial.result(), trial.successes, trial.tries), (Some(TryResult::Jammed), 0, 1));
    }

    #[test]
    fn every_try_has_tiles_of_its_own() {
        let mut trial = trial([2, 0, 0, 0, 0, 0, 0, 0, 0]);
        let first_tile = |_| {
            trial.start_again();
            trial.play(Direction::Down);
            trial.frame.position.newest.unwrap().cell
        };
        let cells: std::collections::BTreeSet<_> = (0..100).map(first_tile).collect();
        assert_eq!(cells.len(), 8);
    }
}

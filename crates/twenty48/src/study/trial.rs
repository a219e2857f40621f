//! Playing from one board towards a goal, again and again on fresh tiles.

use crate::game::Twenty48;
use crate::lessons::play_out::{PlayOut, Tries, UnfinishedTry};
use fourfold_common::random::Random;
use fourfold_saves::store::Store;
use fourfold_study::any::{AnyPosition, Frame};
use fourfold_twenty48_rules::{Board, Position};

/// How one try ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryResult {
    Reached,
    /// No move is left.
    Jammed,
}

/// The current try at a play-out, and the results so far. It keeps both in the store.
pub struct Trial {
    pub play_out: PlayOut,
    /// The current try's position, and the move that led to it.
    pub frame: Frame,
    pub tries: Tries,
    /// The board of a try that was given up, until the first move of the next.
    pub given_up: Option<Board>,
}

fn still(board: Board) -> Frame {
    Frame::still(AnyPosition::new::<Twenty48>(Position::from_board(board, 0, 0)))
}

impl Trial {
    /// Starts from where the player left off, if a try is unfinished.
    pub fn resume(play_out: PlayOut, store: &mut Store) -> Self {
        let board = store.read(&play_out.name).map_or(play_out.board, |UnfinishedTry(board)| board);
        let tries = store.read(&play_out.name).unwrap_or_default();
        Self { play_out, frame: still(board), tries, given_up: None }
    }

    pub fn board(&self) -> Board {
        self.frame.position.get::<Twenty48>().map_or(self.play_out.board, |it| it.board)
    }

    /// How the current try ended. `None` while it goes on.
    pub fn result(&self) -> Option<TryResult> {
        if self.board().highest_tile() >= self.play_out.goal {
            Some(TryResult::Reached)
        } else {
            self.board().is_stuck().then_some(TryResult::Jammed)
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.board() != self.play_out.board && self.result().is_none()
    }

    /// Plays the move with this letter, if it is legal, and draws its new tile from `random`.
    pub fn play(&mut self, by: char, random: u64, store: &mut Store) {
        if self.result().is_some() || self.frame.position.begin(by).is_none() {
            return;
        }
        let Some(step) = self.frame.position.fresh_step(by, &mut Random::new(random)) else {
            return;
        };
        (self.frame, self.given_up) = (self.frame.clone().after(step), None);
        match self.result() {
            Some(result) => self.end_try(result == TryResult::Reached, store),
            None => store.write(&self.play_out.name, &UnfinishedTry(self.board())),
        }
    }

    /// Starts a new try. An abandoned one counts as failed, or the success rate would be too high.
    pub fn start_again(&mut self, store: &mut Store) {
        if self.is_under_way() {
            self.given_up = Some(self.board());
            self.end_try(false, store);
        }
        self.frame = still(self.play_out.board);
    }

    /// Goes on with the try that was given up, which then no longer counts as a miss.
    pub fn bring_back(&mut self, store: &mut Store) {
        let Some(board) = self.given_up.take() else { return };
        self.frame = still(board);
        store.write(&self.play_out.name, &UnfinishedTry(board));
        self.count(store, |it| Tries { tries: it.tries.saturating_sub(1).max(it.successes), ..it });
    }

    fn end_try(&mut self, is_success: bool, store: &mut Store) {
        store.delete::<UnfinishedTry>(&self.play_out.name);
        self.count(store, |Tries { tries, successes }| Tries {
            tries: tries.saturating_add(1),
            successes: successes.saturating_add(is_success.into()),
        });
    }

    /// Changes the count that is stored, to which another tab may have added.
    fn count(&mut self, store: &mut Store, change: impl FnOnce(Tries) -> Tries) {
        self.tries = change(store.read(&self.play_out.name).unwrap_or(self.tries));
        store.write(&self.play_out.name, &self.tries);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fourfold_saves::record::encode;

    fn resume(values: [u64; 9], store: &mut Store) -> Trial {
        let board = Board::from_values(&values).unwrap();
        Trial::resume(PlayOut { name: "test".into(), board, goal: 128, task: String::new() }, store)
    }

    #[test]
    fn each_try_counts_once_and_giving_up_is_a_failure_even_after_a_reload() {
        let (start, store) =
            ([64, 64, 0, 0, 0, 0, 0, 0, 0], &mut Store::in_memory(Default::default()));
        let mut trial = resume(start, store);
        trial.start_again(store);
        assert_eq!(trial.tries.tries, 0);
        trial.play('L', 1, store);
        trial.play('D', 2, store);
        assert_eq!(trial.result(), Some(TryResult::Reached));
        trial.start_again(store);
        trial.play('D', 3, store);

        let mut reloaded = resume(start, store);
        assert_eq!(reloaded.board(), trial.board());
        reloaded.start_again(store);
        assert_eq!(encode(&reloaded.tries), r#"{"version":1,"value":{"tries":2,"successes":1}}"#);
        reloaded.bring_back(store);
        assert_eq!((reloaded.board(), reloaded.tries.percent()), (trial.board(), Some(100)));
    }

    #[test]
    fn a_jam_is_a_failure() {
        let store = &mut Store::in_memory(Default::default());
        let mut trial = resume([0, 8, 16, 32, 64, 32, 8, 16, 8], store);
        trial.play('L', 1, store);
        assert_eq!((trial.result(), trial.tries.percent()), (Some(TryResult::Jammed), Some(0)));
    }

    #[test]
    fn every_try_has_tiles_of_its_own() {
        let store = &mut Store::in_memory(Default::default());
        let mut trial = resume([2, 0, 0, 0, 0, 0, 0, 0, 0], store);
        let first_tile = |random| {
            trial.start_again(store);
            trial.play('D', random, store);
            trial.frame.position.arrival().unwrap().cell
        };
        let cells: std::collections::BTreeSet<_> = (0..100).map(first_tile).collect();
        assert_eq!(cells.len(), 8);
    }
}

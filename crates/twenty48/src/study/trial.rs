//! Playing from one board towards a goal, again and again on fresh tiles.

use crate::game::Twenty48;
use crate::lessons::play_out::{PlayOut, Tries, UnfinishedTry};
use crate::setup::Setup;
use fourfold_common::Move;
use fourfold_common::findings::{self, Arrival};
use fourfold_common::random::Random;
use fourfold_saves::store::Store;
use fourfold_study::any::{AnyPosition, Frame};
use fourfold_study::game::StudyGame;
use fourfold_twenty48_rules::replay::{Replayed, Step};
use fourfold_twenty48_rules::{Board, Direction, Position};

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
    /// The try on the board, which may have ended.
    current: UnfinishedTry,
    /// A try that was given up, until the next one begins.
    pub given_up: Option<UnfinishedTry>,
}

pub(super) fn still(board: Board) -> Frame {
    Frame::still(AnyPosition::new::<Twenty48>(Position::from_board(board, 0, 0)))
}

impl Trial {
    /// Starts from where the player left off, if a try is unfinished.
    pub fn resume(play_out: PlayOut, store: &mut Store) -> Self {
        let (frame, current) = (still(play_out.board), UnfinishedTry::new(play_out.board));
        let mut trial = Self { play_out, frame, tries: Tries::default(), current, given_up: None };
        trial.follow_store(store);
        trial
    }

    /// Takes over what another tab has done, so that a second tab is no way to take a move back.
    pub fn follow_store(&mut self, store: &mut Store) {
        let tries = store.read(&self.play_out.name).unwrap_or(self.tries);
        let has_one_ended = tries.tries > std::mem::replace(&mut self.tries, tries).tries;
        let stored = store.read::<UnfinishedTry>(&self.play_out.name);
        // A copy that was just read from the database may lack this tab's last move.
        let stored_moves = stored.as_ref().map_or(0, |it| it.steps.len());
        if self.is_under_way() && !has_one_ended && stored_moves < self.current.steps.len() {
            return;
        }
        if stored.as_ref() != self.is_under_way().then_some(&self.current) {
            self.given_up = None;
            self.show(stored.unwrap_or(UnfinishedTry::new(self.play_out.board)));
        }
    }

    fn show(&mut self, shown: UnfinishedTry) {
        (self.frame, self.current) = (still(shown.board), shown);
    }

    pub fn board(&self) -> Board {
        self.current.board
    }

    pub fn has_had_hint(&self) -> bool {
        self.current.has_had_hint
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
        (self.board() != self.play_out.board || self.has_had_hint()) && self.result().is_none()
    }

    /// The fragment of a link to the current try, if it can be reviewed from its start.
    pub fn link(&self) -> Option<String> {
        let (start, steps) = (self.play_out.board, &self.current.steps);
        Replayed::new(start, steps).filter(|game| game.end == self.board())?;
        let step = |&Step(by, cell, piece): &Step| findings::Step {
            by,
            arrival: Some(Arrival { cell, piece }),
        };
        let steps: Vec<_> = steps.iter().map(step).collect();
        Some(Twenty48::line_link(&Setup::on_board(start, 0, 0).ok()?, &steps))
    }

    /// Plays the move with this letter, if it is legal, and draws its new tile from `random`.
    pub fn play(&mut self, by: char, random: u64, store: &mut Store) {
        let Some(direction) = Direction::from_letter(by) else { return };
        let Some(slide) = self.board().slide(direction).filter(|_| self.result().is_none()) else {
            return;
        };
        let Some(tile) = slide.board.draw_tile(&mut Random::new(random)) else { return };
        let (cell, piece) = (tile.cell as u8, tile.exponent);
        let step = findings::Step { by, arrival: Some(Arrival { cell, piece }) };
        self.frame = self.frame.clone().after(step);
        self.current.board = slide.board.with_tile(tile);
        self.current.steps.push(Step(direction, cell, piece));
        match self.result() {
            Some(result) => self.end_try(result == TryResult::Reached, store),
            None => self.keep(store),
        }
    }

    /// Makes the try a miss however it ends. If it were only left out of the count, a hint would be
    /// a way out of a lost position.
    pub fn note_hint(&mut self, store: &mut Store) {
        if self.result().is_none() {
            self.current.has_had_hint = true;
            self.keep(store);
        }
    }

    /// Starts a new try. An abandoned one counts as failed, or the success rate would be too high.
    pub fn start_again(&mut self, store: &mut Store) {
        if self.is_under_way() {
            self.end_try(false, store);
            self.given_up = Some(self.current.clone());
        }
        self.show(UnfinishedTry::new(self.play_out.board));
    }

    /// Goes on with the try that was given up, which then no longer counts as a miss.
    pub fn bring_back(&mut self, store: &mut Store) {
        let Some(given_up) = self.given_up.take() else { return };
        self.show(given_up);
        self.keep(store);
        self.count(store, |it| Tries { tries: it.tries.saturating_sub(1).max(it.successes), ..it });
    }

    fn keep(&mut self, store: &mut Store) {
        self.given_up = None;
        store.write(&self.play_out.name, &self.current);
    }

    fn end_try(&mut self, has_reached_goal: bool, store: &mut Store) {
        let is_success = has_reached_goal && !self.has_had_hint();
        self.given_up = None;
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
    fn a_rate_is_all_or_nothing_only_when_it_is() {
        let percent = |successes| Tries { tries: 400, successes }.percent().unwrap();
        assert_eq!([0, 1, 200, 399, 400].map(percent), [0, 1, 50, 99, 100]);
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

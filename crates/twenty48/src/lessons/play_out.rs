//! The end of the course: a board with a 1024, played on to 2048 with fresh tiles.

use crate::trial::Trial;
use fourfold_saves::record::Record;
use fourfold_saves::store::Store;
use fourfold_study::game::Frame;
use fourfold_twenty48_rules::{Board, Position};
use miniserde::json;

/// A lesson's task of playing from a given board until the 2048 tile is made.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayOut {
    /// The store key of an unfinished try.
    pub name: &'static str,
    pub board: Board,
    pub task: String,
}

/// The current board of an unfinished try, keyed by its play-out's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UnfinishedTry(Board);

impl Record for UnfinishedTry {
    const KIND: &str = "play-out";

    fn to_json(&self) -> String {
        json::to_string(&self.0.values().collect::<Vec<_>>())
    }

    fn from_json(_: u32, text: &str) -> Option<Self> {
        Board::from_values(&json::from_str::<Vec<u64>>(text).ok()?).ok().map(Self)
    }

    fn merge(self, _: Self) -> Self {
        self
    }
}

impl PlayOut {
    /// Starts the play-out, from where the player left off if a try is unfinished.
    pub fn resume(&self, store: &mut Store, seed: u64) -> Trial {
        let position = |board| Position::from_board(board, 0, seed);
        let mut trial = Trial::new(position(self.board), self.board.size().goal(), seed);
        if let Some(UnfinishedTry(board)) = store.read(self.name) {
            trial.frame = Frame::still(position(board));
        }
        trial
    }

    /// Stores the board of an unfinished try, or deletes it once the try has ended. Starting again
    /// replaces it only with the first move.
    pub fn keep(&self, store: &mut Store, trial: &Trial) {
        let board = trial.frame.position.board;
        if trial.result().is_some() {
            store.delete::<UnfinishedTry>(self.name);
        } else if board != self.board {
            store.write(self.name, &UnfinishedTry(board));
        }
    }
}

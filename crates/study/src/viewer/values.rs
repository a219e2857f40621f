//! The engine's values for the moves from one position, as they come.

use crate::any::{AnyGame, AnyPosition, AnySituation};
use crate::coach::AdviceText;
use fourfold_play::board::Board;
use fourfold_play::engine::Job;

/// The question about the position on show, and the replies to it so far.
#[derive(Default)]
pub struct Values {
    job: Option<Job>,
    replies: Vec<Vec<u8>>,
}

impl Values {
    /// Asks about this position in place of any other, or about none.
    pub fn ask_about(&mut self, at: Option<AnySituation>) {
        let job = at.and_then(|at| at.game.ask_values(&at));
        if job != self.job {
            *self = Self { job, replies: Vec::new() };
        }
    }

    pub fn job(&self) -> Option<Job> {
        self.job.clone()
    }

    pub fn is_asking(&self) -> bool {
        self.job.is_some()
    }

    /// Takes a reply. A job that is tried again repeats its replies.
    pub fn hear(&mut self, reply: &[u8]) {
        if !self.replies.iter().any(|earlier| earlier == reply) {
            self.replies.push(reply.to_vec());
        }
    }

    pub fn advice(&self, game: &dyn AnyGame, position: &AnyPosition) -> Option<AdviceText<char>> {
        game.advice(&self.replies, position)
    }

    pub fn show_on(&self, game: &dyn AnyGame, board: &mut Board) {
        game.show_values(&self.replies, board);
    }
}

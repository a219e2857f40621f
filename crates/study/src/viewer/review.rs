//! A review on its way from the engine's first finding to the story.

use crate::any::{AnyCard, AnyGame, AnyReview};
use crate::learn::ROUND_LENGTH;
use crate::page::Context;
use fourfold_play::engine::Job;
use std::rc::Rc;

/// A game's review.
pub struct Review {
    pub findings: Box<dyn AnyReview>,
    /// What the engine is asked, until it has answered in full.
    job: Option<Job>,
    pub percent: u32,
    pub headline: String,
    /// Empty until the review is done.
    pub cards: Vec<AnyCard>,
    /// The names of the drills that it made, and that are due. They fit in one round.
    pub drills: Vec<String>,
}

impl Review {
    /// The error says why the game can have no review.
    pub fn start(game: Rc<dyn AnyGame>) -> Result<Self, String> {
        let findings = game.review()?;
        let (job, headline) = (Some(findings.job()), String::new());
        Ok(Self { findings, job, percent: 0, headline, cards: Vec::new(), drills: Vec::new() })
    }

    pub fn job(&self) -> Option<Job> {
        self.job.clone()
    }

    /// The id and the title of the lesson for the story's habit, or else for its first card.
    pub fn lesson(&self) -> Option<&(&'static str, String)> {
        self.cards.iter().rev().find_map(|card| card.lesson.as_ref())
    }

    pub fn is_done(&self) -> bool {
        self.job.is_none()
    }

    /// Takes one of the engine's replies. After the last, it tells the story and saves the drills.
    pub fn hear(&mut self, reply: &[u8], context: &mut Context) {
        self.percent = (100.0 * self.findings.hear(reply)) as u32;
        if self.percent >= 100 && self.job.take().is_some() {
            (self.headline, self.cards) = self.findings.story();
            self.drills =
                self.findings.keep(self.lesson().map(|it| it.0), context.store, context.now.at);
            self.drills.truncate(ROUND_LENGTH);
        }
    }
}

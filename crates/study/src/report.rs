//! What a judge has found in one game so far.

use crate::coach::{FindingOf, MomentOf};
use crate::game::StudyGame;
use fourfold_common::findings::Finding;

/// The findings of one review, gathered as they come.
#[derive(Clone, Debug, PartialEq)]
pub struct Report<G: StudyGame> {
    /// The evaluation after 0 moves, after 1, and so on, where it is known.
    pub evaluations: Vec<Option<G::Evaluation>>,
    /// The moments found, in the order of play.
    pub moments: Vec<MomentOf<G>>,
    pub summary: Option<G::Summary>,
    /// The share of the review that is done, from 0 to 1.
    pub progress: f32,
}

impl<G: StudyGame> Report<G> {
    /// An empty report for a game with this many moves.
    pub fn new(moves: usize) -> Self {
        Self {
            evaluations: vec![None; moves + 1],
            moments: Vec::new(),
            summary: None,
            progress: 0.0,
        }
    }

    pub fn add(&mut self, finding: FindingOf<G>) {
        match finding {
            Finding::Evaluations { first, evaluations } => {
                for (place, evaluation) in self.evaluations.iter_mut().skip(first).zip(evaluations)
                {
                    *place = Some(evaluation);
                }
            }
            Finding::Moment(moment) => match self.find(moment.number) {
                Ok(index) => self.moments[index] = moment,
                Err(index) => self.moments.insert(index, moment),
            },
            Finding::Summary(summary) => self.summary = Some(summary),
            Finding::Progress(progress) => self.progress = progress,
            Finding::Refutation(_) | Finding::Defence(_) => {}
        }
    }

    fn find(&self, number: usize) -> Result<usize, usize> {
        self.moments.binary_search_by_key(&number, |moment| moment.number)
    }

    pub fn moment(&self, number: usize) -> Option<&MomentOf<G>> {
        self.moments.get(self.find(number).ok()?)
    }
}

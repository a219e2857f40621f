//! One of the coach's tables while it is trained: unrounded weights, each with its own learning
//! rate.

use fourfold_engines::twenty48::expert::bitboard::Bitboard;
use fourfold_engines::twenty48::expert::network::{UNIT, danger_of};
use fourfold_engines::twenty48::fallible::table::{
    CoachTable, Predicts, WEIGHTS, canonical, pattern_indices, stage_index,
};
use std::sync::LazyLock;

/// The share of a move's target that comes from what really followed, and not from the table.
const LAMBDA: f32 = 0.7;
/// The starting value of a weight's sum of squared errors. It keeps the first steps of a rare
/// weight small.
const FIRST_SQUARES: f32 = 0.3;

static CANONICAL: LazyLock<Vec<u32>> =
    LazyLock::new(|| (0..WEIGHTS).map(|index| canonical(index) as u32).collect());

/// A table that learns by backward TD(λ), with AdaGrad's steps.
pub struct TableLearner {
    question: Predicts,
    /// Each weight in log-odds, and its errors so far, squared and added up. Only those with a
    /// canonical index are used.
    pub weights: Vec<[f32; 2]>,
}

impl TableLearner {
    pub fn new(question: Predicts) -> Self {
        Self { question, weights: vec![[0.0, FIRST_SQUARES]; WEIGHTS] }
    }

    fn slots(&self, slid: Bitboard) -> ([usize; 17], Option<usize>) {
        let stage = (self.question == Predicts::MissedTile).then(|| stage_index(slid));
        let canonical = &CANONICAL[..];
        (pattern_indices(slid).map(|index| canonical[index] as usize), stage)
    }

    /// The table's prediction for a board after a slide: a chance of failing, from 0 to 1.
    pub fn answer(&self, slid: Bitboard) -> f32 {
        let (patterns, stage) = self.slots(slid);
        self.add_up(patterns.iter().chain(&stage))
    }

    /// Learns from one line of play. `line` holds the boards after each slide, and `end` is the
    /// target for the last of them.
    pub fn learn(&mut self, line: &[Bitboard], end: f32, rate: f32) {
        let discount = if self.question == Predicts::Danger { 1.0 - 1.0 / 500.0 } else { 1.0 };
        let mut target = end;
        for &slid in line.iter().rev() {
            let (patterns, stage) = self.slots(slid);
            let answer = self.add_up(patterns.iter().chain(&stage));
            let error = target - answer;
            patterns.iter().chain(&stage).for_each(|&slot| {
                let [weight, squares] = &mut self.weights[slot];
                *squares += error * error;
                *weight += rate * error / squares.sqrt();
            });
            target = discount * (LAMBDA * target + (1.0 - LAMBDA) * answer);
        }
    }

    #[inline]
    fn add_up<'a>(&self, slots: impl Iterator<Item = &'a usize>) -> f32 {
        danger_of((UNIT * slots.map(|&slot| self.weights[slot][0]).sum::<f32>()) as i32)
    }

    /// The table with its weights rounded as the coach's file stores them.
    pub fn rounded(&self) -> CoachTable {
        let (mut table, scale) =
            (CoachTable::blank(self.question), UNIT / self.question.step() as f32);
        for (weight, &slot) in table.weights.iter_mut().zip(CANONICAL.iter()) {
            *weight = (self.weights[slot as usize][0] * scale).round() as i8;
        }
        table
    }
}

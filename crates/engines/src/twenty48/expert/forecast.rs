//! The expert's long-range forecast. The network looks some 400 moves ahead; what lies beyond
//! depends on little but the sum of the tiles, and is measured once, after training.

use fourfold_twenty48_rules::Board;

/// How much the sum of the tiles grows in one stage of a game.
pub const STAGE_LENGTH: u32 = 512;
/// How many stages there are up to 65536.
pub const STAGES: usize = 128;
/// A stage ends this far past a multiple of its length, which leaves time for its last merges.
const MERGING: u32 = 64;
/// So many stages leave no chance to speak of, so more are not multiplied.
const MOST_AHEAD: usize = 1024;

/// The sum of the tiles at which a stage ends. The binary digits of a stage's number are the large
/// tiles that stand through it: those of 512 and more.
pub fn end_of(stage: usize) -> u32 {
    (stage as u32 + 1) * STAGE_LENGTH + MERGING
}

/// How the expert's games fare in each stage.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    /// The share of games that get through it.
    pub survival: [f32; STAGES],
    /// One less the mean danger at its start.
    pub safety: [f32; STAGES],
}

impl Forecast {
    /// A forecast in which no game is lost.
    pub const SURE: Self = Self { survival: [1.0; STAGES], safety: [1.0; STAGES] };

    /// All the numbers, in the order that the weights file holds them.
    pub fn parts(&mut self) -> [&mut [f32]; 2] {
        [&mut self.survival, &mut self.safety]
    }

    /// The chance of the next big tile if the board were in no danger.
    pub fn chance_of_next_tile(&self, board: &Board) -> f32 {
        let length = u64::from(STAGE_LENGTH);
        let last = 2 * board.highest_tile() / length;
        let from = |stage: u64| {
            let ahead = (stage..last).take(MOST_AHEAD).map(|stage| self.survival[measured(stage)]);
            (ahead.product::<f32>() / self.safety[measured(stage)]).min(1.0)
        };
        let sum = board.values().sum::<u64>().saturating_sub(MERGING.into());
        let progress = (sum % length) as f32 / length as f32;
        (1.0 - progress) * from(sum / length) + progress * from(sum / length + 1)
    }
}

/// The stage of the table that stands for this one: itself, or one with as many large tiles.
fn measured(stage: u64) -> usize {
    match stage < STAGES as u64 {
        true => stage as usize,
        false => (1 << stage.count_ones().min(STAGES.ilog2())) - 1,
    }
}

//! What a young network is asked to learn. Danger far ahead tells it little about the move at hand,
//! so it first learns near danger, and to keep its large tiles together. Both helps fade away.

use fourfold_engines::twenty48::expert::bitboard::Bitboard;
use fourfold_engines::twenty48::expert::network::HORIZON;

/// The horizon at the start of the warm-up, in moves.
const FIRST_HORIZON: f32 = 80.0;
/// The danger that each fault of a board adds at the start of the warm-up.
const FIRST_FAULT_COST: f32 = 0.006;
/// The cells of a block of 2×3 in a corner, as the lowest bit of each.
const BLOCK: u64 = 0x0111_0111;

/// The lesson of one moment in a run.
#[derive(Clone, Copy)]
pub struct Curriculum {
    /// The danger is multiplied by this for each move between a board and the loss.
    discount: f32,
    fault_cost: f32,
}

impl Curriculum {
    /// The lesson when this share of the warm-up is done.
    pub fn at(progress: f32) -> Self {
        let left = 1.0 - progress.min(1.0);
        let horizon = HORIZON * (FIRST_HORIZON / HORIZON).powf(left * left);
        Self { discount: 1.0 - 1.0 / horizon, fault_cost: FIRST_FAULT_COST * left * left }
    }

    pub fn is_warming_up(self) -> bool {
        self.fault_cost > 0.0
    }

    /// With up to this many free cells, a target is the mean over every new tile, and with more it
    /// comes from one. A young network gains more from many targets than from precise ones.
    pub fn few_free_cells(self) -> u32 {
        if self.is_warming_up() { 3 } else { 6 }
    }

    /// The danger to learn for a board, given the danger one move later.
    pub fn danger(self, slid: Bitboard, next_danger: f32) -> f32 {
        let danger = self.discount * next_danger;
        let faults = if self.is_warming_up() { faults(slid).min(3) } else { 0 };
        danger + (1.0 - danger) * self.fault_cost * faults as f32
    }
}

/// How far a board is from having its largest tile in a corner, and its large ones packed around it
/// in a block.
fn faults(board: Bitboard) -> u32 {
    let top = board.top();
    let large = (9..=top).fold(0, |cells, exponent| cells | board.cells_of(exponent));
    let turns = board.symmetries().into_iter().zip(Bitboard(large).symmetries());
    let count = |(bits, large): (u64, u64)| {
        let has_left_neighbour = large << 4 | 0x0001_0001_0001_0001;
        let has_upper_neighbour = large << 16 | 0x1111;
        let loose = large & !(has_left_neighbour & has_upper_neighbour);
        let is_uncornered = top >= 7 && bits & 15 != u64::from(top);
        u32::from(is_uncornered) + (large & !BLOCK).count_ones() + loose.count_ones()
    };
    turns.map(count).min().unwrap_or(0)
}

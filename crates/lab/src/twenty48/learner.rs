//! The network at full precision, and how one episode changes it.

use fourfold_common::random::Random;
use fourfold_engines::twenty48::expert::bitboard::Bitboard;
use fourfold_engines::twenty48::expert::network::{
    COARSE_WEIGHTS, FINE_WEIGHTS, UNIT, Windows, danger_of, zeroed,
};

const WEIGHTS: usize = COARSE_WEIGHTS + FINE_WEIGHTS;
/// The danger is multiplied by this for each move between a board and the loss.
const DISCOUNT: f32 = 1.0 - 1.0 / 500.0;
/// How many samples' weights are being prefetched at a time.
const AHEAD: usize = 4;
/// The age of a weight that is held at zero.
pub const PRUNED: u8 = u8::MAX;
/// TD(λ): the share of a target that comes from further on than the next board.
const TRACE: f32 = 0.4;

/// The expert's network while it is trained.
pub struct Learner {
    /// The coarse weights, then the fine ones.
    pub weights: Box<[i16; WEIGHTS]>,
    /// Roughly the number of binary digits in the count of each weight's updates.
    pub ages: Box<[u8; WEIGHTS]>,
    /// Whether the six-cell tuples take part, which they do not during the warm-up.
    pub uses_fine: bool,
    /// The learning rate for each age, in 256ths. Common weights settle while rare ones still learn
    /// fast.
    pace_by_age: [i32; 256],
}

/// One move of an episode, to learn from.
#[derive(Clone, Copy)]
pub struct Sample {
    pub slid: Bitboard,
    /// If the move was random, the danger after the move that the network preferred.
    pub forgone: Option<f32>,
}

/// The indices of a board's weights: the coarse ones, then the fine ones.
pub type Slots = [u32; 64];

/// Starts to load these entries into the cache. Training waits on memory more than on arithmetic,
/// and asking early lets the waits overlap.
#[inline(always)]
fn prefetch<T>(table: &[T], slots: &[u32]) {
    #[cfg(target_arch = "x86_64")]
    for &slot in slots {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: a prefetch reads nothing, and every x86-64 processor has it.
        unsafe { _mm_prefetch(table.as_ptr().wrapping_add(slot as usize).cast(), _MM_HINT_T0) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (table, slots);
}

impl Learner {
    pub fn new() -> Self {
        let pace = |age| (256.0 / (1.0 + (age as f64).exp2() / 100.0).sqrt().sqrt()).max(12.0);
        let pace_by_age =
            std::array::from_fn(
                |age| if age == usize::from(PRUNED) { 0 } else { pace(age) as i32 },
            );
        Self { weights: zeroed(), ages: zeroed(), uses_fine: false, pace_by_age }
    }

    #[inline(always)]
    fn in_use<'a>(&self, slots: &'a Slots) -> &'a [[u32; 32]] {
        &slots.as_chunks().0[..1 + usize::from(self.uses_fine)]
    }

    /// Fills `slots` with the indices of a board's weights, and prefetches those weights.
    #[inline(always)]
    pub fn locate(&self, slid: Bitboard, slots: &mut Slots) {
        let windows = Windows::of(slid);
        slots[..32].copy_from_slice(&windows.coarse());
        for (slot, index) in slots[32..].iter_mut().zip(windows.fine()) {
            *slot = COARSE_WEIGHTS as u32 + index;
        }
        self.in_use(slots).iter().for_each(|slots| prefetch(&self.weights[..], slots));
    }

    /// The sum of the weights in `slots`.
    #[inline(always)]
    pub fn total(&self, slots: &Slots) -> i32 {
        let mut total = 0;
        for slots in self.in_use(slots) {
            total += slots.iter().map(|&slot| i32::from(self.weights[slot as usize])).sum::<i32>();
        }
        total
    }

    /// Learns from one episode, last move first, so that its outcome reaches every earlier move.
    pub fn learn(&mut self, samples: &[Sample], end_danger: f32, rate: f32, random: &mut Random) {
        let share = if self.uses_fine { UNIT / 64.0 } else { UNIT / 32.0 };
        let mut target = end_danger;
        let mut ahead = [[0; 64]; AHEAD];
        for position in (0..samples.len() + AHEAD - 1).rev() {
            if let Some(coming) = position.checked_sub(AHEAD - 1) {
                let slots = &mut ahead[coming % AHEAD];
                self.locate(samples[coming].slid, slots);
                self.in_use(slots).iter().for_each(|slots| prefetch(&self.ages[..], slots));
            }
            let Some(&Sample { forgone, .. }) = samples.get(position) else { continue };
            let slots = &ahead[position % AHEAD];
            target *= DISCOUNT;
            let danger = danger_of(self.total(slots));
            let slope = danger * (1.0 - danger);
            // Without the division, safe boards would hardly be learned: their errors are tiny.
            let change = rate * (target - danger) / (slope + 0.01).sqrt();
            let added = self.add(slots, change * share, random.next_u64());
            let learned = (danger + added as f32 / UNIT * slope).clamp(0.0, 1.0);
            target = forgone.unwrap_or(TRACE * target + (1.0 - TRACE) * learned);
        }
    }

    /// Moves each of the board's weights at its own pace, and returns the total added.
    #[inline(always)]
    fn add(&mut self, slots: &Slots, change: f32, noise: u64) -> i32 {
        let change = (change * 256.0) as i32;
        // A weight of age n grows older with chance 2⁻ⁿ.
        let oldest_to_age = noise.leading_zeros() as u8;
        // Rounding at random keeps changes that are smaller than one step of a weight.
        let mut dither = noise as u16;
        let mut added = 0;
        for slots in self.in_use(slots) {
            let (weights, ages) = (&mut *self.weights, &mut *self.ages);
            let mut steps = [0; 32];
            for (step, &slot) in steps.iter_mut().zip(slots) {
                *step = self.pace_by_age[usize::from(ages[slot as usize])];
            }
            for step in &mut steps {
                dither = dither.wrapping_add(40503);
                *step = (change * *step + i32::from(dither)) >> 16;
                added += *step;
            }
            for (step, &slot) in steps.into_iter().zip(slots) {
                weights[slot as usize] = weights[slot as usize].saturating_add(step as i16);
            }
            // Only one update in sixteen is counted, which saves most of these writes.
            if oldest_to_age >= 4 {
                for &slot in slots {
                    let age = &mut ages[slot as usize];
                    *age = (*age).max(4) + u8::from(*age <= oldest_to_age);
                }
            }
        }
        added
    }
}

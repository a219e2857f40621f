//! Prunes and rounds the trained weights, so that their file is small enough to download.

use super::learner::{Learner, PRUNED};
use fourfold_engines::twenty48::expert::network::{Network, STEP};

/// How many weights are kept. Each takes about a byte of the file.
const KEPT: u32 = 3_500_000;
/// Weights of about this age and older are rounded to single steps.
const PRECISE_AGE: u8 = 16;

/// The harm of dropping a weight, which grows with its square and with its use. The scale is
/// logarithmic: the top bits of a positive float.
fn importance(weight: i16, age: u8) -> usize {
    let harm = f32::from(weight).powi(2) * (1u64 << age.clamp(3, 40)) as f32;
    (harm.to_bits() >> 16) as usize
}

/// Sets all but the most important weights to zero, for good.
pub fn prune(learner: &mut Learner) {
    let mut counts = vec![0; 1 << 15];
    for (&weight, &age) in learner.weights.iter().zip(learner.ages.iter()) {
        if weight != 0 {
            counts[importance(weight, age)] += 1;
        }
    }
    let mut kept = 0;
    let too_many = counts.iter().rposition(|count| {
        kept += count;
        kept > KEPT
    });
    let Some(highest_dropped) = too_many else { return };
    for (weight, age) in learner.weights.iter_mut().zip(learner.ages.iter_mut()) {
        if importance(*weight, *age) <= highest_dropped {
            (*weight, *age) = (0, PRUNED);
        }
    }
}

/// Builds the network to ship. A weight is rounded more coarsely the less it is used: twice as much
/// for a quarter of the use.
pub fn round(learner: &Learner) -> Network {
    let mut network = Network::blank();
    let mut rounded = learner.weights.iter().zip(learner.ages.iter()).map(|(&weight, &age)| {
        let grain = f32::from(1u8 << (PRECISE_AGE.saturating_sub(age) / 2).min(4));
        (f32::from(weight) / STEP as f32 / grain).round() * grain
    });
    network.coarse.iter_mut().zip(&mut rounded).for_each(|(slot, steps)| *slot = steps as i16);
    network.fine.iter_mut().zip(rounded).for_each(|(slot, steps)| *slot = steps as i8);
    network
}

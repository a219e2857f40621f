//! Rounds the trained network, so that its file is small enough to download.
//!
//! An error `e` in a vector does harm in proportion to `eᵀ C e`, where `C` is the covariance of the
//! gradients. With `C = L Lᵀ`, each number is rounded so as to make up for the errors before it,
//! and the more finely the larger its entry on `L`'s diagonal. That halves the error at one size.

use super::learner::{Learner, Sample};
use fourfold_engines::twenty48::expert::forecast::Forecast;
use fourfold_engines::twenty48::expert::layers::{Layers, WIDTH, add_scaled};
use fourfold_engines::twenty48::expert::network::{Network, STEP, Vectors};
use fourfold_engines::twenty48::expert::weights::Weights;
use std::array::from_fn;

/// The size that the file must stay under. It leaves a little of 4 MB for the forecast.
const MOST_BYTES: usize = 3_990_000;
/// The least coarseness of rounding that is tried.
const FINEST: f32 = 1e-3;
/// Added to the covariance's diagonal, as a share of its mean, since some boards are unlike most.
const DAMPING: f32 = 0.03;

pub type Matrix = [[f32; WIDTH]; WIDTH];

/// The most finely rounded network whose file fits. `samples` are boards as training meets them.
pub fn round_to_fit(learner: &mut Learner, samples: &[Sample]) -> Network {
    let factor = cholesky(&covariance(learner, samples));
    let fits = |coarseness| {
        Weights::encode(&round(learner, &factor, coarseness), &Forecast::SURE).len() <= MOST_BYTES
    };
    // A short run's network is small enough as it is.
    if fits(FINEST) {
        return round(learner, &factor, FINEST);
    }
    let (mut too_fine, mut fitting) = (FINEST, 1.0f32);
    for _ in 0..11 {
        let middle = (too_fine * fitting).sqrt();
        if fits(middle) { fitting = middle } else { too_fine = middle }
    }
    round(learner, &factor, fitting)
}

/// The covariance of the samples' gradients, scaled so that its diagonal's mean is about 1.
fn covariance(learner: &mut Learner, samples: &[Sample]) -> Matrix {
    let mut sums = [[0.0; WIDTH]; WIDTH];
    for sample in samples {
        let gradient = learner.propagate(&learner.locate(sample.slid), sample.danger);
        sums.iter_mut().zip(gradient).for_each(|(row, part)| add_scaled(row, part, &gradient));
    }
    let mean = (0..WIDTH).map(|index| sums[index][index]).sum::<f32>() / WIDTH as f32;
    let scale = 1.0 / mean.max(f32::MIN_POSITIVE);
    from_fn(|row| from_fn(|column| scale * sums[row][column] + DAMPING * f32::from(row == column)))
}

/// The lower triangle `L` for which `L Lᵀ` is this matrix.
fn cholesky(matrix: &Matrix) -> Matrix {
    let mut lower = [[0.0f32; WIDTH]; WIDTH];
    for row in 0..WIDTH {
        for column in 0..=row {
            let known: f32 =
                (0..column).map(|index| lower[row][index] * lower[column][index]).sum();
            let rest = matrix[row][column] - known;
            lower[row][column] =
                if row == column { rest.sqrt() } else { rest / lower[column][column] };
        }
    }
    lower
}

/// Rounds each vector to a grain of its own. The harm of rounding grows with the vector's squared
/// gradients, so the best grain shrinks with them: by less than their root, since a rare vector's
/// are a poor guide. Vectors that become zeros are left out.
fn round(learner: &Learner, factor: &Matrix, coarseness: f32) -> Network {
    let mut vectors = Vectors::blank();
    for (feature, place) in learner.vectors.owners() {
        let best_grain = coarseness / learner.squares[place].powf(0.35) / STEP;
        // Few different grains make for large groups in the file.
        let grain = ((2.0 * best_grain.log2()).round() / 2.0).exp2().round().clamp(1.0, 4096.0);
        let rounded = round_vector(&learner.vectors.rows[place].0, factor, grain);
        if rounded.iter().any(|&number| number != 0) {
            let place = vectors.place_of(feature);
            vectors.rows[place].0 = rounded;
        }
    }
    let scales = from_fn(|index| factor[index][index]);
    Network { vectors, layers: Box::new(rescaled(&learner.layers, &scales)) }
}

/// A vector times `L`'s diagonal, in steps, rounded to multiples of `grain`.
fn round_vector(vector: &[f32; WIDTH], factor: &Matrix, grain: f32) -> [i16; WIDTH] {
    let (mut rounded, mut errors) = ([0; WIDTH], [0.0; WIDTH]);
    for index in (0..WIDTH).rev() {
        let scale = factor[index][index];
        let steps = ((scale * vector[index] - errors[index]) / STEP / grain).round() * grain;
        rounded[index] = steps as i16;
        add_scaled(&mut errors, steps * STEP / scale - vector[index], &factor[index]);
    }
    rounded
}

/// The layers that give the same output for inputs that are multiplied by `scales`.
fn rescaled(layers: &Layers, scales: &[f32; WIDTH]) -> Layers {
    let mut layers = layers.clone();
    for (index, scale) in scales.iter().enumerate() {
        layers.input_bias[index] *= scale;
        layers.shortcut[index] /= scale;
        layers.first.weights[index].iter_mut().for_each(|weight| *weight /= scale);
    }
    layers
}

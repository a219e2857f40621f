//! The network's dense layers, which turn the sum of a board's vectors into one number.
//!
//! Sums are taken in a fixed order and never fused with products, so every processor gets the same
//! bits, with SIMD or without.

use std::array::from_fn;

/// How many numbers a feature's vector has.
pub const WIDTH: usize = 48;
/// How many units each of the two hidden layers has.
pub const HIDDEN: usize = 16;

/// A fully connected layer of `HIDDEN` rectified units.
#[derive(Clone)]
pub struct Layer<const INPUTS: usize> {
    pub weights: [[f32; HIDDEN]; INPUTS],
    pub bias: [f32; HIDDEN],
}

impl<const INPUTS: usize> Layer<INPUTS> {
    const ZERO: Self = Self { weights: [[0.0; HIDDEN]; INPUTS], bias: [0.0; HIDDEN] };

    #[inline(always)]
    fn apply(&self, inputs: &[f32; INPUTS]) -> [f32; HIDDEN] {
        // Two running sums, since each addition must wait for the one before it.
        let (mut even, mut odd) = (self.bias, [0.0; HIDDEN]);
        for index in (0..INPUTS).step_by(2) {
            add_scaled(&mut even, inputs[index], &self.weights[index]);
            add_scaled(&mut odd, inputs[index + 1], &self.weights[index + 1]);
        }
        from_fn(|unit| rectified(even[unit] + odd[unit]))
    }
}

/// Every weight of the network but the features' vectors.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Layers {
    pub input_bias: [f32; WIDTH],
    pub first: Layer<WIDTH>,
    pub second: Layer<HIDDEN>,
    pub output: [f32; HIDDEN],
    /// Weights straight from the inputs to the output.
    pub shortcut: [f32; WIDTH],
    pub output_bias: f32,
}

/// What each layer makes of one board.
pub struct Activations {
    pub inputs: [f32; WIDTH],
    pub first: [f32; HIDDEN],
    pub second: [f32; HIDDEN],
    pub log_odds: f32,
}

impl Layers {
    pub const ZERO: Self = Self {
        input_bias: [0.0; WIDTH],
        first: Layer::ZERO,
        second: Layer::ZERO,
        output: [0.0; HIDDEN],
        shortcut: [0.0; WIDTH],
        output_bias: 0.0,
    };

    #[inline(always)]
    pub fn apply(&self, sum: &[f32; WIDTH]) -> Activations {
        let inputs = from_fn(|index| rectified(sum[index] + self.input_bias[index]));
        let first = self.first.apply(&inputs);
        let second = self.second.apply(&first);
        let log_odds = dot(&second, &self.output) + dot(&inputs, &self.shortcut) + self.output_bias;
        Activations { inputs, first, second, log_odds }
    }

    /// All the weights, in the order that files hold them.
    pub fn parts(&mut self) -> [&mut [f32]; 8] {
        [
            &mut self.input_bias,
            self.first.weights.as_flattened_mut(),
            &mut self.first.bias,
            self.second.weights.as_flattened_mut(),
            &mut self.second.bias,
            &mut self.output,
            &mut self.shortcut,
            std::slice::from_mut(&mut self.output_bias),
        ]
    }
}

/// Unlike `f32::max`, this comparison is a single SIMD instruction.
#[inline(always)]
fn rectified(value: f32) -> f32 {
    if value < 0.0 { 0.0 } else { value }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], scale: f32, vector: &[f32; N]) {
    for index in 0..N {
        sum[index] += scale * vector[index];
    }
}

/// The dot product of two vectors whose length is a multiple of eight.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        lanes = from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    let [a, b, c, d]: [f32; 4] = from_fn(|lane| lanes[lane] + lanes[lane + 4]);
    (a + c) + (b + d)
}

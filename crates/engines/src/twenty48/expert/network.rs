//! The expert's network. It gives the danger of a board after a slide: the chance that the game is
//! lost, with later losses discounted.

use super::bitboard::Bitboard;
use super::features::{FEATURES, PER_BOARD, features};
use super::layers::{Layers, WIDTH};

/// The total that adds one to the log-odds of the danger.
pub const UNIT: f32 = 16384.0;
/// The log-odds of the danger when a board's total is zero.
const PRIOR: f32 = -1.0;
/// How many moves ahead the network looks: a loss counts less by one part in this many for each
/// move before it.
pub const HORIZON: f32 = 400.0;
/// The features' vectors are rounded to multiples of this.
pub const STEP: f32 = 1.0 / 512.0;

/// The chance, from 0 to 1, that has these log-odds.
#[inline]
pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The danger, from 0 to 1, for an evaluator's total.
#[inline]
pub fn danger_of(total: i32) -> f32 {
    logistic(PRIOR + total as f32 / UNIT)
}

/// Weights that value a board after a slide.
pub trait Evaluator {
    /// A number that grows with the board's danger, and that `danger_of` turns into it.
    fn total(&self, slid: Bitboard) -> i32;
}

/// One feature's numbers. Aligned, they lie on as few lines of the processor's cache as can be.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Vector<T>(pub [T; WIDTH]);

/// The places in `Vectors::rows` of one board's vectors.
pub type Places = [u32; PER_BOARD];

/// A vector for each feature. Most features never arise in play, and share one vector of zeros.
pub struct Vectors<T> {
    /// Each feature's place in `rows`.
    places: Box<[u32; FEATURES]>,
    pub rows: Vec<Vector<T>>,
}

impl<T: Copy + Default> Vectors<T> {
    pub fn blank() -> Self {
        Self { places: zeroed(), rows: vec![Vector([T::default(); WIDTH])] }
    }

    /// The place in `rows` of a feature's own vector, which is added if it has none.
    #[inline]
    pub fn place_of(&mut self, feature: u32) -> usize {
        let place = &mut self.places[feature as usize];
        if *place == 0 {
            *place = self.rows.len() as u32;
            self.rows.push(self.rows[0]);
        }
        *place as usize
    }

    /// The features that have a vector of their own, in order, each with its place in `rows`.
    pub fn owners(&self) -> impl Iterator<Item = (u32, usize)> {
        (0..).zip(self.places.iter().map(|&place| place as usize)).filter(|&(_, place)| place != 0)
    }

    /// Where the vectors of a board's features are.
    #[inline(always)]
    pub fn places(&self, slid: Bitboard) -> Places {
        let features = features(slid);
        std::array::from_fn(|index| self.places[features[index] as usize])
    }

    /// The sum of the vectors in these places.
    #[inline(always)]
    pub fn sum(&self, places: &Places, add: impl Fn(T, T) -> T) -> [T; WIDTH] {
        let mut sum = [T::default(); WIDTH];
        for &place in places {
            let row = &self.rows[place as usize].0;
            for index in 0..WIDTH {
                sum[index] = add(sum[index], row[index]);
            }
        }
        sum
    }
}

/// The trained network, rounded to what the weights file holds.
pub struct Network {
    /// In multiples of `STEP`.
    pub vectors: Vectors<i16>,
    pub layers: Box<Layers>,
}

impl Network {
    /// The log-odds of the danger.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn log_odds(&self, slid: Bitboard) -> f32 {
        let sum = self.vectors.sum(&self.vectors.places(slid), i16::wrapping_add);
        self.layers.apply(&std::array::from_fn(|index| f32::from(sum[index]) * STEP)).log_odds
    }
}

impl Evaluator for Network {
    #[inline]
    fn total(&self, slid: Bitboard) -> i32 {
        // The search takes `i32::MAX` for an illegal move.
        ((self.log_odds(slid).min(100.0) - PRIOR) * UNIT) as i32
    }
}

/// A table of zeros, built on the heap. Its fixed length spares every lookup a bounds check.
pub fn zeroed<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    let table = vec![T::default(); N].into_boxed_slice();
    table.try_into().unwrap_or_else(|_| unreachable!("the table has N entries"))
}

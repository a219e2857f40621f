//! The network at full precision, and how one sample changes it.

use fourfold_common::random::Random;
use fourfold_engines::twenty48::expert::bitboard::Bitboard;
use fourfold_engines::twenty48::expert::features::{PER_BOARD, features};
use fourfold_engines::twenty48::expert::layers::{HIDDEN, Layer, Layers, WIDTH, add_scaled, dot};
use fourfold_engines::twenty48::expert::network::{Places, Vectors, logistic};
use std::array::from_fn;

/// The first size of a vector's steps. AdaGrad shrinks them as the vector is used.
const VECTOR_RATE: f32 = 0.3;
/// Added to a vector's squared gradients, which keeps the first steps of a rare one small.
const FIRST_SQUARES: f32 = 0.3;
/// The size of Adam's steps for the layers.
const LAYER_RATE: f32 = 5e-4;
/// How many samples make one step of the layers.
const BATCH: u64 = 256;
/// After this many samples, a tenth of each vector's squared gradients is forgotten.
const FORGETTING: u64 = 1 << 20;
/// How many samples' vectors are loaded into the cache at a time.
const AHEAD: usize = 4;

/// A board after a slide, and the danger that the network should give it.
#[derive(Clone, Copy)]
pub struct Sample {
    pub slid: Bitboard,
    pub danger: f32,
}

/// The expert's network while it is trained.
pub struct Learner {
    pub vectors: Vectors<f32>,
    /// For each vector, its recent gradients, squared and added up: how much it matters.
    pub squares: Vec<f32>,
    pub layers: Box<Layers>,
    /// The gradient of the batch so far, and Adam's running means of the gradient and its square.
    gradient: Box<Layers>,
    mean: Box<Layers>,
    mean_square: Box<Layers>,
    /// How many samples it has learned from.
    pub samples: u64,
}

impl Learner {
    pub fn new(random: &mut Random) -> Self {
        let zero = || Box::new(Layers::ZERO);
        let mut layers = zero();
        let mut scatter = |weights: &mut [f32], reach: f32| {
            weights.fill_with(|| reach * (random.below(2001) as f32 / 1000.0 - 1.0));
        };
        scatter(layers.first.weights.as_flattened_mut(), (6.0 / WIDTH as f32).sqrt());
        scatter(layers.second.weights.as_flattened_mut(), (6.0 / HIDDEN as f32).sqrt());
        scatter(&mut layers.output, 0.2);
        scatter(&mut layers.shortcut, 0.2);
        // The vectors start as zeros, so without a bias no unit would be active and learn.
        (layers.input_bias, layers.output_bias) = ([0.2; WIDTH], -1.0);
        let (vectors, squares) = (Vectors::blank(), vec![0.0]);
        Self {
            vectors,
            squares,
            layers,
            gradient: zero(),
            mean: zero(),
            mean_square: zero(),
            samples: 0,
        }
    }

    /// Every number that a checkpoint must hold.
    pub fn parts(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.squares.resize(self.vectors.rows.len(), 0.0);
        let layers = [&mut self.layers, &mut self.gradient, &mut self.mean, &mut self.mean_square];
        let vectors = self.vectors.rows.iter_mut().map(|row| &mut row.0[..]);
        layers
            .into_iter()
            .flat_map(|layers| layers.parts())
            .chain(vectors)
            .chain([&mut self.squares[..]])
    }

    /// Finds a board's vectors, and starts to load them into the cache.
    #[inline(always)]
    pub fn locate(&self, slid: Bitboard) -> Places {
        let places = self.vectors.places(slid);
        places.iter().for_each(|&place| prefetch(&self.vectors.rows, place));
        places
    }

    /// The log-odds of the danger of the board whose vectors are in these places.
    pub fn log_odds(&self, places: &Places) -> f32 {
        self.layers.apply(&self.vectors.sum(places, |a, b| a + b)).log_odds
    }

    /// Moves the network towards each sample in turn. `heat` scales every step.
    pub fn learn(&mut self, samples: &[Sample], heat: f32) {
        for samples in samples.chunks(AHEAD) {
            let mut located = [[0; PER_BOARD]; AHEAD];
            for (places, sample) in located.iter_mut().zip(samples) {
                *places =
                    features(sample.slid).map(|feature| self.vectors.place_of(feature) as u32);
            }
            self.squares.resize(self.vectors.rows.len(), 0.0);
            for &place in located.as_flattened() {
                prefetch(&self.vectors.rows, place);
                prefetch(&self.squares, place);
            }
            for (places, sample) in located.iter().zip(samples) {
                self.learn_one(places, sample.danger, heat);
            }
        }
    }

    fn learn_one(&mut self, places: &Places, danger: f32, heat: f32) {
        let gradient = self.propagate(places, danger);
        let square = dot(&gradient, &gradient);
        for place in places.map(|place| place as usize) {
            self.squares[place] += square;
            let step = heat * VECTOR_RATE / (self.squares[place] + FIRST_SQUARES).sqrt();
            add_scaled(&mut self.vectors.rows[place].0, step, &gradient);
        }
        self.samples += 1;
        if self.samples.is_multiple_of(BATCH) {
            self.step_layers(heat);
        }
        if self.samples.is_multiple_of(FORGETTING) {
            self.squares.iter_mut().for_each(|squares| *squares = (*squares * 0.9).max(1e-20));
        }
    }

    /// Adds a sample's gradient to the batch, and returns the part for its features' vectors.
    pub fn propagate(&mut self, places: &Places, target: f32) -> [f32; WIDTH] {
        let (layers, gradient) = (&*self.layers, &mut *self.gradient);
        let active = layers.apply(&self.vectors.sum(places, |a, b| a + b));
        let danger = logistic(active.log_odds);
        // Without the division, safe boards would hardly be learned: their errors are tiny.
        let error = ((target - danger) / (danger * (1.0 - danger) + 0.001).sqrt()).clamp(-1.0, 1.0);
        gradient.output_bias += error;
        add_scaled(&mut gradient.output, error, &active.second);
        add_scaled(&mut gradient.shortcut, error, &active.inputs);

        let second = where_active(&active.second, |unit| error * layers.output[unit]);
        add_to_layer(&mut gradient.second, &active.first, &second);
        let first = where_active(&active.first, |unit| dot(&layers.second.weights[unit], &second));
        add_to_layer(&mut gradient.first, &active.inputs, &first);
        let inputs = where_active(&active.inputs, |unit| {
            dot(&layers.first.weights[unit], &first) + error * layers.shortcut[unit]
        });
        add_scaled(&mut gradient.input_bias, 1.0, &inputs);
        inputs
    }

    /// One step of Adam.
    fn step_layers(&mut self, heat: f32) {
        let start_correction = 1.0 / (1.0 - 0.999f32.powf((self.samples / BATCH) as f32));
        let moments = self.mean.parts().into_iter().zip(self.mean_square.parts());
        let parts = self.layers.parts().into_iter().zip(self.gradient.parts()).zip(moments);
        for ((weights, gradients), (means, squares)) in parts {
            let numbers = weights.iter_mut().zip(gradients).zip(means.iter_mut().zip(squares));
            for ((weight, gradient), (mean, square)) in numbers {
                // The small addend keeps an idle unit's means from becoming subnormal, and slow.
                let gradient = std::mem::take(gradient) + 1e-15;
                *mean = 0.9 * *mean + 0.1 * gradient;
                *square = 0.999 * *square + 0.001 * gradient * gradient;
                *weight += heat * LAYER_RATE * *mean / ((*square * start_correction).sqrt() + 1e-6);
            }
        }
    }
}

/// Starts to load an entry into the cache. Training waits on memory more than on arithmetic, and
/// asking early lets the waits overlap.
#[inline(always)]
fn prefetch<T>(table: &[T], place: u32) {
    #[cfg(target_arch = "x86_64")]
    for offset in (0..size_of::<T>()).step_by(64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        let line = table.as_ptr().wrapping_add(place as usize).cast::<i8>().wrapping_add(offset);
        // SAFETY: a prefetch reads nothing, and every x86-64 processor has it.
        unsafe { _mm_prefetch(line, _MM_HINT_T0) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (table, place);
}

/// A gradient passed back through rectified units, which stop it where they are zero.
#[inline(always)]
fn where_active<const N: usize>(units: &[f32; N], gradient: impl Fn(usize) -> f32) -> [f32; N] {
    let gradients: [f32; N] = from_fn(gradient);
    from_fn(|unit| if units[unit] > 0.0 { gradients[unit] } else { 0.0 })
}

#[inline(always)]
fn add_to_layer<const N: usize>(layer: &mut Layer<N>, inputs: &[f32; N], gradient: &[f32; HIDDEN]) {
    for (weights, &input) in layer.weights.iter_mut().zip(inputs) {
        add_scaled(weights, input, gradient);
    }
    add_scaled(&mut layer.bias, 1.0, gradient);
}

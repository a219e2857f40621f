//! The n-tuple network. It gives the danger of a board after a slide: the chance that the game
//! is lost, with later losses discounted.

use super::bitboard::Bitboard;

/// The weight that adds one to the log-odds of the danger.
pub const UNIT: f32 = 16384.0;
/// Trained weights are rounded to multiples of this.
pub const STEP: i32 = 32;
/// The log-odds of the danger when a board's weights add up to zero.
const PRIOR: f32 = -1.0;

/// Padding between the tuples' tables. It keeps their busiest entries from falling on the same
/// lines of the processor's cache.
const STAGGER: u32 = 0x1e60;
/// How many weights the five-cell tuples have, padding included.
pub const COARSE_WEIGHTS: usize = 4 * ((1 << 20) + STAGGER as usize);
/// How many weights the six-cell tuples have, padding included.
pub const FINE_WEIGHTS: usize = 4 * ((1 << 24) + STAGGER as usize);

/// The top three rows of a board under each symmetry, as rows 1–2 and rows 2–3.
pub struct Windows {
    outer: [u32; 8],
    inner: [u32; 8],
}

impl Windows {
    #[inline(always)]
    pub fn of(board: Bitboard) -> Self {
        let symmetries = board.symmetries();
        let mut windows = Self { outer: [0; 8], inner: [0; 8] };
        for (turn, bits) in symmetries.into_iter().enumerate() {
            (windows.outer[turn], windows.inner[turn]) = (bits as u32, (bits >> 16) as u32);
        }
        windows
    }

    /// The indices of the board's weights for the five-cell tuples:
    ///
    /// ```text
    /// ####  #...  ###.  ....
    /// #...  ####  ##..  ###.
    /// ....  ....  ....  ##..
    /// ```
    #[inline(always)]
    pub fn coarse(&self) -> [u32; 32] {
        self.indices(1 << 20, |outer, inner| {
            [
                outer & 0xf_ffff,
                inner & 0xffff | (outer & 0xf) << 16,
                outer & 0xfff | outer >> 4 & 0xf_f000,
                inner & 0xfff | inner >> 4 & 0xf_f000,
            ]
        })
    }

    /// The indices of the board's weights for the six-cell tuples:
    ///
    /// ```text
    /// ####  ....  ###.  ....
    /// ##..  ####  ###.  ###.
    /// ....  ##..  ....  ###.
    /// ```
    #[inline(always)]
    pub fn fine(&self) -> [u32; 32] {
        self.indices(1 << 24, |outer, inner| {
            [
                outer & 0xff_ffff,
                inner & 0xff_ffff,
                outer & 0xfff | outer >> 4 & 0xff_f000,
                inner & 0xfff | inner >> 4 & 0xff_f000,
            ]
        })
    }

    #[inline(always)]
    fn indices(&self, table_size: u32, tuples: impl Fn(u32, u32) -> [u32; 4]) -> [u32; 32] {
        let mut indices = [0; 32];
        for turn in 0..8 {
            let cells = tuples(self.outer[turn], self.inner[turn]);
            for tuple in 0..4 {
                indices[8 * tuple + turn] = tuple as u32 * (table_size + STAGGER) + cells[tuple];
            }
        }
        indices
    }
}

/// The danger, from 0 to 1, for a total of weights.
#[inline]
pub fn danger_of(total: i32) -> f32 {
    1.0 / (1.0 + (-PRIOR - total as f32 / UNIT).exp())
}

/// Weights that value a board after a slide.
pub trait Evaluator {
    /// The sum of the board's weights, which `danger_of` turns into its danger.
    fn total(&self, slid: Bitboard) -> i32;
}

/// The trained network, rounded to what the weights file holds.
pub struct Network {
    /// The weights of the five-cell tuples, in multiples of `STEP`.
    pub coarse: Box<[i16; COARSE_WEIGHTS]>,
    /// The weights of the six-cell tuples, in multiples of `STEP`.
    pub fine: Box<[i8; FINE_WEIGHTS]>,
}

impl Network {
    pub fn blank() -> Self {
        Self { coarse: zeroed(), fine: zeroed() }
    }
}

impl Evaluator for Network {
    #[inline]
    fn total(&self, slid: Bitboard) -> i32 {
        let windows = Windows::of(slid);
        let mut total = 0;
        for index in windows.coarse() {
            total += i32::from(self.coarse[index as usize]);
        }
        for index in windows.fine() {
            total += i32::from(self.fine[index as usize]);
        }
        total * STEP
    }
}

/// A table of zeros, built on the heap. Its fixed length spares every lookup a bounds check.
pub fn zeroed<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    let table = vec![T::default(); N].into_boxed_slice();
    table.try_into().unwrap_or_else(|_| unreachable!("the table has N entries"))
}

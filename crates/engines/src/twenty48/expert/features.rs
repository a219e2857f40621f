//! What the network sees of a board. Boards that are played alike are first made to look alike, so
//! that what is learned on one serves the others.

use super::bitboard::{Bitboard, flip, mirror, transpose};
use std::sync::LazyLock;

/// How many features a board has: its 17 patterns, its small tiles' sum and its set of large tiles.
pub const PER_BOARD: usize = 19;
/// How many features there are in all.
pub const FEATURES: usize = SETS_FROM + (1 << 7);

const SUMS_FROM: usize = 17 << 16;
const SETS_FROM: usize = SUMS_FROM + 256;
/// From this exponent up, a tile is seen by its rank.
const RANKED: usize = 10;

/// What one row adds to the measures of a board.
#[derive(Clone, Copy)]
struct RowMeasures {
    /// How far the row's weight lies to the right of its middle.
    lean: i32,
    /// Half the sum of its tiles, which fits in 16 bits but for a row of four 32768s.
    half_sum: u16,
    /// A bit for each exponent that it holds.
    sizes: u16,
}

static ROWS: LazyLock<Box<[RowMeasures; 1 << 16]>> = LazyLock::new(|| {
    let measure = |row: u16| {
        let mut measures = RowMeasures { lean: 0, half_sum: 0, sizes: 0 };
        for column in 0..4 {
            let size = 1 << (row >> (4 * column) & 15);
            measures.lean += i32::from(size / 2) * (2 * column - 3);
            measures.half_sum = measures.half_sum.saturating_add(size / 2);
            measures.sizes |= size;
        }
        measures
    };
    let rows = (0..=u16::MAX).map(measure).collect::<Box<[_]>>();
    rows.try_into().unwrap_or_else(|_| unreachable!("there is one entry for each row"))
});

/// For each set of ranked tiles, each pair of cells with the largest of them as 15, the next as 14,
/// and so on.
static RANKS: LazyLock<Vec<[u8; 256]>> = LazyLock::new(|| {
    let pairs = |set: u32| {
        let rank = |exponent: usize| match exponent.checked_sub(RANKED) {
            Some(place) => 15 - (set >> (place + 1)).count_ones() as u8,
            None => exponent as u8,
        };
        std::array::from_fn(|pair| rank(pair >> 4) << 4 | rank(pair & 15))
    };
    (0..1 << (16 - RANKED)).map(pairs).collect()
});

/// The features of a board. It is turned so that its weight lies along the top, to the left.
#[inline(always)]
pub fn features(board: Bitboard) -> [u32; PER_BOARD] {
    let rows = &**ROWS;
    let (mut right, mut down, mut half_sum, mut sizes) = (0, 0, 0, 0);
    for index in 0..4 {
        let row = rows[usize::from((board.0 >> (16 * index)) as u16)];
        right += row.lean;
        down += i32::from(row.half_sum) * (2 * index - 3);
        half_sum += usize::from(row.half_sum);
        sizes |= usize::from(row.sizes);
    }

    let ranks = &RANKS[sizes >> RANKED];
    let bits = u64::from_le_bytes(board.0.to_le_bytes().map(|pair| ranks[usize::from(pair)]));
    let bits = if right > 0 { mirror(bits) } else { bits };
    let bits = if down > 0 { flip(bits) } else { bits };
    let bits = if right.abs() > down.abs() { transpose(bits) } else { bits };

    let mut features = [0; PER_BOARD];
    for (place, pattern) in Bitboard(bits).patterns().into_iter().enumerate() {
        features[place] = (place as u32) << 16 | u32::from(pattern);
    }
    features[17] = (SUMS_FROM + half_sum % 256) as u32;
    features[18] = (SETS_FROM + (sizes >> 9)) as u32;
    features
}

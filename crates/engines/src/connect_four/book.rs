//! The opening book: proven bounds on the scores of standard-board positions that are slow to
//! solve.
//!
//! The file is a signature and a zlib stream, whose checksum reveals damage. The stream holds the
//! number of entries, their lower bounds, the widths of their bounds, and the gaps between their
//! sorted keys as base-128 numbers.

use super::table::Bounds;
use fourfold_connect_four_rules::bitboard::{Board, Score, Shape};

const SIGNATURE: &[u8] = b"C4B1";
/// The largest unpacked stream that is accepted.
const MOST_BYTES: usize = 8 << 20;

/// The opening book: sorted position keys, each with bounds on its score.
#[derive(Default)]
pub struct Book {
    keys: Vec<u64>,
    bounds: Vec<[i8; 2]>,
    /// Every entry has fewer discs than this.
    horizon: u32,
}

impl Book {
    /// Reads a book file. `None` if it is damaged.
    pub fn decode(file: &[u8]) -> Option<Self> {
        let stream = file.strip_prefix(SIGNATURE)?;
        let bytes =
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(stream, MOST_BYTES).ok()?;
        let (count, rest) = bytes.split_first_chunk()?;
        let count = u32::from_le_bytes(*count) as usize;
        let (lowers, rest) = rest.split_at_checked(count)?;
        let (widths, gaps) = rest.split_at_checked(count)?;

        let mut book = Self::default();
        let mut gaps = gaps.split_inclusive(|byte| byte & 128 == 0);
        let mut key = 0u64;
        for (&lower, &width) in lowers.iter().zip(widths) {
            let digits = gaps.next()?.iter().rev();
            key = key.checked_add(digits.fold(0, |gap, byte| gap << 7 | u64::from(byte & 127)))?;
            let (lower, upper) = (lower as i8, (lower as i8).checked_add_unsigned(width)?);
            if Score::from(lower) < Bounds::UNKNOWN.lower
                || Score::from(upper) > Bounds::UNKNOWN.upper
            {
                return None;
            }
            book.keys.push(key);
            book.bounds.push([lower, upper]);
        }
        book.horizon = horizon(&book.keys);
        gaps.next().is_none().then_some(book)
    }

    #[inline(always)]
    pub fn get(&self, board: Board) -> Bounds {
        if board.discs() >= self.horizon || board.shape != Shape::STANDARD {
            return Bounds::UNKNOWN;
        }
        self.keys.binary_search(&book_key(board.mine, board.filled)).map_or(Bounds::UNKNOWN, |at| {
            let [lower, upper] = self.bounds[at];
            Bounds { lower: lower.into(), upper: upper.into() }
        })
    }
}

/// The bit of a key at which its number of discs starts.
const DISCS_SHIFT: u32 = 56;

fn horizon(keys: &[u64]) -> u32 {
    keys.last().map_or(0, |&last| (last >> DISCS_SHIFT) as u32 + 1)
}

/// Packs a position into a key: the number of discs, the columns' heights, then one bit a disc.
/// Positions with the same heights are neighbours, which keeps the gaps to about a byte. A mirror
/// image has the same key.
fn book_key(mine: u64, filled: u64) -> u64 {
    let pack = |columns: [u32; 7]| {
        let (mut heights, mut colours) = (0, 0);
        for column in columns {
            let height = (filled >> (7 * column) & 63).count_ones();
            heights = heights << 3 | u64::from(height);
            colours = colours << height | mine >> (7 * column) & 63;
        }
        heights << filled.count_ones() | colours
    };
    let packed = pack([0, 1, 2, 3, 4, 5, 6]).min(pack([6, 5, 4, 3, 2, 1, 0]));
    u64::from(filled.count_ones()) << DISCS_SHIFT | packed
}

impl Book {
    /// Builds a book. The positions must be distinct, and have at most 35 discs.
    pub fn of(entries: impl Iterator<Item = (Board, Bounds)>) -> Self {
        let entry = |(board, bounds): (Board, Bounds)| {
            (book_key(board.mine, board.filled), [bounds.lower as i8, bounds.upper as i8])
        };
        let mut entries: Vec<_> = entries.map(entry).collect();
        entries.sort_unstable();
        let (keys, bounds): (Vec<_>, _) = entries.into_iter().unzip();
        Self { horizon: horizon(&keys), keys, bounds }
    }

    pub fn entries(&self) -> impl Iterator<Item = (Board, Bounds)> {
        self.keys.iter().map(|&key| {
            let (mut heights, mut colours) = (key >> (key >> DISCS_SHIFT), key);
            let mut board = Board { shape: Shape::STANDARD, mine: 0, filled: 0 };
            for column in 0..7 {
                let (height, discs) = (heights & 7, (1 << (heights & 7)) - 1);
                board.mine |= (colours & discs) << (7 * column);
                board.filled |= discs << (7 * column);
                (heights, colours) = (heights >> 3, colours >> height);
            }
            (board, self.get(board))
        })
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = (self.keys.len() as u32).to_le_bytes().to_vec();
        bytes.extend(self.bounds.iter().map(|&[lower, _]| lower as u8));
        bytes.extend(self.bounds.iter().map(|&[lower, upper]| (upper - lower) as u8));
        let mut previous = 0;
        for &key in &self.keys {
            let mut gap = key - std::mem::replace(&mut previous, key);
            while gap >= 128 {
                bytes.push(gap as u8 | 128);
                gap >>= 7;
            }
            bytes.push(gap as u8);
        }
        [SIGNATURE, &miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 10)].concat()
    }
}

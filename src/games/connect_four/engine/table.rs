//! The transposition table. It keeps whole keys, so it never confuses two positions.

use super::board::{Board, Cells, Score};

/// What is known of a score: it lies in `lower..=upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: Score,
    pub upper: Score,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { lower: -31, upper: 31 };

    pub fn exactly(score: Score) -> Self {
        Self { lower: score, upper: score }
    }

    /// What it proves that a search for `target` returned `bound`.
    #[inline(always)]
    pub fn from_search(bound: Score, target: Score) -> Self {
        if bound >= target {
            Self { lower: bound, ..Self::UNKNOWN }
        } else {
            Self { upper: bound, ..Self::UNKNOWN }
        }
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    pub fn exact(self) -> Option<Score> {
        (self.lower == self.upper).then_some(self.lower)
    }

    #[inline(always)]
    fn pack(self) -> u64 {
        ((self.lower + 32) | (self.upper + 32) << 6) as u64
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Self {
        Self { lower: (bits & 63) as Score - 32, upper: (bits >> 6 & 63) as Score - 32 }
    }
}

/// For each side, the free cells and those of its discs that can still be part of a four.
/// The rest of the game depends on nothing else, so positions with equal keys have equal scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    pub mine: Cells,
    pub theirs: Cells,
}

impl Key {
    /// The same key for a position and its mirror image.
    #[inline(always)]
    pub fn folded(self, board: Board) -> Self {
        let shape = board.shape;
        self.min(Self { mine: shape.mirror(self.mine), theirs: shape.mirror(self.theirs) })
    }

    /// Given `mine`, this is a one-to-one function of `theirs`. Its top bits choose the bucket
    /// and the rest are stored beside `mine`.
    #[inline(always)]
    fn scrambled(self) -> u64 {
        let salt = self.mine.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
        (self.theirs ^ salt).wrapping_mul(0xd6e8_feb8_6659_fd93)
    }
}

/// An entry's second word ends in 12 bits of bounds and 4 of work.
const DATA_BITS: u32 = 16;
const WORK_SHIFT: u32 = 12;
/// Two entries of two words: the one that saves more work, then the newer one.
const BUCKET_WORDS: usize = 4;

pub struct Table {
    words: Vec<u64>,
    /// Skips to a cache line's start. An aligned type would forgo lazily zeroed memory.
    start: usize,
    shift: u32,
}

impl Table {
    /// The least size at which the bucket's number makes up for the bits that the data displaces.
    pub const LEAST_MEGABYTES: usize = (8 * BUCKET_WORDS) << DATA_BITS >> 20;

    /// The size is rounded down to a power of two.
    pub fn new(megabytes: usize) -> Self {
        let bits = DATA_BITS + (megabytes / Self::LEAST_MEGABYTES).max(1).ilog2();
        let words = vec![0; (BUCKET_WORDS << bits) + 8];
        let start = (words.as_ptr() as usize).wrapping_neg() % 64 / 8;
        Self { words, start, shift: 64 - bits }
    }

    pub fn clear(&mut self) {
        self.words.fill(0);
    }

    #[inline(always)]
    fn place(&self, key: Key) -> (std::ops::Range<usize>, u64) {
        let scrambled = key.scrambled();
        let at = self.start + (scrambled >> self.shift) as usize * BUCKET_WORDS;
        (at..at + BUCKET_WORDS, scrambled << DATA_BITS)
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Bounds {
        let (place, check) = self.place(key);
        let bucket = &self.words[place];
        // Without branches, the loads of several children wait for memory together.
        let found = |at: usize| {
            let differs = (bucket[at] ^ key.mine) | (bucket[at + 1] ^ check) >> DATA_BITS;
            std::hint::select_unpredictable(differs == 0, bucket[at + 1], 0)
        };
        let data = found(0) | found(2);
        Bounds::unpack(std::hint::select_unpredictable(data == 0, Bounds::UNKNOWN.pack(), data))
    }

    #[inline(always)]
    pub fn put(&mut self, key: Key, bounds: Bounds, nodes: u64) {
        let (place, check) = self.place(key);
        let bucket = &mut self.words[place];
        let holds =
            |at: usize| bucket[at] == key.mine && (bucket[at + 1] ^ check) >> DATA_BITS == 0;
        let (work, kept_work) =
            (u64::from((nodes | 1).ilog2()).min(15), bucket[1] >> WORK_SHIFT & 15);
        let entry = |work: u64| [key.mine, check | work << WORK_SHIFT | bounds.pack()];
        if holds(0) {
            bucket[..2].copy_from_slice(&entry(work.max(kept_work)));
        } else if work >= kept_work {
            bucket.copy_within(..2, 2);
            bucket[..2].copy_from_slice(&entry(work));
        } else {
            bucket[2..].copy_from_slice(&entry(work));
        }
    }
}

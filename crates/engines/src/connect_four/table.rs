//! The transposition table. It keeps whole keys, so it never confuses two positions.

use fourfold_connect_four_rules::bitboard::{Board, Cells, Score};
use std::hint::select_unpredictable;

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

    /// The bounds that are proved when a search for `target` returns `bound`.
    #[inline(always)]
    pub fn from_search(bound: Score, target: Score) -> Self {
        if bound >= target {
            Self { lower: bound, ..Self::UNKNOWN }
        } else {
            Self { upper: bound, ..Self::UNKNOWN }
        }
    }

    /// Combines two pairs of bounds on the same score.
    #[inline(always)]
    pub fn intersect(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }
}

/// Mirror images share a key up to this many discs. One search meets both only while the board is
/// nearly empty.
const MIRROR_DISCS: u32 = 12;
/// Positions with fewer free cells than this go in the small table. They are quicker to search
/// again than to fetch from main memory.
const LATE_ROOM: i32 = 22;
const LATE_KILOBYTES: usize = 512;

/// A position's key: for each side, the free cells and those of its discs that can still be part of
/// a four. The rest of the game depends on nothing else, so positions with equal keys have equal
/// scores.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    mine: Cells,
    theirs: Cells,
}

impl Key {
    /// Builds the key from the cells of the fours that each side can still make.
    #[inline(always)]
    pub fn new(board: Board, my_open: Cells, their_open: Cells) -> Self {
        let (mine, theirs) = (my_open | board.free(), their_open | board.free());
        let key = Self { mine, theirs };
        if board.discs() > MIRROR_DISCS {
            return key;
        }
        key.min(Self { mine: board.shape.mirror(mine), theirs: board.shape.mirror(theirs) })
    }

    /// A hash of the key which, given `mine`, is a one-to-one function of `theirs`. Its top bits
    /// choose the bucket and the rest are stored beside `mine`.
    #[inline(always)]
    fn scrambled(self) -> u64 {
        let salt = self.mine.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
        (self.theirs ^ salt).wrapping_mul(0xd6e8_feb8_6659_fd93)
    }
}

/// A cache of bounds on positions' scores. Its methods take `free_count`, the number of free cells
/// in the key's position, to choose between its two parts.
pub struct TranspositionTable {
    early: Buckets<6>,
    /// The part for late positions, small enough to stay in the processor's cache.
    late: Buckets<5>,
}

impl TranspositionTable {
    /// An empty table. The size is rounded down to a power of two, and is at least 2 MB.
    pub fn new(megabytes: usize) -> Self {
        Self { early: Buckets::new(megabytes * 1024), late: Buckets::new(LATE_KILOBYTES) }
    }

    pub fn clear(&mut self) {
        self.early.words.fill(0);
        self.late.words.fill(0);
    }

    #[inline(always)]
    pub fn get(&self, key: Key, free_count: i32) -> Bounds {
        if free_count < LATE_ROOM { self.late.get(key) } else { self.early.get(key) }
    }

    /// Stores bounds. `nodes` is the work that the entry saves, which decides what it may replace.
    #[inline(always)]
    pub fn put(&mut self, key: Key, free_count: i32, bounds: Bounds, nodes: u64) {
        if free_count < LATE_ROOM {
            self.late.put(key, bounds, nodes)
        } else {
            self.early.put(key, bounds, nodes)
        }
    }
}

/// A bucket holds two entries of two words: the one that saves more work, then the newer one.
const BUCKET_WORDS: usize = 4;
const WORK_BITS: u32 = 4;
const MOST_WORK: u64 = (1 << WORK_BITS) - 1;

/// One hash table. An entry's second word ends in the two bounds, of `SCORE_BITS` each, and the
/// logarithm of its work.
struct Buckets<const SCORE_BITS: u32> {
    words: Vec<u64>,
    /// The index of the first word that starts a cache line. An aligned type would forgo lazily
    /// zeroed memory.
    start: usize,
    shift: u32,
}

impl<const SCORE_BITS: u32> Buckets<SCORE_BITS> {
    const DATA_BITS: u32 = 2 * SCORE_BITS + WORK_BITS;
    /// Each bound is kept as its distance from this or minus this, so zeroes mean "unknown".
    const EXTREME: Score = (1 << (SCORE_BITS - 1)) - 1;

    fn new(kilobytes: usize) -> Self {
        // The bucket's number must make up for the bits of the key that the data displaces.
        let bits = (kilobytes * (128 / BUCKET_WORDS)).max(1 << Self::DATA_BITS).ilog2();
        let words = vec![0; (BUCKET_WORDS << bits) + 8];
        let start = (words.as_ptr() as usize).wrapping_neg() % 64 / 8;
        Self { words, start, shift: 64 - bits }
    }

    /// The index of the key's bucket, and the part of its hash that an entry stores.
    #[inline(always)]
    fn place(&self, key: Key) -> (usize, u64) {
        let scrambled = key.scrambled();
        (
            self.start + (scrambled >> self.shift) as usize * BUCKET_WORDS,
            scrambled << Self::DATA_BITS,
        )
    }

    #[inline(always)]
    fn holds(entry: &[u64], key: Key, rest: u64) -> bool {
        (entry[0] ^ key.mine) | ((entry[1] ^ rest) >> Self::DATA_BITS) == 0
    }

    #[inline(always)]
    fn get(&self, key: Key) -> Bounds {
        let (at, rest) = self.place(key);
        let (kept, newer) = self.words[at..at + BUCKET_WORDS].split_at(2);
        // Without branches, the loads of several children wait for memory together.
        let or_else = |entry: &[u64], other| {
            select_unpredictable(Self::holds(entry, key, rest), entry[1], other)
        };
        let data = or_else(kept, or_else(newer, 0)) >> WORK_BITS;
        let field = |bits: u64| (bits & ((1 << SCORE_BITS) - 1)) as Score;
        Bounds {
            lower: field(data) - Self::EXTREME,
            upper: Self::EXTREME - field(data >> SCORE_BITS),
        }
    }

    #[inline(always)]
    fn put(&mut self, key: Key, bounds: Bounds, nodes: u64) {
        let (at, rest) = self.place(key);
        let (kept, newer) = self.words[at..at + BUCKET_WORDS].split_at_mut(2);
        let [lower, upper] =
            [bounds.lower, -bounds.upper].map(|bound| (Self::EXTREME + bound).max(0) as u64);
        let data = rest | (upper << SCORE_BITS | lower) << WORK_BITS;
        let (work, kept_work) =
            (u64::from((nodes | 1).ilog2()).min(MOST_WORK), kept[1] & MOST_WORK);
        if Self::holds(kept, key, rest) {
            kept[1] = data | work.max(kept_work);
        } else if work >= kept_work {
            newer.copy_from_slice(kept);
            kept.copy_from_slice(&[key.mine, data | work]);
        } else {
            newer.copy_from_slice(&[key.mine, data | work]);
            // Old entries fade, or a long session would fill the table with past games.
            kept[1] -= 1;
        }
    }
}

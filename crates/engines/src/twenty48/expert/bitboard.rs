//! A 4×4 board in 64 bits: one exponent a nibble, cell 0 lowest.

use std::sync::LazyLock;

/// The largest exponent that a nibble holds. Two such tiles merge into another of the same.
pub const TOP: u8 = 15;
/// The smallest missing exponent that `Bitboard::new` closes up, unless the board would not fit.
const SMALLEST_GAP: u8 = 9;
/// The lowest bit of every cell.
const LOW_BITS: u64 = 0x1111_1111_1111_1111;

/// A 4×4 board, as sixteen exponents of four bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Bitboard(pub u64);

/// Every row, slid to the left and to the right.
static SLID_ROWS: LazyLock<Box<[[u16; 2]; 1 << 16]>> = LazyLock::new(|| {
    let mirrored = |row: u16| mirror(row.into()) as u16;
    let rows = (0..=u16::MAX).map(|row| [slide_left(row), mirrored(slide_left(mirrored(row)))]);
    rows.collect::<Box<[_]>>().try_into().expect("there is one entry for each row")
});

fn slide_left(row: u16) -> u16 {
    let (mut slid, mut filled, mut can_absorb) = (0, 0, 0);
    for exponent in (0..4).map(|cell| row >> (4 * cell) & 15).filter(|&exponent| exponent != 0) {
        if exponent == can_absorb {
            slid += u16::from(exponent < TOP.into()) << (4 * (filled - 1));
            can_absorb = 0;
        } else {
            slid |= exponent << (4 * filled);
            filled += 1;
            can_absorb = exponent;
        }
    }
    slid
}

#[inline]
pub(super) fn transpose(bits: u64) -> u64 {
    let swap = (bits ^ bits >> 12) & 0x0000_f0f0_0000_f0f0;
    let bits = bits ^ swap ^ swap << 12;
    let swap = (bits ^ bits >> 24) & 0x0000_0000_ff00_ff00;
    bits ^ swap ^ swap << 24
}

/// Reflects left to right.
#[inline]
pub(super) fn mirror(bits: u64) -> u64 {
    let bits = (bits & 0x0f0f_0f0f_0f0f_0f0f) << 4 | bits >> 4 & 0x0f0f_0f0f_0f0f_0f0f;
    (bits & 0x00ff_00ff_00ff_00ff) << 8 | bits >> 8 & 0x00ff_00ff_00ff_00ff
}

/// Reflects top to bottom.
#[inline]
pub(super) fn flip(bits: u64) -> u64 {
    let bits = bits.rotate_left(32);
    (bits & 0x0000_ffff_0000_ffff) << 16 | bits >> 16 & 0x0000_ffff_0000_ffff
}

impl Bitboard {
    /// Packs 16 exponents. Tiles of 32768 and more step down into sizes that the board lacks,
    /// which keeps their order and every merge that is possible now. The result fits, and it
    /// looks like the games that the network was trained on.
    pub fn new(exponents: &[u8]) -> Self {
        let mut fitted = [0; 16];
        fitted.iter_mut().zip(exponents).for_each(|(cell, &exponent)| *cell = exponent);
        while let Some(top) = fitted.into_iter().max().filter(|&top| top >= TOP) {
            let gap = match (1..top).rev().find(|size| !fitted.contains(size)) {
                // Closing a gap among the small tiles would invent merges within sight.
                Some(gap) if gap >= SMALLEST_GAP || top > TOP => gap,
                None if top > TOP => TOP,
                _ => break,
            };
            fitted.iter_mut().filter(|cell| **cell > gap).for_each(|cell| *cell -= 1);
        }
        Self(fitted.iter().rev().fold(0, |bits, &exponent| bits << 4 | u64::from(exponent)))
    }

    pub fn exponents(self) -> [u8; 16] {
        std::array::from_fn(|cell| (self.0 >> (4 * cell) & 15) as u8)
    }

    /// The total of the numbers on the tiles. Only new tiles change it, so it measures how far the
    /// game has gone.
    pub fn sum(self) -> u32 {
        self.exponents().iter().map(|&exponent| 1 << exponent & !1).sum()
    }

    /// A hash of this many bits, for a table's slot.
    #[inline]
    pub fn hash(self, bits: u32) -> usize {
        (self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits)) as usize
    }

    /// The largest exponent.
    pub fn top(self) -> u8 {
        self.exponents().into_iter().fold(0, u8::max)
    }

    /// The board after each of `Direction::ALL`; unchanged where the move is not legal.
    #[inline(always)]
    pub fn slides(self) -> [Self; 4] {
        let table = &**SLID_ROWS;
        let both_ways = |bits: u64| {
            (0..4).fold((0, 0), |(left, right), row| {
                let [to_left, to_right] = table[usize::from((bits >> (16 * row)) as u16)];
                (left | u64::from(to_left) << (16 * row), right | u64::from(to_right) << (16 * row))
            })
        };
        let (left, right) = both_ways(self.0);
        let (up, down) = both_ways(transpose(self.0));
        [Self(left), Self(transpose(up)), Self(right), Self(transpose(down))]
    }

    /// The lowest bit of each empty cell.
    #[inline]
    pub fn empty_cells(self) -> u64 {
        let folded = self.0 | self.0 >> 2;
        !(folded | folded >> 1) & LOW_BITS
    }

    /// The lowest bit of each cell that holds this exponent.
    #[inline]
    pub fn cells_of(self, exponent: u8) -> u64 {
        Self(self.0 ^ (u64::from(exponent & 15) * LOW_BITS)).empty_cells()
    }

    /// The board with the new tile that the random bits of `draw` pick, at the odds that the rules
    /// give.
    #[inline]
    pub fn with_drawn_tile(self, draw: u32) -> Self {
        let mut empty_cells = self.empty_cells();
        for _ in 0..((draw >> 16) * empty_cells.count_ones()) >> 16 {
            empty_cells &= empty_cells - 1;
        }
        let is_four = (draw as u16) <= u16::MAX / 10;
        Self(self.0 | (empty_cells & empty_cells.wrapping_neg()) << u32::from(is_four))
    }

    /// Each board that the new tile can make, with its chance: by cell, a 2 and then a 4.
    #[inline]
    pub fn with_each_new_tile(self) -> impl Iterator<Item = (Self, f32)> {
        let mut empty_cells = self.empty_cells();
        let share = 1.0 / empty_cells.count_ones() as f32;
        let cells = std::iter::from_fn(move || {
            let lowest = empty_cells & empty_cells.wrapping_neg();
            empty_cells ^= lowest;
            (lowest != 0).then_some(lowest)
        });
        cells.flat_map(move |two| {
            [(Self(self.0 | two), 0.9 * share), (Self(self.0 | two << 1), 0.1 * share)]
        })
    }

    /// The board's four rotations.
    #[inline(always)]
    pub fn rotations(self) -> [u64; 4] {
        let transposed = transpose(self.0);
        [self.0, mirror(transposed), flip(mirror(self.0)), flip(transposed)]
    }

    /// The board's eight rotations and reflections.
    pub fn symmetries(self) -> [u64; 8] {
        let (a, b) = (self.0, transpose(self.0));
        let (c, d) = (mirror(a), mirror(b));
        [a, b, c, d, flip(a), flip(b), flip(c), flip(d)]
    }

    /// Every row, column and 2×2 square, as four exponents. Each rotation gives an outer row, an
    /// inner row, a square at a corner and one at an edge. The square at the centre comes last.
    #[inline(always)]
    pub fn patterns(self) -> [u16; 17] {
        let square = |bits: u64| (bits & 0xff | bits >> 8 & 0xff00) as u16;
        let mut patterns = [square(self.0 >> 20); 17];
        for (turn, bits) in self.rotations().into_iter().enumerate() {
            patterns[4 * turn] = bits as u16;
            patterns[4 * turn + 1] = (bits >> 16) as u16;
            patterns[4 * turn + 2] = square(bits);
            patterns[4 * turn + 3] = square(bits >> 4);
        }
        patterns
    }
}

//! Expectimax over bounds. It leaves out only what cannot matter: a move that is proved no better
//! than another, and the tiles after which a choice of move can no longer change.

use super::grid::Grid;
use super::{Bounds, cascade};
use fourfold_twenty48_rules::tile_value;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// Each new tile's exponent, and how many in ten are of that size. Whole numbers keep a certain
/// chance at exactly 1.
const NEW_TILES: [(u8, f64); 2] = [(1, 9.0), (2, 1.0)];
/// Two equal chances that were added up in different orders can differ by this factor.
const ROUNDING: f64 = 1.0 + 1e-14;

/// What is known of a board after a slide, and what its last search was asked.
#[derive(Clone, Copy)]
struct Entry {
    bounds: Bounds,
    horizon: u64,
    to_beat: f64,
}

/// A board after a slide.
#[derive(Clone, Copy)]
struct Slid {
    grid: Grid,
    sum: u64,
    entry: Entry,
}

/// A search for one goal, which remembers every board that it has looked beyond.
pub struct Search {
    /// The exponent of the tile to make.
    goal: u8,
    known: HashMap<u128, Entry, BuildHasherDefault<GridHasher>>,
    /// The sum of the tiles at which lines are left unknown.
    horizon: u64,
    pub boards_left: u32,
}

impl Search {
    pub fn new(goal: u8, budget: u32) -> Self {
        Self { goal, known: HashMap::default(), horizon: 0, boards_left: budget }
    }

    /// Bounds the chance after a slide, by the lines along which the sum grows by up to `reach`.
    pub fn look_ahead(&mut self, grid: Grid, reach: u64) -> Bounds {
        let slid = self.look_up(grid, grid.sum());
        self.horizon = slid.sum + reach;
        self.before_tile(slid, 0.0)
    }

    fn look_up(&self, grid: Grid, sum: u64) -> Slid {
        let entry = self.known.get(&u128::from_le_bytes(grid.0)).copied().unwrap_or_else(|| {
            let is_made = sum >= tile_value(self.goal)
                && (grid.top() >= self.goal || cascade::is_certain(grid, sum, self.goal));
            let bounds = if is_made { Bounds::MADE } else { Bounds::UNKNOWN };
            Entry { bounds, horizon: 0, to_beat: 0.0 }
        });
        Slid { grid, sum, entry }
    }

    /// The mean over the tiles that can come. It stops once that cannot exceed `to_beat`.
    fn before_tile(&mut self, Slid { grid, sum, entry }: Slid, to_beat: f64) -> Bounds {
        let known = entry.bounds;
        let is_settled = known.is_exact() || known.high <= to_beat;
        let is_searched = entry.horizon >= self.horizon && entry.to_beat <= to_beat;
        if is_settled || is_searched || sum >= self.horizon || self.boards_left == 0 {
            return known;
        }
        let total = 10.0 * grid.empty_cells().count() as f64;
        let (mut low, mut high, mut untried) = (0.0, 0.0, total);
        let tiles = NEW_TILES.iter().flat_map(|&it| grid.empty_cells().map(move |cell| (cell, it)));
        for (cell, (exponent, weight)) in tiles {
            if high + untried <= to_beat * total {
                break;
            }
            untried -= weight;
            let needed = (to_beat * total - high - untried) / weight;
            let next = grid.with_tile(cell, exponent);
            let next = self.before_move(next, sum + tile_value(exponent), needed);
            low += weight * next.low;
            high += weight * next.high;
        }
        let (low, high) = (low / total, (high + untried) / total);
        let bounds = Bounds { low: known.low.max(low), high: known.high.min(high) };
        let entry = Entry { bounds, horizon: self.horizon, to_beat };
        self.known.insert(u128::from_le_bytes(grid.0), entry);
        bounds
    }

    /// The chance after the best move.
    fn before_move(&mut self, grid: Grid, sum: u64, to_beat: f64) -> Bounds {
        self.boards_left = self.boards_left.saturating_sub(1);
        // Where the goal is a 4, the new tile can be it.
        if grid.top() >= self.goal {
            return Bounds::MADE;
        }
        let mut moves = [None; 4];
        for (place, slid) in moves.iter_mut().zip(grid.slides().into_iter().flatten()) {
            let slid = self.look_up(slid, sum);
            if slid.entry.bounds == Bounds::MADE {
                return Bounds::MADE;
            }
            *place = Some((slid, slid.grid.roughness()));
        }
        // The better the first move, the sooner the others are cut off.
        let mut best = Bounds::LOST;
        while let Some(slid) = take_most_promising(&mut moves) {
            let bounds = self.before_tile(slid, to_beat.max(best.low));
            best = Bounds { low: best.low.max(bounds.low), high: best.high.max(bounds.high) };
        }
        if best.high <= best.low * ROUNDING { Bounds { high: best.low, ..best } } else { best }
    }
}

/// Takes the move with the highest proved chance, or else the least roughness.
fn take_most_promising(moves: &mut [Option<(Slid, u32)>; 4]) -> Option<Slid> {
    // The bits of a float that is not negative sort as it does.
    let promise = |(slid, roughness): &(Slid, u32)| (slid.entry.bounds.low.to_bits(), !roughness);
    let (slid, _) = moves.iter_mut().max_by_key(|it| it.as_ref().map(promise))?.take()?;
    Some(slid)
}

/// Hashes a packed grid. The standard hasher would take much of the search's time.
#[derive(Default)]
struct GridHasher(u64);

impl Hasher for GridHasher {
    fn write(&mut self, bytes: &[u8]) {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        for &word in bytes.as_chunks().0 {
            let mixed = (self.0 ^ u64::from_le_bytes(word)).wrapping_mul(ODD);
            self.0 = (mixed ^ mixed >> 32).wrapping_mul(ODD).rotate_left(26);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

//! Expectimax over the network's danger. Effort is counted in boards valued, never in time, so a
//! board gets the same answer on every device.

use super::bitboard::Bitboard;
use super::lookahead::{Lookahead, Moves};
use super::network::{Evaluator, Network, danger_of, zeroed};
use fourfold_twenty48_rules::Direction;

const TABLE_BITS: u32 = 17;
const MAX_DEPTH: u8 = 12;
/// A move is searched deeper when its danger looks within this of the best so far, in log-odds.
const MARGIN: f32 = 0.15;
/// The same margin for the moves at the root. An adaptive search narrows it with depth, as the
/// values grow more certain.
const ROOT_MARGIN: f32 = 0.4;
/// An adaptive search starts no new depth once it has valued this many boards, plus the extra
/// below.
const BUDGET: f32 = 1000.0;
/// The extra boards, as a multiple of the best move's `danger_slope`, which is at most a quarter.
const BUDGET_PER_SLOPE: f32 = 100_000.0;
/// The probability cut-off at depth 3. Each further step of depth lowers it fourfold.
const LEAST_CHANCE: f32 = 0.005;

/// How far a search looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SearchDepth {
    /// A fixed depth. 1 values each slide as it stands; each further step adds a new tile and a
    /// move.
    Depth(u8),
    /// As `Depth`, but even the root's moves that are clearly worse are searched to that depth.
    Thorough(u8),
    /// Deeper while the choice is close, and the more so the more dangerous the board.
    Adaptive,
    /// Along the likely lines, through about this many boards where the danger is high.
    Likely(Moves, u32),
}

impl SearchDepth {
    /// The depth of the fastest autoplay.
    pub const QUICK: Self = Self::Depth(2);
    /// The search of fast autoplay, which must keep its pace.
    pub const BRISK: Self = Self::Likely(Moves::Close, 5_000);
    pub const STRONGEST: Self = Self::Likely(Moves::Close, 40_000);
    /// The search of a hint and of the chances beside it, which rate every move and must agree.
    pub const CAREFUL: Self = Self::Likely(Moves::All, 30_000);
}

/// A legal move and the danger after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub direction: Direction,
    pub slid: Bitboard,
    pub danger: f32,
}

/// An entry of the transposition table: a board that has been searched, and how deeply.
#[derive(Clone, Copy, Default)]
struct Entry {
    slid: Bitboard,
    danger: f32,
    stamp: u16,
    depth: u8,
}

/// An expectimax search, with the network that values its leaves.
pub struct Search<N = Network> {
    network: N,
    table: Box<[Entry; 1 << TABLE_BITS]>,
    /// Marks this search's entries, so that no answer depends on an earlier question.
    stamp: u16,
    /// Lines less likely than this are valued as they stand.
    least_chance: f32,
    /// How many boards this search has valued.
    valued: u32,
    lookahead: Lookahead,
}

impl<N: Evaluator> Search<N> {
    pub fn new(network: N) -> Self {
        Self {
            network,
            table: zeroed(),
            stamp: 0,
            least_chance: 0.0,
            valued: 0,
            lookahead: Lookahead::default(),
        }
    }

    pub fn network(&self) -> &N {
        &self.network
    }

    /// The legal moves, safest first.
    pub fn rate(&mut self, board: Bitboard, search_depth: SearchDepth) -> Vec<Rated> {
        self.begin();
        let slides = Direction::ALL.into_iter().zip(board.slides());
        let legal = slides.filter(|&(_, slid)| slid != board);
        let rated = |(direction, slid)| Rated {
            direction,
            slid,
            danger: danger_of(self.network.total(slid)),
        };
        let mut moves: Vec<_> = legal.map(rated).collect();
        safest_first(&mut moves);
        match search_depth {
            SearchDepth::Depth(0 | 1) | SearchDepth::Thorough(0 | 1) => {}
            SearchDepth::Depth(depth) => self.revise(&mut moves, depth, ROOT_MARGIN),
            SearchDepth::Thorough(depth) => self.revise(&mut moves, depth, f32::INFINITY),
            SearchDepth::Adaptive => self.deepen(&mut moves),
            SearchDepth::Likely(searched, boards) => {
                self.lookahead.revise(&self.network, &mut moves, searched, boards as usize);
                safest_first(&mut moves);
            }
        }
        moves
    }

    fn begin(&mut self) {
        self.valued = 0;
        self.stamp = self.stamp.checked_add(1).unwrap_or_else(|| {
            self.table.fill(Entry::default());
            1
        });
    }

    /// Searches the moves that might be best. The others keep their shallower values.
    fn revise(&mut self, moves: &mut [Rated], depth: u8, margin: f32) {
        self.least_chance = LEAST_CHANCE * 0.25f32.powi(i32::from(depth) - 3);
        let mut least = 1.0;
        for rated in moves.iter_mut() {
            if !is_plainly_worse(rated.danger, least, margin) {
                rated.danger = self.before_tile(rated.slid, depth, 1.0);
                least = rated.danger.min(least);
            }
        }
        safest_first(moves);
    }

    /// Searches ever deeper, until one move is clearly best or the budget is spent.
    fn deepen(&mut self, moves: &mut [Rated]) {
        self.revise(moves, 2, f32::INFINITY);
        for depth in 3..=MAX_DEPTH {
            let [best, second, ..] = moves else { return };
            let margin = ROOT_MARGIN / f32::from(depth - 1);
            let budget = BUDGET + BUDGET_PER_SLOPE * danger_slope(best.danger);
            let is_settled = is_plainly_worse(second.danger, best.danger, margin);
            if is_settled || self.valued as f32 > budget {
                return;
            }
            self.revise(moves, depth, margin);
        }
    }

    /// The mean danger over the tiles that can arrive. `depth` is at least 2.
    fn before_tile(&mut self, slid: Bitboard, depth: u8, chance: f32) -> f32 {
        let slot = slid.hash(TABLE_BITS);
        let entry = self.table[slot];
        if entry.slid == slid && entry.stamp == self.stamp && entry.depth >= depth {
            return entry.danger;
        }
        let weighted = |(board, share)| share * self.before_move(board, depth - 1, chance * share);
        let danger = slid.with_each_new_tile().map(weighted).sum::<f32>().min(1.0);
        self.table[slot] = Entry { slid, danger, stamp: self.stamp, depth };
        danger
    }

    /// The danger after the best move. Only moves that look nearly best are searched deeper.
    fn before_move(&mut self, board: Bitboard, depth: u8, chance: f32) -> f32 {
        let slides = board.slides();
        let mut totals = [i32::MAX; 4];
        for (total, &slid) in totals.iter_mut().zip(&slides) {
            if slid != board {
                *total = self.network.total(slid);
                self.valued = self.valued.saturating_add(1);
            }
        }
        let least = totals.into_iter().fold(i32::MAX, i32::min);
        if least == i32::MAX {
            return 1.0;
        }
        if depth <= 1 || chance < self.least_chance {
            return danger_of(least);
        }
        let mut order = [0, 1, 2, 3];
        order.sort_unstable_by_key(|&way| (totals[way], way));
        let mut least = 1.0;
        for way in order.into_iter().take_while(|&way| totals[way] != i32::MAX) {
            if is_plainly_worse(danger_of(totals[way]), least, MARGIN) {
                break;
            }
            least = self.before_tile(slides[way], depth, chance).min(least);
        }
        least
    }
}

fn safest_first(moves: &mut [Rated]) {
    moves.sort_by(|a, b| a.danger.total_cmp(&b.danger));
}

/// How fast the danger changes with its log-odds. It turns a margin in log-odds into one in danger.
pub fn danger_slope(danger: f32) -> f32 {
    danger * (1.0 - danger)
}

fn is_plainly_worse(danger: f32, least: f32, margin: f32) -> bool {
    margin.is_finite() && danger > least + margin * danger_slope(least)
}

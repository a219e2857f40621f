//! The expert's long-range forecast. The network looks some 500 moves ahead; what lies beyond
//! depends on little but the sum of the tiles, and is measured once, after training.

use fourfold_twenty48_rules::Board;

/// How much the sum of the tiles grows from one entry to the next.
pub const SPACING: u64 = 512;
pub const ENTRIES: usize = 128;
/// The largest top tile that the table covers.
const LAP: u64 = 32768;
/// A floor on the points still to come, which keeps their ratios stable.
const LEAST_FURTHER_SCORE: f32 = 1000.0;

/// For each sum of tiles, the expected `tile_points` of the final board, if the game is in no
/// danger now.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast(pub [f32; ENTRIES]);

/// The points that making these tiles from 2s earns.
pub fn tile_points(tiles: impl Iterator<Item = u64>) -> f32 {
    tiles.filter(|&tile| tile > 0).map(|tile| (tile.ilog2() - 1) as f32 * tile as f32).sum()
}

impl Forecast {
    /// The chance of the next big tile if the board were in no danger. The forecast rises from one
    /// entry to the next because the games that end between them drop out, which tells their share.
    pub fn chance_of_next_tile(&self, board: &Board) -> f32 {
        let (sum, top) = (board.values().sum::<u64>(), board.highest_tile());
        // A goal beyond the table's end is treated as 65536.
        let goal = 2 * top.min(LAP);
        let from = goal.saturating_sub((2 * top).saturating_sub(sum)).max(goal / 2) / SPACING;
        let survives = |entry: u64| {
            let ended = tile_points((1..u64::BITS).map(|bit| (entry * SPACING) & (1 << bit)));
            let [here, next] = [entry, entry + 1].map(|at| self.0[at as usize] - ended);
            here.max(LEAST_FURTHER_SCORE) / next.max(LEAST_FURTHER_SCORE)
        };
        // The last two entries are left out, as the network's danger covers them.
        let to = (goal / SPACING).saturating_sub(2);
        (from..to).map(survives).product::<f32>().min(1.0)
    }
}

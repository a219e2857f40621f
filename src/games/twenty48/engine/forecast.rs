//! Turns danger into points. The network looks some 500 moves ahead; what lies beyond depends on
//! little but the sum of the tiles, and is measured once, after training.

use crate::games::twenty48::rules::Board;

/// The sum of tiles between one entry and the next.
pub const SPACING: u64 = 512;
pub const ENTRIES: usize = 128;
const LAP: u64 = 32768;
const LEAST_STAKE: f32 = 1000.0;

/// For each sum of tiles, the `worth` of the last board when a game goes on from no danger.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast(pub [f32; ENTRIES]);

/// The points that making these tiles from 2s earns.
pub fn worth(tiles: impl Iterator<Item = u64>) -> f32 {
    tiles.filter(|&tile| tile > 0).map(|tile| (tile.ilog2() - 1) as f32 * tile as f32).sum()
}

impl Forecast {
    /// The further score if the board were in no danger. Its true value is `stake × (1 − danger)`.
    pub fn stake(&self, board: &Board) -> f32 {
        // Past the table's end, the game is taken to go as it does beside a single 32768.
        let mut tiles: Vec<u64> = board.values().collect();
        tiles.sort_unstable();
        while tiles.iter().sum::<u64>() >= 2 * LAP {
            let rest = tiles.pop().map(|_| tiles.iter().sum::<u64>());
            if rest.is_some_and(|rest| rest < LAP) {
                tiles.push(LAP);
            }
        }
        let place = tiles.iter().sum::<u64>() as f32 / SPACING as f32;
        let [below, above] = [0, 1].map(|next| self.0[(place as usize + next).min(ENTRIES - 1)]);
        (below + (above - below) * place.fract() - worth(tiles.into_iter())).max(LEAST_STAKE)
    }
}

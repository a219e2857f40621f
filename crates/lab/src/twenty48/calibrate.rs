//! Measures the forecast. A crowd of games advances together, one entry of the table at a time,
//! and lost games are replaced by copies of the others, so late entries are as well measured as
//! early ones.

use fourfold_common::random::Random;
use fourfold_engines::twenty48::expert::bitboard::Bitboard;
use fourfold_engines::twenty48::expert::forecast::{ENTRIES, Forecast, SPACING, tile_points};
use fourfold_engines::twenty48::expert::search::{Rated, Search, SearchDepth};
use fourfold_twenty48_rules::{Board, Position, Size};
use indicatif::ProgressBar;

/// Means over the crowd's games, for the stretch from one entry of the forecast to the next.
#[derive(Default)]
struct Leg {
    /// The `tile_points` of the board at the start.
    tile_points: f32,
    /// One less the danger at the start.
    safety: f32,
    /// The points scored on the way.
    points: f32,
    /// The share of games that reach the next entry.
    survival: f32,
}

fn best(search: &mut Search, board: &Board) -> Option<Rated> {
    search.rate(Bitboard::new(board.exponents()), SearchDepth::QUICK).first().copied()
}

/// Plays until the tiles add up to `sum`, or the game is lost.
fn advance(search: &mut Search, mut position: Position, sum: u64) -> Position {
    while position.board.values().sum::<u64>() < sum {
        match best(search, &position.board).and_then(|best| position.play(best.direction)) {
            Some(next) => position = next,
            None => break,
        }
    }
    position
}

/// Measures the forecast for the network of `search`, with a crowd of `games` games.
pub fn calibrate(
    search: &mut Search,
    games: u32,
    random: &mut Random,
    bar: &ProgressBar,
) -> Forecast {
    let mut crowd: Vec<_> =
        (0..games).map(|_| Position::new(Size::STANDARD, random.next_u64()).board).collect();
    let share = 1.0 / games as f32;
    let mut legs = Vec::new();
    while legs.len() < ENTRIES && !crowd.is_empty() {
        let (mut leg, mut survivors) = (Leg::default(), Vec::new());
        for game in 0..games as usize {
            let board =
                crowd.get(game).copied().or_else(|| random.pick(&crowd)).expect("a game is left");
            let start = Position::from_board(board, 0, random.next_u64());
            let end = advance(search, start, (legs.len() as u64 + 1) * SPACING);
            leg.tile_points += share * tile_points(board.values());
            leg.safety += share * best(search, &board).map_or(0.0, |best| 1.0 - best.danger);
            leg.points += share * end.score as f32;
            survivors.extend(Some(end.board).filter(|board| !board.is_stuck()));
        }
        legs.push(Leg { survival: share * survivors.len() as f32, ..leg });
        crowd = survivors;
        bar.inc(1);
    }
    forecast(&legs)
}

fn forecast(legs: &[Leg]) -> Forecast {
    let mut table = [0.0; ENTRIES];
    let mut further = 0.0;
    for (entry, leg) in table.iter_mut().zip(legs).rev() {
        further = leg.points + leg.survival * further;
        *entry = leg.tile_points + further / leg.safety.max(0.01);
    }
    // For entries that no game reached, the points still to come stay as they were last measured.
    for entry in legs.len().max(1)..ENTRIES {
        let gain = |entry: usize| {
            let sum = entry as u64 * SPACING;
            tile_points((0..u64::BITS).map(|bit| sum & 1 << bit))
        };
        table[entry] = table[entry - 1] + gain(entry) - gain(entry - 1);
    }
    Forecast(table)
}

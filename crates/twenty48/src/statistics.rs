//! The player's results in 2048, for the records page.

use crate::game::Twenty48;
use fourfold_saves::entry::Entry;
use fourfold_twenty48_rules::Size;
use std::collections::BTreeMap;

/// The most games in each of the two groups that a trend compares.
const TREND_GAMES: usize = 10;
/// The fewest games in each group for a trend to be reported.
const FEWEST_TREND_GAMES: usize = 3;
/// How many tiles, down from the highest, `Statistics::reached` lists.
const TILES_SHOWN: u8 = 5;

/// The games on one size, with or without assistance.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub played: usize,
    pub won: usize,
    pub best_score: u64,
    /// The highest tile's exponent.
    pub top_tile: u8,
    /// The score and top exponent of each game that was played out or won, oldest first. A game
    /// that was left half way would only drag an average down.
    pub finished: Vec<(u64, u8)>,
}

/// The average score of the latest games, and of as many before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trend {
    pub games: usize,
    pub latest: u64,
    pub before: u64,
}

fn average(games: &[(u64, u8)]) -> Option<u64> {
    let (sum, count) =
        (games.iter().map(|game| u128::from(game.0)).sum::<u128>(), games.len() as u128);
    (sum + count / 2).checked_div(count).map(|average| average as u64)
}

impl Statistics {
    pub fn average(&self) -> Option<u64> {
        average(&self.finished)
    }

    /// Each of the highest tiles' exponents, with how many finished games reached it.
    pub fn reached(&self) -> Vec<(u8, usize)> {
        let top = self.finished.iter().map(|game| game.1).max().unwrap_or(0);
        let count = |tile| (tile, self.finished.iter().filter(|game| game.1 >= tile).count());
        (top.saturating_sub(TILES_SHOWN) + 1..=top).rev().map(count).collect()
    }

    pub fn trend(&self) -> Option<Trend> {
        let games = TREND_GAMES.min(self.finished.len() / 2);
        (games >= FEWEST_TREND_GAMES).then_some(())?;
        let mut runs = self.finished.rchunks(games);
        Some(Trend { games, latest: average(runs.next()?)?, before: average(runs.next()?)? })
    }
}

/// The statistics, keyed by whether the games were assisted and by size. `entries` has the latest
/// game first.
pub fn by_assistance_and_size(entries: &[Entry]) -> BTreeMap<(bool, Size), Statistics> {
    let mut classes = BTreeMap::<_, Statistics>::new();
    for entry in entries.iter().rev() {
        let Some((setup, details)) = entry.describe::<Twenty48>() else { continue };
        if !setup.given.is_empty() {
            continue;
        }
        let (snapshot, class) = (&entry.snapshot, (details.assisted, setup.size));
        let top = snapshot.cells.iter().max().map_or(0, |&top| top.min(63));
        let statistics = classes.entry(class).or_default();
        statistics.played += 1;
        statistics.won += usize::from(snapshot.won);
        statistics.best_score = statistics.best_score.max(snapshot.score);
        statistics.top_tile = statistics.top_tile.max(top);
        if snapshot.won || (snapshot.over && details.race.is_none()) {
            statistics.finished.push((snapshot.score, top));
        }
    }
    classes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(finished: &[(u64, u8)]) -> Statistics {
        Statistics { finished: finished.to_vec(), ..Statistics::default() }
    }

    #[test]
    fn a_game_reaches_every_tile_up_to_its_highest() {
        let statistics = with(&[(100, 7), (301, 9), (200, 9), (900, 11)]);
        assert_eq!(statistics.reached(), [(11, 1), (10, 1), (9, 3), (8, 3), (7, 4)]);
        assert_eq!(statistics.average(), Some(375));
        assert_eq!((with(&[]).reached(), with(&[]).average()), (vec![], None));
    }

    #[test]
    fn a_trend_sets_the_latest_games_against_as_many_before() {
        let games = [900, 10, 20, 30, 40, 50, 60].map(|score| (score, 5));
        assert_eq!(with(&games).trend(), Some(Trend { games: 3, latest: 50, before: 20 }));
        assert_eq!(with(&games[..5]).trend(), None);
    }
}

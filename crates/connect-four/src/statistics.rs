//! The player's results in Connect Four, for the records page.

use crate::details::{Details, Opponent, Tally};
use crate::game::{ConnectFour, Setup};
use fourfold_connect_four_rules::messages::Level;
use fourfold_connect_four_rules::{Outcome, Size};
use fourfold_core::ending::GameResult;
use fourfold_saves::entry::Entry;
use std::collections::BTreeMap;

/// The finished games against one kind of opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OpponentStats {
    pub tally: Tally,
    /// How many of the wins had help.
    pub helped_wins: u32,
    /// The fewest moves in a win without help. With two people at one device, either's win counts.
    pub quickest_win: Option<usize>,
}

impl OpponentStats {
    pub fn played(self) -> u32 {
        self.tally.won + self.tally.drawn + self.tally.lost
    }

    /// Whether this opponent has been beaten without help.
    pub fn is_beaten(self) -> bool {
        self.tally.won > self.helped_wins
    }
}

/// The results on one size of board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// The results against each computer level, in the order of `Level::ALL`.
    pub ladder: [OpponentStats; Level::ALL.len()],
    /// The results of two people at this device, counted for Red.
    pub here: OpponentStats,
    /// The results of games by link and live games.
    pub friends: OpponentStats,
}

impl Statistics {
    /// The level above the highest that has been beaten without help.
    pub fn next_level(&self) -> Option<Level> {
        let highest = self.ladder.iter().rposition(|results| results.is_beaten())?;
        Level::ALL.get(highest + 1).copied()
    }
}

/// The player's result in a stored game. `None` if it is unfinished.
pub fn result_of(entry: &Entry, setup: Setup, details: &Details) -> Option<GameResult> {
    let last_mover = setup.mover_after(entry.cursor).other();
    let outcome = if entry.snapshot.won { Outcome::Win(last_mover) } else { Outcome::Draw };
    details.opponent.result(entry.snapshot.over.then_some(outcome))
}

/// The statistics of the finished games, for each board size.
pub fn by_size(entries: &[Entry]) -> BTreeMap<Size, Statistics> {
    let mut sizes = BTreeMap::<Size, Statistics>::new();
    for entry in entries {
        let Some((setup, details)) = entry.describe::<ConnectFour>() else { continue };
        let Some(result) = result_of(entry, setup, &details) else { continue };
        let statistics = sizes.entry(setup.size).or_default();
        let (results, is_win) = match details.opponent {
            Opponent::SameDevice { .. } => (&mut statistics.here, entry.snapshot.won),
            Opponent::Computer { lowest, .. } => {
                (&mut statistics.ladder[lowest as usize], result == GameResult::Won)
            }
            Opponent::Link { .. } | Opponent::Live { .. } => {
                (&mut statistics.friends, result == GameResult::Won && entry.snapshot.won)
            }
        };
        results.tally = results.tally.with(result);
        results.helped_wins += u32::from(result == GameResult::Won && details.helped);
        if is_win && !details.helped {
            results.quickest_win = results.quickest_win.into_iter().chain([entry.cursor]).min();
        }
    }
    sizes
}

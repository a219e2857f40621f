//! The player's results in Connect Four, for the records page.

use crate::details::Opponent;
use crate::game::ConnectFour;
use crate::matches::read_tally;
use fourfold_connect_four_rules::messages::Level;
use fourfold_connect_four_rules::{Outcome, Size};
use fourfold_core::ending::{GameResult, Tally};
use fourfold_saves::figures::{Count, Figures};
use fourfold_saves::saved_game::SavedGame;
use std::collections::{BTreeMap, BTreeSet};

/// Starts each figure's name, which goes on with a size, a kind of opponent and what is counted.
const PREFIX: &str = "connect-four/results:";
/// Two people at this device, as a kind of opponent.
pub const HERE: &str = "here";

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
    /// The results on one size against [`HERE`], "friends" or a level by its name.
    pub fn read(figures: &Figures, size: Size, opponent: &str) -> Self {
        let prefix = format!("{PREFIX}{size}:{opponent}:");
        Self {
            tally: read_tally(figures, &prefix),
            helped_wins: figures.sum(&format!("{prefix}helped")) as u32,
            quickest_win: figures.lowest(&format!("{prefix}quickest")).map(|it| it as usize),
        }
    }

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

/// The player's result in a saved game. `None` if it is unfinished.
pub fn result_of(game: &SavedGame<ConnectFour>) -> Option<GameResult> {
    let last_mover = game.setup.mover_after(game.cursor).other();
    let outcome = if game.snapshot.won { Outcome::Win(last_mover) } else { Outcome::Draw };
    game.details.opponent.result(game.snapshot.over.then_some(outcome))
}

/// What a game with this result adds to the statistics.
pub fn counts(game: &SavedGame<ConnectFour>, result: GameResult) -> Vec<Count> {
    let is_won = result == GameResult::Won;
    let (opponent, is_win_by_four) = match game.details.opponent {
        Opponent::SameDevice { .. } => (HERE, game.snapshot.won),
        Opponent::Computer { level, joined: 0, .. } => (level.into(), is_won),
        Opponent::Computer { .. } => return Vec::new(),
        Opponent::Friend(_) => ("friends", is_won && game.snapshot.won),
    };
    let name = |counted: &str| format!("{PREFIX}{}:{opponent}:{counted}", game.setup.size);
    let mut counts = vec![Count::sum(name(result.into()), 1)];
    match game.details.was_winner_helped(result) {
        true if is_won => counts.push(Count::sum(name("helped"), 1)),
        false if is_win_by_four => counts.push(Count::lowest(name("quickest"), game.cursor as u64)),
        _ => {}
    }
    counts
}

/// The statistics of the finished games, for each board size.
pub fn by_size(figures: &Figures) -> BTreeMap<Size, Statistics> {
    let sizes = figures.under(PREFIX).filter_map(|(name, _)| name.split(':').next()?.parse().ok());
    let statistics = |size: Size| {
        let against = |opponent: &str| OpponentStats::read(figures, size, opponent);
        let ladder = Level::ALL.map(|level| against(level.into()));
        (size, Statistics { ladder, here: against(HERE), friends: against("friends") })
    };
    sizes.collect::<BTreeSet<_>>().into_iter().map(statistics).collect()
}

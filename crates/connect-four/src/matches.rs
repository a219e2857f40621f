//! The match between two players: their results since they last began one.

use crate::details::{Details, Names, Opponent};
use crate::game::ConnectFour;
use crate::people;
use fourfold_core::ending::{GameResult, Tally};
use fourfold_core::id::GameId;
use fourfold_core::playthrough::Playthrough;
use fourfold_core::user_text::fingerprint;
use fourfold_saves::figures::{Count, Figures};

pub const RESULTS: [GameResult; 3] = [GameResult::Won, GameResult::Drawn, GameResult::Lost];

/// Reads the three figures whose names are `prefix` and a result.
pub fn read_tally(figures: &Figures, prefix: &str) -> Tally {
    let sum = |result: GameResult| figures.sum(&[prefix, result.into()].concat()) as u32;
    let [won, drawn, lost] = RESULTS.map(sum);
    Tally { won, drawn, lost }
}

/// The two players of a match, by a name that their figures have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair(pub String);

impl Pair {
    pub fn here(names: &Names) -> Self {
        Self(format!("here-{:016x}", fingerprint(names.join("\n").as_bytes())))
    }

    /// The players of the game with this id.
    pub fn of(id: GameId, opponent: &Opponent) -> Option<Self> {
        Some(match opponent {
            Opponent::SameDevice { names } => Self::here(names),
            Opponent::Computer { level, .. } => Self(format!("computer-{level}")),
            // A live game of an earlier release does not say which match it was part of.
            Opponent::Friend(friend) if friend.result.is_some() && friend.link.is_none() => {
                return None;
            }
            Opponent::Friend(friend) => {
                Self(format!("link-{}", friend.series.or(friend.shared).unwrap_or(id)))
            }
        })
    }

    /// A match with a friend elsewhere never starts again, and has a sheet of its own since there can be many.
    pub fn is_elsewhere(&self) -> bool {
        self.0.starts_with("link-")
    }

    /// Starts the names of the figures of all this pair's matches.
    pub fn prefix(&self) -> String {
        if self.is_elsewhere() {
            format!("{}/", self.0)
        } else {
            format!("connect-four/match:{}:", self.0)
        }
    }

    /// Starts the names of the figures of the match that began at `start`.
    pub fn tally_prefix(&self, start: u64) -> String {
        format!("{}{start}:", self.prefix())
    }

    pub fn start_figure(&self) -> String {
        format!("connect-four/match-start:{}", self.0)
    }

    /// When the current match began. The first begins at 0.
    pub fn start(&self, figures: &Figures) -> u64 {
        figures.highest(&self.start_figure()).unwrap_or(0)
    }
}

/// Starts the names of the figures that a game's result counts for, if it counts for a match.
fn counted_under(id: GameId, details: &Details) -> Option<String> {
    let start = match details.opponent {
        Opponent::Friend(_) => 0,
        Opponent::Computer { joined: 1.., .. } => return None,
        _ => details.match_start?,
    };
    Some(Pair::of(id, &details.opponent)?.tally_prefix(start))
}

/// What a game with this result adds to its match.
pub fn count(id: GameId, details: &Details, result: GameResult) -> Option<Count> {
    Some(Count::sum(counted_under(id, details)? + result.into(), 1))
}

/// The pair that two people at this device are when they change colours. It is the same match.
fn reversed(opponent: &Opponent) -> Option<Pair> {
    let Opponent::SameDevice { names } = opponent else { return None };
    people::with_colours_changed(names).map(|names| Pair::here(&names))
}

/// The baselines that begin a new match between this game's players.
pub fn restart(game: &Playthrough<ConnectFour>, figures: &Figures, now: u64) -> Vec<Count> {
    let opponent = &game.details.opponent;
    let pairs = Pair::of(game.id, opponent).into_iter().chain(reversed(opponent));
    // The new start is the latest, however the clock has been set.
    pairs
        .map(|pair| Count::highest(pair.start_figure(), now.max(pair.start(figures) + 1)))
        .collect()
}

/// The score of the current match between this game's players.
pub fn tally(game: &Playthrough<ConnectFour>, other_games: &Figures) -> Tally {
    let opponent = &game.details.opponent;
    let current = |pair: Pair| pair.tally_prefix(pair.start(other_games));
    let prefixes = [Pair::of(game.id, opponent), reversed(opponent)].map(|pair| pair.map(current));
    let read = |prefix: &Option<String>| prefix.as_ref().map(|it| read_tally(other_games, it));
    let [same, reversed] = prefixes.each_ref().map(|prefix| read(prefix).unwrap_or_default());
    let others = Tally {
        won: same.won.saturating_add(reversed.lost),
        drawn: same.drawn.saturating_add(reversed.drawn),
        lost: same.lost.saturating_add(reversed.won),
    };
    let result = opponent.result(game.position().outcome());
    let counted = result.filter(|_| counted_under(game.id, &game.details) == prefixes[0]);
    counted.map_or(others, |result| others.with(result))
}

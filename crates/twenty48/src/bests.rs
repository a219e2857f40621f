//! The player's best score, highest tile and quickest times, and how a game stands against them.

use crate::actions::top_tile;
use crate::details::{Details, FIRST_BIG_TILE, Reached};
use crate::game::Twenty48;
use fourfold_core::playthrough::Playthrough;
use fourfold_saves::figures::{Count, Figures};
use fourfold_saves::saved_game::SavedGame;
use fourfold_twenty48_rules::{Size, tile_value};

/// The games that are compared with each other: those on one size, with or without assistance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Class {
    pub is_assisted: bool,
    pub size: Size,
}

impl Class {
    /// The name of one of this class's figures.
    pub fn figure(self, counted: &str) -> String {
        let help = if self.is_assisted { "assisted" } else { "unassisted" };
        format!("2048/{}:{help}:{counted}", self.size)
    }

    /// The name of the figure for the quickest time to the big tile with this index.
    pub fn time_figure(self, index: usize) -> String {
        self.figure(&format!("time:{index}"))
    }
}

/// How far a game that is now at `now` has come in its own class.
fn furthest(details: &Details, now: Reached) -> Reached {
    now.max(details.undone_from.unwrap_or_default())
}

/// The game's times to the big tiles that it made without assistance.
fn unassisted_times(details: &Details) -> &[u64] {
    let tile = if details.assisted { details.unassisted.map_or(0, |it| it.tile) } else { u8::MAX };
    let tiles = (usize::from(tile) + 1).saturating_sub(FIRST_BIG_TILE.into());
    &details.tile_times[..tiles.min(details.tile_times.len())]
}

/// What a game adds to the bests.
pub fn counts(game: &SavedGame<Twenty48>) -> Vec<Count> {
    let (details, size) = (&game.details, game.setup.size);
    let reached = furthest(details, Reached::of(game.snapshot.score, &game.snapshot.cells));
    let before_assistance = details.unassisted.filter(|_| details.assisted);
    let mut counts = Vec::new();
    for (is_assisted, reached) in [(details.assisted, Some(reached)), (false, before_assistance)] {
        if let Some(Reached { score, tile }) = reached {
            let class = Class { is_assisted, size };
            counts.push(Count::highest(class.figure("score"), score));
            counts.push(Count::highest(class.figure("tile"), tile.into()));
        }
    }
    for (index, &time) in unassisted_times(details).iter().enumerate() {
        counts.push(Count::lowest(Class { is_assisted: false, size }.time_figure(index), time));
    }
    counts
}

/// The bests of one class.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    pub score: u64,
    /// The highest tile's exponent.
    pub tile: u8,
    /// The fewest milliseconds to each big tile, from 128 up. Only unassisted play sets them.
    pub times: Vec<u64>,
}

impl Bests {
    pub fn read(figures: &Figures, class: Class) -> Self {
        let timed = Class { is_assisted: false, ..class };
        Self {
            score: figures.highest(&class.figure("score")).unwrap_or(0),
            tile: figures.highest(&class.figure("tile")).unwrap_or(0).min(63) as u8,
            times: (0..).map_while(|index| figures.lowest(&timed.time_figure(index))).collect(),
        }
    }

    /// The bests that a game is up against.
    pub fn to_beat(game: &Playthrough<Twenty48>, other_games: &Figures) -> Self {
        Self::read(other_games, Class { is_assisted: game.details.assisted, size: game.setup.size })
    }

    /// The best score with this game counted too.
    pub fn score_with(&self, game: &Playthrough<Twenty48>) -> u64 {
        let own = furthest(&game.details, Reached::at(game.position())).score;
        if game.setup.given.is_empty() { self.score.max(own) } else { self.score }
    }
}

/// The time that a game took to one big tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestone {
    pub tile: u64,
    /// In milliseconds. `None` until the tile is made.
    pub time: Option<u64>,
    /// The player's quickest without assistance, which may be this very time.
    pub best: Option<u64>,
}

/// Whether this game has passed the best score of the others, and is at its own highest.
pub fn is_new_best(game: &Playthrough<Twenty48>, others: &Bests) -> bool {
    let score = game.position().score;
    (1..score).contains(&others.score) && score == others.score_with(game)
}

/// The top tile, if it is a big one that no other game has made, and this one made unassisted.
pub fn new_top_tile(game: &Playthrough<Twenty48>, others: &Bests) -> Option<u64> {
    let top = top_tile(game);
    (!game.details.assisted && top >= FIRST_BIG_TILE && top > others.tile).then(|| tile_value(top))
}

/// A milestone for each big tile that has been made, and one for the next.
pub fn milestones(game: &Playthrough<Twenty48>, others: &Bests) -> Vec<Milestone> {
    let (times, counted) = (&game.details.tile_times, unassisted_times(&game.details));
    let milestone = |index: usize| Milestone {
        tile: tile_value(FIRST_BIG_TILE + index as u8),
        time: times.get(index).copied(),
        best: others.times.get(index).into_iter().chain(counted.get(index)).min().copied(),
    };
    (0..=times.len()).map(milestone).collect()
}

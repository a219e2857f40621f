//! The player's best score, highest tile and quickest times, and how a game stands against them.

use crate::actions::top_tile;
use crate::details::FIRST_BIG_TILE;
use crate::game::Twenty48;
use fourfold_core::playthrough::Playthrough;
use fourfold_saves::lookup;
use fourfold_saves::record::Record;
use fourfold_saves::store::Store;
use fourfold_twenty48_rules::{Size, tile_value};
use miniserde::json;

/// The best score on one size, with or without assistance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BestScore(pub u64);

impl Record for BestScore {
    const KIND: &str = "best";

    fn to_json(&self) -> String {
        self.0.to_string()
    }

    fn from_json(_: u32, json: &str) -> Option<Self> {
        json.parse().ok().map(Self)
    }

    fn merge(self, imported: Self) -> Self {
        Self(self.0.max(imported.0))
    }
}

/// The tiles reached on one size without assistance.
#[derive(Clone, Debug, Default, PartialEq, Eq, miniserde::Serialize, miniserde::Deserialize)]
pub struct BestTiles {
    /// The highest one's exponent.
    pub top: u8,
    /// The fewest milliseconds to each big tile, from 128 up.
    pub times: Vec<u64>,
}

impl Record for BestTiles {
    const KIND: &str = "tiles";

    fn to_json(&self) -> String {
        json::to_string(self)
    }

    fn from_json(_: u32, json: &str) -> Option<Self> {
        json::from_str(json).ok()
    }

    fn merge(mut self, other: Self) -> Self {
        self.times
            .iter_mut()
            .zip(&other.times)
            .for_each(|(ours, &theirs)| *ours = theirs.min(*ours));
        self.times.extend(other.times.iter().skip(self.times.len()));
        Self { top: self.top.max(other.top), ..self }
    }

    fn is_valid(&self, _: &str) -> bool {
        self.top < 64 && self.times.len() <= 56
    }
}

/// The bests for a game's size and assistance, as a tab last read them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    /// The store key of these bests.
    pub name: String,
    pub score: u64,
    pub tiles: BestTiles,
}

impl Bests {
    /// The store key of the bests for this size, with or without assistance.
    pub fn name(size: Size, assisted: bool) -> String {
        format!("2048:{}{}", size.side(), if assisted { ":assisted" } else { "" })
    }

    pub fn read(store: &mut Store, size: Size, assisted: bool) -> Self {
        let name = Self::name(size, assisted);
        let score = store.read::<BestScore>(&name).unwrap_or_default().0;
        let tiles = match store.read(&name) {
            Some(tiles) => tiles,
            None if assisted || score == 0 => BestTiles::default(),
            None => tiles_of_earlier_games(store, size),
        };
        Self { name, score, tiles }
    }

    /// Raises the stored bests to the game's, if it has beaten any.
    pub fn raise(&mut self, store: &mut Store, game: &Playthrough<Twenty48>) {
        let times = game.details.tile_times.0.clone();
        let tiles = self.tiles.clone().merge(BestTiles { top: top_tile(game), times });
        if tiles != self.tiles && !game.details.assisted {
            self.tiles = tiles.merge(store.read(&self.name).unwrap_or_default());
            store.write(&self.name, &self.tiles);
        }
        if game.position().score > self.score {
            self.score = store.merge(&self.name, BestScore(game.position().score)).0;
        }
    }
}

/// Builds and stores the tile record from the saved games, since version 1 kept no such record.
fn tiles_of_earlier_games(store: &mut Store, size: Size) -> BestTiles {
    let entries = lookup::entries(store);
    let counted = entries.iter().filter(|entry| {
        entry
            .describe::<Twenty48>()
            .is_some_and(|(it, details)| it.size == size && !details.assisted)
    });
    let top = counted.flat_map(|entry| &entry.snapshot.cells).max();
    let tiles = BestTiles { top: top.map_or(0, |&top| top.min(63)), times: Vec::new() };
    store.write(&Bests::name(size, false), &tiles);
    tiles
}

/// The time that a game took to one big tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestone {
    pub tile: u64,
    /// In milliseconds. `None` until the tile is made.
    pub time: Option<u64>,
    /// The player's quickest, which may be this very time.
    pub best: Option<u64>,
}

/// The best score when this game began. `None` if there was none.
pub fn best_before(game: &Playthrough<Twenty48>) -> Option<u64> {
    game.details.before.map(|before| before.score).filter(|&score| score > 0)
}

/// Whether this game has passed an earlier best score, and still holds the best.
pub fn is_new_best(game: &Playthrough<Twenty48>, bests: &Bests) -> bool {
    let score = game.position().score;
    game.setup.given.is_empty()
        && score >= bests.score
        && best_before(game).is_some_and(|before| score > before)
}

/// The top tile, if it is a big one that the player had never made unassisted before this game.
pub fn new_top_tile(game: &Playthrough<Twenty48>) -> Option<u64> {
    let (top, before) = (top_tile(game), game.details.before?);
    (!game.details.assisted && top >= FIRST_BIG_TILE && top > before.tile).then(|| tile_value(top))
}

/// A milestone for each big tile that has been made, and one for the next.
pub fn milestones(game: &Playthrough<Twenty48>, bests: &Bests) -> Vec<Milestone> {
    let times = &game.details.tile_times.0;
    let milestone = |index: usize| Milestone {
        tile: tile_value(FIRST_BIG_TILE + index as u8),
        time: times.get(index).copied(),
        best: bests.tiles.times.get(index).copied(),
    };
    (0..=times.len()).map(milestone).collect()
}

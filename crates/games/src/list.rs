//! The games that the site has. A new game is listed here.

pub use fourfold_connect_four::game::ConnectFour;
pub use fourfold_twenty48::game::Twenty48;

use fourfold_core::game::Game;
use fourfold_core::game::Snapshot;
use fourfold_core::id::GameId;
use fourfold_saves::descriptor::GameDescriptor;
use fourfold_saves::listing::{Card, Listed};
use fourfold_saves::lookup;
use fourfold_saves::row::Row;
use fourfold_saves::saved_game::GameStatus;
use fourfold_saves::transaction::Transaction;

/// An array with the expression's value for each game, whose type is given the name before `=>`.
///
/// One table of everything would bring all of its code into the first download.
#[macro_export]
macro_rules! each_game {
    ($game:ident => $value:expr) => {
        [
            {
                type $game = $crate::list::ConnectFour;
                $value
            },
            {
                type $game = $crate::list::Twenty48;
                $value
            },
        ]
    };
}

/// What the header and the home page need of each game.
pub struct Listing {
    pub slug: &'static str,
    /// Draws a still board from its columns and cells.
    pub picture: fn(u8, &[u8]) -> String,
    /// Draws the board that a new visitor sees.
    pub sample: fn() -> String,
}

pub static GAMES: &[Listing] = &each_game!(G => Listing {
    slug: G::SLUG,
    picture: G::picture,
    sample: G::sample,
});

pub fn descriptors() -> Vec<GameDescriptor> {
    each_game!(G => GameDescriptor::of::<G>()).into()
}

/// A saved game of any kind, as the list of past games shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct PastGame {
    pub key: String,
    pub revision: u64,
    pub slug: &'static str,
    pub id: GameId,
    /// Milliseconds since 1970.
    pub updated: u64,
    pub status: GameStatus,
    pub snapshot: Snapshot,
    pub card: Card,
}

impl PastGame {
    /// `None` for a row that cannot be read.
    pub fn read(transaction: &mut Transaction, row: &Row) -> Option<Self> {
        let slug = lookup::slug_in(&row.key);
        let games = each_game!(G => (G::SLUG == slug).then(|| Self::of::<G>(transaction, row)));
        games.into_iter().flatten().next()?
    }

    fn of<G: Listed>(transaction: &mut Transaction, row: &Row) -> Option<Self> {
        let game = lookup::parse::<G>(transaction, row)?;
        Some(Self {
            key: row.key.clone(),
            revision: row.revision,
            slug: G::SLUG,
            id: game.id,
            updated: game.updated,
            status: game.state.status,
            card: G::card(&game),
            snapshot: game.snapshot,
        })
    }
}

//! The games that the site has. A new game is listed here.

use fourfold_core::game::{Game, Snapshot};
use fourfold_core::history::ShownPosition;
use fourfold_core::id::GameId;
use fourfold_play::Playable;
use fourfold_play::board::{Board, BoardKind, Highlights};
use fourfold_play::listing::Card;
use fourfold_saves::descriptor::GameDescriptor;
use fourfold_saves::lookup;
use fourfold_saves::row::Row;
use fourfold_saves::saved_game::GameStatus;
use fourfold_saves::transaction::Transaction;

// Each line has a game's type and module, the names of the parts of the wasm for its play page and,
// if it can be studied, its viewer, and whether it can be played live.
list_games! { $
    ConnectFour from fourfold_connect_four::game in play_connect_four, study: view_connect_four, friends: true;
    Twenty48 from fourfold_twenty48::game in play_2048, study: view_2048, friends: true;
    #[cfg(feature = "tiny-game")]
    LastDisc from fourfold_tiny_game in play_last_disc, study: false, friends: false;
}

/// What the frame and the build need of each game.
pub struct Listing {
    pub slug: &'static str,
    pub name: fn() -> String,
    pub board: BoardKind,
    /// The part of the wasm that holds its play page.
    pub part: &'static str,
    /// The part that holds its viewer, if it can be studied.
    pub viewer_part: Option<&'static str>,
    pub has_friends: bool,
}

pub fn find(slug: &str) -> Option<&'static Listing> {
    GAMES.iter().find(|game| game.slug == slug)
}

/// A game's name in the player's language.
pub fn name(slug: &str) -> String {
    find(slug).map_or_else(|| slug.to_owned(), |game| (game.name)())
}

/// The markup of a still board.
pub fn picture(slug: &str, Snapshot { columns, cells, .. }: &Snapshot) -> String {
    each_game!(G => (G::SLUG == slug).then(|| G::picture(*columns, cells)))
        .into_iter()
        .flatten()
        .collect()
}

/// The markup of the still board that a new visitor sees.
pub fn sample(slug: &str) -> String {
    each_game!(G => (G::SLUG == slug).then(G::sample)).into_iter().flatten().collect()
}

/// The board on which a first game begins, without its pieces.
pub fn first_board(slug: &str) -> Option<Board> {
    fn of<G: Playable>() -> Board {
        let shown = ShownPosition::after(None, 0, G::start(&G::first_setup(0)), None);
        G::board(&shown, &Highlights::default())
    }
    each_game!(G => (G::SLUG == slug).then(of::<G>)).into_iter().flatten().next()
}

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

    fn of<G: Playable>(transaction: &mut Transaction, row: &Row) -> Option<Self> {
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

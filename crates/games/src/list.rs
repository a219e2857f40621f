//! The games that the site has. A new game is listed here.

pub use fourfold_connect_four::game::ConnectFour;
pub use fourfold_twenty48::game::Twenty48;

use fourfold_core::game::Game;
use fourfold_saves::descriptor::GameDescriptor;
use fourfold_saves::entry::Entry;
use fourfold_saves::listing::{Card, Listed};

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

/// Describes a saved game of any kind for the list of past games. `None` for a damaged entry.
pub fn card(entry: &Entry) -> Option<Card> {
    each_game!(G => G::card(entry)).into_iter().flatten().next()
}

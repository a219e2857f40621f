//! What a text can turn out to be.

use fourfold_connect_four as connect_four;
use fourfold_connect_four::game::{ConnectFour, Setup};
use fourfold_core::game::Game;
use fourfold_core::route::{Address, GamePage, Route};
use fourfold_twenty48 as twenty48;
use fourfold_twenty48::game::Twenty48;

/// One thing that a text may mean.
#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    Game(Box<GameReading>),
    /// One of the site's pages, such as a puzzle.
    Page(Address),
    /// An export whose games have yet to be checked.
    Export {
        json: std::sync::Arc<str>,
        games: usize,
    },
}

/// A legal game, with anything else that its link says.
#[derive(Clone, Debug, PartialEq)]
pub struct GameReading {
    pub game: AnyGame,
    /// The page that a link names, if it is not the one for playing.
    pub page: Option<GamePage>,
    /// Pairs such as `&vs=club`, which are no part of the game itself.
    pub extras: String,
}

/// A game of either kind.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyGame {
    ConnectFour(connect_four::paste::PastedGame),
    Twenty48(twenty48::paste::PastedGame),
}

/// Why a text is in no format at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenError {
    /// The text is empty.
    Nothing,
    /// The text is larger than any export may be.
    TooLarge,
    UnreadableFile,
    /// The text is too long to be a typed board or list of moves.
    TooLong,
    UnknownJson,
}

impl Reading {
    pub fn opens_the_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Game(one), Self::Game(other)) => {
                one.address(GamePage::Play) == other.address(GamePage::Play)
            }
            _ => self == other,
        }
    }
}

impl GameReading {
    /// The address that opens the game: on the page that its link named, or else on `usual`.
    pub fn address(&self, usual: GamePage) -> Address {
        let route = Route::Game(self.game.slug(), self.page.unwrap_or(usual));
        route.with(self.game.link() + &self.extras)
    }
}

impl AnyGame {
    pub fn slug(&self) -> &'static str {
        match self {
            Self::ConnectFour(_) => ConnectFour::SLUG,
            Self::Twenty48(_) => Twenty48::SLUG,
        }
    }

    pub fn link(&self) -> String {
        match self {
            Self::ConnectFour(game) => {
                let setup = Setup { size: game.end.size(), first: game.first };
                ConnectFour::write_link(&setup, &game.moves)
            }
            Self::Twenty48(game) => Twenty48::write_link(&game.setup, &game.moves),
        }
    }
}

impl From<connect_four::paste::PastedGame> for Reading {
    fn from(game: connect_four::paste::PastedGame) -> Self {
        // Moves alone would be taken for a friend's turn, and only one side could be played.
        let (game, extras) = (AnyGame::ConnectFour(game), "&here=1".to_owned());
        Self::Game(Box::new(GameReading { game, page: None, extras }))
    }
}

impl From<twenty48::paste::PastedGame> for Reading {
    fn from(game: twenty48::paste::PastedGame) -> Self {
        let extras = if game.announces_win { "&won=1" } else { "" }.to_owned();
        Self::Game(Box::new(GameReading { game: AnyGame::Twenty48(game), page: None, extras }))
    }
}

//! The site's pages and their addresses, which are written here without the site's base.

use std::fmt;
use strum::{EnumIter, IntoEnumIterator};

/// A page that every game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum GamePage {
    Play,
    Review,
    Replay,
    Drills,
    Analysis,
    Live,
}

/// A page of the site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Route {
    Home,
    /// One of the pages of the game with this slug.
    #[strum(disabled)]
    Game(&'static str, GamePage),
    Puzzle,
    Daily,
    Calendar,
    PastGames,
    Learn,
    Practice,
    #[strum(disabled)]
    NotFound,
}

impl Route {
    /// Every page that has an address, given the games' slugs.
    pub fn all(slugs: impl Iterator<Item = &'static str>) -> impl Iterator<Item = Self> {
        let pages = |slug| GamePage::iter().map(move |page| Self::Game(slug, page));
        Self::iter().chain(slugs.flat_map(pages))
    }

    /// The page's path. It has no trailing slash, so the home page's is empty.
    pub fn path(self) -> String {
        let ending = |page| match page {
            GamePage::Play => "",
            GamePage::Review => "/review",
            GamePage::Replay => "/replay",
            GamePage::Drills => "/drills",
            GamePage::Analysis => "/analysis",
            GamePage::Live => "/live",
        };
        match self {
            Self::Game(slug, page) => return ["/", slug, ending(page)].concat(),
            Self::Home => "",
            Self::Puzzle => "/connect-four/puzzle",
            Self::Daily => "/2048/daily",
            Self::Calendar => "/calendar",
            Self::PastGames => "/games",
            Self::Learn => "/learn",
            Self::Practice => "/practice",
            Self::NotFound => "/404",
        }
        .to_owned()
    }

    /// The address of this page with a fragment.
    pub fn with(self, fragment: impl Into<String>) -> Address {
        Address { route: self, fragment: fragment.into() }
    }
}

/// A page, and what it should show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub route: Route,
    /// The URL's fragment, without its `#`.
    pub fragment: String,
}

impl From<Route> for Address {
    fn from(route: Route) -> Self {
        route.with("")
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.route {
            Route::Home => f.write_str("/")?,
            route => f.write_str(&route.path())?,
        }
        if self.fragment.is_empty() { Ok(()) } else { write!(f, "#{}", self.fragment) }
    }
}

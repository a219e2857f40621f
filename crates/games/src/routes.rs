//! What the router and the build know of each route: its name, and the code that it needs.

use crate::list::{self, GAMES, Twenty48};
use fourfold_core::game::Game;
use fourfold_core::route::{GamePage, Route};
use fourfold_text::t;

/// The site's logo and name, as the header and its first paint both show them.
pub const MARK: &str =
    r##"<svg aria-hidden="true"><use href="#mark"/></svg><span translate="no">Fourfold</span>"##;

pub fn all() -> impl Iterator<Item = Route> {
    let exists = |route: &Route| match *route {
        Route::Game(slug, page) => list::find(slug).is_some_and(|game| match page {
            GamePage::Play => true,
            GamePage::Live => game.has_friends,
            _ => game.viewer_part.is_some(),
        }),
        _ => true,
    };
    Route::all(GAMES.iter().map(|game| game.slug)).filter(exists)
}

/// The page at a path without the site's base, however a host spells its end.
pub fn at(path: &str) -> Route {
    let path = path.trim_end_matches("/index.html").trim_end_matches('/');
    all().find(|route| route.path() == path).unwrap_or(Route::NotFound)
}

pub fn heading(route: Route) -> String {
    match route {
        Route::Home => t!(home_headline),
        Route::Game(slug, page) => {
            let game = list::name(slug);
            match page {
                GamePage::Play => game,
                GamePage::Review => t!(heading_review, game = game),
                GamePage::Replay => t!(heading_replay, game = game),
                GamePage::Drills => t!(heading_drills, game = game),
                GamePage::Analysis => t!(heading_analysis, game = game),
                GamePage::Live => t!(heading_live, game = game),
            }
        }
        Route::Puzzle => t!(heading_puzzle),
        Route::Daily => t!(heading_daily),
        Route::Calendar => t!(heading_calendar),
        Route::PastGames => t!(heading_past_games),
        Route::Learn => t!(heading_learn),
        Route::Practice => t!(heading_practice),
        Route::NotFound => t!(heading_not_found),
    }
}

/// What the browser's tab says.
pub fn title(route: Route) -> String {
    match route {
        Route::Home => t!(title_home),
        _ => t!(title_page, page = heading(route)),
    }
}

/// Whether a board may fill the page, so that its heading moves up into the header.
pub fn has_board(route: Route) -> bool {
    matches!(route, Route::Game(..) | Route::Puzzle | Route::Daily | Route::Learn | Route::Practice)
}

/// The name under which the page's code is split off, so that the build can have it fetched early.
pub fn part(route: Route) -> Option<&'static str> {
    match route {
        Route::NotFound => None,
        Route::Home => Some("home"),
        Route::Game(slug, GamePage::Play) => Some(list::find(slug)?.part),
        Route::Daily => Some(list::find(Twenty48::SLUG)?.part),
        Route::Game(_, GamePage::Live) => Some("live"),
        Route::PastGames | Route::Calendar => Some("library"),
        Route::Game(_, GamePage::Drills) | Route::Puzzle | Route::Learn | Route::Practice => {
            Some("learn")
        }
        Route::Game(slug, _) => list::find(slug)?.viewer_part,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_route_is_found_at_its_own_path_however_that_ends() {
        for route in all() {
            for ending in ["", "/", "/index.html"] {
                assert_eq!(at(&(route.path() + ending)), route);
            }
        }
        assert_eq!(at("/connect-four/daily"), Route::NotFound);
    }
}

//! Reading links, alone or in a message: the site's own, and other solvers' with the same pairs.

use super::reading::{AnyGame, GameReading, Reading};
use crate::routes;
use fourfold_connect_four as connect_four;
use fourfold_connect_four::game::ConnectFour;
use fourfold_core::game::Game;
use fourfold_core::input_error::{Expected, InputError};
use fourfold_core::link::{self, Params, STRAY_PUNCTUATION};
use fourfold_core::paste::Readings;
use fourfold_core::route::{GamePage, Route};
use fourfold_twenty48 as twenty48;
use fourfold_twenty48::game::Twenty48;

/// The pair names that only a link to 2048 has.
const NAMES_OF_2048: [&str; 6] = ["seed", "board", "daily", "packed", "tiles", "sprint"];
/// The pair names that describe the game itself. They are rewritten, not copied as extras.
const NAMES_OF_A_GAME: [&str; 9] =
    ["moves", "pos", "packed", "size", "first", "seed", "board", "score", "tiles"];
const MAX_LINKS: usize = 8;
/// The most pairs to parse. No real link has nearly so many, and each costs far more memory than
/// its text.
const MAX_PAIRS: usize = 500;
/// The number of path segments in the longest route.
const MAX_ROUTE_SEGMENTS: usize = 3;

pub fn read(text: &str, seed: u64, home: &str) -> Readings<Reading> {
    let text = link::unescape(text);
    if text.matches(['?', '#', '&']).count() > MAX_PAIRS {
        return Readings::NONE;
    }
    let read = |link| match read_link(link, seed) {
        Err(InputError::NoGame) if is_home(link, home) => {
            Ok(Reading::Page(Route::Home.with(""))).into()
        }
        reading => reading.into(),
    };
    let links = if is_home(&text, home) { vec![&*text] } else { links_in(&text) };
    links.into_iter().map(read).fold(Readings::NONE, Readings::or)
}

/// The links in a message such as "Your move! https://… See you", or the text if it is bare pairs.
fn links_in(text: &str) -> Vec<&str> {
    let is_gap = |mark: char| mark == ' ' || mark == '\n';
    let mut links = Vec::new();
    let mut rest = text;
    while let Some(scheme) = rest.find("://").filter(|_| links.len() < MAX_LINKS) {
        let link = &rest[scheme..];
        let gaps = link.match_indices(is_gap).map(|gap| gap.0);
        let end = { gaps }.find(|&gap| link[gap + 1..].split(is_gap).next().is_some_and(ends_link));
        let (link, after) = link.split_at(end.unwrap_or(link.len()));
        links.push(link);
        rest = after;
    }
    if links.is_empty() && is_bare_link(text) { vec![text.trim()] } else { links }
}

/// Whether this word shows that the link before it has ended. Moves may be spaced out, and a long
/// link wrapped, so only prose or another link ends one.
fn ends_link(word: &str) -> bool {
    let is_prose =
        word.matches(char::is_alphabetic).count() > 1 && word.len() < 30 && !word.contains('=');
    is_prose || word.contains("://")
}

/// Whether the text is pairs without an address, or an address without its `https://`.
fn is_bare_link(text: &str) -> bool {
    names_a_game(text) || route_in(text).is_some()
}

/// Whether the text has a pair that only a link to a game has.
pub fn names_a_game(text: &str) -> bool {
    let params = Params::parse(text);
    let mut names =
        NAMES_OF_A_GAME.iter().chain(&["daily", "vs", "sprint"]).filter(|name| **name != "score");
    names.any(|name| params.has(name))
}

/// Whether a link leads to `home`. Unlike any other page, that has no path to be known by.
fn is_home(link: &str, home: &str) -> bool {
    let place = |link: &str| {
        let link = link.split(['?', '#']).next().unwrap_or(link);
        let link =
            link.split_once("://").map_or(link, |parts| parts.1).trim_matches(STRAY_PUNCTUATION);
        link.trim_end_matches("/index.html").to_ascii_lowercase()
    };
    place(link) == place(home)
}

/// The site's page that a link leads to, under any base and through any redirect.
fn route_in(link: &str) -> Option<Route> {
    let before_fragment = link.split('#').next()?.to_ascii_lowercase();
    before_fragment.rsplit(['?', '&']).find_map(|part| {
        let path = part.trim_end_matches(STRAY_PUNCTUATION).trim_end_matches("/index.html");
        let endings = path.rmatch_indices('/').take(MAX_ROUTE_SEGMENTS);
        let routes = endings.map(|(start, _)| routes::at(&path[start..]));
        routes.filter(|route| ![Route::NotFound, Route::Home].contains(route)).last()
    })
}

fn read_link(link: &str, seed: u64) -> Result<Reading, InputError> {
    use GamePage::{Analysis, Play, Replay, Review};
    let (params, route) = (Params::parse(link), route_in(link));
    let fragment =
        link.split_once('#').map_or("", |parts| parts.1.trim_end_matches(STRAY_PUNCTUATION));
    let (slug, page) = match route {
        Some(Route::Game(slug, Play)) => (slug, None),
        Some(Route::Game(slug, page @ (Review | Replay | Analysis))) => (slug, Some(page)),
        Some(route @ (Route::Game(..) | Route::Puzzle | Route::Daily)) => {
            return Ok(Reading::Page(route.with(fragment)));
        }
        _ if NAMES_OF_2048.iter().any(|name| params.has(name)) => (Twenty48::SLUG, None),
        _ if is_only_a_size_of_2048(&params) => (Twenty48::SLUG, None),
        _ => (ConnectFour::SLUG, None),
    };
    let Some(game) = read_game(slug, &params, seed)? else {
        return match (route, Params::parse(fragment).first_non_tracking_name()) {
            (None, _) => Err(InputError::NoGame),
            (Some(_), Some(name)) if page.is_none() => {
                Err(InputError::UnknownName(name.to_owned()))
            }
            (Some(route), _) => Ok(Reading::Page(route.with(fragment))),
        };
    };
    // A sprint's tiles are dealt only when it is opened.
    if let (AnyGame::Twenty48(game), Some(tile)) =
        (&game, params.read("sprint", Expected::WholeNumber).ok().flatten())
    {
        return Ok(Reading::Page(twenty48::sprint::address(game.setup.size, tile)));
    }
    // A redirect has a pair that holds an address.
    let is_extra =
        |(name, value): &(&str, &str)| !NAMES_OF_A_GAME.contains(name) && !value.contains("://");
    let extras = params
        .non_tracking_pairs()
        .filter(is_extra)
        .map(|(name, value)| format!("&{name}={value}"));
    // A solver's link holds a position to look at, not a friend's turn.
    let here = (route.is_none() && params.has("pos")).then(|| "&here=1".to_owned());
    Ok(Reading::Game(Box::new(GameReading { game, page, extras: extras.chain(here).collect() })))
}

/// Both games' links have a `size`. One that stands alone is 2048's if only 2048 can have it.
fn is_only_a_size_of_2048(params: &Params) -> bool {
    params.non_tracking_pairs().all(|(name, _)| name == "size")
        && ConnectFour::read_link(params, 0).is_err()
        && Twenty48::read_link(params, 0).is_ok()
}

fn read_game(slug: &str, params: &Params, seed: u64) -> Result<Option<AnyGame>, InputError> {
    if slug == Twenty48::SLUG {
        let Some(draft) = Twenty48::read_link(params, seed)? else { return Ok(None) };
        let game = twenty48::paste::PastedGame::replay(draft.setup, draft.moves)?;
        Ok(Some(AnyGame::Twenty48(game)))
    } else {
        let Some(draft) = ConnectFour::read_link(params, seed)? else { return Ok(None) };
        let (size, first) = (draft.setup.size, draft.setup.first);
        let game = connect_four::paste::PastedGame::replay(size, first, draft.moves)?;
        Ok(Some(AnyGame::ConnectFour(game)))
    }
}

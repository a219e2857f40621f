//! Links, alone or in a message: the site's own, and other solvers' that have the same pairs.

use super::reading::{AnyGame, GameReading, Reading};
use crate::games::connect_four::{self, game::ConnectFour};
use crate::games::twenty48::{self, game::Twenty48};
use crate::kit::game::Game;
use crate::kit::input_error::InputError;
use crate::kit::link::{self, Params};
use crate::kit::paste::Readings;

/// The names that only a link to 2048 has.
const NAMES_OF_2048: [&str; 5] = ["seed", "board", "daily", "packed", "tiles"];
/// The names that say which game it is, and are written afresh.
const NAMES_OF_A_GAME: [&str; 9] =
    ["moves", "pos", "packed", "size", "first", "seed", "board", "score", "tiles"];
const MAX_LINKS: usize = 8;

pub fn read(text: &str, seed: u64) -> Readings<Reading> {
    let text = link::unwrap(text);
    let links = links_in(&text);
    links.into_iter().map(|link| read_link(link, seed).into()).fold(Readings::NONE, Readings::or)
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

/// Moves may be spaced out, and a long link wrapped, so only prose or another link ends one.
fn ends_link(word: &str) -> bool {
    let is_prose =
        word.matches(char::is_alphabetic).count() > 1 && word.len() < 30 && !word.contains('=');
    is_prose || word.contains("://")
}

/// Pairs without an address, or an address without its `https://`.
fn is_bare_link(text: &str) -> bool {
    let params = Params::parse(text);
    let mut names = NAMES_OF_A_GAME.iter().chain(&["daily", "vs"]).filter(|name| **name != "score");
    names.any(|name| params.has(name))
}

fn read_link(link: &str, seed: u64) -> Result<Reading, InputError> {
    let params = Params::parse(link);
    let path = link.split(['#', '=']).next().unwrap_or("").to_ascii_lowercase();
    let is_2048 = NAMES_OF_2048.iter().any(|name| params.has(name))
        || (path.contains("/2048") && !path.contains(ConnectFour::SLUG));
    let game = if is_2048 {
        let draft = Twenty48::read_link(&params, seed)?.ok_or(InputError::NoGame)?;
        AnyGame::Twenty48(twenty48::paste::PastedGame::replay(draft.setup, draft.moves)?)
    } else {
        let draft = ConnectFour::read_link(&params, seed)?.ok_or(InputError::NoGame)?;
        let (size, first) = (draft.setup.size, draft.setup.first);
        AnyGame::ConnectFour(connect_four::paste::PastedGame::replay(size, first, draft.moves)?)
    };
    let others = params.deliberate().filter(|(name, _)| !NAMES_OF_A_GAME.contains(name));
    let extras = others.map(|(name, value)| format!("&{name}={value}")).collect();
    Ok(Reading::Game(Box::new(GameReading { game, extras })))
}

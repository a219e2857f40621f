//! Connect Four's records, for each size and kind of opponent.

use super::game::{Notes, Setup};
use super::rules::Player;
use crate::kit::game::Field;
use crate::kit::library::record::RecordKind;
use crate::kit::library::shelf::Entry;
use crate::kit::library::store::Store;
use crate::kit::link::Params;
use crate::kit::text::count;

/// The kinds of record that only this game stores.
pub const RECORD_KINDS: &[RecordKind] = &[];

fn setup(entry: &Entry) -> Setup {
    Setup::read(&Params::parse(&entry.head.setup)).unwrap_or_default()
}

pub fn notes(entry: &Entry) -> Notes {
    Notes::read(&Params::parse(&entry.head.notes)).unwrap_or_default()
}

fn has_computer(entry: &Entry) -> bool {
    notes(entry).computer.is_some()
}

pub fn heading(entry: &Entry) -> String {
    let opponent = if has_computer(entry) { "against the computer" } else { "two players" };
    format!("Connect Four {}, {opponent}", setup(entry).size.to_string().replace('x', "×"))
}

/// `games` all have one heading.
pub fn figures(games: &[&Entry], _: &mut Store) -> Vec<(String, String)> {
    let wins = || games.iter().filter(|game| game.snapshot.won);
    let mut figures = vec![("Played".to_owned(), games.len().to_string())];
    if games.first().is_some_and(|game| has_computer(game)) {
        figures.push(("Won".into(), wins().count().to_string()));
    } else {
        for player in [Player::Red, Player::Yellow] {
            let won = wins().filter(|game| setup(game).mover_after(game.head.cursor) != player);
            figures.push((format!("{player} won"), won.count().to_string()));
        }
    }
    figures.extend(
        wins()
            .map(|game| game.head.cursor)
            .min()
            .map(|moves| ("Quickest win".into(), count(moves, "move"))),
    );
    figures
}

//! 2048's records, for each size, with assisted games apart.

use super::game::{Notes, best_score_name};
use super::rules::{Size, tile_value};
use super::setup::size_name;
use crate::kit::game::Field;
use crate::kit::library::record::RecordKind;
use crate::kit::library::shelf::{self, Entry};
use crate::kit::library::store::Store;
use crate::kit::link::Params;
use crate::kit::text::grouped;

/// The kinds of record that only this game stores.
pub const RECORD_KINDS: &[RecordKind] = &[];

fn class(entry: &Entry) -> (Size, bool) {
    let is_assisted =
        Notes::read(&Params::parse(&entry.head.notes)).is_ok_and(|notes| notes.assisted);
    (Size::try_from(entry.snapshot.columns).unwrap_or_default(), is_assisted)
}

pub fn heading(entry: &Entry) -> String {
    let (size, is_assisted) = class(entry);
    format!("2048 {}{}", size_name(size, '×'), if is_assisted { ", assisted" } else { "" })
}

/// `games` all have one heading.
pub fn figures(games: &[&Entry], store: &mut Store) -> Vec<(String, String)> {
    let kept_best = games
        .first()
        .map(|game| class(game))
        .map(|(size, assisted)| shelf::best_score(store, &best_score_name(size, assisted)));
    let best = games.iter().map(|game| game.snapshot.score).chain(kept_best).max().unwrap_or(0);
    let highest = games
        .iter()
        .flat_map(|game| &game.snapshot.cells)
        .max()
        .map_or(0, |&exponent| tile_value(exponent.min(63)));
    vec![
        ("Played".into(), games.len().to_string()),
        ("Won".into(), games.iter().filter(|game| game.snapshot.won).count().to_string()),
        ("Best score".into(), grouped(best)),
        ("Highest tile".into(), highest.to_string()),
    ]
}

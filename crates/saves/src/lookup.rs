//! Finding games in the database: their keys, and the terms by which the index lists them.

use crate::row::{Query, Row};
use crate::saved_game::{BLANK_PREFIX, SavedGame};
use crate::storable::Storable;
use crate::store::Unreadable;
use crate::transaction::Transaction;
use fourfold_core::id::GameId;
use fourfold_core::playthrough::Playthrough;
use std::rc::Rc;

pub const GAME_PREFIX: &str = "game:";

/// One of the lists that each kind of game has. Each has the latest first, and a figure for its
/// length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameList {
    Unfinished,
    Finished,
    Won,
    Deleted,
}

impl GameList {
    fn name(self) -> &'static str {
        ["unfinished", "finished", "won", "deleted"][self as usize]
    }

    /// Starts the terms of the games in this list.
    pub fn prefix(self, slug: &str) -> String {
        [self.name(), ":", slug, ":"].concat()
    }

    /// The name of the figure that counts them.
    pub fn figure(self, slug: &str) -> String {
        [slug, "/", self.name()].concat()
    }
}

pub fn key(slug: &str, id: GameId) -> String {
    format!("{GAME_PREFIX}{slug}:{id}")
}

/// The slug in a game's key.
pub fn slug_in(key: &str) -> &str {
    key.split(':').nth(1).unwrap_or_default()
}

pub fn blank_key(slug: &str) -> String {
    [BLANK_PREFIX, slug].concat()
}

/// Starts the terms of all games, deleted ones too, in the order that they were last played.
pub fn played_prefix(slug: &str) -> String {
    ["played:", slug, ":"].concat()
}

/// Starts the terms of the games that "Continue" may lead to, in the same order.
pub fn under_way_prefix(slug: &str) -> String {
    ["under-way:", slug, ":"].concat()
}

/// The term that all copies and branches of the game `root` have. Each device starts a game by link
/// at its own time.
pub fn family_term<G: Storable>(game: &SavedGame<G>, root: GameId) -> String {
    let started = if G::shared_id(&game.details).is_some() { 0 } else { game.started };
    format!("family:{root}:{started}:")
}

/// Parses a game's row, or notes that it cannot be read.
pub fn parse<G: Storable>(transaction: &mut Transaction, row: &Row) -> Option<SavedGame<G>> {
    SavedGame::from_row(row).map_err(|why| transaction.note_unreadable(&row.key, why)).ok()
}

pub fn game<G: Storable>(transaction: &mut Transaction, id: GameId) -> Option<SavedGame<G>> {
    let row = transaction.get(&key(G::SLUG, id))?;
    parse(transaction, &row)
}

/// A game with its moves replayed. One whose moves are illegal is noted as damaged.
pub fn replayed<G: Storable>(transaction: &mut Transaction, id: GameId) -> Option<Playthrough<G>> {
    let replayed = game::<G>(transaction, id)?.replay(None);
    replayed.map_err(|_| transaction.note_unreadable(&key(G::SLUG, id), Unreadable::Damaged)).ok()
}

/// The readable games among the first `limit` that have a term that starts with `prefix`.
pub fn by_term<G: Storable>(
    transaction: &mut Transaction,
    prefix: &str,
    limit: u32,
) -> Vec<SavedGame<G>> {
    let rows = transaction.select(&Query::terms(prefix, limit));
    rows.iter().filter_map(|row| parse(transaction, row)).collect()
}

/// The unfinished games that were played last, the latest first.
pub fn under_way<G: Storable>(transaction: &mut Transaction, limit: u32) -> Vec<SavedGame<G>> {
    by_term(transaction, &under_way_prefix(G::SLUG), limit)
}

/// The first `limit` rows of several games' lists together, the latest first.
pub fn merged_lists(
    transaction: &mut Transaction,
    slugs: &[&str],
    lists: &[GameList],
    limit: u32,
) -> Vec<Rc<Row>> {
    let mut rows = Vec::new();
    for prefix in slugs.iter().flat_map(|slug| lists.iter().map(|list| list.prefix(slug))) {
        let query = Query::terms(&prefix, limit);
        for row in transaction.select(&query) {
            let time = query.place_of(&row).map(|(term, _)| term[prefix.len()..].to_owned());
            rows.push((time, row));
        }
    }
    rows.sort_by(|one, other| one.0.cmp(&other.0));
    rows.into_iter().map(|(_, row)| row).take(limit as usize).collect()
}

/// How many games several games' lists have together.
pub fn count(transaction: &mut Transaction, slugs: &[&str], lists: &[GameList]) -> u64 {
    let in_lists = |slug: &&str| {
        let figures = transaction.figures(slug);
        lists.iter().map(|list| figures.sum(&list.figure(slug))).sum::<u64>()
    };
    slugs.iter().map(in_lists).sum()
}

//! Finding games in the store.

use crate::blocks::{self, Block};
use crate::entry::{Entry, EntryStatus};
use crate::record;
use crate::saved_game::SavedGame;
use crate::store::Store;
use fourfold_core::id::GameId;

/// The storage key of a game's entry.
pub fn key(id: GameId) -> String {
    record::key::<Entry>(&id.to_string())
}

/// Whether anything is stored under this id, readable or not.
pub fn has(store: &mut Store, id: GameId) -> bool {
    store.text(&key(id)).is_some()
}

pub fn entry(store: &mut Store, id: GameId) -> Option<Entry> {
    store.read(&id.to_string())
}

/// Every readable entry, those of deleted games too, in no set order.
pub fn entries(store: &mut Store) -> Vec<Entry> {
    let all = store.read_all::<Entry>().into_iter().map(|(_, entry)| entry);
    all.filter(|entry| entry.status != EntryStatus::Blank).collect()
}

pub fn latest_first(store: &mut Store) -> Vec<Entry> {
    let mut entries = entries(store);
    entries.sort_unstable_by_key(|entry| std::cmp::Reverse((entry.updated, entry.id)));
    entries
}

pub fn entries_of(store: &mut Store, slug: &str) -> Vec<Entry> {
    let mut entries = entries(store);
    entries.retain(|entry| entry.game == slug);
    entries
}

/// Reads a game with all its moves, and its blocks. An incomplete one is marked as damaged.
pub fn load(
    store: &mut Store,
    entry: &Entry,
    unpack: fn(&str) -> Option<String>,
) -> Option<(SavedGame, Vec<Block>)> {
    let whole = blocks::read(store, entry).and_then(|blocks| {
        Some((SavedGame::new(entry, blocks::letters(entry, &blocks, unpack)?), blocks))
    });
    if whole.is_none() {
        mark_damaged(store, entry.id);
    }
    whole
}

pub fn mark_damaged(store: &mut Store, id: GameId) {
    store.mark_damaged(&key(id));
}

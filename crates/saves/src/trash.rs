//! Deleting games, restoring them, and making room.

use crate::blocks::{self, Block};
use crate::descriptor::GameDescriptor;
use crate::entry::{Blocks, Entry, EntryStatus};
use crate::store::Store;
use crate::{lookup, record};
use fourfold_core::id::GameId;
use std::collections::{BTreeMap, BTreeSet};

pub const DAY_MS: u64 = 86_400_000;
/// How long a deleted game can be restored.
pub const DAYS_KEPT: u64 = 30;
/// How long after a game's last save every tab has seen it, so that none still needs an older
/// block.
const SETTLED_MS: u64 = 60_000;

/// Moves a game to the trash.
pub fn delete(store: &mut Store, id: GameId, now: u64) {
    if let Some(entry) =
        lookup::entry(store, id).filter(|entry| entry.status == EntryStatus::Listed)
    {
        store.write(&id.to_string(), &Entry { status: EntryStatus::Deleted(now), ..entry });
    }
}

pub fn restore(store: &mut Store, id: GameId) {
    if let Some(entry @ Entry { status: EntryStatus::Deleted(_), .. }) = lookup::entry(store, id) {
        store.write(&id.to_string(), &Entry { status: EntryStatus::Listed, ..entry });
    }
}

/// Erases every deleted game.
pub fn empty(store: &mut Store, games: &[GameDescriptor], now: u64) {
    erase_deleted_by(store, games, u64::MAX);
    remove_unused_blocks(store, now);
}

/// Erases the games that were deleted too long ago, and the blocks that undo has left behind.
pub fn purge_expired(store: &mut Store, games: &[GameDescriptor], now: u64) {
    erase_deleted_by(store, games, now.saturating_sub(DAYS_KEPT * DAY_MS));
    remove_unused_blocks(store, now);
}

fn erase_deleted_by(store: &mut Store, games: &[GameDescriptor], latest: u64) {
    for entry in lookup::entries(store) {
        let is_due = matches!(entry.status, EntryStatus::Deleted(time) if time <= latest);
        match GameDescriptor::find(games, &entry.game).filter(|_| is_due) {
            Some(game) if (game.counts_for_records)(&entry) => {
                store.write(&entry.id.to_string(), &result_only(entry));
            }
            Some(_) => store.remove(&lookup::key(entry.id)),
            None => {}
        }
    }
}

/// Strips an entry down to its result. Of the board, the records need only the highest cell.
fn result_only(mut entry: Entry) -> Entry {
    entry.snapshot.cells = entry.snapshot.cells.iter().copied().max().into_iter().collect();
    Entry {
        status: EntryStatus::Erased,
        blocks: Blocks::Chained(None),
        tail: String::new(),
        ..entry
    }
}

fn remove_unused_blocks(store: &mut Store, now: u64) {
    let mut by_game = BTreeMap::<GameId, Vec<String>>::new();
    for name in store.names(&record::key::<Block>("")) {
        if let Some(id) = name.split(':').next().and_then(|id| id.parse().ok()) {
            by_game.entry(id).or_default().push(name);
        }
    }
    for (id, names) in by_game {
        let Some(used) = used_blocks(store, id, now) else { continue };
        for name in names.iter().filter(|name| !used.contains(*name)) {
            if store.read::<Block>(name).is_some() {
                store.delete::<Block>(name);
            }
        }
    }
}

/// The names of the blocks that a game still uses. `None` while that cannot be known for sure.
fn used_blocks(store: &mut Store, id: GameId, now: u64) -> Option<BTreeSet<String>> {
    if store.is_waiting(&lookup::key(id)) {
        return None;
    }
    if !lookup::has(store, id) {
        return Some(BTreeSet::new());
    }
    let entry = lookup::entry(store, id)?;
    (entry.status == EntryStatus::Erased || entry.updated + SETTLED_MS <= now).then_some(())?;
    let name = |(index, block): (usize, &Block)| match entry.blocks {
        Blocks::Chained(_) => blocks::name(id, block.hash()),
        Blocks::Numbered(_) => blocks::numbered_name(id, index),
    };
    Some(blocks::read(store, &entry)?.iter().enumerate().map(name).collect())
}

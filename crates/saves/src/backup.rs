//! Exporting all saved data as one JSON file.

use crate::blocks::Block;
use crate::current::Current;
use crate::descriptor::GameDescriptor;
use crate::entry::{Entry, EntryStatus};
use crate::kinds::RECORD_KINDS;
use crate::lookup;
use crate::record::{Record, RecordKind};
use crate::saved_game::SavedGame;
use crate::store::Store;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

/// The size of the largest export that can be imported.
pub const MAX_BYTES: usize = 20_000_000;
/// The value of an export's `format` field.
pub const FORMAT: &str = "fourfold";
pub const VERSION: u64 = 2;

/// A record's JSON value with its version.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Versioned {
    pub version: u32,
    pub value: Value,
}

/// What an export holds.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Backup {
    pub format: String,
    pub version: u64,
    pub games: Vec<SavedGame>,
    /// Every other record by its key, with the results of erased games.
    pub records: BTreeMap<String, Versioned>,
    /// Raw stored texts by key: those that could not be read or, after a crash, all of them.
    pub stored: BTreeMap<String, String>,
}

/// The kind and the name of the record that a key refers to.
pub fn kind_of<'a>(games: &[GameDescriptor], key: &'a str) -> Option<(RecordKind, &'a str)> {
    const OF_GAMES: &[RecordKind] = &[RecordKind::of::<Entry>(), RecordKind::of::<Current>()];
    let (prefix, name) = key.split_once(':')?;
    let own = games.iter().flat_map(|game| game.record_kinds);
    let kind = OF_GAMES.iter().chain(RECORD_KINDS).chain(own).find(|kind| kind.kind == prefix)?;
    Some((*kind, name))
}

/// Whether a link's fragment holds a legal position of the game with this slug.
pub fn is_legal_position(games: &[GameDescriptor], slug: &str, link: &str) -> bool {
    GameDescriptor::find(games, slug).is_some_and(|game| (game.check_link)(link).is_ok())
}

/// Collects all saved data. It checks everything, so afterwards the store knows every unreadable
/// key.
pub fn gather(store: &mut Store, games: &[GameDescriptor]) -> Backup {
    let mut backup = Backup { format: FORMAT.into(), version: VERSION, ..Backup::default() };
    for entry in
        lookup::latest_first(store).iter().filter(|entry| entry.status != EntryStatus::Erased)
    {
        let checked = GameDescriptor::find(games, &entry.game).and_then(|game| {
            let (saved, _) = lookup::load(store, entry, game.unpack)?;
            (game.check)(&saved).is_ok().then_some(saved)
        });
        match checked {
            Some(saved) => backup.games.push(saved),
            None => lookup::mark_damaged(store, entry.id),
        }
    }
    for key in store.names("") {
        gather_record(store, games, key, &mut backup);
    }
    backup.stored.extend(store.unreadable());
    backup
}

fn gather_record(store: &mut Store, games: &[GameDescriptor], key: String, backup: &mut Backup) {
    let Some(text) = store.text(&key) else { return };
    let Some((kind, name)) = kind_of(games, &key) else {
        match key.split_once(':') {
            Some((Block::KIND, name)) => check_block(store, &key, name),
            // A later version may have written it.
            _ => drop(backup.stored.insert(key, text)),
        }
        return;
    };
    if let Err(why) = (kind.check)(name, &text, &|slug, link| is_legal_position(games, slug, link))
    {
        return store.protect(&key, why);
    }
    let is_in_games = kind.kind == Entry::KIND
        && store
            .read::<Entry>(name)
            .is_none_or(|it| !matches!(it.status, EntryStatus::Erased | EntryStatus::Blank));
    if kind.is_exported && !is_in_games {
        match serde_json::from_str(&text) {
            Ok(record) => drop(backup.records.insert(key, record)),
            Err(_) => store.mark_damaged(&key),
        }
    }
}

/// Checks a block. An unreadable game's blocks are marked as damaged too, so that an export holds
/// all that is left of the game.
fn check_block(store: &mut Store, key: &str, name: &str) {
    store.read::<Block>(name);
    let id = name.split(':').next().and_then(|id| id.parse().ok());
    if id.is_some_and(|id| store.is_unreadable(&lookup::key(id))) {
        store.mark_damaged(key);
    }
}

/// All saved data as JSON.
pub fn export(store: &mut Store, games: &[GameDescriptor]) -> String {
    serde_json::to_string(&gather(store, games)).unwrap_or_default()
}

//! One tab's side of the storage. Nothing here waits.
//!
//! Settings are in the backend, where the boot scripts read them too. Games and progress are written
//! to the journal. Progress is read from a copy in memory, which a page loads before it opens.

use crate::journal::{self, Journal, Unsaved};
use crate::record::{self, PROGRESS_PREFIX};
use crate::row::{Row, SortedRows};
use crate::transaction::Transaction;
use miniserde::json;
use std::collections::BTreeMap;
use std::rc::Rc;

pub const SETTING_PREFIX: &str = "setting:";
const SETTING_VERSION: u32 = 1;

/// Why the backend or the database did not do what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Blocked,
    Full,
}

/// Why a stored text cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// Why something is not being kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageProblem {
    /// The database refuses. With `is_losing_moves`, so does the journal.
    Database { error: StorageError, is_losing_moves: bool },
    /// The backend refuses a setting.
    Settings,
    /// Something cannot be read. `kind` is `game`, `setting` or a kind of record.
    Unreadable { kind: String, why: Unreadable },
}

/// A small key-value storage that answers at once, such as the browser's `localStorage`.
pub trait Backend {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Texts held in memory, such as a copy of another browser's storage.
impl Backend for BTreeMap<String, String> {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(BTreeMap::get(self, key).cloned())
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        self.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        BTreeMap::remove(self, key);
    }

    fn keys(&self) -> Vec<String> {
        BTreeMap::keys(self).cloned().collect()
    }
}

/// One tab's access to the storage.
pub struct Store {
    backend: Box<dyn Backend>,
    /// Gives milliseconds since 1970.
    now: fn() -> u64,
    /// The highest revision that this tab has seen or given.
    clock: u64,
    journal: Journal,
    writes_made: u64,
    pub(crate) progress: SortedRows,
    /// The settings that the backend refused, or holds in a form that cannot be read.
    unsaved_settings: Vec<(String, String)>,
    unreadable: Vec<(String, Unreadable)>,
    database_error: Option<StorageError>,
}

impl Store {
    pub fn new(backend: Box<dyn Backend>, now: fn() -> u64) -> Self {
        Self {
            backend,
            now,
            clock: 0,
            journal: Journal::default(),
            writes_made: 0,
            progress: SortedRows::default(),
            unsaved_settings: Vec::new(),
            unreadable: Vec::new(),
            database_error: None,
        }
    }

    pub fn in_memory(texts: BTreeMap<String, String>) -> Self {
        Self::new(Box::new(texts), || 0)
    }

    pub fn setting(&mut self, name: &str) -> Option<String> {
        let key = [SETTING_PREFIX, name].concat();
        if let Some((_, value)) = self.unsaved_settings.iter().find(|unsaved| unsaved.0 == key) {
            return Some(value.clone());
        }
        let text = self.backend.get(&key).ok()??;
        let value = record::open_envelope(&text, SETTING_VERSION)
            .and_then(|(_, value)| json::from_str(value).map_err(|_| Unreadable::Damaged));
        value.map_err(|why| self.protect(&key, why)).ok()
    }

    /// The name and value of every setting that has been made.
    pub fn settings(&mut self) -> Vec<(String, String)> {
        let mut keys = self.backend.keys();
        keys.extend(self.unsaved_settings.iter().map(|unsaved| unsaved.0.clone()));
        let names = keys.iter().filter_map(|key| key.strip_prefix(SETTING_PREFIX));
        names.filter_map(|name| Some((name.to_owned(), self.setting(name)?))).collect()
    }

    pub fn set_setting(&mut self, name: &str, value: &str) {
        let key = [SETTING_PREFIX, name].concat();
        // Reading it first protects one that is damaged or newer.
        self.setting(name);
        self.unsaved_settings.retain(|unsaved| unsaved.0 != key);
        self.unsaved_settings.push((key, value.to_owned()));
        self.save_settings();
    }

    fn save_settings(&mut self) {
        for (key, value) in std::mem::take(&mut self.unsaved_settings) {
            let text = record::envelope(SETTING_VERSION, &json::to_string(&value));
            if self.is_unreadable(&key) || self.backend.set(&key, &text).is_err() {
                self.unsaved_settings.push((key, value));
            }
        }
    }

    /// A revision that is later than any that this tab has seen, however the clock has been set.
    pub fn next_revision(&mut self) -> u64 {
        self.clock = (self.now)().max(self.clock + 1);
        self.clock
    }

    /// Adds a write to the journal. False if only this tab's memory has it.
    pub fn save(&mut self, unsaved: Unsaved) -> bool {
        self.writes_made += 1;
        self.is_unreadable(&unsaved.row.key) || self.journal.add(&mut *self.backend, unsaved)
    }

    /// Every tab's uncommitted writes after `revision` to the keys that start with `prefix`.
    pub fn unsaved_since(&mut self, prefix: &str, revision: u64) -> Vec<Unsaved> {
        let writes = self.journal.since(&*self.backend, prefix, revision);
        self.clock = writes.last().map_or(0, |last| last.row.revision).max(self.clock);
        writes
    }

    /// How many writes this tab has added to the journal.
    pub fn writes_made(&self) -> u64 {
        self.writes_made
    }

    /// Whether closing the page now would lose a move or some progress.
    pub fn has_writes_in_memory_only(&self) -> bool {
        self.journal.has_writes_in_memory_only()
    }

    /// Begins a run of a transaction.
    pub fn begin(&mut self, transaction: &mut Transaction) {
        let journal = self.unsaved_since("", 0);
        transaction.restart(journal, self.clock.max((self.now)()));
    }

    /// Takes note of what a transaction's last run has seen.
    pub fn end(&mut self, transaction: &Transaction) {
        self.clock = self.clock.max(transaction.clock);
        transaction.unreadable.iter().for_each(|(key, why)| self.protect(key, *why));
    }

    /// Takes note that the database has a transaction's writes.
    pub fn committed(&mut self, transaction: &Transaction) {
        self.journal.remove(&mut *self.backend, &transaction.unsaved);
        self.database_error = None;
        self.save_settings();
    }

    pub fn database_refused(&mut self, error: StorageError) {
        self.database_error = Some(error);
    }

    /// Replaces the copy of the progress whose keys start with `prefix`.
    pub fn load_progress(&mut self, prefix: &str, rows: Vec<Rc<Row>>) {
        let range = self.progress.range(prefix);
        self.progress.0.splice(range, rows);
    }

    /// Copies the progress that other tabs have written and not yet committed.
    pub fn follow_progress(&mut self) {
        for unsaved in self.unsaved_since(PROGRESS_PREFIX, 0) {
            if let Some(row) = unsaved.over(self.progress.get(&unsaved.row.key).map(|row| &**row)) {
                self.progress.put(Rc::new(row));
            }
        }
    }

    /// The backend's keys that are neither settings nor the journal's: those of earlier releases.
    pub fn released_keys(&self) -> Vec<String> {
        let mut keys = self.backend.keys();
        keys.retain(|key| !key.starts_with(SETTING_PREFIX) && !key.starts_with(journal::PREFIX));
        keys
    }

    pub fn released_texts(&self) -> BTreeMap<String, String> {
        self.texts(self.released_keys())
    }

    pub fn unreadable_settings(&self) -> BTreeMap<String, String> {
        let mut keys = self.unreadable_keys();
        keys.retain(|key| key.starts_with(SETTING_PREFIX));
        self.texts(keys)
    }

    fn texts(&self, keys: Vec<String>) -> BTreeMap<String, String> {
        let with_text = |key: String| Some((key.clone(), self.backend.get(&key).ok()??));
        keys.into_iter().filter_map(with_text).collect()
    }

    /// Removes a key from the backend, unless an old tab has changed it since `text` was read.
    pub fn remove_released(&mut self, key: &str, text: &str) {
        if self.backend.get(key).is_ok_and(|now| now.as_deref() == Some(text)) {
            self.backend.remove(key);
        }
    }

    /// Keeps something that cannot be used from being written over.
    pub fn protect(&mut self, key: &str, why: Unreadable) {
        if !self.is_unreadable(key) {
            self.unreadable.push((key.to_owned(), why));
        }
    }

    pub fn is_unreadable(&self, key: &str) -> bool {
        self.unreadable.iter().any(|unreadable| unreadable.0 == key)
    }

    /// The key of everything that could not be read so far.
    pub fn unreadable_keys(&self) -> Vec<String> {
        self.unreadable.iter().map(|(key, _)| key.clone()).collect()
    }

    /// Removes everything that could not be read. Only ever called at the player's request.
    pub fn remove_unreadable(&mut self) {
        for (key, _) in std::mem::take(&mut self.unreadable) {
            self.backend.remove(&key);
            self.save_row(Row::removal(key));
        }
        self.save_settings();
    }

    /// Writes a whole row as the latest revision of its key.
    pub(crate) fn save_row(&mut self, row: Row) {
        let row = Row { revision: self.next_revision(), ..row };
        self.progress.put(Rc::new(row.clone()));
        self.save(Unsaved { row, omitted: 0 });
    }

    /// The most serious problem to warn the player of, if there is one.
    pub fn problem(&self) -> Option<StorageProblem> {
        if let Some(error) = self.database_error {
            let is_losing_moves = self.has_writes_in_memory_only();
            return Some(StorageProblem::Database { error, is_losing_moves });
        }
        let newer = self.unreadable.iter().find(|(_, why)| *why == Unreadable::Newer);
        if let Some((key, why)) = newer.or(self.unreadable.first()) {
            let kind = key.trim_start_matches(PROGRESS_PREFIX).split(':').next()?.to_owned();
            return Some(StorageProblem::Unreadable { kind, why: *why });
        }
        (!self.unsaved_settings.is_empty()).then_some(StorageProblem::Settings)
    }
}

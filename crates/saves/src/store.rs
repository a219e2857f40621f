//! A key-value store on top of a storage that may be blocked, be full or hold damaged data.
//!
//! A write that cannot or must not be made waits in memory, where later reads find it.

use std::collections::BTreeMap;

/// Why the storage did not do what was asked.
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

/// Why something is not being saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageProblem {
    Blocked,
    /// The storage is full. `games` counts the games with unsaved changes, so that each further one
    /// raises a new warning.
    Full {
        games: usize,
    },
    /// A record cannot be read. `kind` is the first part of its key.
    Unreadable {
        kind: String,
        why: Unreadable,
    },
    /// Another tab saved first while this tab's write was waiting for room.
    Superseded,
}

/// The underlying key-value storage, such as the browser's `localStorage`.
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

/// A write that has not been made.
struct WaitingWrite {
    key: String,
    text: String,
    /// What the storage held when this began to wait. Anything else is another tab's work.
    replaces: Option<String>,
}

/// One tab's access to the storage.
pub struct Store {
    backend: Box<dyn Backend>,
    /// The writes that have not been made, oldest first.
    waiting: Vec<WaitingWrite>,
    /// The keys that could not be read, sorted.
    unreadable: Vec<String>,
    /// The unreadable key to warn of.
    worst: Option<(String, Unreadable)>,
    error: Option<StorageError>,
}

/// The second part of a key. Writes about one subject, such as a game's moves and the entry that
/// names them, are made in order.
fn subject(key: &str) -> &str {
    key.split(':').nth(1).unwrap_or(key)
}

impl Store {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self { backend, waiting: Vec::new(), unreadable: Vec::new(), worst: None, error: None }
    }

    pub fn in_memory(texts: BTreeMap<String, String>) -> Self {
        Self::new(Box::new(texts))
    }

    /// The text under a key. A waiting write takes precedence over the storage.
    pub fn text(&mut self, key: &str) -> Option<String> {
        match self.waiting.iter().find(|write| write.key == key) {
            Some(write) => Some(write.text.clone()),
            None => self.stored(key),
        }
    }

    /// Writes a text, or queues it if that fails. The caller must have just read the key, which
    /// protects it if it is unreadable.
    pub fn overwrite(&mut self, key: &str, text: String) {
        if self.waiting.is_empty() && self.write_now(key, &text) == Ok(true) {
            self.error = None;
            return;
        }
        let replaces = match self.waiting.iter().position(|write| write.key == key) {
            Some(index) => self.waiting.remove(index).replaces,
            None => self.stored(key),
        };
        self.waiting.push(WaitingWrite { key: key.to_owned(), text, replaces });
        self.flush();
    }

    /// Writes at once or not at all. False if the key is protected.
    pub fn write_now(&mut self, key: &str, text: &str) -> Result<bool, StorageError> {
        if self.is_unreadable(key) {
            return Ok(false);
        }
        self.backend.set(key, text)?;
        self.waiting.retain(|write| write.key != key);
        Ok(true)
    }

    pub fn remove(&mut self, key: &str) {
        self.waiting.retain(|write| write.key != key);
        if !self.is_unreadable(key) {
            self.backend.remove(key);
        }
        self.flush();
    }

    /// The rest of each key that starts with `prefix`.
    pub fn names(&self, prefix: &str) -> Vec<String> {
        let is_unwritten = |key: &&String| !matches!(self.backend.get(key), Ok(Some(_)));
        let unwritten = self.waiting.iter().map(|write| &write.key).filter(is_unwritten);
        let keys = self.backend.keys();
        let keys = keys.iter().chain(unwritten);
        keys.filter_map(|key| Some(key.strip_prefix(prefix)?.to_owned())).collect()
    }

    /// Whether a write to this key is waiting in memory.
    pub fn is_waiting(&self, key: &str) -> bool {
        self.waiting.iter().any(|write| write.key == key)
    }

    /// Keeps a text that cannot be used from being written over.
    pub fn protect(&mut self, key: &str, why: Unreadable) {
        if let Err(index) = self.find_unreadable(key) {
            self.unreadable.insert(index, key.to_owned());
        }
        if self.worst.as_ref().is_none_or(|worst| worst.1 != why && why == Unreadable::Newer) {
            self.worst = Some((key.to_owned(), why));
        }
    }

    /// Protects a record that parsed, but failed a later check.
    pub fn mark_damaged(&mut self, key: &str) {
        self.protect(key, Unreadable::Damaged);
    }

    pub fn is_unreadable(&self, key: &str) -> bool {
        self.find_unreadable(key).is_ok()
    }

    fn find_unreadable(&self, key: &str) -> Result<usize, usize> {
        self.unreadable.binary_search_by(|known| known.as_str().cmp(key))
    }

    /// Each key that could not be read so far, with its stored text.
    pub fn unreadable(&self) -> Vec<(String, String)> {
        let stored = |key: &String| Some((key.clone(), self.backend.get(key).ok()??));
        self.unreadable.iter().filter_map(stored).collect()
    }

    /// Deletes every unreadable record. Only ever called at the player's request.
    pub fn remove_unreadable(&mut self) {
        std::mem::take(&mut self.unreadable).iter().for_each(|key| self.backend.remove(key));
        self.worst = None;
        self.flush();
    }

    /// The most serious problem to warn the player of, if there is one.
    pub fn trouble(&self) -> Option<StorageProblem> {
        Some(match (self.error, &self.worst) {
            (Some(StorageError::Blocked), _) => StorageProblem::Blocked,
            (Some(StorageError::Full), _) => {
                let games = self.waiting.iter().filter(|write| write.key.starts_with("game:"));
                StorageProblem::Full { games: games.count() }
            }
            (None, Some((key, why))) => {
                let kind = key.split(':').next().unwrap_or(key).to_owned();
                StorageProblem::Unreadable { kind, why: *why }
            }
            (None, None) if self.waiting.is_empty() => return None,
            (None, None) => StorageProblem::Superseded,
        })
    }

    fn stored(&mut self, key: &str) -> Option<String> {
        self.backend.get(key).map_err(|error| self.error = Some(error)).ok()?
    }

    /// Makes each waiting write that can be made now. One that shrinks may make room for another.
    fn flush(&mut self) {
        loop {
            let before = self.waiting.len();
            self.try_each_waiting();
            if self.error.is_none() || self.waiting.len() == before {
                return;
            }
        }
    }

    fn try_each_waiting(&mut self) {
        self.error = None;
        let mut held_up: Vec<String> = Vec::new();
        for write in std::mem::take(&mut self.waiting) {
            let may_write = !held_up.iter().any(|held| held == subject(&write.key))
                && !self.is_unreadable(&write.key)
                && self.stored(&write.key).is_none_or(|text| Some(text) == write.replaces);
            match may_write.then(|| self.backend.set(&write.key, &write.text)) {
                Some(Ok(())) => continue,
                Some(Err(error)) => {
                    self.error = Some(error);
                    held_up.push(subject(&write.key).to_owned());
                }
                None => {}
            }
            self.waiting.push(write);
        }
    }
}

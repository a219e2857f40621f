//! Versioned values on top of a storage that may refuse, fill up or hold anything at all.
//!
//! A write that cannot or must not be made waits in memory, where later reads find it.

use super::record::Unreadable;
use serde::Serialize;
use serde::de::DeserializeOwned;

const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked,
    Full,
}

pub trait Backend {
    fn get(&self, key: &str) -> Result<Option<String>, Refusal>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), Refusal>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Entries held in memory, such as a copy of another browser's storage.
impl Backend for Vec<(String, String)> {
    fn get(&self, key: &str) -> Result<Option<String>, Refusal> {
        Ok(self.iter().find(|entry| entry.0 == key).map(|entry| entry.1.clone()))
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Refusal> {
        Backend::remove(self, key);
        self.push((key.to_owned(), text.to_owned()));
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.retain(|entry| entry.0 != key);
    }

    fn keys(&self) -> Vec<String> {
        self.iter().map(|entry| entry.0.clone()).collect()
    }
}

struct Waiting {
    key: String,
    text: String,
    /// What the storage held when this began to wait. Anything else is another tab's work.
    replaces: Option<String>,
}

pub struct Store {
    backend: Box<dyn Backend>,
    /// Oldest first, which keeps a game's moves ahead of the entry that counts them.
    waiting: Vec<Waiting>,
    unreadable: Vec<(String, Unreadable)>,
    refusal: Option<Refusal>,
}

pub fn seal(value: &impl Serialize) -> String {
    format!(
        r#"{{"version":{VERSION},"value":{}}}"#,
        serde_json::to_string(value).unwrap_or_default()
    )
}

fn unseal(text: &str) -> Result<&str, Unreadable> {
    let rest = text.strip_prefix(r#"{"version":"#).ok_or(Unreadable::Damaged)?;
    let (version, rest) = rest.split_once(',').ok_or(Unreadable::Damaged)?;
    match version.parse::<u64>() {
        Ok(VERSION) => rest
            .strip_prefix(r#""value":"#)
            .and_then(|rest| rest.strip_suffix('}'))
            .ok_or(Unreadable::Damaged),
        Ok(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

impl Store {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self { backend, waiting: Vec::new(), unreadable: Vec::new(), refusal: None }
    }

    /// The entry as it is stored, for telling whether it has changed.
    pub fn text(&mut self, key: &str) -> Option<String> {
        match self.waiting.iter().find(|entry| entry.key == key) {
            Some(entry) => Some(entry.text.clone()),
            None => self.stored(key),
        }
    }

    pub fn get<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        let text = self.text(key)?;
        let value = unseal(&text)
            .and_then(|json| serde_json::from_str(json).map_err(|_| Unreadable::Damaged));
        value.map_err(|fault| self.protect(key, fault)).ok()
    }

    pub fn put(&mut self, key: &str, value: &impl Serialize) {
        self.put_text(key, seal(value));
    }

    pub fn put_text(&mut self, key: &str, text: String) {
        if let Some(Err(fault)) = self.text(key).as_deref().map(unseal) {
            self.protect(key, fault);
        }
        self.overwrite(key, text);
    }

    /// For a caller that has just read the key.
    pub fn overwrite(&mut self, key: &str, text: String) {
        let replaces = match self.waiting.iter().position(|entry| entry.key == key) {
            Some(index) => self.waiting.remove(index).replaces,
            None => self.stored(key),
        };
        self.waiting.push(Waiting { key: key.to_owned(), text, replaces });
        self.flush();
    }

    /// Writes all of `entries` or none of them. Unreadable entries are left as they are.
    pub fn put_all(&mut self, entries: &[(String, String)]) -> Result<(), Refusal> {
        let mut replaced = Vec::new();
        for (key, text) in entries {
            let before = self.stored(key);
            if self.is_unreadable(key)
                || before.as_deref().is_some_and(|text| unseal(text).is_err())
            {
                continue;
            }
            if let Err(refusal) = self.backend.set(key, text) {
                for (key, before) in replaced.into_iter().rev() {
                    self.restore(key, before);
                }
                return Err(refusal);
            }
            replaced.push((key.as_str(), before));
        }
        self.waiting.retain(|entry| !replaced.iter().any(|(key, _)| *key == entry.key));
        Ok(())
    }

    pub fn remove(&mut self, key: &str) {
        self.waiting.retain(|entry| entry.key != key);
        if !self.is_unreadable(key) {
            self.backend.remove(key);
        }
        self.flush();
    }

    /// The rest of each key that starts with `prefix`.
    pub fn names(&self, prefix: &str) -> Vec<String> {
        let unwritten = self.waiting.iter().filter(|entry| entry.replaces.is_none());
        let keys = self.backend.keys().into_iter().chain(unwritten.map(|entry| entry.key.clone()));
        keys.filter_map(|key| Some(key.strip_prefix(prefix)?.to_owned())).collect()
    }

    pub fn is_up_to_date(&self) -> bool {
        self.refusal.is_none()
    }

    /// Keeps an entry that was parsed, but failed a later check, from being written over.
    pub fn mark_damaged(&mut self, key: &str) {
        self.protect(key, Unreadable::Damaged);
    }

    /// Each entry that could not be read so far, as it is stored.
    pub fn unreadable(&self) -> Vec<(String, String)> {
        let entry =
            |(key, _): &(String, Unreadable)| Some((key.clone(), self.backend.get(key).ok()??));
        self.unreadable.iter().filter_map(entry).collect()
    }

    /// Only ever at the player's say.
    pub fn remove_unreadable(&mut self) {
        for (key, _) in std::mem::take(&mut self.unreadable) {
            self.backend.remove(&key);
            self.waiting
                .iter_mut()
                .filter(|entry| entry.key == key)
                .for_each(|entry| entry.replaces = None);
        }
        self.flush();
    }

    /// What is not being kept, in a sentence or two.
    pub fn trouble(&self) -> Option<String> {
        let newer = self.unreadable.iter().find(|entry| entry.1 == Unreadable::Newer);
        Some(match (self.refusal, newer.or(self.unreadable.first())) {
            (Some(Refusal::Blocked), _) => {
                "This browser blocks storage, so games and settings are not being kept after you close the page.".into()
            }
            (Some(Refusal::Full), _) => {
                "Storage is full, so new moves are not being kept. Export your games, then delete some past ones.".into()
            }
            (None, Some((key, fault))) => {
                let what = match key.split(':').next() {
                    Some("setting") => "A setting",
                    Some("best") => "A best score",
                    Some("drill" | "puzzle") => "Some practice",
                    _ => "A saved game",
                };
                let why = if *fault == Unreadable::Newer { "comes from a newer version" } else { "is damaged" };
                format!("{what} {why} and cannot be read. It is left untouched, and changes to it are not being kept.")
            }
            (None, None) if self.waiting.is_empty() => return None,
            (None, None) => "Another tab saved first while storage was full, so this tab’s moves are not being kept.".into(),
        })
    }

    fn stored(&mut self, key: &str) -> Option<String> {
        self.backend.get(key).map_err(|refusal| self.refusal = Some(refusal)).ok()?
    }

    fn restore(&mut self, key: &str, text: Option<String>) {
        match text {
            // It fitted a moment ago, and everything written since has been taken out.
            Some(text) => drop(self.backend.set(key, &text)),
            None => self.backend.remove(key),
        }
    }

    pub fn is_unreadable(&self, key: &str) -> bool {
        self.unreadable.iter().any(|entry| entry.0 == key)
    }

    pub(super) fn protect(&mut self, key: &str, fault: Unreadable) {
        if !self.is_unreadable(key) {
            self.unreadable.push((key.to_owned(), fault));
        }
    }

    fn flush(&mut self) {
        self.refusal = None;
        for entry in std::mem::take(&mut self.waiting) {
            let may_write = self.refusal.is_none()
                && !self.is_unreadable(&entry.key)
                && self.stored(&entry.key) == entry.replaces;
            if may_write {
                self.refusal = self.backend.set(&entry.key, &entry.text).err();
            }
            if !may_write || self.refusal.is_some() {
                self.waiting.push(entry);
            }
        }
    }
}

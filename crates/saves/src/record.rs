//! Typed values in the store. Each kind declares its key, version and merge rule here, once.

use crate::store::{Store, Unreadable};

/// A kind of stored value. Each is stored under the key `<KIND>:<name>`.
pub trait Record: Sized {
    /// The first part of the key. It has no colon.
    const KIND: &str;
    /// The format's version, raised whenever an earlier build would misread the value.
    const VERSION: u32 = 1;
    /// Whether exports include it. False for what has meaning only on this device.
    const IS_EXPORTED: bool = true;

    fn to_json(&self) -> String;

    /// Reads what this version or an earlier one wrote.
    fn from_json(version: u32, json: &str) -> Option<Self>;

    /// What to keep when an import brings a record of the same name. Merging twice adds nothing.
    fn merge(self, imported: Self) -> Self;

    /// Whether a value that parsed also makes sense under this name.
    fn is_valid(&self, _name: &str) -> bool {
        true
    }

    /// The game's slug and the link's fragment of any position in the record, for an import to
    /// check.
    fn position(&self) -> Option<(&str, &str)> {
        None
    }
}

pub fn key<R: Record>(name: &str) -> String {
    [R::KIND, ":", name].concat()
}

/// Wraps a record's JSON with its version, giving the text that is stored.
pub fn envelope(version: u32, json: &str) -> String {
    format!(r#"{{"version":{version},"value":{json}}}"#)
}

/// The version and the JSON of a stored text, unless it is from after version `latest`.
fn open_envelope(text: &str, latest: u32) -> Result<(u32, &str), Unreadable> {
    let parts = text.strip_prefix(r#"{"version":"#).and_then(|rest| rest.split_once(','));
    let (version, rest) = parts.ok_or(Unreadable::Damaged)?;
    match version.parse::<u64>() {
        Ok(version) if version > latest.into() => Err(Unreadable::Newer),
        Ok(version @ 1..) => {
            let json = rest.strip_prefix(r#""value":"#).and_then(|rest| rest.strip_suffix('}'));
            Ok((version as u32, json.ok_or(Unreadable::Damaged)?))
        }
        _ => Err(Unreadable::Damaged),
    }
}

pub fn encode<R: Record>(record: &R) -> String {
    envelope(R::VERSION, &record.to_json())
}

pub fn decode<R: Record>(name: &str, text: &str) -> Result<R, Unreadable> {
    let (version, json) = open_envelope(text, R::VERSION)?;
    R::from_json(version, json).filter(|record| record.is_valid(name)).ok_or(Unreadable::Damaged)
}

impl Store {
    /// Reads a record. `None` if it is missing or unreadable. An unreadable one is then protected
    /// from being overwritten.
    pub fn read<R: Record>(&mut self, name: &str) -> Option<R> {
        let key = key::<R>(name);
        decode(name, &self.text(&key)?).map_err(|why| self.protect(&key, why)).ok()
    }

    /// Every readable record of a kind with its name, in no set order.
    pub fn read_all<R: Record>(&mut self) -> Vec<(String, R)> {
        let names = self.names(&key::<R>("")).into_iter();
        names.filter_map(|name| self.read(&name).map(|record| (name, record))).collect()
    }

    pub fn write<R: Record>(&mut self, name: &str, record: &R) {
        // Reading it first protects one that is damaged or newer.
        self.read::<R>(name);
        self.overwrite(&key::<R>(name), encode(record));
    }

    /// Merges a record with the stored one, then writes and returns the result.
    pub fn merge<R: Record>(&mut self, name: &str, record: R) -> R {
        let merged = match self.read::<R>(name) {
            Some(stored) => stored.merge(record),
            None => record,
        };
        self.overwrite(&key::<R>(name), encode(&merged));
        merged
    }

    pub fn delete<R: Record>(&mut self, name: &str) {
        self.remove(&key::<R>(name));
    }
}

/// Whether a link's fragment holds a legal position of the named game.
pub type PositionCheck<'a> = &'a dyn Fn(&str, &str) -> bool;

/// A kind of record without its type, for export, import and the search for damage.
#[derive(Clone, Copy)]
pub struct RecordKind {
    pub kind: &'static str,
    pub is_exported: bool,
    /// Validates a record, given its name and its stored text.
    pub check: fn(&str, &str, PositionCheck) -> Result<(), Unreadable>,
    /// Merges two stored texts, given the name, this device's text and the imported one. `None` if
    /// nothing would change.
    pub merge: fn(&str, &str, &str) -> Option<String>,
}

impl RecordKind {
    pub const fn of<R: Record>() -> Self {
        Self {
            kind: R::KIND,
            is_exported: R::IS_EXPORTED,
            check: |name, text, is_legal| match decode::<R>(name, text)?.position() {
                Some((game, link)) if !is_legal(game, link) => Err(Unreadable::Damaged),
                _ => Ok(()),
            },
            merge: |name, ours, imported| {
                let ours = decode::<R>(name, ours).ok()?;
                let before = encode(&ours);
                Some(encode(&ours.merge(decode(name, imported).ok()?))).filter(|new| *new != before)
            },
        }
    }
}

/// A setting as it is stored: a JSON string, which the boot scripts can read too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredSetting(pub String);

impl Record for StoredSetting {
    const KIND: &str = "setting";

    fn to_json(&self) -> String {
        miniserde::json::to_string(&self.0)
    }

    fn from_json(_: u32, json: &str) -> Option<Self> {
        miniserde::json::from_str(json).ok().map(Self)
    }

    fn merge(self, _: Self) -> Self {
        self
    }
}

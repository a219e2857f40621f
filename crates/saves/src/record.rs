//! Typed records of progress. Each kind declares its key, version and merge rule here, once.

use crate::figures::Count;
use crate::row::{Query, Row};
use crate::store::{Store, Unreadable};
use crate::transaction::Transaction;

/// Starts the key of each record's row.
pub const PROGRESS_PREFIX: &str = "progress:";

/// A kind of stored value. An export has each under the key `<KIND>:<name>`.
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

    /// What the record adds to the figures.
    fn counts(&self, _name: &str) -> Vec<Count> {
        Vec::new()
    }
}

pub fn row_key<R: Record>(name: &str) -> String {
    [PROGRESS_PREFIX, R::KIND, ":", name].concat()
}

/// Wraps a value's JSON with its version, giving the text that is stored.
pub fn envelope(version: u32, json: &str) -> String {
    format!(r#"{{"version":{version},"value":{json}}}"#)
}

/// The version and the JSON of a stored text, unless it is from after version `latest`.
pub fn open_envelope(text: &str, latest: u32) -> Result<(u32, &str), Unreadable> {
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

pub fn to_row<R: Record>(name: &str, record: &R) -> Row {
    let (key, value) = (row_key::<R>(name), encode(record));
    Row { key, value, counts: record.counts(name), ..Row::default() }
}

/// Parses the row of a record whose keys start with `prefix`, and gives its name too.
fn from_row<R: Record>(prefix: &str, row: &Row) -> Result<(String, R), Unreadable> {
    let name = row.key.strip_prefix(prefix).ok_or(Unreadable::Damaged)?;
    Ok((name.to_owned(), decode(name, &row.value)?))
}

impl Store {
    /// Reads a record from the loaded progress. `None` if it is missing or unreadable. An unreadable
    /// one is then protected from being overwritten.
    pub fn read<R: Record>(&mut self, name: &str) -> Option<R> {
        let row = self.progress.get(&row_key::<R>(name)).filter(|row| !row.is_removal())?.clone();
        decode(name, &row.value).map_err(|why| self.protect(&row.key, why)).ok()
    }

    /// Every readable record of a kind in the loaded progress, with its name.
    pub fn read_all<R: Record>(&mut self) -> Vec<(String, R)> {
        let prefix = row_key::<R>("");
        let rows = self.progress.0[self.progress.range(&prefix)].to_vec();
        let read = |row: &Row| from_row(&prefix, row).map_err(|why| self.protect(&row.key, why));
        let rows = rows.iter().map(|row| &**row).filter(|row| !row.is_removal());
        rows.flat_map(read).collect()
    }

    pub fn write<R: Record>(&mut self, name: &str, record: &R) {
        // Reading it first protects one that is damaged or newer.
        self.read::<R>(name);
        self.save_row(to_row(name, record));
    }

    pub fn delete<R: Record>(&mut self, name: &str) {
        self.save_row(Row::removal(row_key::<R>(name)));
    }
}

impl Transaction {
    /// Reads a record. `None` if it is missing or unreadable.
    pub fn read<R: Record>(&mut self, name: &str) -> Option<R> {
        let row = self.get(&row_key::<R>(name))?;
        decode(name, &row.value).map_err(|why| self.note_unreadable(&row.key, why)).ok()
    }

    /// Every readable record of a kind whose name starts with `start`, with its name.
    pub fn read_all<R: Record>(&mut self, start: &str) -> Vec<(String, R)> {
        let (prefix, mut records) = (row_key::<R>(""), Vec::new());
        for row in self.select(&Query::keys(&row_key::<R>(start))) {
            match from_row(&prefix, &row) {
                Ok(record) => records.push(record),
                Err(why) => self.note_unreadable(&row.key, why),
            }
        }
        records
    }
}

/// Whether a link's fragment holds a legal position of the named game.
pub type PositionCheck<'a> = &'a dyn Fn(&str, &str) -> bool;

/// A kind of record without its type, for export and import.
#[derive(Clone, Copy)]
pub struct RecordKind {
    pub kind: &'static str,
    pub is_exported: bool,
    /// Validates a record, given its name and its stored text.
    pub check: fn(&str, &str, PositionCheck) -> Result<(), Unreadable>,
    /// Merges an imported record, given its name and its text. False if nothing changes.
    pub merge: fn(&mut Transaction, &str, &str) -> bool,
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
            merge: |transaction, name, text| {
                decode::<R>(name, text).is_ok_and(|imported| merge(transaction, name, imported))
            },
        }
    }
}

/// Merges a record with the stored one. False if nothing changes, or that one cannot be read.
pub fn merge<R: Record>(transaction: &mut Transaction, name: &str, imported: R) -> bool {
    let stored = transaction.get(&row_key::<R>(name)).map(|row| decode::<R>(name, &row.value));
    let (before, merged) = match stored {
        None => (None, imported),
        Some(Ok(ours)) => (Some(encode(&ours)), ours.merge(imported)),
        Some(Err(_)) => return false,
    };
    let row = to_row(name, &merged);
    let is_changed = before.as_ref() != Some(&row.value);
    if is_changed {
        transaction.put(row);
    }
    is_changed
}

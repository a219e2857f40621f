//! The database's one kind of row, and the one kind of question that it answers.

use crate::figures::Count;
use miniserde::json;
use std::rc::Rc;

/// The largest number in a row, since JavaScript holds no larger one exactly.
pub const MAX_NUMBER: u64 = (1 << 53) - 1;

/// A game, a record of progress or a sheet of figures, as the database holds it.
///
/// Its terms and counts follow from its value. They are stored so that any page can commit a row
/// without the code of the game that wrote it.
#[derive(Clone, Debug, Default, PartialEq, Eq, miniserde::Serialize, miniserde::Deserialize)]
pub struct Row {
    pub key: String,
    /// Of two writes to one key, the one with the higher revision stands.
    pub revision: u64,
    /// A typed value in its [envelope](crate::record::envelope).
    pub value: String,
    /// A game's moves, a letter each.
    pub moves: String,
    /// The places where the index lists this row.
    pub terms: Vec<String>,
    /// What this row adds to the [figures](crate::figures).
    pub counts: Vec<Count>,
}

impl Row {
    /// Parses a stored row. A damaged one keeps its text as its value, which nothing can read.
    pub fn parse(key: &str, text: &str) -> Self {
        let damaged = |_| Self { key: key.to_owned(), value: text.to_owned(), ..Self::default() };
        json::from_str(text).unwrap_or_else(damaged)
    }

    pub fn to_json(&self) -> String {
        json::to_string(self)
    }

    /// The write that removes the row with this key.
    pub fn removal(key: String) -> Self {
        Self { key, ..Self::default() }
    }

    pub fn is_removal(&self) -> bool {
        self.value.is_empty() && self.counts.is_empty()
    }
}

/// Asks for the first rows in a range of keys or of terms. Both ends are included.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Query {
    pub from: String,
    pub to: String,
    pub is_by_term: bool,
    pub limit: u32,
}

impl Query {
    /// Every row whose key starts with `prefix`.
    pub fn keys(prefix: &str) -> Self {
        let (from, to) = (prefix.to_owned(), [prefix, "\u{ffff}"].concat());
        Self { from, to, is_by_term: false, limit: u32::MAX }
    }

    /// The first rows that have a term that starts with `prefix`.
    pub fn terms(prefix: &str, limit: u32) -> Self {
        Self { is_by_term: true, limit, ..Self::keys(prefix) }
    }

    /// What a row is ordered by in the answer. `None` if it is outside the range.
    pub fn place_of<'a>(&self, row: &'a Row) -> Option<(&'a str, &'a str)> {
        let places = if self.is_by_term { &row.terms[..] } else { std::slice::from_ref(&row.key) };
        let place = places.iter().find(|place| self.from <= **place && **place <= self.to)?;
        Some((place, &row.key))
    }
}

/// A term that lists the rows under `prefix` with the latest `time` first.
pub fn latest_first(prefix: &str, time: u64) -> String {
    format!("{prefix}{:016}", MAX_NUMBER.saturating_sub(time))
}

/// Rows in the order of their keys. Some may be [removals](Row::removal).
#[derive(Clone, Debug, Default)]
pub struct SortedRows(pub Vec<Rc<Row>>);

impl SortedRows {
    fn position(&self, key: &str) -> usize {
        self.0.partition_point(|row| row.key.as_str() < key)
    }

    pub fn get(&self, key: &str) -> Option<&Rc<Row>> {
        self.0.get(self.position(key)).filter(|row| row.key == key)
    }

    pub fn put(&mut self, row: Rc<Row>) {
        let index = self.position(&row.key);
        match self.0.get_mut(index).filter(|old| old.key == row.key) {
            Some(old) => *old = row,
            None => self.0.insert(index, row),
        }
    }

    /// Where the rows whose keys start with `prefix` are.
    pub fn range(&self, prefix: &str) -> std::ops::Range<usize> {
        self.position(prefix)..self.position(&Query::keys(prefix).to)
    }
}

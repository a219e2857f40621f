//! One transaction on the database, written as plain code that never waits.
//!
//! A read that has no answer yet gives nothing, and notes its query. Whoever runs the transaction
//! then fetches those queries and runs the same work again, until no query is missing. Only that
//! last run counts, so the work must change nothing but the transaction.

use crate::baseline::Baseline;
use crate::figures::Figures;
use crate::journal::Unsaved;
use crate::lookup::GAME_PREFIX;
use crate::record;
use crate::row::{Query, Row, SortedRows};
use crate::store::Unreadable;
use std::rc::Rc;

/// Starts the key of each sheet of figures.
pub const SHEET_PREFIX: &str = "figures:";

/// A sheet of figures that the transaction has read.
struct Sheet {
    name: String,
    figures: Figures,
    is_changed: bool,
    /// A best has fallen, so the sheet has to be counted again from its rows.
    is_stale: bool,
}

/// The database's answers so far, and what the current run has written on top of them.
#[derive(Default)]
pub struct Transaction {
    /// Sorted by query.
    answers: Vec<(Query, Vec<Rc<Row>>)>,
    missing: Vec<Query>,
    writes: SortedRows,
    sheets: Vec<Sheet>,
    /// The highest revision that has been seen, or the time if that is higher.
    pub(crate) clock: u64,
    /// The journal's names of the writes that this run began with.
    pub(crate) unsaved: Vec<String>,
    pub(crate) unreadable: Vec<(String, Unreadable)>,
}

impl Transaction {
    /// Begins a run, with the journal's writes already made.
    pub(crate) fn restart(&mut self, journal: Vec<Unsaved>, clock: u64) {
        *self = Self { answers: std::mem::take(&mut self.answers), clock, ..Self::default() };
        for unsaved in journal {
            let stored = self.get(&unsaved.row.key);
            if let Some(row) = unsaved.over(stored.as_deref()) {
                self.write(row);
            }
            self.unsaved.push(unsaved.name());
        }
    }

    /// Ends a run, and gives the queries to answer before the next. None means that it was the last.
    pub fn finish(&mut self) -> Vec<Query> {
        for index in 0..self.sheets.len() {
            self.recount_if_stale(index);
            let Sheet { name, figures, is_changed, .. } = &self.sheets[index];
            if *is_changed {
                let (key, counts) = ([SHEET_PREFIX, name].concat(), figures.0.clone());
                let row = Row { revision: self.clock, counts, ..Row::removal(key) };
                self.writes.put(Rc::new(row));
            }
        }
        std::mem::take(&mut self.missing)
    }

    pub fn answer(&mut self, query: Query, rows: Vec<Rc<Row>>) {
        if let Err(index) = self.find_answer(&query) {
            self.answers.insert(index, (query, rows));
        }
    }

    /// The rows to put into the database, or to remove from it, after the last run.
    pub fn writes(&self) -> &[Rc<Row>] {
        &self.writes.0
    }

    /// Whether committing it changes the database or the journal.
    pub fn changes_anything(&self) -> bool {
        !(self.writes.0.is_empty() && self.unsaved.is_empty())
    }

    /// Whether this run will be repeated, so that slow work can be left out of it.
    pub fn is_incomplete(&self) -> bool {
        !self.missing.is_empty()
    }

    fn find_answer(&self, query: &Query) -> Result<usize, usize> {
        self.answers.binary_search_by(|(asked, _)| asked.cmp(query))
    }

    fn stored(&mut self, query: Query) -> Vec<Rc<Row>> {
        let Ok(index) = self.find_answer(&query) else {
            if !self.missing.contains(&query) {
                self.missing.push(query);
            }
            return Vec::new();
        };
        let rows = self.answers[index].1.clone();
        self.clock = rows.iter().fold(self.clock, |clock, row| clock.max(row.revision));
        rows
    }

    pub fn get(&mut self, key: &str) -> Option<Rc<Row>> {
        match self.writes.get(key) {
            Some(written) => (!written.is_removal()).then(|| written.clone()),
            None => self.stored(Query { to: key.to_owned(), ..Query::keys(key) }).pop(),
        }
    }

    /// The rows that answer a query, with this transaction's own writes among them.
    pub fn select(&mut self, query: &Query) -> Vec<Rc<Row>> {
        let mut limit = query.limit;
        let mut rows = loop {
            let mut rows = self.stored(Query { limit, ..query.clone() });
            let is_all = rows.len() < limit as usize;
            rows.retain(|row| self.writes.get(&row.key).is_none());
            if is_all || rows.len() >= query.limit as usize {
                break rows;
            }
            limit = limit.saturating_mul(2);
        };
        for written in self.writes.0.iter().filter(|row| !row.is_removal()) {
            if let place @ Some(_) = query.place_of(written) {
                let index = rows.partition_point(|row| query.place_of(row) < place);
                rows.insert(index, written.clone());
            }
        }
        rows.truncate(query.limit as usize);
        rows
    }

    /// Writes a row, or a removal, as the latest revision of its key.
    pub fn put(&mut self, row: Row) {
        self.get(&row.key);
        self.write(Row { revision: row.revision.max(self.clock + 1), ..row });
    }

    /// Writes a row, and moves the figures from its old counts to its new ones.
    fn write(&mut self, row: Row) {
        let old = self.get(&row.key).unwrap_or_default();
        for count in old.counts.iter().filter(|count| !row.counts.contains(count)) {
            let sheet = self.sheet_to_change(count.sheet());
            let has_risen =
                row.counts.iter().any(|new| new.name == count.name && new.value >= count.value);
            sheet.is_stale |= sheet.figures.remove(&row.key, count) && !has_risen;
        }
        for count in row.counts.iter().filter(|count| !old.counts.contains(count)) {
            self.sheet_to_change(count.sheet()).figures.add(&row.key, count);
        }
        self.clock = self.clock.max(row.revision);
        self.writes.put(Rc::new(row));
    }

    /// The figures on one sheet.
    pub fn figures(&mut self, sheet: &str) -> Figures {
        let index = self.read_sheet(sheet);
        self.recount_if_stale(index);
        self.sheets[index].figures.clone()
    }

    fn read_sheet(&mut self, name: &str) -> usize {
        self.sheets.iter().position(|sheet| sheet.name == name).unwrap_or_else(|| {
            let row = self.get(&[SHEET_PREFIX, name].concat()).unwrap_or_default();
            let (name, figures) = (name.to_owned(), Figures(row.counts.clone()));
            self.sheets.push(Sheet { name, figures, is_changed: false, is_stale: false });
            self.sheets.len() - 1
        })
    }

    fn sheet_to_change(&mut self, name: &str) -> &mut Sheet {
        let index = self.read_sheet(name);
        self.sheets[index].is_changed = true;
        &mut self.sheets[index]
    }

    /// Bests are only on a sheet that is named after a game, to which only its own rows count.
    fn recount_if_stale(&mut self, index: usize) {
        if !std::mem::take(&mut self.sheets[index].is_stale) {
            return;
        }
        let (name, mut figures) = (self.sheets[index].name.clone(), Figures::default());
        for prefix in [format!("{GAME_PREFIX}{name}:"), record::row_key::<Baseline>(&name)] {
            for row in self.select(&Query::keys(&prefix)) {
                let counts = row.counts.iter().filter(|count| count.sheet() == name);
                counts.for_each(|count| figures.add(&row.key, count));
            }
        }
        self.sheets[index].figures = figures;
    }

    /// Notes that a row cannot be used, so that the player is told.
    pub fn note_unreadable(&mut self, key: &str, why: Unreadable) {
        self.unreadable.push((key.to_owned(), why));
    }
}

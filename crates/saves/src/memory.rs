//! A database in memory, for reading the crash dialog's export and for tests.

use crate::descriptor::GameDescriptor;
use crate::export::Export;
use crate::export_file::{ExportFile, ImportError};
use crate::import::{Import, ImportMode, figures_here};
use crate::owner;
use crate::row::{Query, Row};
use crate::store::{StorageError, Store};
use crate::transaction::Transaction;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Runs transactions as the browser's database does, but at once.
#[derive(Clone, Debug, Default)]
pub struct MemoryDatabase {
    pub rows: BTreeMap<String, Rc<Row>>,
    /// How many more transactions are committed before it is full. `None` for any number.
    pub commits_left: Option<usize>,
    /// How many rows have been read so far.
    pub rows_read: usize,
}

impl MemoryDatabase {
    /// Runs `work`, and drops what it wrote.
    pub fn read<T>(&mut self, store: &mut Store, work: impl FnMut(&mut Transaction) -> T) -> T {
        self.run(store, work).0
    }

    /// Runs `work`, and commits what it wrote together with the journal.
    pub fn write<T>(
        &mut self,
        store: &mut Store,
        work: impl FnMut(&mut Transaction) -> T,
    ) -> Result<T, StorageError> {
        let (result, transaction) = self.run(store, work);
        if self.commits_left == Some(0) {
            store.database_refused(StorageError::Full);
            return Err(StorageError::Full);
        }
        self.commits_left = self.commits_left.map(|left| left - 1);
        for row in transaction.writes() {
            if row.is_removal() {
                self.rows.remove(&row.key);
            } else {
                self.rows.insert(row.key.clone(), row.clone());
            }
        }
        store.committed(&transaction);
        Ok(result)
    }

    /// Runs a whole export.
    pub fn export(&mut self, store: &mut Store, games: &[GameDescriptor]) -> String {
        let (mut export, mut text) = Export::begin(store, games);
        while let Some(query) = export.next_page() {
            text += &export.add_page(&self.read(store, |transaction| transaction.select(&query)));
        }
        text + &export.finish()
    }

    /// Runs a whole import, or as much of it as is not refused.
    pub fn import(
        &mut self,
        store: &mut Store,
        file: ExportFile,
        games: Vec<GameDescriptor>,
        mode: ImportMode,
    ) -> Result<Import, ImportError> {
        let here = self.write(store, |transaction| figures_here(transaction, &games));
        let owner = file.owner.clone();
        let mut import = Import::begin(file, games, &here.map_err(ImportError::Refused)?, mode)?;
        while import.check_next()? {}
        while !import.is_written()
            && let Ok(batch) = self.write(store, |transaction| import.write_batch(transaction))
        {
            import.advance(batch);
        }
        owner::adopt(store, &owner);
        Ok(import)
    }

    fn run<T>(
        &mut self,
        store: &mut Store,
        mut work: impl FnMut(&mut Transaction) -> T,
    ) -> (T, Transaction) {
        let mut transaction = Transaction::default();
        loop {
            store.begin(&mut transaction);
            let result = work(&mut transaction);
            let missing = transaction.finish();
            if missing.is_empty() {
                store.end(&transaction);
                return (result, transaction);
            }
            for query in missing {
                let rows = self.answer(&query);
                self.rows_read += rows.len();
                transaction.answer(query, rows);
            }
        }
    }

    fn answer(&self, query: &Query) -> Vec<Rc<Row>> {
        let limit = query.limit as usize;
        if !query.is_by_term {
            let rows = self.rows.range(query.from.clone()..=query.to.clone());
            return rows.take(limit).map(|(_, row)| row.clone()).collect();
        }
        let placed = self.rows.values().filter_map(|row| Some((query.place_of(row)?, row)));
        placed.collect::<BTreeMap<_, _>>().into_values().take(limit).cloned().collect()
    }
}

//! Writes on their way to the database, kept where a page that is killed does not lose them.
//!
//! Every transaction in every tab begins by making them. An entry is never changed, only removed,
//! so a tab that removes what it has committed cannot remove another tab's later write.

use crate::row::Row;
use crate::store::{Backend, StorageError};

/// Starts the name of each entry.
pub const PREFIX: &str = "unsaved:";

/// A write that the database may not have yet.
#[derive(Clone, Debug)]
pub struct Unsaved {
    pub row: Row,
    /// How many of the game's first moves the row leaves out, because an earlier write has them.
    pub omitted: usize,
}

impl Unsaved {
    /// Its key in the backend. Names sort by revision.
    pub fn name(&self) -> String {
        format!("{PREFIX}{:016}:{}:{}", self.row.revision, self.omitted, self.row.key)
    }

    /// The whole row to store in place of `stored`. `None` if a later write has overtaken this one,
    /// or the moves that it leaves out are gone.
    pub fn over(&self, stored: Option<&Row>) -> Option<Row> {
        let (revision, moves) = stored.map_or((0, ""), |row| (row.revision, &row.moves));
        (self.row.revision >= revision).then_some(())?;
        Some(Row { moves: self.moves_after(moves)?, ..self.row.clone() })
    }

    /// All of the game's moves, given those of an earlier write.
    pub fn moves_after(&self, earlier: &str) -> Option<String> {
        Some([earlier.get(..self.omitted)?, &self.row.moves].concat())
    }
}

/// The revision, the number of omitted moves and the row's key in an entry's name.
pub fn parse_name(name: &str) -> Option<(u64, usize, &str)> {
    let (revision, rest) = name.strip_prefix(PREFIX)?.split_once(':')?;
    let (omitted, key) = rest.split_once(':')?;
    Some((revision.parse().ok()?, omitted.parse().ok()?, key))
}

/// One tab's view of the journal that all tabs share.
#[derive(Default)]
pub struct Journal {
    /// This tab's writes until they are committed, each with the error if the backend refused it.
    own: Vec<(Unsaved, Option<StorageError>)>,
}

impl Journal {
    /// Adds a write, and removes those that it replaces. False if only this tab's memory has it.
    pub fn add(&mut self, backend: &mut dyn Backend, new: Unsaved) -> bool {
        let is_replaced = |revision: u64, omitted: usize, key: &str| {
            key == new.row.key && revision < new.row.revision && (new.omitted == 0 || omitted > 0)
        };
        let error = backend.set(&new.name(), &new.row.to_json()).err();
        if error.is_none() {
            for name in backend.keys() {
                if parse_name(&name).is_some_and(|old| is_replaced(old.0, old.1, old.2)) {
                    backend.remove(&name);
                }
            }
        }
        self.own.retain(|(old, _)| !is_replaced(old.row.revision, old.omitted, &old.row.key));
        self.own.push((new, error));
        error.is_none()
    }

    /// Every tab's writes after `revision` to the keys that start with `prefix`, oldest first.
    pub fn since(&self, backend: &dyn Backend, prefix: &str, revision: u64) -> Vec<Unsaved> {
        let is_wanted =
            |its_revision, key: &str| its_revision > revision && key.starts_with(prefix);
        let stored = backend.keys().into_iter().filter_map(|name| {
            let (_, omitted, key) = parse_name(&name).filter(|it| is_wanted(it.0, it.2))?;
            let row = Row::parse(key, &backend.get(&name).ok()??);
            Some(Unsaved { row, omitted }).filter(|unsaved| unsaved.name() == name)
        });
        let own = self.own.iter().map(|(unsaved, _)| unsaved);
        let own = own.filter(|unsaved| is_wanted(unsaved.row.revision, &unsaved.row.key)).cloned();
        let mut writes: Vec<Unsaved> = Vec::new();
        for unsaved in own.chain(stored) {
            if let Err(index) = writes.binary_search_by_key(&unsaved.name(), Unsaved::name) {
                writes.insert(index, unsaved);
            }
        }
        writes
    }

    /// Removes the writes that the database now has.
    pub fn remove(&mut self, backend: &mut dyn Backend, names: &[String]) {
        names.iter().for_each(|name| backend.remove(name));
        self.own.retain(|(unsaved, _)| !names.contains(&unsaved.name()));
    }

    /// Whether a move or any progress would be lost if the page closed now.
    pub fn has_writes_in_memory_only(&self) -> bool {
        self.own.iter().any(|(unsaved, error)| {
            error.is_some() && !unsaved.row.key.starts_with(crate::saved_game::BLANK_PREFIX)
        })
    }
}

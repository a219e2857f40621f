//! Merging an export into the store, a step at a time, so that the page can show progress.
//!
//! Everything is checked before anything is written. What then does not fit is left out and named.

use crate::backup::{self, Backup, Versioned};
use crate::blocks::{self, BLOCK_MOVES, Block};
use crate::current::Current;
use crate::descriptor::GameDescriptor;
use crate::entry::{Entry, EntryStatus, LATEST_TIME};
use crate::export_file::{self, ImportError};
use crate::lookup;
use crate::matching::{self, ImportMatch, LocalGames};
use crate::record::{self, Record};
use crate::saved_game::SavedGame;
use crate::store::{StorageError, Store, Unreadable};
use fourfold_core::game::Snapshot;
use fourfold_core::id::GameId;
use fourfold_core::input_error::InputError;
use std::cmp::Reverse;
use std::collections::HashMap;

/// What an import did.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct ImportSummary {
    /// How many games were added or brought further along.
    pub games: usize,
    pub drills: usize,
    pub other_records: usize,
    /// How many items this version could not use. They stay in the file.
    pub unreadable: usize,
    pub games_without_room: Vec<Entry>,
    pub records_without_room: usize,
}

/// One piece of an import's work. The numbers are indices into its list of games.
enum ImportStep {
    Check(usize),
    AddRecord(String, String),
    AddGame(usize),
    AddCurrent(String, Current),
}

/// An import under way.
pub struct Import<'a> {
    descriptors: &'a [GameDescriptor],
    games: Vec<SavedGame>,
    snapshots: Vec<Snapshot>,
    here: LocalGames,
    /// Maps the file's id of each game that is now stored to its local id.
    ids: HashMap<String, GameId>,
    steps: std::vec::IntoIter<ImportStep>,
    total: usize,
    imported: ImportSummary,
}

impl<'a> Import<'a> {
    /// Parses an export and plans the steps. Nothing is written yet.
    pub fn begin(
        store: &mut Store,
        games: &'a [GameDescriptor],
        json: &str,
    ) -> Result<Self, ImportError> {
        let mut file = export_file::read(json)?;
        let rescued =
            backup::gather(&mut Store::in_memory(std::mem::take(&mut file.stored)), games);
        let mut imported =
            ImportSummary { unreadable: rescued.stored.len(), ..ImportSummary::default() };
        let Backup { games: mut saved, records, .. } = file;
        saved.extend(rescued.games);

        let (mut first, mut currents, mut last) = (Vec::new(), Vec::new(), Vec::new());
        for (key, record) in records.into_iter().chain(rescued.records) {
            match plan_record(games, key, &record)? {
                Some(step @ ImportStep::AddCurrent(..)) => currents.push(step),
                Some(ImportStep::AddRecord(key, text)) if key.starts_with("game:") => {
                    last.push(ImportStep::AddRecord(key, text));
                }
                Some(step) => first.push(step),
                None => imported.unreadable += 1,
            }
        }
        // If room runs out, it is the deleted games and the oldest that are left out.
        let mut order: Vec<usize> = (0..saved.len()).collect();
        order.sort_by_key(|&index| (saved[index].deleted.is_some(), Reverse(saved[index].updated)));
        let checks = (0..saved.len()).map(ImportStep::Check);
        let adds = order.into_iter().map(ImportStep::AddGame);
        let steps: Vec<_> = checks.chain(first).chain(adds).chain(currents).chain(last).collect();

        let here = LocalGames::new(backup::gather(store, games).games, &saved, games);
        Ok(Self {
            descriptors: games,
            games: saved,
            snapshots: Vec::new(),
            here,
            ids: HashMap::new(),
            total: steps.len(),
            steps: steps.into_iter(),
            imported,
        })
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        1.0 - self.steps.len() as f64 / self.total.max(1) as f64
    }

    /// Does a little of the work. False once there is none left.
    pub fn step(&mut self, store: &mut Store) -> Result<bool, ImportError> {
        match self.steps.next() {
            None => return Ok(false),
            Some(ImportStep::Check(index)) => self.check(index)?,
            Some(ImportStep::AddRecord(key, text)) => self.add_record(store, &key, text)?,
            Some(ImportStep::AddGame(index)) => self.add_game(store, index)?,
            Some(ImportStep::AddCurrent(slug, current)) => self.add_current(store, &slug, current),
        }
        Ok(true)
    }

    pub fn finish(self) -> ImportSummary {
        self.imported
    }

    fn descriptor(&self, index: usize) -> Result<&'a GameDescriptor, ImportError> {
        let slug = &self.games[index].game;
        GameDescriptor::find(self.descriptors, slug).ok_or_else(|| ImportError::Game {
            number: index + 1,
            cause: InputError::UnknownGame(slug.clone()),
        })
    }

    fn check(&mut self, index: usize) -> Result<(), ImportError> {
        let (saved, number) = (&self.games[index], index + 1);
        if saved.started.max(saved.updated).max(saved.deleted.unwrap_or(0)) > LATEST_TIME {
            return Err(ImportError::ImpossibleDate { number });
        }
        let snapshot = (self.descriptor(index)?.check)(saved);
        self.snapshots.push(snapshot.map_err(|cause| ImportError::Game { number, cause })?);
        Ok(())
    }

    fn add_record(
        &mut self,
        store: &mut Store,
        key: &str,
        text: String,
    ) -> Result<(), ImportError> {
        let Some((kind, name)) = backup::kind_of(self.descriptors, key) else { return Ok(()) };
        let ours = store.text(key);
        let merged =
            ours.as_ref().map_or(Some(text.clone()), |ours| (kind.merge)(name, ours, &text));
        match merged.map(|merged| store.write_now(key, &merged)) {
            None | Some(Ok(false)) => {}
            Some(Ok(true)) if kind.kind == "drill" => self.imported.drills += 1,
            Some(Ok(true)) => self.imported.other_records += 1,
            Some(Err(StorageError::Full)) => self.imported.records_without_room += 1,
            Some(Err(StorageError::Blocked)) => return Err(ImportError::Blocked),
        }
        Ok(())
    }

    fn add_game(&mut self, store: &mut Store, index: usize) -> Result<(), ImportError> {
        let descriptor = self.descriptor(index)?;
        let theirs = std::mem::take(&mut self.games[index]);
        let id_in_file = theirs.id.clone();
        let (id, game, snapshot) = match self.here.find(store, &theirs, self.descriptors) {
            ImportMatch::Here(id) => {
                self.ids.insert(id_in_file.clone(), id);
                // Another tab, or this one, may have played on since the import began.
                let ours = lookup::entry(store, id)
                    .and_then(|entry| lookup::load(store, &entry, descriptor.unpack));
                let merged = ours.and_then(|ours| matching::merge(&ours.0, &theirs, descriptor));
                let Some(merged) = merged else { return Ok(()) };
                let Ok(snapshot) = (descriptor.check)(&merged) else { return Ok(()) };
                (id, merged, snapshot)
            }
            ImportMatch::New(id) => {
                let is_branch = id.to_string() != theirs.id;
                let origin = theirs.origin.clone().or(is_branch.then(|| theirs.id.clone()));
                let game = SavedGame { id: id.to_string(), origin, ..theirs };
                (id, game, std::mem::take(&mut self.snapshots[index]))
            }
        };
        let (blocks, entry) = stored_form(descriptor, id, &game, snapshot);
        match write_game(store, &blocks, &entry) {
            Ok(()) => {
                self.imported.games += 1;
                self.ids.insert(id_in_file, id);
                self.here.insert(id, game);
            }
            Err(StorageError::Full) => self.imported.games_without_room.push(entry),
            Err(StorageError::Blocked) => return Err(ImportError::Blocked),
        }
        Ok(())
    }

    /// Makes the file's current game this device's, unless the player already has one here.
    fn add_current(&mut self, store: &mut Store, slug: &str, theirs: Current) {
        let is_listed = |store: &mut Store, current: &Current| {
            lookup::entry(store, current.id)
                .is_some_and(|entry| entry.status == EntryStatus::Listed)
        };
        let ours = store.read::<Current>(slug);
        let wanted = match self.ids.get(&theirs.id.to_string()) {
            Some(&id) if !ours.as_ref().is_some_and(|ours| is_listed(store, ours)) => {
                Current::kept(id)
            }
            None if ours.is_none() => Current { set_aside: None, ..theirs },
            _ => return,
        };
        // If there is no room for this record, the game can still be found in the list.
        let _ = store.write_now(&record::key::<Current>(slug), &record::encode(&wanted));
    }
}

/// Checks a record, and returns the step that adds it. `None` if this version cannot use it.
fn plan_record(
    games: &[GameDescriptor],
    key: String,
    record: &Versioned,
) -> Result<Option<ImportStep>, ImportError> {
    let Some((kind, name)) = backup::kind_of(games, &key) else { return Ok(None) };
    let text = record::envelope(record.version, &record.value.to_string());
    match (kind.check)(name, &text, &|_, _| true) {
        Err(Unreadable::Damaged) => return Err(ImportError::Record { key }),
        Err(Unreadable::Newer) => return Ok(None),
        Ok(()) => {}
    }
    let is_legal = |slug: &str, link: &str| backup::is_legal_position(games, slug, link);
    if !kind.is_exported || (kind.check)(name, &text, &is_legal).is_err() {
        return Ok(None);
    }
    Ok(match kind.kind {
        Current::KIND => {
            record::decode(name, &text).ok().map(|it| ImportStep::AddCurrent(name.into(), it))
        }
        // Only an entry with no moves to check may be imported as a plain record.
        Entry::KIND => record::decode::<Entry>(name, &text)
            .is_ok_and(|entry| matches!(entry.status, EntryStatus::Erased | EntryStatus::Blank))
            .then_some(ImportStep::AddRecord(key, text)),
        _ => Some(ImportStep::AddRecord(key, text)),
    })
}

fn stored_form(
    descriptor: &GameDescriptor,
    id: GameId,
    game: &SavedGame,
    snapshot: Snapshot,
) -> (Vec<Block>, Entry) {
    let (mut blocks, mut last, mut rest) = (Vec::new(), None, game.moves.as_str());
    for _ in 0..blocks::count(game.moves.len()) {
        let (run, later) = rest.split_at(BLOCK_MOVES);
        let block = Block::after(last, (descriptor.pack)(run));
        (last, rest) = (Some(block.hash()), later);
        blocks.push(block);
    }
    (blocks, game.entry(id, last, (descriptor.pack)(rest), snapshot))
}

/// Writes the whole game, or leaves the store as it was.
fn write_game(store: &mut Store, blocks: &[Block], entry: &Entry) -> Result<(), StorageError> {
    let mut added = Vec::new();
    let mut write = || {
        for block in blocks {
            let key = blocks::key(entry.id, block.hash());
            let is_new = store.text(&key).is_none();
            store.write_now(&key, &record::encode(block))?;
            added.extend(is_new.then_some(key));
        }
        store.write_now(&lookup::key(entry.id), &record::encode(entry)).map(drop)
    };
    write().inspect_err(|_| added.iter().for_each(|key| store.remove(key)))
}

/// Runs a whole import at once.
pub fn import(
    store: &mut Store,
    games: &[GameDescriptor],
    json: &str,
) -> Result<ImportSummary, ImportError> {
    let mut import = Import::begin(store, games, json)?;
    while import.step(store)? {}
    Ok(import.finish())
}

//! Merging an export into the database, a step at a time, so that the page can show progress.
//!
//! Everything is checked before anything is written. The writing then takes several transactions,
//! the latest games first. Each can be repeated without effect, so one that is cut short loses and
//! doubles nothing.

use crate::baseline::Baseline;
use crate::descriptor::{BadGame, GameDescriptor};
use crate::export_file::{ExportFile, ImportError};
use crate::figures::{Count, Figures};
use crate::kinds::kind_of;
use crate::merging::{Matching, Merged};
use crate::record::{self, Record};
use crate::released::migration::Migrated;
use crate::released::{self, ReleasedRecords};
use crate::row::{Query, Row};
use crate::store::{SETTING_PREFIX, Unreadable};
use crate::transaction::Transaction;
use crate::trash::BATCH;
use crate::{drills, lookup};
use fourfold_core::input_error::InputError;
use fourfold_core::user_text::fingerprint;
use serde::Deserialize;
use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

/// Why an import is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportMode {
    /// The player has opened an export.
    File,
    /// The same, and they have asked for the games that they erased here too.
    FileWithErased,
    /// An earlier release has left its saves in this browser.
    Migration,
}

/// What an import did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportSummary {
    /// How many games were added or brought further along.
    pub games: usize,
    pub drills: usize,
    pub other_records: usize,
    /// How many games were left out because the player erased them here.
    pub erased: usize,
    /// How many items this version could not use. They stay in the file.
    pub unreadable: usize,
    /// How many games and records were left when the database refused to go on.
    pub not_written: usize,
}

/// A game that has yet to be checked.
pub struct UncheckedGame {
    pub json: Result<String, BadGame>,
    /// Its place in the file, from 1.
    pub number: usize,
    /// The keys of the stored texts that it was read from. If there are none and it is illegal, the
    /// whole file is refused.
    pub keys: Vec<String>,
}

/// Something to write.
enum Item {
    /// A record's key, and its text.
    Record(String, String),
    Balance(Count),
    Blank(Row),
    Game(Rc<Row>),
}

/// What one transaction of an import has done.
pub struct Batch {
    length: usize,
    summary: ImportSummary,
    matching: Matching,
}

/// An import under way.
pub struct Import {
    games: Vec<GameDescriptor>,
    mode: ImportMode,
    unchecked: VecDeque<UncheckedGame>,
    checked: Vec<Rc<Row>>,
    items: VecDeque<Item>,
    /// The figures of the checked games, which an opening balance has to beat.
    figures: Figures,
    matching: Matching,
    unreadable: Vec<(String, Unreadable)>,
    summary: ImportSummary,
    steps: usize,
}

/// The figures that an import needs of this device, one sheet for each game.
pub fn figures_here(transaction: &mut Transaction, games: &[GameDescriptor]) -> Figures {
    let mut figures = Figures::default();
    games.iter().for_each(|game| figures.join(&transaction.figures(game.slug)));
    figures
}

impl Import {
    /// Upgrades what earlier releases wrote, and checks the records.
    pub fn begin(
        file: ExportFile,
        games: Vec<GameDescriptor>,
        here: &Figures,
        mode: ImportMode,
    ) -> Result<Self, ImportError> {
        let ExportFile { games: current, mut released_games, records, stored, .. } = file;
        let mut records = ReleasedRecords::new(records, stored);
        released_games.extend(released::storage::take_games(&mut records, &games));
        let upgraded = released::upgrade_all(&released_games, &mut records, &games, here);

        let current = current.iter().zip(1..).map(|(game, number)| UncheckedGame {
            json: Ok(game.get().to_owned()),
            number,
            keys: Vec::new(),
        });
        let balances = upgraded.balances.into_iter().map(Item::Balance);
        let restores_erased = mode == ImportMode::FileWithErased;
        let mut import = Self {
            unchecked: current.chain(upgraded.games).collect(),
            checked: Vec::new(),
            items: balances.chain(upgraded.blanks.into_iter().map(Item::Blank)).collect(),
            figures: here.clone(),
            matching: Matching { restores_erased, ..Matching::default() },
            unreadable: Vec::new(),
            summary: ImportSummary::default(),
            steps: 0,
            games,
            mode,
        };
        import.add_records(records)?;
        import.steps = 2 * import.unchecked.len() + import.items.len();
        Ok(import)
    }

    fn add_records(&mut self, mut records: ReleasedRecords) -> Result<(), ImportError> {
        let is_legal =
            |slug: &str, link: &str| GameDescriptor::is_legal_position(&self.games, slug, link);
        // Settings belong to the device that they were made on.
        let texts =
            records.take_rest().into_iter().filter(|(key, _)| !key.starts_with(SETTING_PREFIX));
        for (key, text) in texts {
            let Some((kind, name)) = kind_of(&self.games, &key) else {
                self.summary.unreadable += 1;
                self.unreadable.push((key, Unreadable::Newer));
                continue;
            };
            if let Err(why) = (kind.check)(name, &text, &|_, _| true) {
                records.note_unreadable(key, why);
            } else if (kind.check)(name, &text, &is_legal).is_err() {
                self.summary.unreadable += 1;
                self.unreadable.push((key, Unreadable::Damaged));
            } else if kind.is_exported || self.mode == ImportMode::Migration {
                self.items.push_back(Item::Record(key, text));
            }
        }
        let unreadable = records.into_unreadable().map_err(|key| ImportError::Record { key })?;
        let is_item = |(key, _): &&(String, _)| !key.starts_with(released::storage::BLOCK_PREFIX);
        self.summary.unreadable += unreadable.iter().filter(is_item).count();
        self.unreadable.extend(unreadable);
        Ok(())
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let left = 2 * self.unchecked.len() + self.checked.len() + self.items.len();
        1.0 - left as f64 / self.steps.max(1) as f64
    }

    /// Checks one game. False once all have been, and the writing can begin.
    pub fn check_next(&mut self) -> Result<bool, ImportError> {
        let Some(UncheckedGame { json, number, keys }) = self.unchecked.pop_front() else {
            self.queue_games();
            return Ok(false);
        };
        match json.and_then(|json| self.check(&json)) {
            Ok(row) => {
                let bests = row.counts.iter().filter(|count| count.holder.is_some());
                bests.for_each(|count| self.figures.add(&row.key, count));
                self.checked.push(Rc::new(row));
            }
            Err(cause) if keys.is_empty() => return Err(ImportError::Game { number, cause }),
            Err(_) => {
                self.summary.unreadable += 1;
                self.unreadable.extend(keys.into_iter().map(|key| (key, Unreadable::Damaged)));
            }
        }
        Ok(true)
    }

    fn check(&self, json: &str) -> Result<Row, BadGame> {
        #[derive(Deserialize)]
        struct Named {
            game: String,
        }
        let Named { game: slug } = serde_json::from_str(json).map_err(|_| BadGame::Damaged)?;
        match GameDescriptor::find(&self.games, &slug) {
            Some(game) => (game.check)(json),
            None => Err(BadGame::Illegal(InputError::UnknownGame(slug))),
        }
    }

    fn queue_games(&mut self) {
        let mut games = std::mem::take(&mut self.checked);
        // If room runs out, it is the oldest games that are left out.
        games.sort_by_key(|row| std::cmp::Reverse(row.revision));
        self.matching.imported =
            Rc::new(games.iter().map(|row| (row.key.clone(), row.clone())).collect());
        // A best that a game accounts for needs no opening balance.
        self.items.retain(|item| match item {
            Item::Balance(best) if best.holder.is_some() => {
                self.figures.highest(&best.name) < Some(best.value)
            }
            _ => true,
        });
        self.items.extend(games.into_iter().map(Item::Game));
    }

    pub fn is_written(&self) -> bool {
        self.items.is_empty()
    }

    /// Writes the next items. Once that is committed, [`Self::advance`] takes the result.
    pub fn write_batch(&self, transaction: &mut Transaction) -> Batch {
        let (mut summary, mut matching) = (self.summary, self.matching.clone());
        if self.mode == ImportMode::Migration {
            matching.migrated = Some(transaction.read::<Migrated>("").unwrap_or_default().0);
        }
        let items = self.items.iter().take(BATCH as usize);
        for item in items.clone() {
            self.write(transaction, item, &mut matching, &mut summary);
        }
        if let Some(migrated) = matching.migrated.take() {
            record::merge(transaction, "", Migrated(migrated));
        }
        Batch { length: items.len(), summary, matching }
    }

    fn write(
        &self,
        transaction: &mut Transaction,
        item: &Item,
        matching: &mut Matching,
        summary: &mut ImportSummary,
    ) {
        let has_played = |transaction: &mut Transaction, slug| {
            !transaction.select(&Query::terms(&lookup::played_prefix(slug), 1)).is_empty()
        };
        match item {
            Item::Balance(count) => {
                let is_new = record::merge(transaction, &count.name, Baseline::of(count));
                summary.other_records += usize::from(is_new && count.value > 0);
            }
            Item::Record(key, text) => {
                let is_new = |migrated: &mut BTreeSet<u64>| {
                    migrated.insert(fingerprint([key, " ", text].concat().as_bytes()))
                };
                if matching.migrated.as_mut().is_none_or(is_new)
                    && let Some((kind, name)) = kind_of(&self.games, key)
                    && (kind.merge)(transaction, name, text)
                {
                    let is_drill = kind.kind == drills::Drill::KIND;
                    *(if is_drill { &mut summary.drills } else { &mut summary.other_records }) += 1;
                }
            }
            Item::Blank(row) => {
                let slug = lookup::slug_in(&row.key);
                if transaction.get(&row.key).is_none() && !has_played(transaction, slug) {
                    transaction.put(row.clone());
                }
            }
            Item::Game(row) => {
                let slug = lookup::slug_in(&row.key);
                let Some(game) = GameDescriptor::find(&self.games, slug) else { return };
                // A new visitor's blank board gives way to the games that they bring.
                if self.mode != ImportMode::Migration && !has_played(transaction, slug) {
                    transaction.put(Row::removal(lookup::blank_key(slug)));
                }
                match (game.merge)(transaction, row, matching) {
                    Merged::Changed => summary.games += 1,
                    Merged::ResultAdded => summary.other_records += 1,
                    Merged::Erased => summary.erased += 1,
                    Merged::AlreadyHere => {}
                }
            }
        }
    }

    pub fn advance(&mut self, batch: Batch) {
        self.items.drain(..batch.length);
        (self.summary, self.matching) = (batch.summary, batch.matching);
    }

    pub fn summary(&self) -> ImportSummary {
        ImportSummary { not_written: self.items.len(), ..self.summary }
    }

    /// The keys of what could not be read.
    pub fn unreadable(&self) -> &[(String, Unreadable)] {
        &self.unreadable
    }
}

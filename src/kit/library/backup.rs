//! Everything in one JSON file, and merging such a file back in.

use super::drills::{self, Drill};
use super::shelf::{self, Kind, SavedGame};
use super::store::{Refusal, Store, seal};
use crate::kit::input_error::{InputError, Wanted};
use crate::kit::text::{count, fingerprint, quote};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const MAX_BYTES: usize = 20_000_000;
const VERSION: u64 = 1;
const FORMAT: &str = "fourfold";

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ImportError {
    #[error("That is larger than 20 MB, the most that can be opened")]
    TooLarge,
    #[error("That is not a whole Fourfold export: {0}")]
    Malformed(String),
    #[error("That export comes from a newer version of Fourfold. Update, then try again")]
    Newer,
    #[error("{what} in that export cannot be read. {cause}")]
    Part { what: String, cause: InputError },
    #[error(
        "There is not enough room in this browser’s storage. Delete some past games, then try again"
    )]
    Full,
    #[error("This browser blocks storage, so there is nowhere to import to")]
    Blocked,
}

#[derive(Deserialize)]
struct Label {
    format: String,
    version: u64,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Backup {
    format: String,
    version: u64,
    games: Vec<SavedGame>,
    drills: Vec<Drill>,
    /// Best scores, settings, solved puzzles and which games are current.
    values: BTreeMap<String, String>,
    /// Entries as they are stored: those that could not be read or, after a crash, all of them.
    stored: BTreeMap<String, String>,
}

fn gather(store: &mut Store, kinds: &[Kind]) -> Backup {
    let mut backup = Backup {
        format: FORMAT.into(),
        version: VERSION,
        drills: drills::all(store),
        ..Backup::default()
    };
    for entry in shelf::list(store) {
        let kind = kinds.iter().find(|kind| kind.slug == entry.head.game);
        let game = kind.and_then(|kind| {
            shelf::load(store, *kind, &entry.head.id).filter(|game| (kind.check)(game).is_ok())
        });
        match game {
            Some(game) => backup.games.push(game),
            None => shelf::mark_damaged(store, &entry.head.id),
        }
    }
    for key in store.names("") {
        let value = match key.split(':').next() {
            Some("best") => store.get::<u64>(&key).map(|score| score.to_string()),
            Some("current" | "setting" | "puzzle") => store.get(&key),
            _ => None,
        };
        backup.values.extend(value.map(|value| (key, value)));
    }
    backup.stored.extend(store.unreadable());
    backup
}

pub fn export(store: &mut Store, kinds: &[Kind]) -> String {
    serde_json::to_string(&gather(store, kinds)).unwrap_or_default()
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub games: usize,
    pub drills: usize,
    pub unreadable: usize,
}

impl Imported {
    pub fn words(&self) -> String {
        let added = match (self.games, self.drills) {
            (0, 0) => "Every game in that export was already here.".to_owned(),
            (games, 0) => format!("Imported {}.", count(games, "game")),
            (games, drills) => {
                format!("Imported {} and {}.", count(games, "game"), count(drills, "drill"))
            }
        };
        match self.unreadable {
            0 => added,
            some => {
                format!("{added} {} could not be read and stayed in the file.", count(some, "item"))
            }
        }
    }
}

/// Merges an export. On any error, nothing has changed.
pub fn import(store: &mut Store, kinds: &[Kind], json: &str) -> Result<Imported, ImportError> {
    let mut backup = read(json)?;
    let mut copy =
        Store::new(Box::new(std::mem::take(&mut backup.stored).into_iter().collect::<Vec<_>>()));
    let rescued = gather(&mut copy, kinds);
    let mut merge = Merge {
        here: gather(store, kinds),
        store,
        kinds,
        writes: Vec::new(),
        imported: Imported::default(),
    };
    merge.imported.unreadable = rescued.stored.len();
    for backup in [backup, rescued] {
        merge.add(backup)?;
    }
    let Merge { writes, imported, .. } = merge;
    store.put_all(&writes).map_err(|refusal| match refusal {
        Refusal::Blocked => ImportError::Blocked,
        Refusal::Full => ImportError::Full,
    })?;
    Ok(imported)
}

fn read(json: &str) -> Result<Backup, ImportError> {
    if json.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let malformed = |error: serde_json::Error| {
        ImportError::Malformed(error.to_string().chars().take(160).collect())
    };
    match serde_json::from_str(json).map_err(malformed)? {
        Label { format, .. } if format != FORMAT => {
            Err(ImportError::Malformed(format!("its format is {}", quote(&format))))
        }
        Label { version, .. } if version > VERSION => Err(ImportError::Newer),
        _ => serde_json::from_str(json).map_err(malformed),
    }
}

struct Merge<'a> {
    store: &'a mut Store,
    kinds: &'a [Kind],
    /// What this device has, with what the merge has added so far.
    here: Backup,
    writes: Vec<(String, String)>,
    imported: Imported,
}

impl Merge<'_> {
    fn add(&mut self, backup: Backup) -> Result<(), ImportError> {
        let part = |noun: &'static str, index: usize| {
            move |cause| ImportError::Part { what: format!("{noun} {}", index + 1), cause }
        };
        for (index, game) in backup.games.into_iter().enumerate() {
            self.add_game(game).map_err(part("Game", index))?;
        }
        for (index, drill) in backup.drills.into_iter().enumerate() {
            self.add_drill(drill).map_err(part("Drill", index))?;
        }
        for (key, value) in backup.values {
            self.add_value(&key, value)
                .map_err(|cause| ImportError::Part { what: quote(&key), cause })?;
        }
        Ok(())
    }

    fn kind(&self, slug: &str) -> Result<Kind, InputError> {
        let kind = self.kinds.iter().find(|kind| kind.slug == slug).copied();
        kind.ok_or_else(|| InputError::UnknownGame(slug.to_owned()))
    }

    fn add_game(&mut self, mut game: SavedGame) -> Result<(), InputError> {
        let kind = self.kind(&game.game)?;
        let snapshot = (kind.check)(&game)?;
        let same_start = |ours: &SavedGame| {
            (ours.started, &ours.game, &ours.setup) == (game.started, &game.game, &game.setup)
        };
        let is_known = |ours: &SavedGame| same_start(ours) && ours.moves.starts_with(&game.moves);
        if self.here.games.iter().any(is_known) {
            return Ok(());
        }
        let extended = self
            .here
            .games
            .iter()
            .position(|ours| same_start(ours) && game.moves.starts_with(&ours.moves));
        if let Some(index) = extended {
            game.id = self.here.games.swap_remove(index).id;
        } else {
            // Two devices played on differently from one game, so both endings are kept.
            while !self.is_free(&game.id) {
                game.id = format!(
                    "{:016x}",
                    fingerprint(format!("{}{}", game.id, game.moves).as_bytes())
                );
            }
        }
        self.imported.games += usize::from(!game.moves.is_empty());
        self.here.games.push(game.clone());
        self.writes.extend(shelf::entries(kind, game, 0, snapshot));
        Ok(())
    }

    fn is_free(&mut self, id: &str) -> bool {
        id.len() == 16
            && id.bytes().all(|byte| byte.is_ascii_hexdigit())
            && self.here.games.iter().all(|ours| ours.id != id)
            && self.store.text(&shelf::game_key(id)).is_none()
    }

    fn add_drill(&mut self, drill: Drill) -> Result<(), InputError> {
        (self.kind(&drill.game)?.check_link)(&drill.position)?;
        let ours = self
            .here
            .drills
            .iter()
            .rfind(|ours| (&ours.game, &ours.position) == (&drill.game, &drill.position));
        if ours.is_none_or(|ours| ours.answers < drill.answers) {
            self.imported.drills += usize::from(ours.is_none());
            self.writes.push((drill.key(), seal(&drill)));
            self.here.drills.push(drill);
        }
        Ok(())
    }

    fn add_value(&mut self, key: &str, value: String) -> Result<(), InputError> {
        let ours = self.here.values.get(key);
        let game = |id: &String| self.here.games.iter().find(|game| game.id == *id);
        let text = match key.split_once(':') {
            Some(("best", _)) => {
                let score: u64 = value
                    .parse()
                    .map_err(|_| InputError::bad_value(key, Wanted::WholeNumber, &value))?;
                ours.is_none_or(|ours| ours.parse().is_ok_and(|ours: u64| ours < score))
                    .then(|| seal(&score))
            }
            Some(("current", slug)) => {
                let is_free = ours.and_then(game).is_none_or(|game| game.moves.is_empty());
                (is_free && game(&value).is_some_and(|game| game.game == slug))
                    .then(|| seal(&value))
            }
            Some(("setting" | "puzzle", _)) => ours.is_none().then(|| seal(&value)),
            _ => None,
        };
        if let Some(text) = text {
            self.writes.push((key.to_owned(), text));
            self.here.values.insert(key.to_owned(), value);
        }
        Ok(())
    }
}

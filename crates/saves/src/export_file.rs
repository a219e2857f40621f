//! Reading an export of any version. Its games and records are not yet checked.

use crate::descriptor::{BadGame, GameDescriptor};
use crate::memory::MemoryDatabase;
use crate::owner::Owner;
use crate::released::{self, ReleasedGame};
use crate::row::Row;
use crate::store::{StorageError, Store};
use crate::{journal, record};
use serde::Deserialize;
use serde_json::Value;
use serde_json::error::Category;
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use std::rc::Rc;

/// The size of the largest export that can be imported.
pub const MAX_BYTES: usize = 200_000_000;
/// The value of an export's `format` field.
pub const FORMAT: &str = "fourfold";
pub const VERSION: u64 = 3;

/// Why an export cannot be imported. Nothing has then changed.
#[derive(Clone, Debug, PartialEq)]
pub enum ImportError {
    TooLarge,
    CutShort,
    NotJson {
        line: usize,
        column: usize,
    },
    /// A field is missing or holds the wrong kind of value.
    WrongField {
        line: usize,
        column: usize,
    },
    /// It is JSON, but no Fourfold export.
    OtherFormat,
    /// A later version wrote it.
    Newer,
    /// A game is invalid. Games count from 1.
    Game {
        number: usize,
        cause: BadGame,
    },
    /// A record is damaged.
    Record {
        key: String,
    },
    /// The database refused the very first write.
    Refused(StorageError),
}

impl From<serde_json::Error> for ImportError {
    fn from(error: serde_json::Error) -> Self {
        let (line, column) = (error.line(), error.column());
        match error.classify() {
            Category::Eof => Self::CutShort,
            Category::Data => Self::WrongField { line, column },
            Category::Syntax | Category::Io => Self::NotJson { line, column },
        }
    }
}

/// What an export holds, or what an earlier release left in the browser.
#[derive(Debug, Default)]
pub struct ExportFile {
    /// The JSON of each game in today's format.
    pub games: Vec<Box<RawValue>>,
    pub released_games: Vec<ReleasedGame>,
    /// Each record in its envelope, by its key.
    pub records: BTreeMap<String, String>,
    /// Texts exactly as they were stored, by key. Whatever can be read of them is imported.
    pub stored: BTreeMap<String, String>,
    pub owner: Owner,
}

/// A record's JSON value with its version.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
    value: Value,
}

/// The fields that identify an export, in every version.
#[derive(Deserialize)]
struct Header {
    format: Option<Value>,
    version: Option<u64>,
}

/// An export's fields. `Game` is the form that games have in its version.
#[derive(Deserialize)]
struct Fields<Game> {
    #[serde(default = "Vec::new")]
    games: Vec<Game>,
    #[serde(default)]
    records: BTreeMap<String, Versioned>,
    #[serde(default)]
    stored: BTreeMap<String, String>,
    #[serde(default)]
    owner: Owner,
    /// The database's rows, in the crash dialog's export.
    #[serde(default)]
    rows: Vec<Value>,
}

fn in_envelopes(records: BTreeMap<String, Versioned>) -> BTreeMap<String, String> {
    let wrap = |record: Versioned| record::envelope(record.version, &record.value.to_string());
    records.into_iter().map(|(key, record)| (key, wrap(record))).collect()
}

/// Whether the start of a file says that it is an export.
pub fn starts_like_one(start: &str) -> bool {
    start.contains(&format!("\"{FORMAT}\""))
}

pub fn read(json: &str, games: &[GameDescriptor]) -> Result<ExportFile, ImportError> {
    if json.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let Header { format, version } = serde_json::from_str(json)?;
    match version.filter(|&version| version > 0 && format.is_some_and(|format| format == FORMAT)) {
        None => Err(ImportError::OtherFormat),
        Some(VERSION) => read_current(json, games),
        Some(version @ ..VERSION) => {
            let Fields { games, records, stored, .. } = serde_json::from_str(json)?;
            let records = in_envelopes(records);
            let mut file =
                ExportFile { released_games: games, records, stored, ..Default::default() };
            if version == 1 {
                released::export::upgrade_version_1(&mut file, json)?;
            }
            Ok(file)
        }
        Some(_) => Err(ImportError::Newer),
    }
}

fn read_current(json: &str, games: &[GameDescriptor]) -> Result<ExportFile, ImportError> {
    let fields: Fields<Box<RawValue>> = serde_json::from_str(json)?;
    let has_journal = fields.stored.keys().any(|key| key.starts_with(journal::PREFIX));
    if fields.rows.is_empty() && !has_journal {
        let Fields { games, records, stored, owner, .. } = fields;
        return Ok(ExportFile {
            games,
            records: in_envelopes(records),
            stored,
            owner,
            ..Default::default()
        });
    }
    // The crash dialog saves the storage as it stands, so it is exported here as it would have been.
    let mut database = MemoryDatabase::default();
    for row in fields.rows {
        let row = Row::parse(row["key"].as_str().unwrap_or_default(), &row.to_string());
        database.rows.insert(row.key.clone(), Rc::new(row));
    }
    let json = database.export(&mut Store::in_memory(fields.stored), games);
    read_current(&json, games)
}

impl ExportFile {
    /// How many games it has, without those of which only the result is left.
    pub fn game_count(&self) -> usize {
        #[derive(Deserialize)]
        struct Erasure {
            erased: bool,
        }
        let is_erased = |game: &RawValue| {
            serde_json::from_str(game.get()).is_ok_and(|game: Erasure| game.erased)
        };
        self.released_games.len() + self.games.iter().filter(|game| !is_erased(game)).count()
    }
}

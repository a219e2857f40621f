//! Reading an export of any version.

use crate::backup::{Backup, FORMAT, MAX_BYTES, VERSION, Versioned};
use crate::entry::is_blank;
use fourfold_core::input_error::InputError;
use fourfold_core::user_text::fingerprint;
use serde::Deserialize;
use serde_json::Value;
use serde_json::error::Category;
use std::collections::BTreeMap;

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
        cause: InputError,
    },
    ImpossibleDate {
        number: usize,
    },
    /// A record is damaged.
    Record {
        key: String,
    },
    /// The browser refuses access to its storage.
    Blocked,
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

/// The fields that identify an export, in every version.
#[derive(Deserialize)]
struct FileHeader {
    format: Option<Value>,
    version: Option<u64>,
}

/// The fields in which version 1 held its records.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Version1 {
    drills: Vec<Value>,
    values: BTreeMap<String, String>,
}

/// Parses an export, and upgrades an older one. Its games are not yet checked.
pub fn read(json: &str) -> Result<Backup, ImportError> {
    if json.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let FileHeader { format, version } = serde_json::from_str(json)?;
    match version.filter(|_| format.is_some_and(|format| format == FORMAT)) {
        None => Err(ImportError::OtherFormat),
        Some(version) if version > VERSION => Err(ImportError::Newer),
        Some(VERSION) => Ok(serde_json::from_str(json)?),
        Some(_) => Ok(upgrade(serde_json::from_str(json)?, serde_json::from_str(json)?)),
    }
}

fn upgrade(mut backup: Backup, old: Version1) -> Backup {
    let drills = old.drills.into_iter().map(|drill| {
        let text = |field: &str| drill[field].as_str().unwrap_or_default();
        let hash = fingerprint(format!("{}#{}", text("game"), text("position")).as_bytes());
        (format!("drill:{hash:016x}"), drill)
    });
    let values = old.values.into_iter().map(|(key, value)| {
        let score = value.parse::<u64>().ok().filter(|_| key.starts_with("best:"));
        (key, score.map_or(Value::String(value), Value::from))
    });
    let records = drills.chain(values).map(|(key, value)| (key, Versioned { version: 1, value }));
    backup.records.extend(records);
    // An untouched board is no game, but its entry holds the opponent and the match.
    for game in std::mem::take(&mut backup.games) {
        if is_blank(&game.setup, !game.moves.is_empty() || game.cursor > 0) {
            let current = backup.records.get_mut(&format!("current:{}", game.game));
            if let Some(current) = current.filter(|current| current.value == game.id.as_str()) {
                let untouched =
                    serde_json::json!({"setup": game.setup, "details": game.details, "moves": ""});
                let value =
                    serde_json::json!({"id": game.id, "replaced": false, "untouched": untouched});
                *current = Versioned { version: 2, value };
            }
        } else {
            backup.games.push(game);
        }
    }
    backup
}

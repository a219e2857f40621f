//! What sets an export of version 1 apart from one of version 2.

use super::storage::is_blank;
use crate::export_file::{ExportFile, ImportError};
use crate::record::envelope;
use fourfold_core::user_text::fingerprint;
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;

/// The fields in which version 1 held its records.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Version1 {
    drills: Vec<Value>,
    values: BTreeMap<String, String>,
}

/// Adds the records in `json` to a file that has its games.
pub fn upgrade_version_1(file: &mut ExportFile, json: &str) -> Result<(), ImportError> {
    let old: Version1 = serde_json::from_str(json)?;
    let drills = old.drills.into_iter().map(|drill| {
        let text = |field: &str| drill[field].as_str().unwrap_or_default();
        let hash = fingerprint(format!("{}#{}", text("game"), text("position")).as_bytes());
        (format!("drill:{hash:016x}"), drill)
    });
    let values = old.values.into_iter().map(|(key, value)| {
        let score = value.parse::<u64>().ok().filter(|_| key.starts_with("best:"));
        (key, score.map_or(Value::String(value), Value::from))
    });
    let records = drills.chain(values).map(|(key, value)| (key, envelope(1, &value.to_string())));
    file.records.extend(records);
    for game in &mut file.released_games {
        game.is_blank = is_blank(&game.setup, !game.moves.is_empty() || game.cursor > 0);
    }
    Ok(())
}

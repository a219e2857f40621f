//! Exporting all saved data as a file, and importing such a file.

use crate::platform::storage::with_store;
use crate::ui::store::StoreHandle;
use fourfold_games::import_words;
use fourfold_games::list::descriptors;
use fourfold_saves::backup;
use fourfold_saves::export_file::ImportError;
use fourfold_saves::import::{Import, ImportSummary};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::window;

/// How long an import works before it lets the page draw.
const SLICE_MS: f64 = 40.0;

pub fn export_json() -> String {
    with_store(|store| backup::export(store, &descriptors()))
}

/// Merges an export into the store, and tells `on_progress` the percentage done. Returns a report
/// for the player, as an error if the file was refused or anything did not fit.
pub async fn import(
    store: StoreHandle,
    json: String,
    on_progress: impl Fn(u32),
) -> Result<String, String> {
    let imported = import_in_slices(&json, on_progress).await;
    store.changed();
    let imported = imported.map_err(|error| import_words::refused(&error))?;
    let is_whole = imported.games_without_room.is_empty() && imported.records_without_room == 0;
    let report = import_words::report(&imported);
    if is_whole { Ok(report) } else { Err(report) }
}

async fn import_in_slices(
    json: &str,
    on_progress: impl Fn(u32),
) -> Result<ImportSummary, ImportError> {
    let (games, performance) = (descriptors(), window().performance());
    let now = || performance.as_ref().map_or(0.0, web_sys::Performance::now);
    let mut import = with_store(|store| Import::begin(store, &games, json))?;
    let mut slice_began = now();
    while with_store(|store| import.step(store))? {
        if now() - slice_began > SLICE_MS {
            on_progress((import.progress() * 100.0) as u32);
            TimeoutFuture::new(0).await;
            slice_began = now();
        }
    }
    Ok(import.finish())
}

//! Importing an export, and migrating what an earlier release left in this browser.

use crate::platform::storage::with_store;
use crate::platform::{clock, database, news};
use fourfold_games::list::descriptors;
use fourfold_saves::export_file::{self, ExportFile, ImportError};
use fourfold_saves::import::{Import, ImportMode, ImportSummary, figures_here};
use fourfold_saves::owner;
use fourfold_saves::released::migration;
use gloo_timers::future::TimeoutFuture;

/// How long an import checks games before it lets the page draw.
const SLICE_MS: u64 = 40;

/// Merges an export into the database, and tells `on_progress` the percentage done.
pub async fn import(
    json: &str,
    mode: ImportMode,
    on_progress: &dyn Fn(u32),
) -> Result<ImportSummary, ImportError> {
    let file = export_file::read(json, &descriptors())?;
    let owner = file.owner.clone();
    let summary = run(file, mode, on_progress).await?.summary();
    with_store(|store| owner::adopt(store, &owner));
    Ok(summary)
}

/// Moves an earlier release's saves into the database. If that refuses, they stay where they are.
pub async fn migrate() {
    let texts = with_store(|store| store.released_texts());
    let file = ExportFile { stored: texts.clone(), ..ExportFile::default() };
    if let Ok(import) = run(file, ImportMode::Migration, &|_| ()).await
        && import.is_written()
    {
        with_store(|store| migration::remove_migrated(store, &texts, &import));
    }
}

async fn run(
    file: ExportFile,
    mode: ImportMode,
    on_progress: &dyn Fn(u32),
) -> Result<Import, ImportError> {
    let games = descriptors();
    let here = database::write(|transaction| figures_here(transaction, &games)).await;
    let mut import = Import::begin(file, games, &here.map_err(ImportError::Refused)?, mode)?;
    let report = |import: &Import| on_progress((import.progress() * 100.0) as u32);
    let mut slice_began = clock::ticks();
    while import.check_next()? {
        if clock::ticks() - slice_began > SLICE_MS {
            report(&import);
            TimeoutFuture::new(0).await;
            slice_began = clock::ticks();
        }
    }
    while !import.is_written()
        && let Ok(batch) = database::write_batch(|it| import.write_batch(it)).await
    {
        import.advance(batch);
        report(&import);
    }
    news::announce_batches();
    Ok(import)
}

//! Taking everything out as a file, and bringing such a file back in.

use crate::app::catalogue::kinds;
use crate::kit::library::backup;
use crate::platform::storage::with_store;
use crate::ui::store::StoreHandle;

pub fn export_json() -> String {
    with_store(|store| backup::export(store, &kinds()))
}

/// Gives the words for what was imported, or for why nothing was.
pub async fn import(
    store: StoreHandle,
    json: String,
    show_percent: impl Fn(u32),
) -> Result<String, String> {
    let imported = store.write(|store| backup::import(store, &kinds(), &json));
    show_percent(100);
    Ok(imported.map_err(|error| format!("{error}. Nothing was changed"))?.words())
}

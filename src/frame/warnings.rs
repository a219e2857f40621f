//! Notices that stay until dismissed: a storage problem, and an update that is ready.

use crate::platform::{database, page, storage};
use crate::ui::input::on_window;
use crate::ui::notices::{Message, Offer, use_notices};
use fourfold_saves::store::{StorageError, StorageProblem, Unreadable};
use fourfold_text::t;
use leptos::prelude::*;
use std::cell::RefCell;

fn words(problem: &StorageProblem) -> String {
    match problem {
        &StorageProblem::Database { error: StorageError::Blocked, is_losing_moves } => {
            t!(storage_blocked, losing = is_losing_moves)
        }
        &StorageProblem::Database { error: StorageError::Full, is_losing_moves } => {
            t!(storage_full, losing = is_losing_moves)
        }
        StorageProblem::Settings => t!(storage_no_settings),
        StorageProblem::Unreadable { kind, why: Unreadable::Damaged } => {
            t!(storage_damaged, kind = kind)
        }
        StorageProblem::Unreadable { kind, why: Unreadable::Newer } => {
            t!(storage_newer, kind = kind)
        }
    }
}

/// Reloads into the new version, once nothing is left that only this page has. False if something is.
async fn accept_update() -> bool {
    database::commit(false).await;
    let is_safe = !storage::with_store(|store| store.has_writes_in_memory_only());
    if is_safe {
        page::tell_boot_script("fourfold:accept-update");
    }
    is_safe
}

/// Shows each of these notices when it comes to apply.
pub fn watch() {
    let notices = use_notices();
    // Dismissing clears the notice but not the last problem reported, so only a change shows again.
    let last_reported = RefCell::new(None);
    let warn = move |problem: Option<&StorageProblem>| {
        let export = Offer::new(t!(storage_export), super::exporting::export);
        notices.storage.try_set(problem.map(|it| Message {
            text: words(it),
            is_alert: true,
            offer: Some(export),
        }));
    };
    storage::watch_problem(move |problem| {
        if *last_reported.borrow() != problem {
            warn(problem.as_ref());
            last_reported.replace(problem);
        }
    });

    let update = move || {
        wasm_bindgen_futures::spawn_local(async move {
            if !accept_update().await {
                warn(storage::with_store(|store| store.problem()).as_ref());
            }
        });
    };
    on_window("fourfold:update", move |_| {
        let offer = Some(Offer::new(t!(update), update));
        notices.update.set(Some(Message { text: t!(update_ready), is_alert: false, offer }));
    });
}

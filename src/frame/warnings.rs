//! Notices that stay until dismissed: a storage problem, and an update that is ready.

use crate::platform::{database, page, storage};
use crate::ui::controls::{Button, Look};
use crate::ui::input::on_window;
use crate::ui::notices::Notice;
use crate::ui::reactive::dynamic;
use fourfold_saves::store::{StorageError, StorageProblem, Unreadable};
use fourfold_text::t;
use leptos::prelude::*;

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

#[component]
pub fn Warnings() -> impl IntoView {
    // Dismissing clears the notice but not the last problem reported, so only a change shows again.
    let (last_reported, shown) = (StoredValue::new(None), RwSignal::new(None::<String>));
    storage::watch_problem(move |problem| {
        if *last_reported.read_value() != problem {
            shown.try_set(problem.as_ref().map(words));
            last_reported.set_value(problem);
        }
    });
    let storage_notice = move || {
        let text = shown.get()?;
        Some(view! {
            <Notice text is_alert=true on_dismiss=move || shown.set(None)>
                <Button
                    label=t!(storage_export)
                    look=Look::Primary
                    on_press=super::exporting::export
                />
            </Notice>
        })
    };
    let has_update = RwSignal::new(false);
    on_window("fourfold:update", move |_| has_update.set(true));
    let update = move || {
        wasm_bindgen_futures::spawn_local(async move {
            if !accept_update().await {
                shown.set(last_reported.read_value().as_ref().map(words));
            }
        });
    };
    let update_notice = move || {
        has_update.get().then(|| {
            let action = view! { <Button label=t!(update) look=Look::Primary on_press=update /> };
            let text = t!(update_ready);
            view! {
                <Notice text on_dismiss=move || has_update.set(false)>
                    {action}
                </Notice>
            }
        })
    };
    view! {
        {dynamic(storage_notice)}
        <div aria-live="polite">{dynamic(update_notice)}</div>
    }
}

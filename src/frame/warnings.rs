//! Notices that stay until dismissed: a storage problem, and an update that is ready.

use crate::platform::{page, storage};
use crate::ui::controls::{Button, Look};
use crate::ui::input::on_window;
use crate::ui::notices::Notice;
use fourfold_saves::store::{StorageProblem, Unreadable};
use fourfold_text::t;
use leptos::prelude::*;
use std::cell::RefCell;

fn words(trouble: &StorageProblem) -> String {
    match trouble {
        StorageProblem::Blocked => t!(storage_blocked),
        StorageProblem::Full { .. } => t!(storage_full),
        StorageProblem::Unreadable { kind, why: Unreadable::Damaged } => {
            t!(storage_damaged, kind = kind)
        }
        StorageProblem::Unreadable { kind, why: Unreadable::Newer } => {
            t!(storage_newer, kind = kind)
        }
        StorageProblem::Superseded => t!(storage_overtaken),
    }
}

#[component]
pub fn Warnings() -> impl IntoView {
    // Dismissing clears the notice but not the last problem reported, so only a change shows again.
    let (last_reported, shown) = (RefCell::new(None), RwSignal::new(None::<String>));
    storage::watch_trouble(move |trouble| {
        if *last_reported.borrow() != trouble {
            shown.try_set(trouble.as_ref().map(words));
            last_reported.replace(trouble);
        }
    });
    let storage_notice = move || {
        let text = shown.get()?;
        Some(view! {
            <Notice text is_alert=true on_dismiss=move || shown.set(None)>
                <Button
                    label=t!(storage_export)
                    look=Look::Primary
                    on_press=super::settings::export
                />
            </Notice>
        })
    };
    let has_update = RwSignal::new(false);
    on_window("fourfold:update", move |_| has_update.set(true));
    let update_notice = move || {
        has_update.get().then(|| {
            let action = view! {
                <Button
                    label=t!(update)
                    look=Look::Primary
                    on_press=|| page::tell_boot_script("fourfold:accept-update")
                />
            };
            let text = t!(update_ready);
            view! {
                <Notice text on_dismiss=move || has_update.set(false)>
                    {action}
                </Notice>
            }
        })
    };
    view! {
        {storage_notice}
        <div aria-live="polite">{update_notice}</div>
    }
}

//! Notices that stay: what is not being kept, and an update that is ready.

use crate::platform::{page, storage};
use crate::ui::controls::Button;
use crate::ui::controls::Look;
use crate::ui::input::on_window;
use crate::ui::notices::Notice;
use leptos::prelude::*;

thread_local! {
    static TROUBLE: ArcRwSignal<Option<String>> = ArcRwSignal::default();
}

fn hear_trouble(trouble: Option<String>) {
    TROUBLE.with(|known| {
        if *known.read_untracked() != trouble {
            known.set(trouble);
        }
    });
}

#[component]
pub fn Warnings() -> impl IntoView {
    storage::watch_trouble(hear_trouble);
    storage::with_store(|_| ());
    let (trouble, dismissed) = (TROUBLE.with(Clone::clone), RwSignal::new(None));
    let storage_notice = move || {
        let text = trouble.get().filter(|text| dismissed.read().as_ref() != Some(text))?;
        let seen = text.clone();
        let action =
            view! { <Button label="Export" look=Look::Primary on_press=super::settings::export /> }
                .into_any();
        Some(view! {
            <Notice text is_alert=true on_dismiss=move || dismissed.set(Some(seen.clone()))>
                {action}
            </Notice>
        })
    };
    let has_update = RwSignal::new(false);
    on_window("fourfold:update", move |_| has_update.set(true));
    let update_notice = move || {
        has_update.get().then(|| {
            let action = view! {
                <Button
                    label="Update"
                    look=Look::Primary
                    on_press=|| page::tell_boot_script("fourfold:accept-update")
                />
            };
            let text = "A new version is ready.".to_owned();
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

//! Tells a player, once, that the browser has not promised to keep their games.

use crate::frame::exporting;
use crate::platform::storage;
use crate::ui::controls::{Button, Icon, Look};
use crate::ui::input::on_window;
use crate::ui::settings::{Setting, Toggle, use_setting};
use fourfold_text::t;
use leptos::prelude::*;

pub const RISK_TOLD: Setting<Toggle> = Setting { name: "storage-risk-told", default: Toggle::Off };

/// Asks the browser to keep the storage, and says what to do if it will not.
#[component]
pub fn StorageRisk() -> impl IntoView {
    let (told, is_shown) = (use_setting(RISK_TOLD), RwSignal::new(false));
    // It counts as told only in a tab that is in view.
    let note_if_seen = move || {
        if is_shown.get_untracked() && !document().hidden() {
            told.set(Toggle::On);
        }
    };
    on_window("visibilitychange", move |_| note_if_seen());
    wasm_bindgen_futures::spawn_local(async move {
        if !storage::ask_to_keep().await && is_shown.try_set(true).is_none() {
            note_if_seen();
        }
    });
    let save_a_copy = move || {
        exporting::export();
        is_shown.set(false);
    };
    view! {
        <Show when=move || is_shown.get()>
            <section class="caution" aria-label=t!(risk_heading)>
                <h2>{t!(risk_heading)}</h2>
                <p>{t!(risk_about)}</p>
                <div class="row">
                    <Button label=t!(unreadable_export) icon=Icon::Export on_press=save_a_copy />
                    <Button
                        label=t!(dismiss)
                        look=Look::Quiet
                        on_press=move || is_shown.set(false)
                    />
                </div>
            </section>
        </Show>
    }
}

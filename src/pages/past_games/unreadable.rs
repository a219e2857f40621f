//! Stored items that cannot be read. The player is offered an export before their removal.

use crate::frame::exporting::export;
use crate::ui::controls::{Button, Icon, Look};
use crate::ui::store::use_store;
use fourfold_text::t;
use leptos::prelude::*;

/// A warning with buttons to export and to remove unreadable items, if there are any.
#[component]
pub fn UnreadableItems() -> impl IntoView {
    let store = use_store();
    let count = Memo::new(move |_| store.read(|store| store.unreadable_keys().len()));
    let is_asking = RwSignal::new(false);
    let clear = move || {
        store.write(|store| store.remove_unreadable());
        is_asking.set(false);
    };
    // A page cannot tell whether a download was saved, so only the player can say that it was.
    let offer = move || {
        view! {
            <p>{move || t!(unreadable_items, items = count.get())}</p>
            <div class="row">
                <Button label=t!(unreadable_export) icon=Icon::Export on_press=export />
                <Button
                    label=t!(unreadable_clear)
                    icon=Icon::Delete
                    on_press=move || is_asking.set(true)
                />
            </div>
        }
    };
    view! {
        <Show when=move || { count.get() > 0 }>
            <div class="caution">
                <Show when=move || is_asking.get() fallback=offer>
                    <p>{t!(unreadable_confirm)}</p>
                    <div class="row">
                        <Button
                            label=t!(past_keep_them)
                            look=Look::Primary
                            on_press=move || is_asking.set(false)
                        />
                        <Button label=t!(unreadable_clear_for_good) on_press=clear />
                    </div>
                </Show>
            </div>
        </Show>
    }
}

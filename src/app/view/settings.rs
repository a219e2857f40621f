//! The settings sheet, and the sheets that it leads to.

use super::parts;
use crate::platform::storage::with_store;
use crate::ui::controls::{Button, Link, SettingChoice, Switch};
use crate::ui::input::on_key;
use crate::ui::settings::{HAPTICS, SINGLE_KEYS, SOUND, THEME, store_changed};
use crate::ui::sheet::Sheet;
use leptos::prelude::*;

#[component]
pub fn Settings(open: RwSignal<bool>) -> impl IntoView {
    let (open_box, keys) = (RwSignal::new(false), RwSignal::new(false));
    provide_context(open_box);
    on_key(move |event| (event.key() == "?").then(|| keys.set(true)).is_some());
    let clear_unreadable = || {
        let clear = || {
            parts::export(|| {
                with_store(|store| store.remove_unreadable());
                store_changed();
            });
        };
        let has_any = with_store(|store| !store.unreadable().is_empty());
        has_any.then(|| view! { <Button label="Export, then clear what cannot be read" icon="delete" class="entry closes" on_press=clear /> })
    };
    view! {
        <Sheet title="Settings" open>
            <SettingChoice label="Theme" setting=THEME choices=&[("system", "System"), ("light", "Light"), ("dark", "Dark")] />
            <Switch label="Sounds" setting=SOUND />
            <Switch label="Haptics" setting=HAPTICS />
            <Switch label="Single-key shortcuts" setting=SINGLE_KEYS />
            <Link label="Past games and records" route="/games" icon="list" class="entry" />
            <Link label="Practice" route="/practice" icon="review" class="entry" />
            <Button label="Open or import" icon="open" class="entry closes" on_press=move || open_box.set(true) />
            <Button label="Export everything" icon="export" class="entry" on_press=|| parts::export(|| {}) />
            {clear_unreadable()}
            <Button label="Keyboard shortcuts" icon="keys" class="entry closes" on_press=move || keys.set(true) />
            <p class="small">"Games stay on this device. 2048 was created by Gabriele Cirulli. Connect Four is a trademark of Hasbro."</p>
        </Sheet>
        <Sheet title="Open or import" open=open_box>{parts::lazy(parts::OPEN_BOX)}</Sheet>
        <Sheet title="Keyboard shortcuts" open=keys><div class="prose" inner_html=include_str!("shortcuts.html")></div></Sheet>
    }
}

//! The menu of languages in Settings.

use crate::platform::language;
use crate::ui::settings::use_stored_text;
use crate::ui::timer::Timer;
use fourfold_text::t;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, HtmlSelectElement, KeyboardEvent};

#[component]
pub fn LanguageChoice() -> impl IntoView {
    let setting = use_stored_text("language");
    let chosen = StoredValue::new(untrack(|| setting.get()).unwrap_or_default());
    let has_failed = RwSignal::new(false);
    let switch = move |event: &Event| {
        let (menu, chosen) = (event_target::<HtmlSelectElement>(event), chosen.try_get_value());
        let tag = menu.value();
        let Some(chosen) = chosen.filter(|chosen| *chosen != tag) else { return };
        has_failed.set(false);
        spawn_local(async move {
            let is_available = language::is_available(&tag).await;
            // The player may have chosen again meanwhile.
            if menu.value() != tag {
                return;
            }
            if is_available {
                setting.set(&tag);
                language::switch_to(&tag);
            } else {
                menu.set_value(&chosen);
                has_failed.try_set(true);
            }
        });
    };

    // An arrow key changes a closed menu at each step, and a switch reloads the page. So a choice
    // that is made by key waits for Enter, or for the focus to move on.
    let (is_stepping, timer) = (StoredValue::new(false), Timer::new());
    let on_key = move |event: KeyboardEvent| {
        let menu = event_target::<HtmlSelectElement>(&event);
        match &*event.key() {
            "Escape" => menu.set_value(&chosen.get_value()),
            "Enter" if menu.value() != chosen.get_value() => {
                event.prevent_default();
                switch(&event);
            }
            _ => {
                is_stepping.set_value(true);
                timer.after(0, move || is_stepping.set_value(false));
            }
        }
    };
    let on_change = move |event: Event| {
        if !is_stepping.get_value() {
            switch(&event);
        }
    };

    let option = move |(tag, name): (String, String)| {
        let (is_chosen, lang) = (tag == chosen.get_value(), (!tag.is_empty()).then(|| tag.clone()));
        view! {
            <option value=tag lang=lang selected=is_chosen>
                {name}
            </option>
        }
    };
    let languages =
        [(String::new(), t!(language_of_browser))].into_iter().chain(language::offered());
    view! {
        <label class="select">
            {t!(language)}
            <select on:keydown=on_key on:change=on_change on:blur=move |event| switch(&event)>
                {languages.map(option).collect_view()}
            </select>
        </label>
        <Show when=move || has_failed.get()>
            <div class="failure">
                <p role="alert">{t!(language_failed)}</p>
            </div>
        </Show>
    }
}

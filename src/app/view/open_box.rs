//! Bringing games in and taking them out: the "Open" box, import and export.

use crate::app::catalogue::kinds;
use crate::app::open::{self, reading::Reading};
use crate::kit::library::backup::{self, ImportError, MAX_BYTES};
use crate::platform::storage::with_store;
use crate::platform::{clock, files};
use crate::ui::controls::{Button, Look};
use crate::ui::navigation::{Navigator, use_navigator};
use crate::ui::notices::{Notices, use_notices};
use crate::ui::store::{StoreHandle, use_store};

use leptos::html::Textarea;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

pub fn export_json() -> String {
    with_store(|store| backup::export(store, &kinds()))
}

fn open_text(text: &str, (navigator, notices, store): Handles) -> Result<(), String> {
    let mut readings = open::read(text, clock::random());
    readings.problem.map_or(Ok(()), |problem| Err(problem.to_string()))?;
    match readings.found.swap_remove(0) {
        Reading::Game(game) => {
            let route: String = game.address();
            let (path, fragment) = route.split_once("#").unwrap_or((&route, ""));
            navigator.go(crate::app::routes::at(path).with(fragment))
        }
        Reading::Export(json) => {
            let imported = with_store(|store| backup::import(store, &kinds(), &json));
            notices
                .inform(imported.map_err(|error| format!("{error}. Nothing was changed"))?.words());
            store.changed();
        }
    }
    Ok(())
}

type Handles = (Navigator, Notices, StoreHandle);

async fn open_file(file: web_sys::File, handles: Handles) -> Result<(), String> {
    if file.size() > MAX_BYTES as f64 {
        return Err(ImportError::TooLarge.to_string());
    }
    open_text(&files::read_text(&file).await.ok_or("That file could not be read")?, handles)
}

/// The contents of a sheet, whose `open` signal is in the context.
pub fn open_box() -> AnyView {
    let (open, handles) =
        (crate::ui::sheet::use_sheets().open_box, (use_navigator(), use_notices(), use_store()));
    let (field, fault) = (NodeRef::<Textarea>::new(), RwSignal::new(None::<String>));
    let finish = move |outcome: Result<(), String>| {
        open.set(outcome.is_err());
        fault.try_set(outcome.err());
    };
    let choose = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            wasm_bindgen_futures::spawn_local(
                async move { finish(open_file(file, handles).await) },
            );
        }
        // So that the same file, once mended, can be chosen again.
        input.set_value("");
    };
    view! {
        <label class="field-label">
            "A link, Connect Four moves (4453), a 2048 board typed row by row, or the original 2048’s gameState"
            <textarea rows="5" spellcheck="false" autocapitalize="off" node_ref=field></textarea>
        </label>
        {move || {
            fault
                .get()
                .map(|fault| {
                    view! {
                        <p class="fault" role="alert">
                            {fault + "."}
                        </p>
                    }
                })
        }}
        <div class="row">
            <Button
                label="Open"
                look=Look::Primary
                on_press=move || finish(
                    open_text(&field.get().map(|field| field.value()).unwrap_or_default(), handles),
                )
            />
            <label class="button">
                "Import a file"<input class="cover" type="file" on:change=choose />
            </label>
        </div>
    }
    .into_any()
}

//! Saving a copy of all games and progress, and the sheet "Move to another device".

use crate::platform::share::{self, Shared};
use crate::platform::storage::with_store;
use crate::platform::{database, files};
use crate::routes::library;
use crate::ui::controls::{Button, Icon, Look};
use fourfold_core::route::Route;
use fourfold_games::list::descriptors;
use fourfold_saves::export::Export;
use fourfold_text::t;
use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// The export's text in pieces, so that the wasm never holds all of it.
pub async fn pieces() -> Array {
    let games = descriptors();
    let (mut export, start) = with_store(|store| Export::begin(store, &games));
    let pieces = Array::of1(&start.into());
    while let Some(query) = export.next_page() {
        let rows = database::read(|transaction| transaction.select(&query)).await;
        pieces.push(&export.add_page(&rows).into());
    }
    pieces.push(&export.finish().into());
    pieces
}

/// Saves everything as a file. If the code for that cannot be fetched, the storage is saved as it
/// stands.
pub fn export() {
    spawn_local(async {
        match library().await {
            Ok(library) => files::save_export(Some((library.export)().await)),
            Err(_) => files::save_export(None),
        }
    });
}

/// The contents of the sheet "Move to another device".
#[component]
pub fn MoveToAnotherDevice() -> impl IntoView {
    // A browser opens its share sheet only straight after a tap, so the file is made first.
    let file = RwSignal::new_local(None::<Array>);
    spawn_local(async move {
        file.try_set(Some(pieces().await));
    });
    let is_preparing = Signal::derive(move || file.read().is_none());
    let send = move || {
        let Some(pieces) = file.get_untracked() else { return };
        spawn_local(async move {
            if share::share_export(&pieces).await == Shared::Unavailable {
                files::save_export(Some(pieces));
            }
        });
    };
    let can_share = share::can_share_export();
    let send_button = can_share.then(|| {
        view! {
            <Button
                label=t!(move_send)
                icon=Icon::Share
                look=Look::Primary
                disabled=is_preparing
                on_press=send
            />
        }
    });
    view! {
        <div class="prose">
            <h3>{t!(move_here_heading)}</h3>
            <p>{t!(move_here)}</p>
            {send_button}
            <Button
                label=t!(move_save)
                icon=Icon::Export
                look=if can_share { Look::Plain } else { Look::Primary }
                disabled=is_preparing
                on_press=move || files::save_export(file.get_untracked())
            />
            <h3>{t!(move_there_heading)}</h3>
            <p>
                {t!(
                    move_there, address = crate::platform::page::full_url(&Route::PastGames.path())
                )}
            </p>
        </div>
    }
}

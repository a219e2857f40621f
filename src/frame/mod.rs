//! What surrounds every page: the header, the sheets for settings and the notices.

pub mod exporting;
mod header;
mod importing;
mod open_box;
mod settings;
mod warnings;

use crate::platform::storage::with_store;
use crate::platform::{animation, page};
use crate::routes::CurrentPage;
use crate::ui::input::{guard_against_double_taps, on_window};
use crate::ui::keys::provide_keys;
use crate::ui::lazy::{NotLoaded, split_off};
use crate::ui::navigation::provide_navigator;
use crate::ui::notices::{Messages, provide_notices};
use crate::ui::reactive::effect;
use crate::ui::settings::{ANIMATION_SPEED, THEME, use_setting};
use crate::ui::sheet::provide_sheets;
use crate::ui::store::provide_store;
use fourfold_games::routes;
use futures::future::LocalBoxFuture;
use header::Header;
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use settings::Sheets;
use warnings::Warnings;

split_off!(fn migration in study: fn() -> LocalBoxFuture<'static, ()> = || Box::pin(importing::migrate()));

/// Migrates what an earlier release has saved, if anything. Fails if the code cannot be fetched.
pub async fn migrate() -> Result<(), NotLoaded> {
    if !with_store(|store| store.released_keys()).is_empty() {
        migration().await?().await;
    }
    Ok(())
}

#[component]
pub fn Frame() -> impl IntoView {
    provide_store();
    provide_keys();
    provide_notices();
    provide_navigator();
    provide_sheets();
    guard_against_double_taps();
    // The player may come from a tab of an earlier release. Migrating at each of its writes would
    // never end, since it saves its game again whenever that is removed.
    on_window("visibilitychange", |_| {
        if !document().hidden() {
            wasm_bindgen_futures::spawn_local(async { _ = migrate().await });
        }
    });

    let (path, theme) = (use_location().pathname, use_setting(THEME));
    let route = Memo::new(move |_| routes::at(&page::route_of(&path.read())));
    effect(move || document().set_title(&routes::title(route.get())));
    let speed = use_setting(ANIMATION_SPEED);
    effect(move || {
        page::set_theme(theme.get().into());
        animation::set_duration_percent(speed.get().percent());
    });

    view! {
        <Header route />
        <main tabindex="-1">
            <CurrentPage />
            <Sheets />
            <div class="notices">
                <Warnings />
                <Messages />
            </div>
        </main>
    }
}

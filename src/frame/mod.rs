//! What surrounds every page: the header, the site's sheets and the notices.

pub mod exporting;
mod header;
mod importing;
mod language_choice;
pub mod library;
mod open_box;
mod settings;
mod warnings;

use crate::platform::storage::with_store;
use crate::platform::{animation, page};
use crate::routes::{current_page, library, start_courier_on_need};
use crate::ui::input::{guard_against_double_taps, on_window};
use crate::ui::keys::provide_keys;
use crate::ui::lazy::NotLoaded;
use crate::ui::navigation::{provide_navigator, use_path};
use crate::ui::notices::{notices, provide_notices};
use crate::ui::reactive::effect;
use crate::ui::settings::{ANIMATION_SPEED, THEME, use_setting};
use crate::ui::sheet::SiteSheet;
use crate::ui::store::provide_store;
use crate::ui::tag::tag;
use fourfold_games::routes;
use leptos::prelude::*;

/// Migrates what an earlier release has saved, if anything. Fails if the code cannot be fetched.
pub async fn migrate() -> Result<(), NotLoaded> {
    if !with_store(|store| store.released_keys()).is_empty() {
        (library().await?.migrate)().await;
    }
    Ok(())
}

#[component]
pub fn Frame() -> impl IntoView {
    provide_store();
    provide_keys();
    provide_notices();
    provide_navigator();
    provide_context(RwSignal::new(None::<SiteSheet>));
    guard_against_double_taps();
    warnings::watch();
    start_courier_on_need();
    // The player may come from a tab of an earlier release. Migrating at each of its writes would
    // never end, since it saves its game again whenever that is removed.
    on_window("visibilitychange", |_| {
        if !document().hidden() {
            wasm_bindgen_futures::spawn_local(async { _ = migrate().await });
        }
    });

    let path = use_path();
    effect(move || document().set_title(&routes::title(routes::at(&path.read()))));
    let (theme, speed) = (use_setting(THEME), use_setting(ANIMATION_SPEED));
    effect(move || {
        page::set_theme(theme.get().into());
        animation::set_duration_percent(speed.get().percent());
    });

    let main = tag("main", "").attr("tabindex", "-1");
    vec![header::header(), main.children(vec![current_page(), header::site_sheet(), notices()])]
        .into_any()
}

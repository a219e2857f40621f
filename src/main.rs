//! The Leptos app: the routes, the components and the browser's APIs.
//!
//! What it shows is worked out by the crates in `crates`. `docs/architecture.md` has the map.

mod boards;
mod frame;
mod games;
mod pages;
mod platform;
mod play;
mod routes;
mod ui;

use fourfold_text::Section;
use frame::Frame;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos_router::components::Router;
use platform::{database, language, page};

/// Smaller and quicker than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    // A release build traps without a message. The boot script then shows the crash dialog.
    #[cfg(debug_assertions)]
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    wasm_bindgen_futures::spawn_local(async {
        if language::load(Section::First).await.is_err() || frame::migrate().await.is_err() {
            return page::tell_boot_script("fourfold:unreachable");
        }
        mount_to_body(|| {
            view! {
                <Router base=page::base()>
                    <Frame />
                </Router>
            }
        });
        // The first paint stays until the route's page can take its place.
        let path = page::route_of(&location().pathname().unwrap_or_default());
        if routes::page_at(fourfold_games::routes::at(&path)).await.is_err() {
            return page::tell_boot_script("fourfold:unreachable");
        }
        // Effects, which read the database and fill in the board, run before each timeout.
        TimeoutFuture::new(0).await;
        while database::is_reading() || page::is_busy() {
            TimeoutFuture::new(0).await;
        }
        page::tell_boot_script("fourfold:started");
    });
}

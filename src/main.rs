//! The Leptos app: the routes, the components and the browser's APIs.
//!
//! What it shows is worked out by the crates in `crates`. `docs/architecture.md` has the map.

mod boards;
mod driver;
mod frame;
mod friends;
mod games;
mod pages;
mod platform;
mod play;
mod routes;
mod study;
mod ui;

use fourfold_text::Section;
use frame::Frame;
use leptos::prelude::*;
use leptos_router::components::Router;
use platform::{language, page};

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
    });
}

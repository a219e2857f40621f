//! A modal sheet. The browser's `dialog` holds the focus and gives it back.

use super::controls::{Button, Icon, Look};
use super::input::on_window;
use super::reactive::{dynamic, effect};
use crate::platform::page;
use fourfold_text::t;
use leptos::html::Dialog;
use leptos::prelude::*;

/// The open state of each sheet that is available on every page.
#[derive(Clone, Copy, Default)]
pub struct SiteSheets {
    pub settings: RwSignal<bool>,
    /// The "Open or import" sheet.
    pub open_box: RwSignal<bool>,
    pub move_to_device: RwSignal<bool>,
    pub keys: RwSignal<bool>,
}

pub fn provide_sheets() {
    provide_context(SiteSheets::default());
}

pub fn use_sheets() -> SiteSheets {
    expect_context()
}

/// A modal dialog with a title. It is built when first opened, so that the page starts sooner.
#[component]
pub fn Sheet(
    #[prop(into)] title: String,
    open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    let was_opened = Memo::new(move |before| before == Some(&true) || open.get());
    dynamic(move || was_opened.get().then(|| dialog(title.clone(), open, children.clone())))
}

fn dialog(title: String, open: RwSignal<bool>, children: ChildrenFn) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    let is_open = Memo::new(move |_| open.get());
    effect(move || match (dialog.get(), is_open.get()) {
        (Some(dialog), true) => drop(dialog.show_modal()),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    on_window("popstate", move |_| open.set(false));
    // A text selection that is dragged out over the backdrop also ends in a click there.
    let began_on_backdrop = StoredValue::new(false);
    let note_start = move |event: web_sys::PointerEvent| {
        began_on_backdrop.set_value(!page::is_within(&event, ".sheet-body"));
    };
    let close_on_leaving = move |event: web_sys::MouseEvent| {
        let is_on_backdrop = began_on_backdrop.try_update_value(std::mem::take) == Some(true);
        if is_on_backdrop || page::is_within(&event, "a, .closes") {
            open.try_set(false);
        }
    };
    // The `close` event is asynchronous, so the sheet may have been opened again by then.
    let follow_dialog = move |event: web_sys::Event| {
        open.try_set(event_target::<web_sys::HtmlDialogElement>(&event).open());
    };
    let name = title.clone();
    view! {
        <dialog
            class="sheet"
            aria-label=name
            node_ref=dialog
            on:close=follow_dialog
            on:pointerdown=note_start
            on:click=close_on_leaving
        >
            <div class="sheet-body">
                <div class="sheet-head">
                    <h2>{title}</h2>
                    <Button
                        label=t!(close)
                        icon=Icon::Close
                        look=Look::Icon
                        on_press=move || open.set(false)
                    />
                </div>
                {dynamic(move || is_open.get().then(|| untrack(|| children())))}
            </div>
        </dialog>
    }
}

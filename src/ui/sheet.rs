//! A modal sheet. The browser's `dialog` holds the focus and gives it back.

use super::button::{Press, button, rescue_focus};
use super::input::on_window;
use super::reactive::{dynamic, effect};
use super::tag::tag;
use crate::platform::page;
use fourfold_play::icon::Icon;
use fourfold_play::item::{ButtonLabel, Look};
use fourfold_text::t;
use leptos::prelude::*;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlDialogElement};

/// The sheets that any page can open. They share one dialog, so that the focus goes back to where
/// the first was opened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SiteSheet {
    Menu,
    Settings,
    OpenOrImport,
    MoveToDevice,
    Keys,
}

/// The site's sheet that is open, if any.
pub fn use_site_sheet() -> RwSignal<Option<SiteSheet>> {
    expect_context()
}

/// Gives a sheet's title while it is open.
type Title = Rc<dyn Fn() -> Option<String>>;

/// A sheet that is open while it has a title. It is built when first opened, so that the page
/// starts sooner.
pub fn sheet(title: Title, close: Press, content: Rc<dyn Fn() -> AnyView>) -> AnyView {
    let (was_opened, watched) = (RwSignal::new(false), title.clone());
    effect(move || {
        if !was_opened.get_untracked() && watched().is_some() {
            was_opened.set(true);
        }
    });
    dynamic(move || {
        let dialog =
            was_opened.get().then(|| dialog(title.clone(), close.clone(), content.clone()));
        Vec::from_iter(dialog)
    })
}

fn dialog(title: Title, close: Press, content: Rc<dyn Fn() -> AnyView>) -> AnyView {
    let [on_history, on_click, on_close] = [(); 3].map(|()| close.clone());
    on_window("popstate", move |_| on_history());

    // A text selection that is dragged out over the backdrop also ends in a click there.
    let began_on_backdrop = Rc::new(Cell::new(false));
    let noted = began_on_backdrop.clone();
    on_window("pointerdown", move |event| {
        noted.set(page::is_within(&event, "dialog") && !page::is_within(&event, ".sheet-body"));
    });
    let close_on_leaving = move |event: Event| {
        if began_on_backdrop.take() || page::is_within(&event, "a, .closes") {
            on_click();
        }
    };
    // The `close` event is asynchronous, so the sheet may have been opened again by then.
    let follow_dialog = move |event: Event| {
        if !event_target::<HtmlDialogElement>(&event).open() {
            on_close();
        }
    };

    let shown_title = title.clone();
    let follow_title = Rc::new(move |element: &Element| {
        let dialog: &HtmlDialogElement = element.unchecked_ref();
        let Some(title) = shown_title() else { return dialog.close() };
        if element.get_attribute("aria-label").as_ref() != Some(&title) {
            let _ = element.set_attribute("aria-label", &title);
            element
                .query_selector("h2")
                .ok()
                .flatten()
                .inspect(|it| it.set_text_content(Some(&title)));
            element.set_scroll_top(0);
            rescue_focus();
        }
        if !dialog.open() {
            let _ = dialog.show_modal();
        }
    });
    let close = button(&ButtonLabel::new(t!(close), Some(Icon::Close), Look::Icon), "", close);
    let head = tag("div", "sheet-head").children(vec![tag("h2", "").empty(), close]);
    let content = dynamic(move || Vec::from_iter(title().map(|_| content())));
    tag("dialog", "sheet")
        .redraw(follow_title)
        .on("close", Rc::new(follow_dialog))
        .on("click", Rc::new(close_on_leaving))
        .children(vec![tag("div", "sheet-body").children(vec![head, content])])
}

/// A [`sheet`] that a signal opens and closes. A press on a child of class `closes` closes it.
#[component]
pub fn Sheet(
    #[prop(into)] title: String,
    open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    let is_open = Memo::new(move |_| open.get());
    sheet(
        Rc::new(move || is_open.get().then(|| title.clone())),
        Rc::new(move || _ = open.try_set(false)),
        Rc::new(move || untrack(|| children())),
    )
}

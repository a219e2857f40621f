//! The markup of every button and link, and what happens to the focus when one goes.

use super::navigation::href;
use super::tag::{Tag, span, tag};
use crate::platform::page;
use fourfold_play::item::{ButtonLabel, Look};
use leptos::prelude::*;
use std::rc::Rc;

/// What a press does.
pub type Press = Rc<dyn Fn()>;

/// A button, or a link if it has an address. `class` has further CSS classes.
pub fn button(shown: &ButtonLabel, class: &str, on_press: Press) -> AnyView {
    let (look, is_disabled) = (shown.look, shown.is_disabled);
    let class = match look {
        Look::Option | Look::Switch => <&str>::from(look).to_owned(),
        _ => ["button", look.into(), class].join(" "),
    };
    let mut content = Vec::new();
    if !shown.picture.is_empty() {
        content.push(tag("span", "glyph").html(&shown.picture));
    }
    content.push(span("label", &shown.label));
    if !shown.detail.is_empty() {
        content.push(span("detail", &[" ", &shown.detail].concat()));
    }
    let state = if shown.is_on { "true" } else { "false" };
    let element = match (&shown.address, look) {
        (Some(address), _) => tag("a", &class).attr("href", &href(address)),
        (None, Look::Switch) => {
            button_tag(&class).attr("role", "switch").attr("aria-checked", state)
        }
        (None, Look::Option) => button_tag(&class).attr("aria-pressed", state),
        (None, _) => button_tag(&class),
    };
    match is_disabled {
        true => element.attr("aria-disabled", "true"),
        false => element.on("click", Rc::new(move |_| on_press())),
    }
    .children(content)
}

pub fn button_tag(class: &str) -> Tag {
    tag("button", class).attr("type", "button")
}

/// A group that assistive technology knows by its label.
pub fn group_tag(name: &'static str, class: &str, label: &str) -> Tag {
    tag(name, class).attr("role", "group").attr("aria-label", label)
}

/// A row of options under their label.
pub fn choice(label: &str, options: Vec<AnyView>) -> AnyView {
    let caption = tag("span", "caption").decorative().text(label);
    group_tag("div", "choice", label)
        .children(vec![caption, tag("div", "options").children(options)])
}

/// Moves the focus to the open sheet, an exercise's task, the offer to undo a deletion, a game's
/// controls, or the page.
fn focus_nearby() {
    let places =
        ["dialog[open] button", ".exercise .lead", ".undo-bar button", ".below[tabindex]", "main"];
    places.into_iter().find(|place| page::find(place).is_some()).inspect(|it| page::focus(it));
}

/// Call when a control is removed. If the focus was lost with it, finds it another place.
pub fn rescue_focus() {
    queue_microtask(|| {
        if document().active_element().is_none_or(|it| matches!(&*it.tag_name(), "BODY" | "MAIN")) {
            focus_nearby();
        }
    });
}

/// Call before controls are drawn again in place. If the focused one goes, or turns into one of
/// another look or icon, a further Enter must not press whatever has taken its place.
pub fn keep_focus_meaningful() {
    let focused = || {
        let icon = page::find("button:focus use").and_then(|icon| icon.get_attribute("href"));
        page::find("button:focus").map(|button| (button.class_name(), icon))
    };
    if let Some(before) = focused() {
        queue_microtask(move || match focused() {
            None => rescue_focus(),
            Some(after) if after != before && page::find("dialog:focus-within").is_none() => {
                focus_nearby()
            }
            Some(_) => {}
        });
    }
}

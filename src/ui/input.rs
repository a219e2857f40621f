//! Keys and swipes, heard only while the component that asked for them is on show.

use super::settings::SINGLE_KEYS;
use crate::kit::motion::Place;
use crate::platform::page;
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent};

type Point = (i32, i32);

/// Just past the distance at which a browser stops calling a touch a tap.
const SWIPE_PIXELS: i32 = 18;

pub fn on_window(name: &'static str, handler: impl Fn(Event) + 'static) {
    listen(name, Box::new(handler));
}

fn listen(name: &'static str, handler: Box<dyn Fn(Event)>) {
    let listener = window_event_listener(ev::Custom::<Event>::new(name), handler);
    on_cleanup(move || listener.remove());
}

/// Keys that no field and no sheet has a claim on. `handler` says whether it took the key.
fn on_free_key(handler: impl Fn(&KeyboardEvent) -> bool + 'static) {
    on_window("keydown", move |event| {
        let is_claimed = page::is_within(&event, "input, textarea, select")
            || page::find("dialog[open]").is_some();
        if let Some(event) = event.dyn_ref::<KeyboardEvent>()
            && !is_claimed
            && !event.default_prevented()
            && handler(event)
        {
            event.prevent_default();
        }
    });
}

/// A key without Ctrl, Alt or Meta. Letters and digits count only while single keys are on.
pub fn on_key(handler: impl Fn(&KeyboardEvent) -> bool + 'static) {
    on_plain_key(Box::new(handler));
}

fn on_plain_key(handler: Box<dyn Fn(&KeyboardEvent) -> bool>) {
    on_free_key(move |event| {
        let key = event.key();
        let is_character = key != " " && key.chars().count() == 1;
        !(event.ctrl_key() || event.alt_key() || event.meta_key())
            && (!is_character || SINGLE_KEYS.is_on())
            && handler(event)
    });
}

pub fn on_undo_keys(undo: Callback<()>, redo: Callback<()>) {
    on_free_key(move |event| {
        if !(event.ctrl_key() || event.meta_key()) || event.alt_key() {
            return false;
        }
        // Shortcuts go by the letter printed on a Latin key, and by its place on any other.
        let key = event.key().to_ascii_uppercase();
        let letter = if key.is_ascii() { key } else { event.code().replace("Key", "") };
        match (letter.as_str(), event.shift_key()) {
            ("Z", false) => undo.run(()),
            ("Z", true) => redo.run(()),
            ("Y", false) if event.ctrl_key() => redo.run(()),
            _ => return false,
        }
        true
    });
}

/// One finger or a mouse drag that starts in `area`. It fires as soon as the direction is plain.
pub fn on_swipe(area: &'static str, handler: Callback<Place>) {
    let start = StoredValue::new(None::<Point>);
    for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
        on_window(name, move |event| {
            let event: &PointerEvent = event.unchecked_ref();
            let undecided = match (name, start.get_value()) {
                ("pointerdown", _) => begin(event, area),
                ("pointermove", Some(from)) => follow(event, from, handler),
                ("pointerup", Some(from)) => follow(event, from, handler).and(None),
                _ => None,
            };
            start.set_value(undecided);
        });
    }
}

/// A second finger is not primary, so it ends the first one's swipe.
fn begin(event: &PointerEvent, area: &str) -> Option<Point> {
    let excluded = if event.pointer_type() == "mouse" { "dialog, button, a" } else { "dialog" };
    let is_in_area = page::is_within(event, area) && !page::is_within(event, excluded);
    (event.is_primary() && event.button() == 0 && is_in_area)
        .then(|| (event.client_x(), event.client_y()))
}

/// Gives back the starting point while the swipe is still undecided.
fn follow(event: &PointerEvent, from: Point, handler: Callback<Place>) -> Option<Point> {
    let (across, down) = (event.client_x() - from.0, event.client_y() - from.1);
    if across.abs().max(down.abs()) < SWIPE_PIXELS {
        return Some(from);
    }
    handler.run(if across.abs() > down.abs() {
        (across.signum() as i8, 0)
    } else {
        (0, down.signum() as i8)
    });
    None
}

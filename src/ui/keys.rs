//! One keyboard listener, which offers each key to the mounted components, the newest first.

use super::input::on_window;
use super::settings::{SINGLE_KEYS, use_setting};
use crate::platform::page;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

/// The modifier that was held down with a key.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Chord {
    Plain,
    /// Ctrl or ⌘.
    Command,
}

/// A component's key handler. `take` returns whether it handled the key.
#[derive(Clone)]
struct Handler {
    id: u32,
    chord: Chord,
    take: Rc<dyn Fn(&KeyboardEvent) -> bool>,
}

/// The handlers, oldest first.
#[derive(Clone, Copy)]
struct Keys(StoredValue<Vec<Handler>, LocalStorage>);

/// Installs the listener. Call it once, above every component that handles keys.
pub fn provide_keys() {
    let (keys, single_keys) = (Keys(StoredValue::new_local(Vec::new())), use_setting(SINGLE_KEYS));
    provide_context(keys);
    on_window("keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let key = event.key();
        let is_character = key != " " && key.chars().count() == 1;
        let chord =
            if event.ctrl_key() || event.meta_key() { Chord::Command } else { Chord::Plain };
        let is_free = !event.alt_key()
            && !event.default_prevented()
            && (chord == Chord::Command || !is_character || single_keys.is_on())
            && !page::is_within(event, "input, textarea, select")
            && page::find("dialog[open]").is_none();
        let handlers = keys.0.get_value();
        let mut handlers = handlers.iter().rev().filter(|handler| handler.chord == chord);
        if is_free && handlers.any(|handler| (handler.take)(event)) {
            event.prevent_default();
        }
    });
}

fn register(chord: Chord, take: Rc<dyn Fn(&KeyboardEvent) -> bool>) {
    let Keys(handlers) = expect_context();
    let id = handlers.read_value().last().map_or(0, |newest| newest.id + 1);
    handlers.write_value().push(Handler { id, chord, take });
    on_cleanup(move || {
        handlers.try_update_value(|handlers| handlers.retain(|handler| handler.id != id));
    });
}

/// Handles keys pressed without Ctrl, Alt or ⌘, unless a field has the focus or a sheet is open.
///
/// Character keys count only while single-key shortcuts are on. `take` returns whether it handled
/// the key.
pub fn on_key(take: impl Fn(&KeyboardEvent) -> bool + 'static) {
    register(Chord::Plain, Rc::new(take));
}

/// Binds Ctrl+Z or ⌘Z to `undo`, and the same with Shift, or Ctrl+Y, to `redo`.
pub fn on_undo_keys(undo: Callback<()>, redo: Callback<()>) {
    let take = move |event: &KeyboardEvent| {
        // Shortcuts go by the key's letter on a Latin layout, and by its position on any other.
        let key = event.key().to_ascii_uppercase();
        let letter = if key.is_ascii() { key } else { event.code().replace("Key", "") };
        match (letter.as_str(), event.shift_key()) {
            ("Z", false) => undo.run(()),
            ("Z", true) => redo.run(()),
            ("Y", false) if event.ctrl_key() => redo.run(()),
            _ => return false,
        }
        true
    };
    register(Chord::Command, Rc::new(take));
}

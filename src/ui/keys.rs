//! One keyboard listener, which offers each key to the mounted components, the newest first.

use super::button::Press;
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

/// The keyboard's state.
#[derive(Default)]
struct Keyboard {
    /// Oldest first.
    handlers: Vec<Handler>,
    /// How many [`HeldInput`]s there are.
    holds: u32,
    held: Vec<(Chord, KeyboardEvent)>,
}

#[derive(Clone, Copy)]
struct Keys(StoredValue<Keyboard, LocalStorage>);

/// Installs the listener. Call it once, above every component that handles keys.
pub fn provide_keys() {
    let (keys, single_keys) =
        (Keys(StoredValue::new_local(Keyboard::default())), use_setting(SINGLE_KEYS));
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
            && page::find(
                "dialog[open], input:focus, textarea:focus, select:focus, ol:focus-visible",
            )
            .is_none();
        if is_free {
            keys.offer(chord, event);
        }
    });
}

impl Keys {
    fn offer(self, chord: Chord, event: &KeyboardEvent) {
        if self.0.read_value().holds > 0 {
            return self.0.write_value().held.push((chord, event.clone()));
        }
        let handlers = self.0.read_value().handlers.clone();
        let mut handlers = handlers.iter().rev().filter(|handler| handler.chord == chord);
        if handlers.any(|handler| (handler.take)(event)) {
            event.prevent_default();
        }
    }
}

/// While one of these exists, the page takes no clicks, and keys wait to be handled after it.
pub struct HeldInput(Keys);

impl HeldInput {
    pub fn new() -> Self {
        let keys: Keys = expect_context();
        keys.0.write_value().holds += 1;
        page::set_busy(true);
        Self(keys)
    }
}

impl Drop for HeldInput {
    fn drop(&mut self) {
        let keys = self.0;
        // This runs once the page that the keys are for is built, and before any further key.
        wasm_bindgen_futures::spawn_local(async move {
            keys.0.write_value().holds -= 1;
            page::set_busy(keys.0.read_value().holds > 0);
            let held = std::mem::take(&mut keys.0.write_value().held);
            held.iter().for_each(|(chord, event)| keys.offer(*chord, event));
        });
    }
}

fn register(chord: Chord, take: Rc<dyn Fn(&KeyboardEvent) -> bool>) {
    let Keys(keyboard) = expect_context();
    let id = keyboard.read_value().handlers.last().map_or(0, |newest| newest.id + 1);
    keyboard.write_value().handlers.push(Handler { id, chord, take });
    on_cleanup(move || {
        keyboard.try_update_value(|keyboard| keyboard.handlers.retain(|handler| handler.id != id));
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
pub fn on_undo_keys(undo: Press, redo: Press) {
    let take = move |event: &KeyboardEvent| {
        // Shortcuts go by the key's letter on a Latin layout, and by its position on any other.
        let key = event.key().to_ascii_uppercase();
        let letter = if key.is_ascii() { key } else { event.code().replace("Key", "") };
        match (letter.as_str(), event.shift_key()) {
            ("Z", false) => undo(),
            ("Z", true) => redo(),
            ("Y", false) if event.ctrl_key() => redo(),
            _ => return false,
        }
        true
    };
    register(Chord::Command, Rc::new(take));
}

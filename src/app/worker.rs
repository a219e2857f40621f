//! The worker's side: it hands each message to the named game's engine.
//!
//! In: `[game, request JSON]` or `[game, data Blob]`. Out: `["ready", protocols]` once, then for
//! each message any number of `["reply", JSON]` and one `["done"]` or `["refused", why]`.

use crate::games::connect_four::{self, game::ConnectFour};
use crate::games::twenty48::{self, game::Twenty48};
use crate::kit::engine::Engine;
use crate::kit::game::Game;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(kind: &str, text: &str) {
    let _ = scope().post_message(&Array::of2(&kind.into(), &text.into()));
}

/// An engine is made on first use, so that a worker holds only its own game's tables.
fn serve<E: Engine>(engine: &mut Option<E>, payload: JsValue) -> Result<(), String> {
    let engine = engine.get_or_insert_default();
    let Some(json) = payload.as_string() else {
        let bytes = FileReaderSync::new()
            .and_then(|reader| reader.read_as_array_buffer(payload.unchecked_ref()))
            .map_err(|_| "The engine’s data could not be read.")?;
        return engine.load(&Uint8Array::new(&bytes).to_vec());
    };
    let request =
        serde_json::from_str(&json).map_err(|_| "The engine did not understand the page.")?;
    let performance = scope().performance();
    let clock = || performance.as_ref().map_or_else(js_sys::Date::now, web_sys::Performance::now);
    engine.answer(request, &clock, &mut |reply| {
        post("reply", &serde_json::to_string(&reply).unwrap_or_default())
    })
}

/// Runs the engines' Web Worker.
pub fn run_worker() {
    let (mut solver, mut player) =
        (None::<connect_four::engine::Engine>, None::<twenty48::engine::Engine>);
    let listen = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let message = Array::from(&event.data());
        let outcome = match message.get(0).as_string().as_deref() {
            Some(ConnectFour::SLUG) => serve(&mut solver, message.get(1)),
            Some(Twenty48::SLUG) => serve(&mut player, message.get(1)),
            _ => Err("There is no engine for that game.".into()),
        };
        match outcome {
            Ok(()) => post("done", ""),
            Err(why) => post("refused", &why),
        }
    });
    scope().set_onmessage(Some(listen.into_js_value().unchecked_ref()));
    post("ready", &format!("{} {}", connect_four::PROTOCOL, twenty48::PROTOCOL));
}

//! The Web Worker's entry point. `src/platform/worker` in the app is the other end.
//!
//! In: `[game, request]` or `[game, data Blob, file name]`. Out: `["ready"]` once, then for each
//! message any number of `["reply", reply]` and one `["done"]` or `["refused", refusal]`.

use fourfold_common::engine::EngineError;
use fourfold_worker::{Encoded, Engines};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(kind: &str, payload: Option<Encoded>) {
    let payload = match payload {
        Some(Encoded::Bytes(bytes)) => Uint8Array::from(bytes.as_slice()).into(),
        Some(Encoded::Json(json)) => json.into(),
        None => JsValue::UNDEFINED,
    };
    let _ = scope().post_message(&Array::of2(&kind.into(), &payload));
}

fn read_file(data: &Blob) -> Result<Vec<u8>, EngineError> {
    let bytes = FileReaderSync::new().and_then(|reader| reader.read_as_array_buffer(data));
    Ok(Uint8Array::new(&bytes.map_err(|_| EngineError::DamagedData)?.into()).to_vec())
}

fn handle(engines: &mut Engines, message: &Array) {
    let text_at = |index| message.get(index).as_string().unwrap_or_default();
    let (engine, payload) = (engines.named(&text_at(0)), message.get(1));
    let request = match payload.as_string() {
        Some(json) => Encoded::Json(json),
        None => Encoded::Bytes(payload.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default()),
    };
    let performance = scope().performance();
    let clock = || performance.as_ref().map_or_else(js_sys::Date::now, web_sys::Performance::now);
    let outcome = engine.and_then(|engine| match payload.dyn_ref::<Blob>() {
        Some(data) => engine.load(&text_at(2), &read_file(data)?),
        None => engine.answer(&request, &clock, &mut |reply| post("reply", Some(reply))),
    });
    match outcome {
        Ok(()) => post("done", None),
        Err(refusal) => post("refused", Some(request.reply_with(&refusal))),
    }
}

fn main() {
    let mut engines = Engines::default();
    let listen = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        handle(&mut engines, &Array::from(&event.data()));
    });
    scope().set_onmessage(Some(listen.into_js_value().unchecked_ref()));
    post("ready", None);
}

//! The worker's side: it hands each message to the named game's engine.
//!
//! In: `[engine, request]` or `[engine, data Blob, file name]`. Out: `["ready"]` once,
//! then for each message any number of `["reply", reply]` and one `["done"]` or
//! `["refused", refusal]`. The page sends bytes. Scripts may send JSON, and are answered in JSON.

use fourfold_common::engine::{Engine, Protocol, Refusal, decode, encode};
use fourfold_engines::{connect_four, twenty48};
use js_sys::{Array, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(kind: &str, payload: &JsValue) {
    let _ = scope().post_message(&Array::of2(&kind.into(), payload));
}

fn read<Request: DeserializeOwned>(payload: &JsValue) -> Result<Request, Refusal> {
    match payload.as_string() {
        Some(json) => serde_json::from_str(&json).map_err(|_| Refusal::NotUnderstood),
        None => decode(&Uint8Array::new(payload).to_vec()),
    }
}

/// Encodes `message` as the request that it answers was encoded.
fn write_like(request: &JsValue, message: &impl Serialize) -> JsValue {
    if request.is_string() {
        serde_json::to_string(message).unwrap_or_default().into()
    } else {
        Uint8Array::from(encode(message).as_slice()).into()
    }
}

fn load<P: Protocol>(
    engine: &mut impl Engine<P>,
    data: &Blob,
    name: &JsValue,
) -> Result<(), Refusal> {
    let file = name.as_string().and_then(|name| name.parse().ok()).ok_or(Refusal::NotUnderstood)?;
    let bytes = FileReaderSync::new()
        .and_then(|reader| reader.read_as_array_buffer(data))
        .map_err(|_| Refusal::DamagedData)?;
    engine.load(file, &Uint8Array::new(&bytes).to_vec())
}

fn answer<P: Protocol>(engine: &mut impl Engine<P>, request: &JsValue) -> Result<(), Refusal> {
    let performance = scope().performance();
    let clock = || performance.as_ref().map_or_else(js_sys::Date::now, web_sys::Performance::now);
    engine.answer(read(request)?, &clock, &mut |reply| post("reply", &write_like(request, &reply)))
}

/// Takes a whole message for one engine.
type Handler = Box<dyn FnMut(&Array) -> Result<(), Refusal>>;

/// One engine, whatever its types.
struct Service {
    name: &'static str,
    handle: Handler,
}

fn service<P: Protocol, E: Engine<P>>() -> Service {
    // Made on first use, so that a worker holds only its own game's tables.
    let mut engine = None::<E>;
    let handle = Box::new(move |message: &Array| {
        let (engine, payload) = (engine.get_or_insert_default(), message.get(1));
        match payload.dyn_ref::<Blob>() {
            Some(data) => load(engine, data, &message.get(2)),
            None => answer(engine, &payload),
        }
    });
    Service { name: P::NAME, handle }
}

fn main() {
    let mut services = [service::<_, connect_four::Engine>(), service::<_, twenty48::Engine>()];
    let listen = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let message = Array::from(&event.data());
        let service = services.iter_mut().find(|service| message.get(0) == service.name);
        match service.map_or(Err(Refusal::NotUnderstood), |service| (service.handle)(&message)) {
            Ok(()) => post("done", &JsValue::UNDEFINED),
            Err(refusal) => post("refused", &write_like(&message.get(1), &refusal)),
        }
    });
    scope().set_onmessage(Some(listen.into_js_value().unchecked_ref()));
    post("ready", &JsValue::UNDEFINED);
}

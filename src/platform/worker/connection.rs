//! One running worker, and the messages that it sends. `crates/worker` is the other end.

use crate::platform::page;
use fourfold_common::engine::decode;
use fourfold_play::engine::client::{Message, SCRIPT};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, MessageEvent, Worker};

fn read(event: &Event) -> Message {
    let Some(event) = event.dyn_ref::<MessageEvent>() else { return Message::Broken };
    let fields = Array::from(&event.data());
    let bytes = fields.get(1).dyn_ref().map(Uint8Array::to_vec);
    match (fields.get(0).as_string().as_deref(), bytes) {
        (Some("ready"), _) => Message::Ready,
        (Some("loading"), _) => Message::Loading,
        (Some("reply"), Some(bytes)) => Message::Reply(bytes),
        (Some("done"), _) => Message::Finished(Ok(())),
        (Some("refused"), Some(bytes)) => Message::Finished(decode(&bytes).and_then(Err)),
        _ => Message::Broken,
    }
}

/// A running worker. Dropping it terminates the worker.
pub struct Connection {
    engine: &'static str,
    worker: Worker,
}

impl Connection {
    pub fn open(engine: &'static str, on_message: impl Fn(Message) + 'static) -> Option<Self> {
        let worker = Worker::new(&page::engine_file(SCRIPT).0).ok()?;
        let listen = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            event.prevent_default();
            on_message(read(&event));
        });
        let listen = listen.into_js_value();
        worker.set_onmessage(Some(listen.unchecked_ref()));
        worker.set_onerror(Some(listen.unchecked_ref()));
        Some(Self { engine, worker })
    }

    pub fn send_request(&self, request: &[u8]) {
        let _ =
            self.worker.post_message(&Array::of2(&self.engine.into(), &Uint8Array::from(request)));
    }

    pub fn send_file(&self, name: &str, data: &Blob) {
        let _ = self.worker.post_message(&Array::of3(&self.engine.into(), data, &name.into()));
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

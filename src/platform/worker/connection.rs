//! One running worker, and the messages that it sends. `crates/worker` is the other end.

use crate::platform::page;
use fourfold_common::engine::{EngineError, decode};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, MessageEvent, Worker};

pub const SCRIPT: &str = "worker.js";

/// A message from the worker.
pub enum Message {
    /// Its code is still arriving.
    Loading,
    Ready,
    Reply(Vec<u8>),
    /// It has finished with the last thing that it was sent.
    Finished(Result<(), EngineError>),
    /// The worker raised an error, or sent something unrecognised.
    Broken,
}

impl Message {
    fn read(event: &Event) -> Self {
        let Some(event) = event.dyn_ref::<MessageEvent>() else { return Self::Broken };
        let fields = Array::from(&event.data());
        let bytes = fields.get(1).dyn_ref().map(Uint8Array::to_vec);
        match (fields.get(0).as_string().as_deref(), bytes) {
            (Some("ready"), _) => Self::Ready,
            (Some("loading"), _) => Self::Loading,
            (Some("reply"), Some(bytes)) => Self::Reply(bytes),
            (Some("done"), _) => Self::Finished(Ok(())),
            (Some("refused"), Some(bytes)) => Self::Finished(decode(&bytes).and_then(Err)),
            _ => Self::Broken,
        }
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
            on_message(Message::read(&event));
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

//! The page's side of an engine's worker: asking, hearing and cancelling, with the engine's types.

mod client;
mod connection;

use crate::kit::engine::{Engine, decode, encode};
pub use client::{Activity, Failure, Ticket};
use client::{Client, Job};
use std::rc::Rc;

/// Replaces any earlier request to the same engine.
pub fn ask<E: Engine>(
    request: &E::Request,
    on_reply: impl Fn(E::Reply) + 'static,
    on_activity: impl Fn(Activity) + 'static,
) -> Ticket {
    Client::of(E::NAME, E::VERSION).ask(Job {
        request: encode(request),
        needs: E::needs(request).iter().map(|&file| file.into()).collect(),
        on_reply: Rc::new(move |bytes| decode(bytes).map(&on_reply)),
        on_activity: Rc::new(on_activity),
    })
}

//! The page's side of an engine's worker: asking, hearing and cancelling, with the engine's types.

mod client;
mod connection;

use crate::kit::engine::{Engine, decode, encode};
pub use client::{Activity, Failure};
use client::{Client, Job};
use std::any::Any;
use std::rc::Rc;

/// Dropping it cancels its request, and nothing more is heard of that.
pub type Ticket = Box<dyn Any>;

/// `ask` as a value, which a page can fetch when it first needs it.
pub type Ask<E> =
    fn(&<E as Engine>::Request, Box<dyn Fn(<E as Engine>::Reply)>, Box<dyn Fn(Activity)>) -> Ticket;

/// Replaces any earlier request to the same engine.
pub fn ask<E: Engine>(
    request: &E::Request,
    on_reply: Box<dyn Fn(E::Reply)>,
    on_activity: Box<dyn Fn(Activity)>,
) -> Ticket {
    Box::new(Client::of(E::NAME, E::VERSION).ask(Job {
        request: encode(request),
        needs: E::needs(request).iter().map(|&file| file.into()).collect(),
        on_reply: Rc::new(move |bytes| decode(bytes).map(&on_reply)),
        on_activity: on_activity.into(),
    }))
}

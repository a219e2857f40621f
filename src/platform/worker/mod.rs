//! The page's side of an engine's worker: typed requests, replies and cancellation.

mod client;
mod connection;

pub use client::{Activity, Failure};
use client::{Client, Job};
use fourfold_common::engine::{Protocol, decode, encode};
use std::any::Any;
use std::rc::Rc;

/// Keeps a request alive. Dropping it cancels the request, whose callbacks are not called again.
pub type RequestGuard = Box<dyn Any>;

/// The type of [`ask`], so that a page can fetch that function when it first needs it.
pub type AskFn<P> = fn(
    &<P as Protocol>::Request,
    Box<dyn Fn(<P as Protocol>::Reply)>,
    Box<dyn Fn(Activity)>,
) -> RequestGuard;

/// Sends a request, in place of any earlier one to the same engine.
pub fn ask<P: Protocol>(
    request: &P::Request,
    on_reply: Box<dyn Fn(P::Reply)>,
    on_activity: Box<dyn Fn(Activity)>,
) -> RequestGuard {
    Box::new(Client::of(P::NAME).ask(Job {
        request: encode(request),
        needs: P::needs(request).iter().map(|&file| file.into()).collect(),
        on_reply: Rc::new(move |bytes| decode(bytes).map(&on_reply)),
        on_activity: on_activity.into(),
    }))
}

//! Connect Four and 2048 in one static site.
//!
//! The only public items are the entry points of the programs in `src/bin`.

// Each program uses a part of the crate, so only a build of all three can tell what is dead.
#![cfg_attr(
    not(all(feature = "lab", feature = "page", feature = "worker")),
    allow(dead_code, unused_imports)
)]

mod games;
mod kit;
#[cfg(feature = "lab")]
mod lab;

#[cfg(feature = "lab")]
pub use lab::run_lab;

//! Connect Four and 2048 in one static site.
//!
//! The only public items are the entry points of the programs in `src/bin`.

// Each program uses a part of the crate, so only a build of them all can tell what is dead.
#![cfg_attr(
    not(all(feature = "lab", feature = "page", feature = "worker", feature = "post-build")),
    allow(dead_code, unused_imports)
)]

mod app;
mod games;
mod kit;
#[cfg(feature = "lab")]
mod lab;
#[cfg(feature = "page")]
mod platform;
#[cfg(feature = "post-build")]
mod post_build;
mod text;
#[cfg(feature = "page")]
mod ui;

#[cfg(fuzzing)]
pub use app::fuzzing::read_every_way;
#[cfg(feature = "page")]
pub use app::view::run_page;
#[cfg(feature = "worker")]
pub use app::worker::run_worker;
#[cfg(feature = "lab")]
pub use lab::run_lab;
#[cfg(feature = "post-build")]
pub use post_build::run_post_build;

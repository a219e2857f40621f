//! Wrappers for the browser's storage, network, worker, sound, clock and sharing.

pub mod animation;
pub mod clock;
pub mod database;
pub mod download;
pub mod files;
pub mod language;
pub mod news;
pub mod page;
pub mod share;
pub mod socket;
pub mod sound;
pub mod storage;
pub mod worker;

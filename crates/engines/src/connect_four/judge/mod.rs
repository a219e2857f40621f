//! Judges moves: which were errors, why, and how to show it. Everything it says is a value.

mod errors;
mod evidence;
mod exercises;
mod review;

pub use exercises::{defend, refute};
pub use review::review;

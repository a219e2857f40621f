//! Judges moves: which were errors, why, and how to show it. It returns data, which the coach puts
//! into words.

mod errors;
mod evidence;
mod exercises;
mod review;

pub use exercises::{defend, refute};
pub use review::review;

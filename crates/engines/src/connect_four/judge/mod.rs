//! Judges moves: which were errors, why, and how to show it. It returns data, which the coach puts
//! into words.

mod best_move;
mod errors;
mod evidence;
mod exercises;
mod forks;
mod highlights;
mod long_win;
mod review;
mod sequels;

pub use exercises::{defend, refute};
pub use forks::fork;
pub use review::review;

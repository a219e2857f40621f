//! Judges moves: which were errors, why, and how to show it. Everything it says is a value.

mod errors;
mod evidence;
mod exercises;
mod findings;
mod review;

pub use exercises::{defend, refute};
pub use findings::{
    Cause, Contrast, Explanation, Fate, Finding, Moment, Reason, Stakes, Standing, Summary,
};
pub use review::review;

//! Training and measuring the coach.

pub mod check;
pub mod claims;
mod learner;
mod rounds;
pub mod told;
pub mod train;

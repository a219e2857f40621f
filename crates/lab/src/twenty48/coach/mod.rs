//! Training and measuring the coach.

pub mod check;
mod learner;
mod rounds;
pub mod train;

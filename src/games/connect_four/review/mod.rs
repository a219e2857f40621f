//! Judgements for the review: which moves changed the result, and why.

mod judge;
mod reasons;
#[cfg(test)]
mod tests;
mod words;

pub use judge::review;

//! Pure parts that both games share.

pub mod engine;
pub mod random;
pub mod review;
#[cfg(test)]
pub mod testing;

//! Pure parts that both games share.

pub mod random;
#[cfg(test)]
pub mod testing;

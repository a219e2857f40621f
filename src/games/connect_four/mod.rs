//! Connect Four's records.

mod records;

pub use records::records;

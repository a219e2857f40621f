//! 2048's records, and the habits among them.

mod habits;
mod records;

pub use records::records;

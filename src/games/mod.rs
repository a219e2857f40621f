//! Each game's own view of the records.

pub mod connect_four;
pub mod twenty48;

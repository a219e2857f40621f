//! x

pub mod connect_four;
pub mod twenty48;

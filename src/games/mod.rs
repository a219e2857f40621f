//! Each game's board, controller and pages.

pub mod connect_four;
pub mod twenty48;

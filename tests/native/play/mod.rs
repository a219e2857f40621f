//! The play pages, driven through their controllers.

mod connect_four;
mod opponents;
mod sprint;
mod standings;
pub mod twenty48;

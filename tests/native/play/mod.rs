//! The play pages, driven through their controllers.

mod connect_four;
mod opponents;
mod standings;
mod twenty48;

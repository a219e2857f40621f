//! `lab`, run as its users run it.

mod connect_four;
mod twenty48;

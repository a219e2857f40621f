//! What a move does, in a player's terms. Everything here is checked on the board with the rules
//! alone, on any size.

pub mod flaw;
pub mod merit;
pub mod proof;
pub mod shape;
#[cfg(test)]
mod tests;
pub mod threat;

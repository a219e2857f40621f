//! What a move does, in a player's terms. Everything here is checked on the board with the rules
//! alone, on any size.

pub mod checks;
pub mod contrast;
pub mod demonstration;
pub mod flaw;
pub mod merit;
pub mod remedy;
pub mod shape;
#[cfg(test)]
mod tests;
pub mod threat;

//! Looking at a game without changing it: its moves, others tried beside them, and a place in them.

pub mod branch_link;
pub mod game;
mod pruning;
pub mod tree;
pub mod walk;

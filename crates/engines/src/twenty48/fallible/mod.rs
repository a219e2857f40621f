//! Model players who make mistakes as people do, and the small tables that predict their chances.

pub mod model;
pub mod player;
pub mod table;
pub mod tables;

//! Players who slip as people do, and the small tables that know their chances.

pub mod model;
pub mod player;
pub mod table;
pub mod tables;

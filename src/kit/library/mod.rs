//! Everything that is kept for the player. `docs/formats.md` describes the formats.

pub mod backup;
pub mod drills;
pub mod kinds;
pub mod record;
pub mod shelf;
pub mod slips;
pub mod store;

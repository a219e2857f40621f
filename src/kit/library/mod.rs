//! Everything that is kept for the player. `docs/formats.md` describes the formats.

pub mod backup;
pub mod blocks;
pub mod current;
pub mod drills;
pub mod entry;
pub mod export_file;
pub mod import;
pub mod kinds;
pub mod lessons;
pub mod matching;
pub mod record;
pub mod save;
pub mod saved_game;
pub mod shelf;
pub mod slips;
pub mod store;
pub mod trash;

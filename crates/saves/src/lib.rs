//! x

pub mod backup;
pub mod blocks;
pub mod current;
pub mod descriptor;
pub mod drills;
pub mod entry;
pub mod export_file;
pub mod import;
pub mod keeping;
pub mod kinds;
pub mod lessons;
pub mod listing;
pub mod matching;
pub mod record;
pub mod save;
pub mod saved_game;
pub mod seats;
pub mod session;
pub mod shelf;
pub mod slips;
pub mod store;
pub mod trash;

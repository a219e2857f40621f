//! Everything that is kept for the player: games, records and settings, with export and import.
//!
//! A [`store::Store`] holds typed [`record::Record`]s on any key-value backend, and a
//! [`session::Session`] saves the game that one tab is playing. `docs/formats.md` has the formats.
//!
//! ```
//! use fourfold_saves::record::StoredSetting;
//! use fourfold_saves::store::Store;
//!
//! let mut store = Store::in_memory(Default::default());
//! store.write("theme", &StoredSetting("dark".into()));
//! assert_eq!(store.read("theme"), Some(StoredSetting("dark".into())));
//! ```

pub mod backup;
pub mod blocks;
pub mod current;
pub mod descriptor;
pub mod drills;
pub mod entry;
pub mod export_file;
pub mod import;
pub mod kinds;
pub mod lessons;
pub mod listing;
pub mod lookup;
pub mod matching;
pub mod recent_errors;
pub mod record;
pub mod save;
pub mod saved_game;
pub mod seats;
pub mod session;
pub mod storable;
pub mod store;
pub mod trash;

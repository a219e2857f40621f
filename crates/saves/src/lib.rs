//! Everything that is kept for the player: games, progress and settings, with export and import.
//!
//! A tab writes through its [`store::Store`], which never waits: a write goes to the [`journal`] at
//! once, and to the database with the next [`transaction`]. A [`session::Session`] saves the game
//! that one tab is playing. `docs/formats.md` has the formats.
//!
//! ```
//! use fourfold_saves::lessons::Solved;
//! use fourfold_saves::memory::MemoryDatabase;
//! use fourfold_saves::store::Store;
//!
//! let (mut store, mut database) = (Store::in_memory(Default::default()), MemoryDatabase::default());
//! store.write("corner", &Solved::default().with(2));
//! database.write(&mut store, |_| ()).unwrap();
//!
//! // Another tab finds it in the database.
//! let mut other = Store::in_memory(Default::default());
//! let solved = database.read(&mut other, |transaction| transaction.read::<Solved>("corner"));
//! assert!(solved.unwrap().has(2));
//! ```

pub mod baseline;
pub mod descriptor;
pub mod drills;
pub mod export;
pub mod export_file;
pub mod figures;
pub mod import;
pub mod journal;
pub mod kinds;
pub mod lessons;
pub mod lookup;
pub mod memory;
pub mod merging;
pub mod owner;
pub mod practice;
pub mod recent_errors;
pub mod record;
pub mod released;
pub mod row;
pub mod saved_game;
pub mod seats;
pub mod session;
pub mod storable;
pub mod store;
pub mod tables;
pub mod transaction;
pub mod trash;

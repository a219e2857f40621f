//! The protocol for playing a friend live through an MQTT broker. `docs/live.md` describes it.
//!
//! Nothing here does input or output. A [`client::Client`] is given events and the time, and says
//! what to do with its socket. Every message is signed by its sender and encrypted for its room.
//!
//! ```
//! use fourfold_friends::envelope::{Identity, RoomKey, VERSION};
//!
//! let host = Identity::new([1; 32]).unwrap();
//! let room = RoomKey::new("2048", &host.id());
//! let envelope = room.seal(&host, VERSION, b"LURD");
//!
//! assert_eq!(room.unseal(&envelope).unwrap().sender, host.id());
//! assert!(RoomKey::new("2048", "another room").unseal(&envelope).is_none());
//! ```

pub mod client;
pub mod envelope;
pub mod invitation;
mod mqtt;
pub mod peer;
pub mod player_log;
pub mod race;
pub mod room;
pub mod room_status;
pub mod round_state;
pub mod turns;

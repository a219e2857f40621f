//! Playing friends on other devices: a match of turns, or a race. `docs/friends.md` describes it.
//!
//! Nothing here does input or output. A [`room::Room`] holds a log for each member, and the game is a
//! function of those logs. They travel in links, and through an MQTT broker if the site has one,
//! where each is signed by its sender and encrypted for its room.
//!
//! ```
//! use fourfold_friends::log::Part;
//!
//! // Two tabs of one player have moved differently. Either order of arrival keeps both.
//! let part = |line: &str| Part { lines: vec![line.to_owned()], ..Part::default() };
//! let (mut one, mut other) = (part("443"), part("445"));
//! one.merge(part("445"));
//! other.merge(part("443"));
//! assert_eq!(one, other);
//! ```

pub mod client;
pub mod device;
pub mod envelope;
pub mod game;
pub mod link;
pub mod log;
mod mqtt;
pub mod page;
pub mod peer;
pub mod race;
mod released;
pub mod room;
pub mod turns;

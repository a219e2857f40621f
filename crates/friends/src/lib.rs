//! Playing a friend through an MQTT broker. `docs/live.md` describes the protocol.
//!
//! Nothing here does input or output. A [`client::Client`] is given events and the time, and says
//! what to do with its socket.

pub mod client;
pub mod envelope;
pub mod invitation;
mod mqtt;
pub mod outlook;
pub mod peer;
pub mod race;
pub mod room;
pub mod side;
pub mod standing;
pub mod turns;

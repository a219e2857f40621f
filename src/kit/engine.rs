//! What the worker and `lab` need from a game's engine.

use super::text::fingerprint;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Milliseconds since some fixed moment. Passed in, so that engines stay pure.
pub type Clock<'a> = &'a dyn Fn() -> f64;

/// `Default` gives an engine without its data file, which still answers what it can.
pub trait Engine: Default {
    type Request: Serialize + DeserializeOwned;
    type Reply: Serialize + DeserializeOwned;

    /// Takes the game's downloaded data. The error is a sentence for the player.
    fn load(&mut self, data: &[u8]) -> Result<(), String>;

    /// Sends each reply as soon as it is known. The error is a sentence for the player.
    fn answer(
        &mut self,
        request: Self::Request,
        clock: Clock,
        send: &mut dyn FnMut(Self::Reply),
    ) -> Result<(), String>;
}

/// Changes whenever the source of an engine's messages does, so that nobody has to remember to.
pub const fn protocol_version(source: &[u8]) -> u64 {
    fingerprint(source) ^ fingerprint(include_bytes!("review.rs"))
}

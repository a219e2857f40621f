//! What the page, the worker and `lab` need from a game's engine, and how its messages travel.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// Returns milliseconds since some fixed moment. It is passed in, so that engines stay pure.
pub type Clock<'a> = &'a dyn Fn() -> f64;

/// Why an engine gives no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EngineError {
    DamagedData,
    /// The request needs a data file that has not been loaded.
    MissingData,
    /// The game or board cannot arise under the rules.
    IllegalGame,
    GameOver,
    /// The game is legal, but this task cannot be done for it.
    Unsupported,
    /// The message could not be decoded.
    NotUnderstood,
}

/// The messages that the page and one game's engine exchange.
pub trait Protocol: 'static {
    /// The game's slug, which the worker uses to route a message to its engine.
    const NAME: &'static str;

    type Request: Clone + PartialEq + Send + Sync + Serialize + DeserializeOwned + 'static;
    type Reply: Serialize + DeserializeOwned + 'static;
    /// Converts to and from the name of a file in `public/engines`.
    type DataFile: Copy + Into<&'static str> + FromStr + 'static;

    /// The files that must be loaded before this request is answered.
    fn needs(request: &Self::Request) -> &'static [Self::DataFile];
}

/// Answers the requests of a protocol. `Default` gives an engine without its data files, which
/// still answers what it can.
pub trait Engine<P: Protocol>: Default + 'static {
    /// Loads the contents of a data file.
    fn load(&mut self, file: P::DataFile, data: &[u8]) -> Result<(), EngineError>;

    /// Answers a request, passing each reply to `send` as soon as it is known.
    fn answer(
        &mut self,
        request: P::Request,
        clock: Clock,
        send: &mut dyn FnMut(P::Reply),
    ) -> Result<(), EngineError>;
}

/// Serialises a message with Postcard, which takes a fraction of JSON's code. It carries no names,
/// so a message cannot use serde's `tag`, `untagged`, `flatten` or `skip_serializing_if`.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(message, Vec::new()).unwrap_or_default()
}

pub fn decode<Message: DeserializeOwned>(bytes: &[u8]) -> Result<Message, EngineError> {
    postcard::from_bytes(bytes).map_err(|_| EngineError::NotUnderstood)
}

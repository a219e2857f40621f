//! What the Web Worker does with a message: it hands it to the named game's engine.
//!
//! `main.rs` connects this to the browser. The page sends bytes. The benchmarks send JSON, and are
//! answered in JSON.
//!
//! ```
//! use fourfold_worker::{Encoded, Engines};
//!
//! let hint = r#"{"size":"4x4","first":"red","moves":[0,1,0,1,0,1],"task":"Hint"}"#;
//! let mut replies = Vec::new();
//! let mut engines = Engines::default();
//! let engine = engines.named("connect-four").unwrap();
//! engine.answer(&Encoded::Json(hint.into()), &|| 0.0, &mut |reply| replies.push(reply)).unwrap();
//! assert!(matches!(&replies[..], [Encoded::Json(reply)] if reply.contains("MakesFour")));
//! ```

use fourfold_common::engine::{Clock, Engine, EngineError, Protocol, decode, encode};
use fourfold_engines::{connect_four, twenty48};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::marker::PhantomData;

/// A request or a reply as it travels.
pub enum Encoded {
    Bytes(Vec<u8>),
    Json(String),
}

impl Encoded {
    fn decode<Request: DeserializeOwned>(&self) -> Result<Request, EngineError> {
        match self {
            Self::Bytes(bytes) => decode(bytes),
            Self::Json(json) => serde_json::from_str(json).map_err(|_| EngineError::NotUnderstood),
        }
    }

    /// Encodes an answer to this request in the way that the request was encoded.
    pub fn reply_with(&self, message: &impl Serialize) -> Self {
        match self {
            Self::Bytes(_) => Self::Bytes(encode(message)),
            Self::Json(_) => Self::Json(serde_json::to_string(message).unwrap_or_default()),
        }
    }
}

/// Any game's engine, without the types of its messages.
pub trait AnyEngine {
    /// The game's slug.
    fn name(&self) -> &'static str;

    /// Takes the contents of the data file that has this name.
    fn load(&mut self, file: &str, data: &[u8]) -> Result<(), EngineError>;

    /// Sends each reply as soon as it is known.
    fn answer(
        &mut self,
        request: &Encoded,
        clock: Clock,
        send: &mut dyn FnMut(Encoded),
    ) -> Result<(), EngineError>;
}

/// An engine that is made on first use, so that a worker holds only its own game's tables.
struct LazyEngine<P, E>(Option<E>, PhantomData<P>);

impl<P: Protocol, E: Engine<P>> AnyEngine for LazyEngine<P, E> {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn load(&mut self, file: &str, data: &[u8]) -> Result<(), EngineError> {
        let file = file.parse().map_err(|_| EngineError::NotUnderstood)?;
        self.0.get_or_insert_default().load(file, data)
    }

    fn answer(
        &mut self,
        request: &Encoded,
        clock: Clock,
        send: &mut dyn FnMut(Encoded),
    ) -> Result<(), EngineError> {
        let send_reply = &mut |reply| send(request.reply_with(&reply));
        self.0.get_or_insert_default().answer(request.decode()?, clock, send_reply)
    }
}

fn lazy<P: Protocol, E: Engine<P>>() -> Box<dyn AnyEngine> {
    Box::new(LazyEngine::<P, E>(None, PhantomData))
}

/// Every game's engine.
pub struct Engines(Vec<Box<dyn AnyEngine>>);

impl Default for Engines {
    fn default() -> Self {
        Self(vec![lazy::<_, connect_four::Engine>(), lazy::<_, twenty48::Engine>()])
    }
}

impl Engines {
    /// The engine of the game with this slug.
    pub fn named(&mut self, slug: &str) -> Result<&mut dyn AnyEngine, EngineError> {
        let engine = self.0.iter_mut().find(|engine| engine.name() == slug);
        Ok(engine.ok_or(EngineError::NotUnderstood)?.as_mut())
    }
}

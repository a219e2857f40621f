//! What the page and the engines have in common: moves, seeded random numbers, the traits for an
//! engine's messages, and the findings that a judge reports.
//!
//! It holds no words, so the engines and their worker never depend on the catalogues.
//!
//! ```
//! use fourfold_common::engine::{decode, encode};
//! use fourfold_common::random::Random;
//!
//! // One seed gives the page and an engine the same numbers.
//! let roll = Random::new(7).below(6);
//! assert_eq!(Random::new(7).below(6), roll);
//!
//! // Messages cross to the worker as bytes, and come back with their type.
//! assert_eq!(decode::<u32>(&encode(&roll)), Ok(roll));
//! ```

pub mod engine;
pub mod findings;
pub mod order;
pub mod random;

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::{Debug, Display};

/// What can be kept in a signal and compared.
pub trait Value: Clone + Debug + PartialEq + Send + Sync + 'static {}
impl<T: Clone + Debug + PartialEq + Send + Sync + 'static> Value for T {}

/// A move, which saves and exports write as one ASCII character.
pub trait Move: Value + Copy + Display + Serialize + DeserializeOwned {
    fn letter(self) -> char;
    fn from_letter(letter: char) -> Option<Self>;
}

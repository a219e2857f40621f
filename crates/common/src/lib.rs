//! x

pub mod engine;
pub mod findings;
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

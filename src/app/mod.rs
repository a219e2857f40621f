//! The parts that know both games.

pub mod catalogue;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
pub mod home_markup;
pub mod import_words;
#[cfg(test)]
mod keeping_tests;
#[cfg(test)]
mod live_tests;
pub mod open;
pub mod routes;
pub mod today;
#[cfg(feature = "page")]
pub mod view;
#[cfg(feature = "worker")]
pub mod worker;

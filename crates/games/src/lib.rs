//! x

pub mod home_markup;
pub mod import_words;
pub mod list;
pub mod open;
pub mod routes;
pub mod today;

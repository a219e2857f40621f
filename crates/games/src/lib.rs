//! The list of games, and what needs all of them: the routes, the home page's cards, today's tasks
//! and the box that opens pasted text.
//!
//! The app and the build step both use it, so they agree on the site's pages.
//!
//! ```
//! use fourfold_core::game::Game;
//! use fourfold_games::{each_game, routes};
//!
//! assert_eq!(each_game!(G => G::SLUG), ["connect-four", "2048"]);
//! assert_eq!(routes::title(routes::at("/2048/review/")), "2048 review · Fourfold");
//! ```

#[macro_use]
mod macros;
#[macro_use]
pub mod list;

pub mod home_markup;
pub mod import_words;
pub mod open;
pub mod rivals;
pub mod routes;
pub mod today;

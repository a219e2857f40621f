//! Whatever a player pastes, types or opens.

mod every_parser;
mod friends_links;
mod open;
mod readings;
mod round_trip;

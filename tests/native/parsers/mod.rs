//! Whatever a player pastes, types or opens.

mod every_parser;
mod open;
mod readings;
mod round_trip;

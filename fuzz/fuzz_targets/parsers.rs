#![no_main]

#[path = "../../tests/native/parsers/every_parser.rs"]
mod every_parser;
#[allow(dead_code, reason = "only the tests press most of a tab's buttons")]
#[path = "../../tests/native/friends"]
mod friends {
    pub mod tab;
}
#[path = "../../tests/native/parsers/friends_links.rs"]
mod friends_links;
#[path = "../../tests/native/parsers/readings.rs"]
mod readings;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| every_parser::read_every_way(bytes));

#![no_main]

#[path = "../../tests/native/parsers/every_parser.rs"]
mod every_parser;
#[path = "../../tests/native/parsers/readings.rs"]
mod readings;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| every_parser::read_every_way(bytes));

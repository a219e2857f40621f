#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fourfold::read_every_way(bytes));

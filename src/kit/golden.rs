//! Holds each version of an engine's protocol to the messages recorded for it.

use super::engine::{Engine, decode, encode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fs;

/// The bytes that travel, then what they mean.
fn line<Message: Serialize + DeserializeOwned>(message: &Message) -> String {
    let json = |message: &Message| serde_json::to_string(message).unwrap();
    let bytes = encode(message);
    assert_eq!(decode(&bytes).map(|read| json(&read)), Ok(json(message)), "it must read back");
    let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{hex} {}\n", json(message))
}

/// Give it a message of every kind. A version that has no record yet gets one, and fails once.
pub fn check<E: Engine>(requests: &[E::Request], replies: &[E::Reply]) {
    let path = format!("tests/fixtures/messages/{}-v{}.txt", E::NAME, E::VERSION);
    let messages: String = requests.iter().map(line).chain(replies.iter().map(line)).collect();
    let Ok(recorded) = fs::read_to_string(&path) else {
        fs::write(&path, messages).unwrap();
        panic!("recorded {path}: read it, and commit it");
    };
    assert_eq!(messages, recorded, "the messages differ from {path}, so raise the VERSION");
}

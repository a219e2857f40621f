//! Signing and encrypting. The layout of an envelope is the same in every version of the protocol,
//! so that an old page can tell a newer message from a damaged one.

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use ed25519_compact::{KeyPair, PublicKey, Seed, Signature};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::fmt;

pub const VERSION: u8 = 2;
pub const MAX_MESSAGE_BYTES: usize = 32 * 1024;
const NONCE_BYTES: usize = 12;

/// SHA-256 of the parts, with a zero byte after each.
fn hash(parts: &[&[u8]]) -> [u8; 32] {
    let hasher = Sha256::new();
    parts
        .iter()
        .fold(hasher, |hasher, part| hasher.chain_update(part).chain_update([0]))
        .finalize()
        .into()
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Names a device in one room: a hash of its public key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId(pub u128);

impl MemberId {
    fn of(key: &PublicKey) -> Self {
        let digest = hash(&[b"member", key.as_slice()]);
        Self(u128::from_be_bytes(std::array::from_fn(|index| digest[index])))
    }

    pub fn from_hex(text: &str) -> Option<Self> {
        u128::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for MemberId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&hex(&self.0.to_be_bytes()))
    }
}

/// The signing key that identifies a device in one room.
#[derive(Clone)]
pub struct Identity(KeyPair);

impl Identity {
    /// Derives the key from a seed. `None` for all zeros, which no working random source gives.
    pub fn new(seed: [u8; 32]) -> Option<Self> {
        KeyPair::try_from_seed(Seed::new(seed)).ok().map(Self)
    }

    pub fn seed(&self) -> [u8; 32] {
        *self.0.sk.seed()
    }

    pub fn id(&self) -> MemberId {
        MemberId::of(&self.0.pk)
    }
}

/// A message whose encryption and signature have been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VerifiedMessage {
    pub sender: MemberId,
    pub version: u8,
    pub body: Vec<u8>,
}

/// The root key of a room. Its topics, cipher and seeds derive from it, and it from the secret.
#[derive(Clone, Debug)]
pub struct RoomKey([u8; 32]);

impl RoomKey {
    pub fn new(game: &str, secret: &str) -> Self {
        Self(hash(&[b"fourfold", game.as_bytes(), secret.as_bytes()]))
    }

    fn derive(&self, purpose: &str, detail: &[u8]) -> [u8; 32] {
        hash(&[&self.0, purpose.as_bytes(), detail])
    }

    fn derive_number(&self, purpose: &str, round: u32) -> u64 {
        let bytes = self.derive(purpose, round.to_string().as_bytes());
        u64::from_be_bytes(std::array::from_fn(|index| bytes[index]))
    }

    fn cipher(&self) -> ChaCha20Poly1305 {
        ChaCha20Poly1305::new(&self.derive("cipher", b"").into())
    }

    /// The MQTT topic `leaf` within this room.
    pub fn topic(&self, leaf: &str) -> String {
        format!("fourfold/{}/{leaf}", hex(&self.derive("topic", b"")[..16]))
    }

    /// The topic where a member's log is retained. It hides their id, because the host's is the
    /// secret.
    pub fn log_topic(&self, member: MemberId) -> String {
        self.topic(&hex(&self.derive("side", member.to_string().as_bytes())[..8]))
    }

    /// The seed of a round's game.
    pub fn seed(&self, round: u32) -> u64 {
        self.derive_number("seed", round)
    }

    /// A round's id among a device's past games. It reveals nothing of the secret.
    pub fn game_id(&self, round: u32) -> u64 {
        self.derive_number("game", round)
    }

    /// Signs and encrypts a message. The nonce is a keyed hash of the contents, so two different
    /// messages never share one.
    pub fn seal(&self, from: &Identity, version: u8, body: &[u8]) -> Vec<u8> {
        let signed = [&[version], body].concat();
        let signature = from.0.sk.sign([&self.0[..], &signed].concat(), None);
        let plain = [from.0.pk.as_slice(), signature.as_slice(), &signed].concat();
        let digest = self.derive("nonce", &plain);
        let nonce: [u8; NONCE_BYTES] = std::array::from_fn(|index| digest[index]);
        // Encryption fails only on gigabytes.
        let encrypted = self.cipher().encrypt(&nonce.into(), plain.as_slice()).unwrap_or_default();
        [&nonce[..], &encrypted].concat()
    }

    /// Decrypts and verifies an envelope. `None` if it is too large, damaged, forged or meant for
    /// another room.
    pub fn unseal(&self, envelope: &[u8]) -> Option<VerifiedMessage> {
        if envelope.len() > MAX_MESSAGE_BYTES {
            return None;
        }
        let (nonce, encrypted) = envelope.split_first_chunk::<NONCE_BYTES>()?;
        let plain = self.cipher().decrypt(&(*nonce).into(), encrypted).ok()?;
        let (key, rest) = plain.split_first_chunk()?;
        let (signature, signed) = rest.split_first_chunk()?;
        let key = PublicKey::new(*key);
        key.verify([&self.0[..], signed].concat(), &Signature::new(*signature)).ok()?;
        let (&version, body) = signed.split_first()?;
        Some(VerifiedMessage { sender: MemberId::of(&key), version, body: body.to_vec() })
    }
}

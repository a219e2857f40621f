//! The stored record of this device's seat in a match or a race. Lists of them need only this file.

use crate::figures::Count;
use crate::record::Record;
use crate::store::Store;
use crate::transaction::Transaction;
use miniserde::{Deserialize, Serialize, json};

/// A seat in a room where nothing has happened for this long stops connecting by itself, and is
/// forgotten if it has no game going on.
pub const LISTENING_MS: u64 = 30 * 24 * 60 * 60 * 1000;
/// A finished game still leads back to its room for this long, as a player may be in its review.
const REMATCH_MS: u64 = 60 * 60 * 1000;
const SHEET: &str = "seats";
/// The figure that counts the seats with something to send or to await.
const LISTENING: &str = "seats/listening";

/// What a room was waiting for when this device last saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WaitingFor {
    /// The invitation was never sent, or someone has left.
    Nothing,
    Guest,
    /// Something that the player has done has not left this device.
    Delivery,
    MyMove,
    /// The rest of the player's race.
    MyRun,
    /// The player's answer to a request for a take-back or a rematch.
    Answer,
    /// The round has ended, and the player has not seen how.
    Result,
    TheirMove,
    Rematch,
}

impl WaitingFor {
    /// Whether the room is waiting for this device's player.
    pub fn is_player(self) -> bool {
        !matches!(self, Self::Nothing | Self::Guest | Self::TheirMove | Self::Rematch)
    }
}

/// This device's seat, stored under the game's slug and the room's secret. Version 1 lacks the
/// optional fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSeat {
    pub game: String,
    /// The invitation's fragment, which leads back into the room.
    pub fragment: String,
    /// The friend's name. Empty if they gave none, or there are several.
    pub friend: String,
    pub awaits: WaitingFor,
    pub updated: u64,
    /// The seed of the seat's signing key.
    pub key: [u8; 32],
    /// The room's logs, and this device's notes.
    pub memory: String,
    pub memory_version: Option<u32>,
    /// Whether any page of the site should connect for it.
    pub listens: Option<bool>,
    /// Whether the current round is among the past games.
    pub is_saved_as_game: Option<bool>,
}

impl SavedSeat {
    /// Version 1 did not know what it had delivered, so its seats connect at least once.
    pub fn is_listening(&self) -> bool {
        self.listens.unwrap_or(true)
    }
}

impl Record for SavedSeat {
    const KIND: &str = "seat";
    const VERSION: u32 = 2;
    /// It holds a private key.
    const IS_EXPORTED: bool = false;

    fn to_json(&self) -> String {
        json::to_string(self)
    }

    fn from_json(_: u32, text: &str) -> Option<Self> {
        json::from_str(text).ok()
    }

    /// Only a migration merges seats, when a tab of an earlier release has played on.
    fn merge(self, migrated: Self) -> Self {
        if migrated.updated > self.updated { migrated } else { self }
    }

    fn counts(&self, _: &str) -> Vec<Count> {
        Vec::from_iter(self.is_listening().then(|| Count::sum(LISTENING.to_owned(), 1)))
    }
}

/// Whether any seat has something to send or to await.
pub fn is_any_listening(transaction: &mut Transaction) -> bool {
    transaction.figures(SHEET).sum(LISTENING) > 0
}

pub fn seat_name(game: &str, secret: &str) -> String {
    [game, ":", secret].concat()
}

/// Of these seats with their record names, the ones to list. Those waiting for this player come
/// first.
pub fn under_way(mut seats: Vec<(String, SavedSeat)>, now: u64) -> Vec<(String, SavedSeat)> {
    seats.retain(|(_, seat)| match seat.awaits {
        WaitingFor::Nothing => false,
        WaitingFor::Rematch => now.saturating_sub(seat.updated) < REMATCH_MS,
        _ => true,
    });
    seats.sort_by_key(|(_, seat)| (!seat.awaits.is_player(), u64::MAX - seat.updated));
    seats
}

pub fn forget_idle_rooms(store: &mut Store, now: u64) {
    for (name, seat) in store.read_all::<SavedSeat>() {
        let is_idle =
            matches!(seat.awaits, WaitingFor::Nothing | WaitingFor::Guest | WaitingFor::Rematch);
        if is_idle && now.saturating_sub(seat.updated) > LISTENING_MS {
            store.delete::<SavedSeat>(&name);
        }
    }
}

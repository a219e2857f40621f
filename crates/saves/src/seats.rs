//! The stored record of this device's seat in a live room. Lists of live games need only this file.

use crate::record::Record;
use crate::store::Store;
use miniserde::{Deserialize, Serialize, json};

/// A room with no game going on is forgotten after this long.
const IDLE_ROOM_MS: u64 = 30 * 24 * 60 * 60 * 1000;
/// A finished game still leads back to its room for this long, as a player may be in its review.
const REMATCH_MS: u64 = 60 * 60 * 1000;

/// What a room was waiting for when this device last saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WaitingFor {
    Guest,
    MyMove,
    /// The rest of the player's race.
    MyRun,
    TheirMove,
    Rematch,
}

impl WaitingFor {
    /// Whether the room is waiting for this device's player.
    pub fn is_player(self) -> bool {
        matches!(self, Self::MyMove | Self::MyRun)
    }
}

/// This device's seat in a live room, stored under the game's slug and the room's secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSeat {
    pub game: String,
    /// The invitation's fragment, which leads back into the room.
    pub fragment: String,
    /// The friend's name. Empty if they gave none.
    pub friend: String,
    pub awaits: WaitingFor,
    pub updated: u64,
    /// The seed of the seat's signing key.
    pub key: [u8; 32],
    /// The room's `SavedRoom`, as JSON.
    pub memory: String,
}

impl Record for SavedSeat {
    const KIND: &str = "seat";
    /// Two devices with one key could each play a different move.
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
}

pub fn seat_name(game: &str, secret: &str) -> String {
    [game, ":", secret].concat()
}

/// Of these seats with their record names, the ones in live games under way. Those waiting for this
/// player come first.
pub fn under_way(mut seats: Vec<(String, SavedSeat)>, now: u64) -> Vec<(String, SavedSeat)> {
    let is_fresh = |seat: &SavedSeat| now.saturating_sub(seat.updated) < REMATCH_MS;
    seats.retain(|(_, seat)| seat.awaits != WaitingFor::Rematch || is_fresh(seat));
    seats.sort_by_key(|(_, seat)| (!seat.awaits.is_player(), u64::MAX - seat.updated));
    seats
}

pub fn forget_idle_rooms(store: &mut Store, now: u64) {
    for (name, seat) in store.read_all::<SavedSeat>() {
        let is_idle = matches!(seat.awaits, WaitingFor::Guest | WaitingFor::Rematch);
        if is_idle && now.saturating_sub(seat.updated) > IDLE_ROOM_MS {
            store.delete::<SavedSeat>(&name);
        }
    }
}

//! The protocol above MQTT: which messages a device sends, and how it handles those that arrive.

use crate::envelope::{Identity, VERSION, VerifiedMessage};
use crate::player_log::{MemberId, PlayerLog};
use crate::room::{Rejection, Room};
use fourfold_core::live::Seat;
use miniserde::json;

/// A player's log is sent again this often, in case the broker dropped it.
pub const REPEAT_MS: u64 = 30_000;
/// The least time between messages in a race. Quicker moves share a message.
const MIN_GAP_MS: u64 = 100;
const MAX_CONNECTIONS: usize = 32;
const PRESENCE_TOPIC: &str = "presence";

/// The kind of a presence message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, miniserde::Serialize, miniserde::Deserialize)]
enum Greeting {
    /// Asks the players to answer. Its echo shows that the retained messages have all come.
    Hello,
    /// Says that a player is connected.
    Here,
    /// The MQTT will, which the broker sends when the connection is lost.
    Gone,
}

/// A presence message. It names a connection, so the late will of an old one cannot hide a new one.
#[derive(Clone, Debug, miniserde::Serialize, miniserde::Deserialize)]
struct Presence {
    greeting: Greeting,
    connection: String,
}

/// The contents of an envelope.
#[derive(Clone, Debug, miniserde::Serialize, miniserde::Deserialize)]
struct Message {
    side: Option<PlayerLog>,
    presence: Option<Presence>,
}

/// An envelope on its way to the broker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Publication {
    pub topic: String,
    pub payload: Vec<u8>,
    pub retain: bool,
}

/// Why this page could not use something that a player sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    NewerVersion,
    BrokenRules,
}

/// This device as a participant in a room, whether it plays or watches.
pub struct Peer {
    pub room: Room,
    identity: Identity,
    /// This device's connection, while it is subscribed.
    connection: Option<String>,
    is_caught_up: bool,
    present: Vec<(MemberId, String)>,
    mismatch: Option<(MemberId, Mismatch)>,
    /// The last log that was sent: its revision, and its envelope as the broker will echo it.
    sent: Option<(u64, Vec<u8>)>,
    quiet_until: u64,
    greet_at: u64,
}

impl Peer {
    pub fn new(room: Room, identity: Identity) -> Self {
        Self {
            room,
            identity,
            connection: None,
            is_caught_up: false,
            present: Vec::new(),
            mismatch: None,
            sent: None,
            quiet_until: 0,
            greet_at: 0,
        }
    }

    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    /// Whether all of the broker's retained messages have been received.
    pub fn is_caught_up(&self) -> bool {
        self.is_caught_up
    }

    pub fn is_present(&self, seat: Seat) -> bool {
        self.present.iter().any(|(id, _)| Some(id) == self.room.holder(seat))
    }

    pub fn mismatch(&self) -> Option<Mismatch> {
        let (sender, mismatch) = self.mismatch.as_ref()?;
        self.concerns_the_game(sender, *mismatch).then_some(*mismatch)
    }

    /// The message that the broker is to publish if this connection is lost.
    pub fn will(&self, connection: &str) -> Publication {
        self.greeting(Greeting::Gone, connection)
    }

    /// This player's log in an envelope, which a link can carry as well as a broker.
    pub fn log_envelope(&self) -> Option<Vec<u8>> {
        Some(self.seal(&Message { side: Some(self.room.my_log()?.clone()), presence: None }))
    }

    pub fn connected(&mut self, connection: &str) {
        self.disconnected();
        self.connection = Some(connection.to_owned());
    }

    pub fn disconnected(&mut self) {
        (self.connection, self.is_caught_up, self.sent) = (None, false, None);
        (self.quiet_until, self.greet_at) = (0, 0);
        self.present.clear();
    }

    /// Handles an incoming envelope. False if it is not one of this room's.
    pub fn receive(&mut self, envelope: &[u8]) -> bool {
        if self.sent.as_ref().is_some_and(|(_, sent)| sent == envelope) {
            return true;
        }
        let Some(verified) = self.room.key().unseal(envelope) else { return false };
        let seat = self.room.my_seat();
        if let Err(mismatch) = self.read(&verified)
            && self.concerns_the_game(&verified.sender, mismatch)
        {
            self.mismatch = Some((verified.sender, mismatch));
        }
        // A message that this page cannot read may say that the seat is taken.
        if self.is_caught_up && (seat.is_some() || self.mismatch().is_none()) {
            self.room.take_seat();
        }
        if seat != self.room.my_seat() {
            self.greet_at = 0;
        }
        true
    }

    /// When [`Self::outgoing`] may next have something.
    pub fn wake_at(&self) -> Option<u64> {
        self.connection.as_ref()?;
        Some(if self.has_news() { self.quiet_until } else { self.greet_at.max(self.quiet_until) })
    }

    /// The messages that are due to be published now.
    pub fn outgoing(&mut self, now: u64) -> Vec<Publication> {
        // The device's clock may have been put back.
        self.quiet_until = self.quiet_until.min(now + MIN_GAP_MS);
        self.greet_at = self.greet_at.min(now + REPEAT_MS);
        let is_due = self.wake_at().is_some_and(|due| now >= due);
        let Some(connection) = self.connection.clone().filter(|_| is_due) else {
            return Vec::new();
        };
        let greets = now >= self.greet_at;
        if greets {
            self.greet_at = now + REPEAT_MS;
        }
        if !self.is_caught_up {
            return vec![self.greeting(Greeting::Hello, &connection)];
        }
        let (Some(side), Some(payload), Some(_)) =
            (self.room.my_log(), self.log_envelope(), self.room.my_seat())
        else {
            return Vec::new();
        };
        self.sent = Some((side.revision, payload.clone()));
        if self.room.round_state().race().is_some() {
            self.quiet_until = now + MIN_GAP_MS;
        }
        let topic = self.room.key().log_topic(&self.identity.id());
        let here = greets.then(|| self.greeting(Greeting::Here, &connection));
        [Publication { topic, payload, retain: true }].into_iter().chain(here).collect()
    }

    /// Whether a mismatch is worth reporting to the players. A watcher's never is.
    fn concerns_the_game(&self, sender: &str, mismatch: Mismatch) -> bool {
        self.room.seat_of(sender).is_some()
            || (mismatch == Mismatch::NewerVersion && self.room.holder(Seat::Guest).is_none())
    }

    /// Whether this player's log has changed since it was last sent.
    fn has_news(&self) -> bool {
        let sent = self.sent.as_ref().map(|(revision, _)| *revision);
        self.is_caught_up
            && self.room.my_seat().is_some()
            && self.room.my_log().is_some_and(|side| Some(side.revision) != sent)
    }

    fn read(&mut self, verified: &VerifiedMessage) -> Result<(), Mismatch> {
        if verified.version > VERSION {
            return Err(Mismatch::NewerVersion);
        }
        let text = str::from_utf8(&verified.body).map_err(|_| Mismatch::BrokenRules)?;
        let message: Message = json::from_str(text).map_err(|_| Mismatch::BrokenRules)?;
        if let Some(presence) = message.presence {
            self.note(&verified.sender, presence);
        }
        match message.side.map(|side| self.room.receive_log(&verified.sender, side)) {
            Some(Ok(())) => drop(self.mismatch.take_if(|(sender, _)| *sender == verified.sender)),
            None | Some(Err(Rejection::Stale | Rejection::SeatTaken)) => {}
            Some(Err(Rejection::Malformed | Rejection::Rewrites | Rejection::Illegal)) => {
                return Err(Mismatch::BrokenRules);
            }
        }
        Ok(())
    }

    fn note(&mut self, sender: &MemberId, Presence { greeting, connection }: Presence) {
        if greeting == Greeting::Hello {
            self.is_caught_up |= self.connection.as_ref() == Some(&connection);
            self.greet_at = if self.is_caught_up { 0 } else { self.greet_at };
        }
        let entry = (sender.clone(), connection);
        self.present.retain(|known| *known != entry);
        let is_member = self.room.log_of(sender).is_some() || self.room.seat_of(sender).is_some();
        if greeting != Greeting::Gone && is_member && self.connection.is_some() {
            self.present.insert(0, entry);
            self.present.truncate(MAX_CONNECTIONS);
        }
    }

    fn greeting(&self, greeting: Greeting, connection: &str) -> Publication {
        let presence = Some(Presence { greeting, connection: connection.to_owned() });
        let payload = self.seal(&Message { side: None, presence });
        Publication { topic: self.room.key().topic(PRESENCE_TOPIC), payload, retain: false }
    }

    fn seal(&self, message: &Message) -> Vec<u8> {
        self.room.key().seal(&self.identity, VERSION, json::to_string(message).as_bytes())
    }
}

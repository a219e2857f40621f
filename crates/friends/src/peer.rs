//! The protocol above MQTT: which messages a device sends, and how it handles those that arrive.
//!
//! Nothing here depends on the order of messages, or on which of them were retained.

use crate::envelope::{Identity, MemberId, VERSION, VerifiedMessage};
use crate::log::Log;
use crate::released;
use crate::room::{Action, Room};
use fourfold_common::engine::{decode, encode};
use serde::{Deserialize, Serialize};

/// A player's log is sent again this often, in case the broker dropped it.
pub const REPEAT_MS: u64 = 30_000;
/// The least time between a racer's messages, for each other racer. Quicker moves share a message.
const GAP_MS: u64 = 50;
/// After this long on a connection, the broker's retained messages are taken to have come.
const SETTLING_MS: u64 = 3000;
const MAX_CONNECTIONS: usize = 64;
/// How many of one member's logs that disagree are kept.
const MAX_FORKS: usize = 4;
const PRESENCE_TOPIC: &str = "presence";

/// The contents of an envelope. Presence names a connection, so that the late will of an old one
/// cannot hide a new one.
#[derive(Clone, Debug, Serialize, Deserialize)]
enum Message {
    Log(Log),
    /// Asks the players to answer.
    Hello(String),
    Here(String),
    /// The MQTT will, which the broker sends when the connection is lost.
    Gone(String),
}

/// An envelope on its way to the broker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Publication {
    pub topic: String,
    pub payload: Vec<u8>,
    pub retain: bool,
}

/// What a peer knows only while it is subscribed.
#[derive(Default)]
struct Connection {
    id: String,
    since: u64,
    is_settled: bool,
    has_greeted: bool,
    /// The members who have the game's page open, each with a connection of theirs.
    present: Vec<(MemberId, String)>,
    /// The last log that was sent, and its envelope as the broker will echo it.
    sent: Option<(Log, Vec<u8>)>,
    quiet_until: u64,
    repeat_at: u64,
}

/// This device as a participant in a room, whether it plays or only looks.
pub struct Peer {
    pub room: Room,
    pub identity: Identity,
    /// Whether the game's own page is open. From any other page, the player is not said to be here.
    pub is_attending: bool,
    connection: Option<Connection>,
    /// The logs that have come from the broker since this page was opened, with their envelopes,
    /// but for those that a later one holds all of.
    heard: Vec<(MemberId, Log, Vec<u8>)>,
    /// Someone who has sent a message in a version that this one cannot read.
    newer_sender: Option<MemberId>,
}

impl Peer {
    pub fn new(room: Room, identity: Identity) -> Self {
        let (connection, heard, newer_sender) = Default::default();
        Self { room, identity, is_attending: true, connection, heard, newer_sender }
    }

    pub fn is_connected(&self) -> bool {
        self.connection.is_some()
    }

    /// Whether the connection has lasted long enough for silence to mean something.
    pub fn is_settled(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.is_settled)
    }

    pub fn is_present(&self, member: MemberId) -> bool {
        self.connection.iter().flat_map(|it| &it.present).any(|(id, _)| *id == member)
    }

    pub fn has_heard(&self, member: MemberId) -> bool {
        self.heard.iter().any(|heard| heard.0 == member)
    }

    /// Whether a member who is here has lost a part of their own log that this device has. Only a
    /// link can give it back, since nobody else can sign it.
    pub fn has_forgotten(&self, member: MemberId, now: u64) -> bool {
        let mut theirs = Log::default();
        let heard = self.heard.iter().filter(|heard| heard.0 == member);
        heard.for_each(|heard| theirs.merge(heard.1.clone()));
        let has_had_time =
            self.room.heard_at(member).is_none_or(|moment| now >= moment + SETTLING_MS);
        self.is_settled()
            && self.is_present(member)
            && has_had_time
            && self.room.log(member).is_some_and(|known| !theirs.holds(known))
    }

    /// Whether this device has the key of the member who plays on it.
    pub fn has_key(&self) -> bool {
        self.room.me() == Some(self.identity.id())
    }

    /// Whether a player, or someone who could become one, has a newer version of the site.
    pub fn needs_update(&self) -> bool {
        self.newer_sender.is_some_and(|sender| {
            self.room.has_free_seat()
                || self.room.seat_of(sender).is_some()
                || self.room.players().any(|(id, _)| id == sender)
        })
    }

    /// The message that the broker is to publish if this connection is lost.
    pub fn will(&self, connection: &str) -> Publication {
        self.presence(&Message::Gone(connection.to_owned()))
    }

    pub fn connected(&mut self, id: &str, now: u64) {
        self.connection = Some(Connection { id: id.to_owned(), since: now, ..Default::default() });
    }

    pub fn disconnected(&mut self) {
        self.connection = None;
    }

    /// Handles an envelope from the broker, and gives its sender. `None` if it is not this room's.
    pub fn receive(&mut self, envelope: &[u8], now: u64) -> Option<MemberId> {
        let sent = self.connection.as_ref().and_then(|connection| connection.sent.as_ref());
        if let Some((log, _)) = sent.filter(|sent| sent.1 == envelope) {
            self.room.note_published(log);
            return Some(self.identity.id());
        }
        let verified = self.room.key().unseal(envelope)?;
        let sender = verified.sender;
        match self.read(verified) {
            Some(Message::Log(log)) => {
                if self.room.receive(sender, log.clone(), now) && self.room.me() == Some(sender) {
                    self.room.note_published(&log);
                }
                if self.room.log(sender).is_some() {
                    self.note_heard(sender, log, envelope);
                }
            }
            Some(presence) => self.note_presence(sender, presence),
            None => {}
        }
        Some(sender)
    }

    /// Takes in the envelope that a link of version 1 carries. False if it is damaged.
    pub fn receive_carried(&mut self, envelope: &[u8], now: u64) -> bool {
        let Some(verified) = self.room.key().unseal(envelope) else { return false };
        let sender = verified.sender;
        matches!(self.read(verified), Some(Message::Log(log)) if self.room.receive(sender, log.clone(), now))
    }

    /// When the peer next has something to do by itself.
    pub fn wake_at(&self) -> Option<u64> {
        let on_connection = self.connection.as_ref().map(|connection| {
            let sending = if self.has_news() { 0 } else { connection.repeat_at };
            let settling = match connection.is_settled {
                true => self.room.closing_time().unwrap_or(u64::MAX),
                false => connection.since + SETTLING_MS,
            };
            sending.max(connection.quiet_until).min(settling)
        });
        on_connection.into_iter().chain(self.room.deadline()).min()
    }

    /// Does what is due by now, and gives the messages to publish.
    pub fn outgoing(&mut self, now: u64) -> Vec<Publication> {
        self.room.follow_up(now);
        if self.is_settled() && self.room.closing_time().is_some_and(|time| now >= time) {
            self.room.act(Action::Claim, now);
        }
        let has_news = self.has_news();
        let Some(mut connection) = self.connection.take() else { return Vec::new() };
        let gap = GAP_MS * self.room.race().map_or(0, |race| race.runs.len() as u64);
        // The device's clock may have been put back.
        connection.since = connection.since.min(now);
        connection.quiet_until = connection.quiet_until.min(now + gap);
        connection.repeat_at = connection.repeat_at.min(now + REPEAT_MS);
        connection.is_settled |= now >= connection.since + SETTLING_MS;

        let mut publications = Vec::new();
        let repeats = now >= connection.repeat_at;
        if now >= connection.quiet_until && (repeats || has_news) {
            let is_first_log = connection.sent.is_none();
            if let Some(log) = self.room.my_log().filter(|_| self.has_key()) {
                let (topic, payload) = (
                    self.room.key().log_topic(self.identity.id()),
                    self.seal(&Message::Log(log.clone())),
                );
                connection.sent = Some((log.clone(), payload.clone()));
                connection.quiet_until = now + gap;
                publications.push(Publication { topic, payload, retain: true });
            }
            let id = connection.id.clone();
            if self.is_attending && !std::mem::replace(&mut connection.has_greeted, true) {
                publications.push(self.presence(&Message::Hello(id)));
            } else if self.is_attending && self.has_key() && (repeats || is_first_log) {
                publications.push(self.presence(&Message::Here(id)));
            }
            if repeats {
                publications.extend(self.reminders());
                connection.repeat_at = now + REPEAT_MS;
            }
        }
        self.connection = Some(connection);
        publications
    }

    /// Whether this player's log has changed since it was last sent.
    fn has_news(&self) -> bool {
        let sent = self.connection.as_ref().and_then(|connection| connection.sent.as_ref());
        self.has_key() && self.room.my_log() != sent.map(|sent| &sent.0)
    }

    fn read(
        &mut self,
        VerifiedMessage { sender, version, body }: VerifiedMessage,
    ) -> Option<Message> {
        if version > VERSION {
            self.newer_sender = Some(sender);
            return None;
        }
        match version {
            VERSION => decode(&body).ok(),
            _ => released::read_message(&self.room, sender, &body).map(Message::Log),
        }
    }

    fn note_heard(&mut self, sender: MemberId, log: Log, envelope: &[u8]) {
        let of_sender = || self.heard.iter().filter(|heard| heard.0 == sender);
        if !of_sender().any(|heard| heard.1.holds(&log)) {
            let is_full = of_sender().count() >= MAX_FORKS;
            let oldest = self.heard.iter().position(|heard| heard.0 == sender).filter(|_| is_full);
            if let Some(index) = oldest {
                self.heard.remove(index);
            }
            self.heard.retain(|heard| heard.0 != sender || !log.holds(&heard.1));
            self.heard.push((sender, log, envelope.to_vec()));
        }
    }

    /// The envelopes of any member whose own logs disagree. One of their tabs has closed before the
    /// others heard what it had sent, so they hear it from here.
    fn reminders(&self) -> impl Iterator<Item = Publication> {
        let is_forked = |member| self.heard.iter().filter(|heard| heard.0 == member).count() > 1;
        let forked = self.heard.iter().filter(move |heard| self.has_key() && is_forked(heard.0));
        let topic = self.room.key().topic(PRESENCE_TOPIC);
        forked.map(move |heard| Publication {
            topic: topic.clone(),
            payload: heard.2.clone(),
            retain: false,
        })
    }

    fn note_presence(&mut self, sender: MemberId, message: Message) {
        let (Message::Hello(id) | Message::Here(id) | Message::Gone(id)) = &message else { return };
        let Some(connection) = &mut self.connection else { return };
        connection.present.retain(|(_, known)| known != id);
        if !matches!(message, Message::Gone(_)) {
            connection.present.insert(0, (sender, id.clone()));
            connection.present.truncate(MAX_CONNECTIONS);
        }
        if matches!(message, Message::Hello(_)) && *id != connection.id {
            connection.repeat_at = 0;
        }
    }

    fn presence(&self, message: &Message) -> Publication {
        let topic = self.room.key().topic(PRESENCE_TOPIC);
        Publication { topic, payload: self.seal(message), retain: false }
    }

    fn seal(&self, message: &Message) -> Vec<u8> {
        self.room.key().seal(&self.identity, VERSION, &encode(message))
    }
}

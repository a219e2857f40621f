//! Keeps a peer connected to the broker: opens the socket, notices when it has died, and retries.

use crate::mqtt::{self, Incoming, Reader};
use crate::peer::Peer;
use fourfold_common::random::Random;

const HANDSHAKE_MS: u64 = 6000;
const PING_AFTER_MS: u64 = 10_000;
const REPLY_MS: u64 = 5000;
/// The wait for a reply when there is reason to think that the socket is dead.
const PROBE_MS: u64 = 1500;
const FIRST_RETRY_MS: u64 = 200;
const LAST_RETRY_MS: u64 = 1600;
/// The pause between retries while offline. Browsers throttle a page whose sockets keep failing, so
/// it pays to wait for the network. A broker on the same machine needs no network, though.
const OFFLINE_RETRY_MS: u64 = 15_000;
/// The longest pause for a page that has nothing to send, and only listens from the background.
const BACKGROUND_RETRY_MS: u64 = 30_000;
/// The pause after a refusal, which doubles with each further one.
const FIRST_REFUSED_RETRY_MS: u64 = 30_000;
const LAST_REFUSED_RETRY_MS: u64 = 900_000;

/// The login that a broker needs. It has no user if the broker needs none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Login {
    pub user: String,
    pub password: String,
}

/// Why a broker that was reached would not serve this page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Refusal {
    Login,
    Busy,
    Protocol,
    Topic,
}

/// An input to the client, from its socket, a timer or the browser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Opened,
    Received(Vec<u8>),
    Closed,
    /// The network has changed, or the page has woken, so the socket may be dead without a sign.
    MaybeDisconnected {
        is_online: bool,
    },
    /// Time has passed, or the room has changed.
    Poll,
}

/// What to do with the socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Opens a socket, in place of any earlier one.
    Open,
    Send(Vec<u8>),
    Close,
}

/// Whether the broker can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConnectionStatus {
    Connecting,
    Connected,
    Unreachable,
    Refused(Refusal),
}

/// How far a connection has got. Each phase times out at the client's `due`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    AwaitingRetry,
    Handshaking,
    Idle,
    AwaitingReply,
}

/// A peer and its connection.
pub struct Client {
    pub peer: Peer,
    login: Login,
    phase: Phase,
    due: u64,
    /// The time of the last event, to notice a clock that is put back.
    now: u64,
    reader: Reader,
    random: Random,
    client_id: String,
    failures: u32,
    /// The broker's latest refusal, and how many it has made running.
    refusal: Option<(Refusal, u32)>,
    is_online: bool,
    commands: Vec<Command>,
}

impl Client {
    pub fn new(peer: Peer, login: Login, seed: u64) -> Self {
        Self {
            peer,
            login,
            phase: Phase::AwaitingRetry,
            due: 0,
            now: 0,
            reader: Reader::default(),
            random: Random::new(seed),
            client_id: String::new(),
            failures: 0,
            refusal: None,
            is_online: true,
            commands: Vec::new(),
        }
    }

    /// The status to show. One lost socket is not reported, since the first retry usually mends it.
    pub fn connection_status(&self) -> ConnectionStatus {
        match (self.refusal, self.failures) {
            _ if self.peer.is_connected() => ConnectionStatus::Connected,
            (Some((refusal, _)), _) => ConnectionStatus::Refused(refusal),
            (_, 0) => ConnectionStatus::Connecting,
            (_, 1) if self.is_online => ConnectionStatus::Connecting,
            _ => ConnectionStatus::Unreachable,
        }
    }

    /// When to send the client [`Event::Poll`], if nothing else has happened.
    pub fn wake_at(&self) -> u64 {
        self.peer.wake_at().map_or(self.due, |wanted| wanted.min(self.due))
    }

    /// Handles an event, and returns what to do with the socket.
    pub fn handle(&mut self, event: Event, now: u64) -> Vec<Command> {
        self.due = self.due.saturating_sub(self.now.saturating_sub(now));
        self.now = now;
        if self.step(event).is_none() {
            self.give_up();
        }
        std::mem::take(&mut self.commands)
    }

    /// Advances the state machine. `None` when the connection has failed.
    fn step(&mut self, event: Event) -> Option<()> {
        match (event, self.phase) {
            (Event::MaybeDisconnected { is_online }, phase) => {
                self.is_online = is_online;
                match phase {
                    Phase::AwaitingRetry if self.refusal.is_some() => {}
                    Phase::AwaitingRetry | Phase::Handshaking if is_online => self.open(),
                    Phase::AwaitingRetry | Phase::Handshaking => {}
                    Phase::Idle | Phase::AwaitingReply => self.ping(PROBE_MS)?,
                }
            }
            (Event::Poll, _) | (_, Phase::AwaitingRetry) => {}
            (Event::Closed, _) => {
                self.refusal = None;
                return None;
            }
            (Event::Opened, _) => {
                self.enter(Phase::Handshaking, HANDSHAKE_MS);
                let will = self.peer.will(&self.client_id);
                self.send(mqtt::connect(&self.client_id, &self.login, will))?;
            }
            (Event::Received(bytes), phase) => {
                // Only a ping tells the broker that a watcher is alive, so incoming messages do not
                // postpone one.
                if phase == Phase::AwaitingReply {
                    self.enter(Phase::Idle, PING_AFTER_MS);
                }
                self.reader.read(&bytes).ok()?.into_iter().try_for_each(|it| self.take(it))?;
            }
        }
        match self.phase {
            _ if self.now < self.due => {}
            Phase::AwaitingRetry => self.open(),
            Phase::Idle => self.ping(REPLY_MS)?,
            Phase::Handshaking | Phase::AwaitingReply => return None,
        }
        for publication in self.peer.outgoing(self.now) {
            self.send(mqtt::publish(publication))?;
            // The broker echoes each publication, so a reply is due.
            if self.phase == Phase::Idle {
                self.enter(Phase::AwaitingReply, REPLY_MS);
            }
        }
        Some(())
    }

    fn take(&mut self, packet: Incoming) -> Option<()> {
        match packet {
            Incoming::Connected => {
                self.enter(Phase::Handshaking, HANDSHAKE_MS);
                self.send(mqtt::subscribe(&self.peer.room.key().topic("+")))?;
            }
            Incoming::Subscribed => {
                self.enter(Phase::Idle, PING_AFTER_MS);
                self.refusal = None;
                self.peer.connected(&self.client_id, self.now);
            }
            Incoming::Message(envelope) => {
                // Only an echo shows that the broker takes what this page publishes.
                if self.peer.receive(&envelope, self.now) == Some(self.peer.identity.id()) {
                    self.failures = 0;
                }
            }
            Incoming::Pong => self.failures = 0,
            Incoming::Refused(refusal) => {
                self.refusal = Some((refusal, self.refusal.map_or(0, |(_, count)| count + 1)));
                return None;
            }
            Incoming::Other => {}
        }
        Some(())
    }

    fn enter(&mut self, phase: Phase, for_ms: u64) {
        (self.phase, self.due) = (phase, self.now + for_ms);
    }

    fn open(&mut self) {
        self.client_id = format!("{:016x}", self.random.next_u64());
        self.reader = Reader::default();
        self.enter(Phase::Handshaking, HANDSHAKE_MS);
        self.commands.push(Command::Open);
    }

    fn ping(&mut self, wait_ms: u64) -> Option<()> {
        self.enter(Phase::AwaitingReply, wait_ms);
        self.send(mqtt::ping())
    }

    fn send(&mut self, packet: Result<Vec<u8>, mqtt_proto::Error>) -> Option<()> {
        self.commands.push(Command::Send(packet.ok()?));
        Some(())
    }

    fn give_up(&mut self) {
        let doubled = |first: u64, times: u32, last| (first << times.min(8)).min(last);
        let is_urgent = self.peer.is_attending || self.peer.room.is_unsent();
        let pause = match self.refusal {
            Some((_, count)) => doubled(FIRST_REFUSED_RETRY_MS, count, LAST_REFUSED_RETRY_MS),
            None if !self.is_online => OFFLINE_RETRY_MS,
            None if is_urgent => doubled(FIRST_RETRY_MS, self.failures, LAST_RETRY_MS),
            None => doubled(FIRST_RETRY_MS, self.failures, BACKGROUND_RETRY_MS),
        };
        // Jitter, so that a restarted broker's clients do not all come back at once.
        let spread = self.random.below(FIRST_RETRY_MS as u32);
        self.enter(Phase::AwaitingRetry, pause + u64::from(spread));
        self.failures = self.failures.saturating_add(1);
        self.peer.disconnected();
        self.commands = vec![Command::Close];
    }
}

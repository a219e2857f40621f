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
    phase: Phase,
    due: u64,
    /// The time of the last event, to notice a clock that is put back.
    now: u64,
    reader: Reader,
    random: Random,
    client_id: String,
    failures: u32,
    is_online: bool,
    commands: Vec<Command>,
}

impl Client {
    pub fn new(peer: Peer, seed: u64) -> Self {
        Self {
            peer,
            phase: Phase::AwaitingRetry,
            due: 0,
            now: 0,
            reader: Reader::default(),
            random: Random::new(seed),
            client_id: String::new(),
            failures: 0,
            is_online: true,
            commands: Vec::new(),
        }
    }

    /// The status to show. One lost socket is not reported, since the first retry usually mends it.
    pub fn connection_status(&self) -> ConnectionStatus {
        match self.failures {
            _ if self.peer.is_caught_up() => ConnectionStatus::Connected,
            0 => ConnectionStatus::Connecting,
            1 if self.is_online => ConnectionStatus::Connecting,
            _ => ConnectionStatus::Unreachable,
        }
    }

    /// When to send the client [`Event::Poll`], if nothing else has happened.
    pub fn wake_at(&self) -> u64 {
        [self.peer.wake_at(), self.peer.room.deadline()]
            .into_iter()
            .flatten()
            .fold(self.due, u64::min)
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
                    Phase::AwaitingRetry | Phase::Handshaking if is_online => self.open(),
                    Phase::AwaitingRetry | Phase::Handshaking => {}
                    Phase::Idle | Phase::AwaitingReply => self.ping(PROBE_MS)?,
                }
            }
            (Event::Poll, _) | (_, Phase::AwaitingRetry) => {}
            (Event::Closed, _) => return None,
            (Event::Opened, _) => {
                self.enter(Phase::Handshaking, HANDSHAKE_MS);
                self.send(mqtt::connect(&self.client_id, self.peer.will(&self.client_id)))?;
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
        self.peer.room.check_deadline(self.now);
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
                self.peer.connected(&self.client_id);
            }
            Incoming::Message(envelope) => {
                self.peer.receive(&envelope);
                if self.peer.is_caught_up() {
                    self.failures = 0;
                }
            }
            Incoming::Refused => return None,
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
        let pause = match self.is_online {
            true => (FIRST_RETRY_MS << self.failures.min(8)).min(LAST_RETRY_MS),
            false => OFFLINE_RETRY_MS,
        };
        // Jitter, so that a restarted broker's clients do not all come back at once.
        let spread = self.random.below(FIRST_RETRY_MS as u32);
        self.enter(Phase::AwaitingRetry, pause + u64::from(spread));
        self.failures = self.failures.saturating_add(1);
        self.peer.disconnected();
        self.commands = vec![Command::Close];
    }
}

//! An MQTT broker for one room. A faulty one delays, drops, repeats, reorders and damages messages.

use fourfold_common::random::Random;
use fourfold_friends::client::{Command, Event};
use mqtt_proto::QosPid;
use mqtt_proto::v3::{Packet, Publish};
use std::collections::{BTreeMap, BTreeSet};

pub const CONNACK: &[u8] = &[0x20, 2, 0, 0];
pub const SUBACK: &[u8] = &[0x90, 3, 0, 1, 0];
const PINGRESP: &[u8] = &[0xd0, 0];

pub fn published(payload: &[u8]) -> Vec<u8> {
    let publish = Publish::new(QosPid::Level0, "a".try_into().unwrap(), payload.to_vec().into());
    Packet::from(publish).encode().unwrap().as_ref().to_vec()
}

#[derive(Default)]
struct Connection {
    will: Option<Vec<u8>>,
    is_subscribed: bool,
}

pub struct Broker {
    pub random: Random,
    pub is_faulty: bool,
    /// How long after a subscription its retained messages come.
    pub retained_delay: u64,
    pub retained: BTreeMap<String, Vec<u8>>,
    connections: BTreeMap<usize, Connection>,
    cut: BTreeSet<usize>,
    /// When each event happens, and to which tab.
    in_flight: Vec<(u64, usize, Event)>,
}

impl Broker {
    pub fn new(seed: u64) -> Self {
        let (retained, connections, cut, in_flight) = Default::default();
        let random = Random::new(seed);
        Self { random, is_faulty: false, retained_delay: 0, retained, connections, cut, in_flight }
    }

    fn one_in(&mut self, odds: u32) -> bool {
        self.is_faulty && self.random.below(odds) == 0
    }

    pub fn cut(&mut self, tab: usize, now: u64) {
        self.cut.insert(tab);
        self.drop_connection(tab, now);
        self.in_flight.push((now, tab, Event::Closed));
    }

    pub fn mend(&mut self, tab: usize) {
        self.cut.remove(&tab);
    }

    /// Restarts, with nothing remembered.
    pub fn restart(&mut self, now: u64) {
        self.retained.clear();
        let tabs = std::mem::take(&mut self.connections).into_keys();
        self.in_flight = tabs.map(|tab| (now, tab, Event::Closed)).collect();
    }

    fn drop_connection(&mut self, tab: usize, now: u64) {
        self.in_flight.retain(|(_, to, _)| *to != tab);
        if let Some(will) = self.connections.remove(&tab).and_then(|it| it.will) {
            self.publish(&will, now);
        }
    }

    pub fn hear(&mut self, tab: usize, command: Command, now: u64) {
        let Command::Send(bytes) = &command else {
            self.drop_connection(tab, now);
            if command == Command::Open && self.cut.contains(&tab) {
                self.in_flight.push((now, tab, Event::Closed));
            } else if command == Command::Open {
                self.connections.insert(tab, Connection::default());
                self.in_flight.push((now, tab, Event::Opened));
            }
            return;
        };
        let Some(connection) = self.connections.get_mut(&tab) else { return };
        let mut reply =
            |bytes: &[u8]| self.in_flight.push((now, tab, Event::Received(bytes.into())));
        match Packet::decode(bytes).unwrap().unwrap() {
            Packet::Connect(connect) => {
                connection.will = connect.last_will.map(|will| will.message.to_vec());
                reply(CONNACK);
            }
            Packet::Subscribe(_) => {
                connection.is_subscribed = true;
                reply(SUBACK);
                for payload in self.retained.clone().into_values() {
                    self.carry(tab, payload, now + self.retained_delay);
                }
            }
            Packet::Publish(publish) => {
                self.publish(&publish.payload, now);
                if publish.retain {
                    self.retained.insert(publish.topic_name.to_string(), publish.payload.to_vec());
                }
            }
            _ => reply(PINGRESP),
        }
    }

    pub fn publish(&mut self, payload: &[u8], now: u64) {
        let subscribed = self.connections.iter().filter(|(_, it)| it.is_subscribed);
        for tab in subscribed.map(|(&tab, _)| tab).collect::<Vec<_>>() {
            self.carry(tab, payload.to_vec(), now);
        }
    }

    fn carry(&mut self, to: usize, mut payload: Vec<u8>, now: u64) {
        if self.one_in(8) {
            return;
        }
        if self.one_in(16) {
            let late = now + u64::from(self.random.below(60_000));
            self.in_flight.push((late, to, Event::Received(published(&payload))));
        }
        if self.one_in(8) {
            let index = self.random.below(payload.len() as u32) as usize;
            if self.one_in(2) { payload.truncate(index) } else { payload[index] ^= 0x10 }
        }
        let delay = if self.one_in(2) { self.random.below(4000) } else { 0 };
        self.in_flight.push((now + u64::from(delay), to, Event::Received(published(&payload))));
    }

    pub fn take_due(&mut self, now: u64) -> Vec<(usize, Event)> {
        let mut due: Vec<_> = self.in_flight.extract_if(.., |(at, ..)| *at <= now).collect();
        due.sort_by_key(|(at, ..)| *at);
        due.into_iter().map(|(_, tab, event)| (tab, event)).collect()
    }
}

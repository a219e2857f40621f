//! A host and three visitors play at random, over a broker that delays, drops, repeats, reorders,
//! damages and forgets. `LIVE_SEEDS=5000` runs more matches than the usual few.

use super::{HOST, peer, rules_for};
use fourfold_common::random::Random;
use fourfold_core::live::Seat;
use fourfold_friends::peer::{Peer, Publication, REPEAT_MS};
use fourfold_friends::room::Action;
use fourfold_friends::round_state::RoundState;
use miniserde::json;
use std::collections::BTreeMap;

const TERMS: [&str; 4] =
    ["size=4x4&starts=yellow", "size=7x6&starts=red", "size=3&goal=64", "size=3&goal=score"];

struct Device {
    peer: Peer,
    connection: Option<String>,
    /// Past games, by round.
    saved: BTreeMap<u32, RoundState>,
}

struct World {
    terms: &'static str,
    random: Random,
    now: u64,
    is_faulty: bool,
    devices: Vec<Device>,
    retained: BTreeMap<String, Vec<u8>>,
    /// When each envelope arrives, and at which device.
    in_flight: Vec<(u64, usize, Vec<u8>)>,
}

impl World {
    fn one_in(&mut self, odds: u32) -> bool {
        self.is_faulty && self.random.below(odds) == 0
    }

    fn carry(&mut self, to: usize, mut payload: Vec<u8>) {
        if self.one_in(8) {
            return;
        }
        if self.one_in(8) {
            let late = self.now + u64::from(self.random.below(60_000));
            self.in_flight.push((late, to, payload.clone()));
        }
        if self.one_in(8) {
            let index = self.random.below(payload.len() as u32) as usize;
            if self.one_in(2) { payload.truncate(index) } else { payload[index] ^= 0x10 }
        }
        let delay = if self.one_in(2) { self.random.below(4000) } else { 0 };
        self.in_flight.push((self.now + u64::from(delay), to, payload));
    }

    fn publish(&mut self, Publication { topic, payload, retain }: Publication) {
        for to in 0..self.devices.len() {
            if self.devices[to].connection.is_some() {
                self.carry(to, payload.clone());
            }
        }
        if retain {
            self.retained.insert(topic, payload);
        }
    }

    fn disconnect(&mut self, index: usize) {
        if let Some(connection) = self.devices[index].connection.take() {
            self.devices[index].peer.disconnected();
            self.publish(self.devices[index].peer.will(&connection));
        }
    }

    fn connect(&mut self, index: usize) {
        self.disconnect(index);
        let connection = self.random.next_u64().to_string();
        self.devices[index].peer.connected(&connection);
        self.devices[index].connection = Some(connection);
        self.retained.clone().into_values().for_each(|payload| self.carry(index, payload));
    }

    fn reload(&mut self, index: usize) {
        self.disconnect(index);
        let before = self.devices[index].peer.room.clone();
        let mut fresh = peer(HOST + index as u8, self.terms);
        fresh.room.restore(json::from_str(&json::to_string(before.memory())).unwrap()).unwrap();
        assert_eq!(fresh.room.round_state(), before.round_state(), "a reload loses nothing");
        self.devices[index].peer = fresh;
    }

    fn act(&mut self, index: usize) {
        let letters = if self.terms.contains("goal") { b"LURDLURD" } else { b"12341234" };
        let action = match self.random.below(100) {
            0 if self.one_in(4) => Action::Resign,
            1 => Action::Rename(self.random.below(99).to_string()),
            2..12 => Action::AskTakeBack,
            12..42 => Action::AcceptTakeBack,
            42..46 => Action::DeclineTakeBack,
            46..60 => Action::Rematch,
            _ => Action::Move(self.random.pick(letters).unwrap().into()),
        };
        self.devices[index].peer.room.act(action, self.now);
    }

    fn pass(&mut self, ms: u64) {
        self.now += ms;
        let now = self.now;
        let mut arrived: Vec<_> = self.in_flight.extract_if(.., |(at, ..)| *at <= now).collect();
        arrived.sort_by_key(|(at, ..)| *at);
        for (_, to, payload) in arrived {
            let peer = &mut self.devices[to].peer;
            peer.receive(&payload);
            assert_eq!(peer.mismatch(), None, "no honest message breaks the rules");
        }
        for index in 0..self.devices.len() {
            let device = &mut self.devices[index];
            device.peer.room.check_deadline(now);
            let finished = device.peer.room.take_finished();
            device.saved.extend(finished.into_iter().map(|round| (round.round.number, round)));
            device.peer.outgoing(now).into_iter().for_each(|it| self.publish(it));
        }
    }
}

/// What the matches came to, to show that the simulation gets somewhere.
#[derive(Debug, Default)]
struct Coverage {
    played_out: usize,
    resigned: usize,
    take_backs: usize,
    lost_claims: usize,
}

fn simulate(seed: u64, coverage: &mut Coverage) {
    let terms = TERMS[seed as usize % TERMS.len()];
    let device =
        |index| Device { peer: peer(HOST + index, terms), connection: None, saved: [].into() };
    let mut world = World {
        terms,
        random: Random::new(seed),
        now: 0,
        is_faulty: true,
        devices: (0..4).map(device).collect(),
        retained: BTreeMap::new(),
        in_flight: Vec::new(),
    };
    let mut has_claimed = [false; 4];
    (usize::from(world.one_in(2))..4).for_each(|index| world.connect(index));
    for _ in 0..400 {
        let index = world.random.below(4) as usize;
        match world.random.below(100) {
            0 => world.disconnect(index),
            1 => world.reload(index),
            2 => world.retained.clear(),
            _ if world.devices[index].connection.is_none() && world.one_in(3) => {
                world.connect(index)
            }
            _ => (0..4).for_each(|index| world.act(index)),
        }
        let before = world.devices[0].peer.room.round_state().clone();
        world.pass(700);
        let after = world.devices[0].peer.room.round_state();
        let shrank = after.moves(Seat::Host).len() < before.moves(Seat::Host).len();
        coverage.take_backs += usize::from(shrank && after.round == before.round);
        has_claimed[index] |= world.devices[index].peer.room.my_seat() == Some(Seat::Guest);
    }

    world.is_faulty = false;
    for index in 0..4 {
        if world.devices[index].connection.is_none() {
            world.connect(index);
        }
    }
    (0..12).for_each(|_| world.pass(REPEAT_MS));

    let rooms: Vec<_> = world.devices.iter().map(|device| &device.peer.room).collect();
    let guests: Vec<_> = (1..4).filter(|&index| rooms[index].my_seat().is_some()).collect();
    let [guest] = guests[..] else { panic!("seed {seed}: the guests are {guests:?}") };
    let round_state = rooms[0].round_state();
    for room in &rooms {
        assert_eq!(
            (room.round_state(), room.wins()),
            (round_state, rooms[0].wins()),
            "seed {seed}"
        );
        assert_eq!(room.logs(), rooms[0].logs(), "seed {seed}");
    }
    assert!(world.devices[0].peer.is_present(Seat::Guest), "seed {seed}");
    let saved = &world.devices[0].saved;
    assert_eq!(saved.len() as u32, rooms[0].wins().rounds(), "seed {seed}");
    assert_eq!(saved.len(), world.devices[guest].saved.len(), "seed {seed}");
    for (ours, theirs) in saved.values().zip(world.devices[guest].saved.values()) {
        // A resignation can cross a last move, or another resignation.
        let is_resigned = |round: &RoundState| round.ending.is_some_and(|it| it.by_resignation);
        assert!(ours == theirs || is_resigned(ours) || is_resigned(theirs), "seed {seed}");
    }
    for round in saved.values().chain([round_state]) {
        for seat in Seat::BOTH {
            assert!((rules_for(terms).replay)(terms, round.round, round.moves(seat)).is_some());
        }
        coverage.resigned += usize::from(round.ending.is_some_and(|it| it.by_resignation));
        coverage.played_out += usize::from(round.ending.is_some_and(|it| !it.by_resignation));
    }
    coverage.lost_claims += has_claimed.iter().filter(|&&has| has).count().saturating_sub(1);
}

#[test]
fn everyone_converges_on_one_legal_match() {
    let seeds = std::env::var("LIVE_SEEDS").map_or(12, |count| count.parse().unwrap());
    let mut coverage = Coverage::default();
    (0..seeds).for_each(|seed| simulate(seed, &mut coverage));
    println!("{coverage:?}");
    let Coverage { played_out, resigned, take_backs, lost_claims } = coverage;
    assert!(![played_out, resigned, take_backs, lost_claims].contains(&0), "{coverage:?}");
}

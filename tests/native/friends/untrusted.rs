//! What a room does with messages that no honest page would send.

use super::tab::game_for;
use super::{GUEST_STARTS, moves};
use fourfold_common::engine::{decode, encode};
use fourfold_common::random::Random;
use fourfold_friends::envelope::{Identity, MAX_MESSAGE_BYTES, MemberId, RoomKey, VERSION};
use fourfold_friends::link::Invitation;
use fourfold_friends::log::{Log, MAX_ENTRIES, MAX_MEMBERS, Part, Signal};
use fourfold_friends::peer::Peer;
use fourfold_friends::race::{Halt, Run};
use fourfold_friends::room::{Action, Newcomer, Room};
use proptest::prelude::*;

fn identity(device: u8) -> Identity {
    Identity::new([device; 32]).unwrap()
}

/// Device 1 is the host.
pub fn peer(device: u8, terms: &str) -> Peer {
    let invitation = Invitation { secret: identity(1).id().to_string(), terms: terms.into() };
    let mut room = Room::new(game_for(terms), invitation).unwrap();
    room.act(
        Action::Join(Newcomer { member: identity(device).id(), name: "Annabel".into(), player: 1 }),
        0,
    );
    Peer::new(room, identity(device))
}

fn log_with(line: &str) -> Log {
    Log { parts: vec![Part { lines: vec![line.into()], ..Part::default() }], ..Log::default() }
}

#[test]
fn a_line_counts_only_as_far_as_the_rules_and_the_other_player_allow() {
    for (line, counted) in
        [("45", "45"), ("4566", "45"), ("35", "4"), ("48", "4"), ("4-", "4"), ("4é", "4")]
    {
        let mut room = peer(1, "size=7x6&starts=red").room;
        room.act(Action::Move('4'), 0);
        room.receive(identity(2).id(), log_with(line), 0);
        assert_eq!(moves(&room), counted, "{line}");
    }
}

#[test]
fn a_watcher_cannot_move_for_a_player() {
    let mut room = peer(1, GUEST_STARTS).room;
    room.receive(identity(2).id(), log_with(""), 0);
    (3..99).for_each(|device| _ = room.receive(identity(device).id(), log_with("4"), 0));
    assert_eq!((moves(&room), room.logs().count()), ("", MAX_MEMBERS));
}

#[test]
fn a_run_stops_at_a_move_that_changes_nothing_and_at_its_tile() {
    let run = |terms, line: &str| {
        let mut room = peer(1, terms).room;
        room.receive(identity(2).id(), log_with(line), 0);
        room.race().unwrap().run_of(Some(identity(2).id())).unwrap().clone()
    };
    assert!(run("size=4&goal=score", &"L".repeat(99)).moves < 20);
    let mut racer = peer(2, "size=4&goal=64").room;
    racer.receive(identity(1).id(), log_with(""), 0);
    "LDRU".repeat(60).chars().for_each(|letter| _ = racer.act(Action::Move(letter), 0));
    let line = &racer.my_log().unwrap().parts[0].lines[0];
    let longer = run("size=4&goal=64", &format!("{line}LDRU"));
    assert_eq!((longer.halt, longer.moves), (Some(Halt::ReachedTile), line.len()));
}

fn envelope_of(peer: &mut Peer) -> Vec<u8> {
    peer.connected("a", 0);
    peer.outgoing(0).remove(0).payload
}

#[test]
fn an_envelope_hides_its_contents_and_opens_only_whole_and_in_its_own_room() {
    let (envelope, mut host) = (envelope_of(&mut peer(2, GUEST_STARTS)), peer(1, GUEST_STARTS));
    assert!(!envelope.windows(7).any(|bytes| bytes == b"Annabel"));
    assert!(
        !host.room.key().log_topic(identity(1).id()).contains(&identity(1).id().to_string()[..8])
    );
    for index in 0..envelope.len() {
        let mut flipped = envelope.clone();
        flipped[index] ^= 1;
        assert_eq!(host.receive(&flipped, 0).or(host.receive(&envelope[..index], 0)), None);
    }
    assert_eq!(RoomKey::new("connect-four", &identity(3).id().to_string()).unseal(&envelope), None);
    let oversized = host.room.key().seal(&identity(2), VERSION, &[0; MAX_MESSAGE_BYTES]);
    assert_eq!(host.receive(&oversized, 0), None);
    assert_eq!(host.receive(&envelope, 0), Some(identity(2).id()));
}

#[test]
fn the_largest_log_fits_a_message() {
    let run = |id| Run {
        member: MemberId(u128::MAX - id),
        moves: MAX_ENTRIES,
        halt: None,
        score: u64::MAX,
        ms: u64::MAX,
        name: "🙂".repeat(24),
        player: u32::MAX,
    };
    let part = |round| Part {
        lines: "LURD".chars().map(|letter| letter.to_string().repeat(2500)).collect(),
        signals: (0..999).map(|step| (usize::MAX - step, Signal::Ask)).collect(),
        results: (0..99).map(run).collect(),
        ..Part::of_round(round)
    };
    let mut log = Log::default();
    log.merge(Log { parts: (0..9).map(part).collect(), ..Log::default() });
    assert!(encode(&log).len() + 1024 < MAX_MESSAGE_BYTES, "{}", encode(&log).len());
}

#[test]
fn a_newer_version_asks_for_an_update_unless_a_watcher_sent_it() {
    let mut host = peer(1, GUEST_STARTS);
    host.receive(&envelope_of(&mut peer(2, GUEST_STARTS)), 0);
    for (device, version, is_needed) in
        [(3, VERSION + 1, false), (2, VERSION, false), (2, VERSION + 1, true)]
    {
        host.receive(&host.room.key().seal(&identity(device), version, b"?"), 0);
        assert_eq!(host.needs_update(), is_needed);
    }
}

#[test]
fn no_damaged_log_reaches_a_panic() {
    let (mut random, mut readable) = (Random::new(1), 0);
    for terms in [GUEST_STARTS, "size=3&goal=64"].repeat(500) {
        let mut room = peer(1, terms).room;
        let mut log = log_with(if terms == GUEST_STARTS { "4" } else { "LDRU" });
        log.parts[0].results = room.race().map(|race| race.runs.clone()).unwrap_or_default();
        let mut bytes = encode(&log);
        for _ in 0..2 {
            let index = random.below(bytes.len() as u32) as usize;
            bytes[index] = random.pick(&[0, 1, 2, b'-', b'=', 127]).unwrap();
        }
        let Ok(log) = decode(&bytes) else { continue };
        readable += 1;
        room.receive(identity(1 + random.below(2) as u8).id(), log, 0);
        for action in [Action::Move('4'), Action::Move('L'), Action::Resign, Action::Rematch] {
            room.act(action, 0);
            std::hint::black_box((room.tally(), room.awaits(), room.take_changed_rounds(0)));
        }
    }
    assert!(readable > 100);
}

fn logs() -> impl Strategy<Value = Log> {
    let part = (0..3u32, "[12]{0,3}", any::<bool>()).prop_map(|(round, line, resigned)| Part {
        lines: vec![line],
        resigned,
        ..Part::of_round(round)
    });
    (0..3u32, "[ab]", 0..2u32, prop::collection::vec(part, 1..3)).prop_map(
        |(count, name, first, parts)| Log {
            name: (count, name),
            earlier: (first, Default::default()),
            parts,
            ..Log::default()
        },
    )
}

proptest! {
    #[test]
    fn logs_merge_in_any_order_and_twice_is_once(logs in prop::collection::vec(logs(), 1..4)) {
        let merged = |logs: Vec<&Log>| {
            let mut all = Log::default();
            logs.into_iter().for_each(|log| all.merge(log.clone()));
            all
        };
        prop_assert_eq!(merged(logs.iter().collect()), merged(logs.iter().rev().chain(&logs).collect()));
    }
}

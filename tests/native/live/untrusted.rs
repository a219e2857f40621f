//! What a device does with messages that no honest page would send.

use super::{HOST, HOST_STARTS, Table, identity, peer, visitor};
use fourfold_core::live::Seat;
use fourfold_friends::envelope::{MAX_MESSAGE_BYTES, RoomKey, VERSION};
use fourfold_friends::peer::{Mismatch, Peer};
use fourfold_friends::player_log::{
    MAX_ENTRIES, MAX_REQUESTS, PlayerLog, RoundPart, TakeBackRemark, TakeBackSignal,
};
use fourfold_friends::room::{Action, Rejection};
use miniserde::json;

type Edit = fn(&mut PlayerLog);

fn edited(side: Option<&PlayerLog>, edit: impl Fn(&mut PlayerLog)) -> PlayerLog {
    let mut side = side.unwrap().clone();
    side.revision += 1;
    edit(&mut side);
    side
}

#[test]
fn a_side_may_only_extend_the_game_under_its_rules() {
    use Rejection::{Illegal, Malformed, Rewrites, Stale};
    let mut table = Table::new(HOST_STARTS);
    table.drop_discs("1111112");
    let cases: &[(Rejection, Edit)] = &[
        (Stale, |side| side.revision -= 1),
        (Rewrites, |side| side.plays[0].entries = "112".into()),
        (Rewrites, |side| side.plays[0].entries = "11".into()),
        (Rewrites, |side| side.terms = Some("size=8x7&starts=red".into())),
        (Illegal, |side| side.plays[0].entries.push('1')),
        (Illegal, |side| side.plays[0].entries.push('8')),
        (Illegal, |side| side.plays[0].entries.push('é')),
        (Illegal, |side| side.plays[0].entries.push_str("33")),
        (Illegal, |side| side.plays[0].entries.push('-')),
        (Illegal, |side| side.plays[0].entries.push('=')),
        (Illegal, |side| side.plays.push(RoundPart::default())),
        (Malformed, |side| side.plays.clear()),
        (Malformed, |side| side.first_round = u32::MAX),
        (Malformed, |side| side.wins.guest = 5),
        (Malformed, |side| side.name = "x".repeat(25)),
        (Malformed, |side| side.name = "\u{202e}nnA".into()),
        (Malformed, |side| side.guest = Some(identity(3).id())),
    ];
    let before = table.host.memory().clone();
    for (index, (rejection, edit)) in cases.iter().enumerate() {
        let side = edited(table.guest.my_log(), edit);
        assert_eq!(
            table.host.receive_log(&identity(2).id(), side),
            Err(*rejection),
            "case {index}"
        );
        assert_eq!(*table.host.memory(), before);
    }
}

#[test]
fn a_race_refuses_moves_that_change_nothing_or_come_too_late() {
    let mut table = Table::new("size=4&goal=score");
    let edits: [Edit; 2] =
        [|side| side.plays[0].entries = "L".repeat(99), |side| side.plays[0].ms = 180_001];
    for edit in edits {
        let side = edited(table.guest.my_log(), edit);
        assert_eq!(table.host.receive_log(&identity(2).id(), side), Err(Rejection::Illegal));
    }
}

#[test]
fn a_watcher_cannot_move_for_a_player() {
    let mut table = Table::new(HOST_STARTS);
    table.drop_discs("4");
    let forged = edited(table.guest.my_log(), |side| side.plays[0].entries.push('1'));
    assert_eq!(table.host.receive_log(&identity(3).id(), forged), Err(Rejection::SeatTaken));

    let mut watcher = visitor(3, HOST_STARTS);
    watcher.receive_log(&identity(HOST).id(), table.host.my_log().unwrap().clone()).unwrap();
    watcher.take_seat();
    assert_eq!((watcher.my_seat(), watcher.round_state().moves(Seat::Host)), (None, "4"));
    assert_eq!([Action::Move('1'), Action::Resign].map(|it| watcher.act(it, 0)), [None, None]);
}

fn claim() -> Peer {
    let mut guest = peer(2, HOST_STARTS);
    guest.room.act(Action::Rename("Annabel".into()), 0);
    guest.room.take_seat();
    guest
}

#[test]
fn an_envelope_hides_its_contents_and_opens_only_whole_and_in_its_own_room() {
    let (guest, mut host) = (claim(), peer(HOST, HOST_STARTS));
    let envelope = guest.log_envelope().unwrap();
    assert!(!envelope.windows(7).any(|bytes| bytes == b"Annabel"));
    assert!(!host.room.key().log_topic(&identity(HOST).id()).contains(&identity(HOST).id()[..8]));
    for index in 0..envelope.len() {
        let mut flipped = envelope.clone();
        flipped[index] ^= 1;
        assert!(!host.receive(&flipped) && !host.receive(&envelope[..index]));
    }
    assert_eq!(RoomKey::new("connect-four", &identity(3).id()).unseal(&envelope), None);
    assert!(!host.receive(&host.room.key().seal(
        &identity(2),
        VERSION,
        &[b' '; MAX_MESSAGE_BYTES]
    )));
    assert!(host.receive(&envelope));
    assert_eq!(host.room.logs().guest.name, "Annabel");
}

#[test]
fn the_largest_side_fits_a_message() {
    let remarks =
        vec![TakeBackRemark { step: 9999, word: TakeBackSignal::Decline }; 2 * MAX_REQUESTS];
    let play = RoundPart { entries: "L".repeat(MAX_ENTRIES), remarks, ..RoundPart::default() };
    let side = PlayerLog { name: "🙂".repeat(24), plays: vec![play; 3], ..PlayerLog::default() };
    assert!(json::to_string(&side).len() + 1024 < MAX_MESSAGE_BYTES);
}

#[test]
fn a_newer_version_asks_for_an_update_unless_a_watcher_sent_it() {
    let mut host = peer(HOST, HOST_STARTS);
    host.receive(&claim().log_envelope().unwrap());
    let key = host.room.key().clone();
    host.receive(&key.seal(&identity(3), VERSION + 1, b"?"));
    assert_eq!(host.mismatch(), None);
    host.receive(&key.seal(&identity(2), VERSION, b"?"));
    assert_eq!(host.mismatch(), Some(Mismatch::BrokenRules));
    host.receive(&key.seal(&identity(2), VERSION + 1, b"?"));
    assert_eq!(host.mismatch(), Some(Mismatch::NewerVersion));
}

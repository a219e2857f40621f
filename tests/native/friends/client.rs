//! The connection, against a broker that the test plays.

use super::GUEST_STARTS;
use super::broker::{CONNACK, SUBACK, published};
use super::untrusted::peer;
use fourfold_common::random::Random;
use fourfold_friends::client::{Client, Command, ConnectionStatus, Event, Login, Refusal};
use mqtt_proto::v3::Packet;

fn packets(commands: Vec<Command>) -> Vec<Packet> {
    let packet = |command| match command {
        Command::Send(bytes) => Packet::decode(&bytes).unwrap().unwrap(),
        other => panic!("{other:?}"),
    };
    commands.into_iter().map(packet).collect()
}

fn opened(login: Login) -> (Client, Vec<Packet>) {
    let mut client = Client::new(peer(1, GUEST_STARTS), login, 1);
    assert_eq!(client.handle(Event::Poll, 0), [Command::Open]);
    let connect = packets(client.handle(Event::Opened, 0));
    (client, connect)
}

/// A client that has subscribed, and the echo of its log.
fn subscribed() -> (Client, Vec<u8>) {
    let (mut client, connect) = opened(Login::default());
    assert!(
        matches!(&connect[..], [Packet::Connect(it)] if it.last_will.is_some() && it.username.is_none())
    );
    let subscribe = packets(client.handle(Event::Received(CONNACK.into()), 0));
    assert!(matches!(subscribe[..], [Packet::Subscribe(_)]));
    let sent = packets(client.handle(Event::Received(SUBACK.into()), 0));
    let [Packet::Publish(log), _] = &sent[..] else { panic!("{sent:?}") };
    (client, published(&log.payload))
}

fn connected() -> Client {
    let (mut client, echo) = subscribed();
    client.handle(Event::Received(echo), 0);
    assert_eq!(client.connection_status(), ConnectionStatus::Connected);
    client
}

#[test]
fn a_login_is_sent() {
    let (_, connect) = opened(Login { user: "site".into(), password: "p@ss".into() });
    let [Packet::Connect(connect)] = &connect[..] else { panic!("{connect:?}") };
    assert_eq!(
        (connect.username.as_deref(), connect.password.as_deref()),
        (Some("site"), Some(&b"p@ss"[..]))
    );
}

#[test]
fn packets_are_read_however_they_are_cut_and_an_oversized_one_is_passed_over() {
    for piece in [1, 7, 100_000] {
        let (mut client, echo) = subscribed();
        let stream = [published(&[7; 40_000]), published(b"noise"), echo].concat();
        client.peer.room.note_delivered(0);
        let before = client.peer.room.memory().clone();
        stream.chunks(piece).for_each(|it| _ = client.handle(Event::Received(it.into()), 0));
        assert_ne!(*client.peer.room.memory(), before, "the echo is noted");
    }
}

#[test]
fn a_refusal_names_its_cause_and_each_one_doubles_the_pause() {
    let refusals = [
        (&[0x20, 2, 0, 5][..], Refusal::Login),
        (&[0x20, 2, 0, 4], Refusal::Login),
        (&[0x20, 2, 0, 3], Refusal::Busy),
        (&[0x20, 2, 0, 1], Refusal::Protocol),
        (&[0x90, 3, 0, 1, 0x80], Refusal::Topic),
    ];
    let ((mut client, _), mut now) = (opened(Login::default()), 0);
    for ((bytes, cause), seconds) in refusals.into_iter().zip([30, 60, 120, 240, 480]) {
        assert_eq!(client.handle(Event::Received(bytes.into()), now), [Command::Close]);
        assert_eq!(client.handle(Event::MaybeDisconnected { is_online: true }, now), []);
        assert_eq!(
            (client.connection_status(), (client.wake_at() - now) / 1000),
            (ConnectionStatus::Refused(cause), seconds)
        );
        now = client.wake_at();
        assert_eq!(client.handle(Event::Poll, now), [Command::Open]);
        client.handle(Event::Opened, now);
    }
}

#[test]
fn a_silent_socket_is_given_up_and_retried_within_two_seconds() {
    let mut client = connected();
    let wake =
        |client: &mut Client| (client.wake_at(), client.handle(Event::Poll, client.wake_at()));
    while wake(&mut client).1 != [Command::Close] {}
    assert_eq!(client.connection_status(), ConnectionStatus::Connecting);
    let mut failed_at = client.wake_at();
    assert!(failed_at < 16_000);
    for _ in 0..20 {
        let (now, commands) = wake(&mut client);
        assert!(commands == [Command::Open] && now - failed_at < 2000);
        client.handle(Event::Closed, now);
        failed_at = now;
        assert_eq!(client.connection_status(), ConnectionStatus::Unreachable);
    }
}

#[test]
fn a_network_that_returns_is_tried_at_once() {
    let mut client = connected();
    assert_eq!(
        packets(client.handle(Event::MaybeDisconnected { is_online: false }, 10)),
        [Packet::Pingreq]
    );
    assert_eq!(client.handle(Event::Poll, 1510), [Command::Close]);
    assert_eq!(client.connection_status(), ConnectionStatus::Unreachable);
    assert_eq!(client.handle(Event::MaybeDisconnected { is_online: true }, 1600), [Command::Open]);
}

#[test]
fn no_damage_to_the_stream_reaches_a_panic_or_the_room() {
    let mut random = Random::new(1);
    for _ in 0..200 {
        let (mut client, echo) = subscribed();
        let mut stream = [CONNACK, SUBACK, &echo[..20]].concat();
        for _ in 0..3 {
            let index = random.below(stream.len() as u32) as usize;
            stream[index] = random.next_u64() as u8;
        }
        client.handle(Event::Received(stream), 0);
        assert_eq!(client.peer.room.logs().count(), 1);
    }
}

#[test]
fn a_stream_that_is_not_mqtt_closes_the_socket() {
    for bytes in [&[0xff, 0][..], &[0x30, 2, 0, 9]] {
        assert_eq!(connected().handle(Event::Received(bytes.into()), 0), [Command::Close]);
    }
}

//! The connection, against a broker that the test plays.

use super::{HOST, HOST_STARTS, peer};
use fourfold_common::random::Random;
use fourfold_friends::client::{Client, Command, ConnectionStatus, Event};
use mqtt_proto::QosPid;
use mqtt_proto::v3::{Packet, Publish};

const CONNACK: &[u8] = &[0x20, 2, 0, 0];
const SUBACK: &[u8] = &[0x90, 3, 0, 1, 0];

fn packets(commands: Vec<Command>) -> Vec<Packet> {
    let packet = |command| match command {
        Command::Send(bytes) => Packet::decode(&bytes).unwrap().unwrap(),
        other => panic!("{other:?}"),
    };
    commands.into_iter().map(packet).collect()
}

fn published(payload: &[u8]) -> Vec<u8> {
    let publish = Publish::new(QosPid::Level0, "a".try_into().unwrap(), payload.to_vec().into());
    Packet::from(publish).encode().unwrap().as_ref().to_vec()
}

/// A client that has subscribed, and the echo that it waits for.
fn subscribed() -> (Client, Vec<u8>) {
    let mut client = Client::new(peer(HOST, HOST_STARTS), 1);
    assert_eq!(client.handle(Event::Poll, 0), [Command::Open]);
    let connect = packets(client.handle(Event::Opened, 0));
    assert!(matches!(&connect[..], [Packet::Connect(connect)] if connect.last_will.is_some()));
    let subscribe = packets(client.handle(Event::Received(CONNACK.into()), 0));
    assert!(matches!(subscribe[..], [Packet::Subscribe(_)]));
    let hello = packets(client.handle(Event::Received(SUBACK.into()), 0));
    let [Packet::Publish(hello)] = &hello[..] else { panic!("{hello:?}") };
    (client, published(&hello.payload))
}

fn connected() -> Client {
    let (mut client, echo) = subscribed();
    client.handle(Event::Received(echo.clone()), 0);
    client.handle(Event::Received(echo), 0);
    assert_eq!(client.connection_status(), ConnectionStatus::Connected);
    client
}

#[test]
fn packets_are_read_however_they_are_cut_and_an_oversized_one_is_passed_over() {
    for piece in [1, 7, 100_000] {
        let (mut client, echo) = subscribed();
        let stream = [published(&[7; 40_000]), published(b"noise"), echo].concat();
        let replies =
            stream.chunks(piece).flat_map(|it| client.handle(Event::Received(it.into()), 0));
        let sent = packets(replies.collect());
        assert!(matches!(&sent[0], Packet::Publish(side) if side.retain), "{sent:?}");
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
        assert_eq!(client.peer.room.my_log(), None);
    }
}

#[test]
fn a_refusal_or_a_stream_that_is_not_mqtt_closes_the_socket() {
    for bytes in [&[0x20, 2, 0, 5][..], &[0x90, 3, 0, 1, 0x80], &[0xff, 0], &[0x30, 2, 0, 9]] {
        assert_eq!(connected().handle(Event::Received(bytes.into()), 0), [Command::Close]);
    }
}

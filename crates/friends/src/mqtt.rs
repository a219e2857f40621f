//! MQTT 3.1.1 on a stream of bytes: the packets that live play sends, and those that it reads.

use crate::client::{Login, Refusal};
use crate::envelope::MAX_MESSAGE_BYTES;
use crate::peer::Publication;
use mqtt_proto::v3::{
    Connack, Connect, ConnectReturnCode, Header, LastWill, Packet, PacketType, Publish, Suback,
    Subscribe, SubscribeReturnCode,
};
use mqtt_proto::{Error, Pid, QoS, QosPid};

/// The broker publishes the will after one and a half times this much silence.
const KEEP_ALIVE_SECONDS: u16 = 20;
/// A message, its topic and their headers.
const MAX_PACKET_BYTES: usize = MAX_MESSAGE_BYTES + 128;

fn encode(packet: Packet) -> Result<Vec<u8>, Error> {
    Ok(packet.encode()?.as_ref().to_vec())
}

pub fn connect(client_id: &str, login: &Login, will: Publication) -> Result<Vec<u8>, Error> {
    let will = LastWill::new(QoS::Level0, will.topic.as_str().try_into()?, will.payload.into());
    let connect = Connect::new(client_id.into(), KEEP_ALIVE_SECONDS);
    let username = (!login.user.is_empty()).then(|| login.user.as_str().into());
    let password = username.as_ref().map(|_| login.password.clone().into_bytes().into());
    encode(Connect { last_will: Some(will), username, password, ..connect }.into())
}

pub fn subscribe(filter: &str) -> Result<Vec<u8>, Error> {
    encode(Subscribe::new(Pid::default(), vec![(filter.try_into()?, QoS::Level0)]).into())
}

/// Encodes a publication. Nothing is acknowledged, because each message holds all that came before
/// it.
pub fn publish(Publication { topic, payload, retain }: Publication) -> Result<Vec<u8>, Error> {
    let publish = Publish::new(QosPid::Level0, topic.as_str().try_into()?, payload.into());
    encode(Publish { retain, ..publish }.into())
}

pub fn ping() -> Result<Vec<u8>, Error> {
    encode(Packet::Pingreq)
}

/// A packet from the broker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incoming {
    Connected,
    Subscribed,
    Refused(Refusal),
    Pong,
    Message(Vec<u8>),
    Other,
}

/// Finds packets in a stream, which a WebSocket may cut up anywhere.
#[derive(Debug, Default)]
pub struct Reader {
    buffer: Vec<u8>,
    /// What is still to come of a packet that is too large to keep.
    to_skip: usize,
}

impl Reader {
    /// Takes more bytes, and returns the packets that they complete. After an error the stream is
    /// unusable.
    pub fn read(&mut self, bytes: &[u8]) -> Result<Vec<Incoming>, Error> {
        self.buffer.extend_from_slice(bytes);
        let (mut packets, mut rest) = (Vec::new(), self.buffer.as_slice());
        loop {
            let skipped = self.to_skip.min(rest.len());
            (self.to_skip, rest) = (self.to_skip - skipped, &rest[skipped..]);
            let header = match Header::decode(rest) {
                Err(error) if error.is_eof() => break,
                header => header?,
            };
            let length = mqtt_proto::total_len(header.remaining_len as usize)?;
            if length > MAX_PACKET_BYTES {
                self.to_skip = length;
                continue;
            }
            let Some((packet, after)) = rest.split_at_checked(length) else { break };
            packets.push(decode(header, &packet[mqtt_proto::header_len(length)..])?);
            rest = after;
        }
        self.buffer = rest.to_vec();
        Ok(packets)
    }
}

fn decode(header: Header, body: &[u8]) -> Result<Incoming, Error> {
    Ok(match header.typ {
        PacketType::Connack => match Connack::decode(body, &mut 0)?.code {
            ConnectReturnCode::Accepted => Incoming::Connected,
            ConnectReturnCode::BadUserNameOrPassword | ConnectReturnCode::NotAuthorized => {
                Incoming::Refused(Refusal::Login)
            }
            ConnectReturnCode::ServerUnavailable => Incoming::Refused(Refusal::Busy),
            _ => Incoming::Refused(Refusal::Protocol),
        },
        PacketType::Suback => match Suback::decode(body, &mut 0, header)?.topics[..] {
            [SubscribeReturnCode::Failure] => Incoming::Refused(Refusal::Topic),
            _ => Incoming::Subscribed,
        },
        PacketType::Publish => {
            Incoming::Message(Publish::decode(body, &mut 0, header)?.payload.to_vec())
        }
        PacketType::Pingresp => Incoming::Pong,
        _ => Incoming::Other,
    })
}

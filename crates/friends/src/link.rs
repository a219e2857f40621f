//! The fragment of a match's link. One form serves as the invitation, as a move sent by hand, and
//! to carry a seat to another browser.

use crate::envelope::{Identity, MemberId, VERSION};
use crate::game::AnyGame;
use crate::log::Log;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use fourfold_common::engine::{decode, encode};
use fourfold_core::input_error::InputError;
use fourfold_core::link::{Params, write_params};
use fourfold_core::user_text::fingerprint;

/// A room's secret is its host's id.
const SECRET_DIGITS: usize = 32;
/// A room that began as a plain link of moves has that game's id for its secret, and no keys.
const GAME_ID_DIGITS: usize = 16;
/// Far more than any link of ours holds.
const MAX_FRAGMENT_BYTES: usize = 100_000;
/// Starts the fragment of an invitation to the same tiles, on a site with no broker.
pub const BY_LINK: &str = "by-link&";

/// What a link needs to lead into a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The host's id, in hexadecimal. It is a hash of a random key that travels only encrypted, so it
    /// serves both as the room's secret and as proof of who the host is.
    pub secret: String,
    /// The match's settings, as the game writes them. The host's own log has the last word.
    pub terms: String,
}

impl Invitation {
    pub fn host(&self) -> MemberId {
        MemberId::from_hex(&self.secret).unwrap_or_default()
    }

    /// Whether the members sign their logs, which a broker needs.
    pub fn has_keys(&self) -> bool {
        self.secret.len() == SECRET_DIGITS
    }
}

/// A link into a room, and what it carries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomLink {
    pub invitation: Invitation,
    pub logs: Vec<(MemberId, Log)>,
    /// The seed of a seat's key, in a link that carries the seat.
    pub key: Option<[u8; 32]>,
    /// The envelope that a link of version 1 carries.
    pub envelope: Option<Vec<u8>>,
}

impl From<Invitation> for RoomLink {
    fn from(invitation: Invitation) -> Self {
        Self { invitation, logs: Vec::new(), key: None, envelope: None }
    }
}

/// Writes bytes with two more that show any damage.
fn pack(bytes: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode([&check_bytes(bytes), bytes].concat())
}

fn unpack(text: &str) -> Option<Vec<u8>> {
    let packed = URL_SAFE_NO_PAD.decode(text).ok()?;
    let (check, bytes) = packed.split_first_chunk()?;
    (*check == check_bytes(bytes)).then(|| bytes.to_vec())
}

fn check_bytes(bytes: &[u8]) -> [u8; 2] {
    ((fingerprint(bytes) >> 32) as u16).to_be_bytes()
}

impl RoomLink {
    /// The version comes last, so a link that was cut short lacks it.
    pub fn fragment(&self) -> String {
        // The secret already names the host.
        let host = self.invitation.host();
        let logs: Vec<_> =
            self.logs.iter().map(|(id, log)| ((*id != host).then_some(id), log)).collect();
        let rest = write_params(&[
            ("news", (!logs.is_empty()).then(|| pack(&encode(&logs)))),
            ("key", self.key.map(|key| pack(&key))),
            ("v", Some(VERSION.to_string())),
        ]);
        format!("room={}&{}&{rest}", self.invitation.secret, self.invitation.terms)
    }

    fn read(game: &AnyGame, params: &Params) -> Result<Self, BadLink> {
        match params.get("v")?.and_then(|version| version.parse::<u64>().ok()) {
            Some(version) if version > VERSION.into() => return Err(BadLink::Newer),
            Some(1..) => {}
            _ => return Err(BadLink::Damaged),
        }
        let is_secret = |text: &&str| {
            [SECRET_DIGITS, GAME_ID_DIGITS].contains(&text.len())
                && text.bytes().all(|byte| byte.is_ascii_hexdigit())
        };
        let secret = params.get("room")?.filter(is_secret).ok_or(BadLink::Damaged)?;
        let invitation =
            Invitation { secret: secret.to_ascii_lowercase(), terms: (game.read_terms)(params)? };
        let read_logs = |text| {
            let logs: Vec<(Option<MemberId>, Log)> = decode(&unpack(text)?).ok()?;
            let with_id = |(id, log): (Option<_>, _)| (id.unwrap_or(invitation.host()), log);
            Some(logs.into_iter().map(with_id).collect())
        };
        let read_key = |text| Some(Identity::new(unpack(text)?.try_into().ok()?)?.seed());
        Ok(Self {
            logs: read_whole(params, "news", read_logs)?.unwrap_or_default(),
            key: read_whole(params, "key", read_key)?,
            envelope: read_whole(params, "side", |text| URL_SAFE_NO_PAD.decode(text).ok())?,
            invitation,
        })
    }
}

/// Reads an optional pair, which must be whole if it is there.
fn read_whole<'a, T>(
    params: &'a Params,
    name: &str,
    read: impl FnOnce(&'a str) -> Option<T>,
) -> Result<Option<T>, BadLink> {
    params.get(name)?.map(|text| read(text).ok_or(BadLink::Damaged)).transpose()
}

/// Why a link leads into no room.
#[derive(Clone, Debug, PartialEq)]
pub enum BadLink {
    Damaged,
    Newer,
    Input(InputError),
}

impl From<InputError> for BadLink {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

/// What the address of a game's page for friends asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// The choice of terms, which starts from these.
    Lobby {
        terms: String,
    },
    /// A new room on these terms.
    Invite {
        terms: String,
    },
    /// An invitation that needs no room. It holds a fragment for the game's own page.
    ByLink(String),
    Enter(RoomLink),
}

impl Request {
    /// Reads an address's query and fragment.
    pub fn read(game: &AnyGame, link: &str) -> Result<Self, BadLink> {
        let fragment = link.split_once('#').map_or("", |parts| parts.1);
        if fragment.len() > MAX_FRAGMENT_BYTES {
            return Err(BadLink::Damaged);
        }
        if let Some(game) = fragment.strip_prefix(BY_LINK) {
            return Ok(Self::ByLink(game.to_owned()));
        }
        let params = Params::parse(fragment);
        Ok(match fragment.split('&').next() {
            Some("new") => Self::Invite { terms: (game.read_terms)(&params)? },
            Some("" | "terms") => Self::Lobby { terms: (game.read_terms)(&params)? },
            _ => Self::Enter(RoomLink::read(game, &params)?),
        })
    }
}

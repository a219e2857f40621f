//! The fragment of a live game's link.

use crate::envelope::VERSION;
use crate::player_log::MemberId;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use fourfold_core::input_error::InputError;
use fourfold_core::link::Params;
use fourfold_core::live::LiveGame;

const SECRET_DIGITS: usize = 32;
/// The prefix of the fragment of `LiveRequest::ByLink`.
pub const BY_LINK: &str = "by-link&";

/// What a link needs to lead into a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The host's id. It is a hash of a random key that travels only encrypted, so it serves both
    /// as the room's secret and as proof of who the host is.
    pub secret: MemberId,
    /// The match's settings, as the game writes them.
    pub terms: String,
}

impl Invitation {
    /// The fragment of the invitation's link. The version comes last, so a link that was cut short
    /// lacks it.
    pub fn fragment(&self) -> String {
        format!("room={}&{}&v={VERSION}", self.secret, self.terms)
    }

    /// The fragment of a link that also carries a message, for when the broker cannot.
    pub fn fragment_with(&self, envelope: &[u8]) -> String {
        format!("side={}&{}", URL_SAFE_NO_PAD.encode(envelope), self.fragment())
    }
}

/// Why a link leads into no room.
#[derive(Clone, Debug, PartialEq)]
pub enum BadInvitation {
    Incomplete,
    Newer,
    Input(InputError),
}

impl From<InputError> for BadInvitation {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

/// What the fragment of a live page asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LiveRequest {
    /// No room in particular.
    Lobby,
    /// A new room on these terms.
    Invite { terms: String },
    /// An invitation made with no broker. It holds a fragment for the game's own page.
    ByLink(String),
    /// An existing room. `carried` is an envelope that came in the link.
    Enter { invitation: Invitation, carried: Option<Vec<u8>> },
}

impl LiveRequest {
    pub fn read<G: LiveGame>(fragment: &str) -> Result<Self, BadInvitation> {
        let params = Params::parse(fragment);
        let terms = || G::read_terms(&params).map(G::write_terms);
        if fragment.split('&').next() == Some("new") {
            return Ok(Self::Invite { terms: terms()? });
        }
        if let Some(game) = fragment.strip_prefix(BY_LINK) {
            return Ok(Self::ByLink(game.to_owned()));
        }
        if fragment.is_empty() {
            return Ok(Self::Lobby);
        }
        match params.get("v")?.and_then(|version| version.parse::<u64>().ok()) {
            Some(version) if version > VERSION.into() => return Err(BadInvitation::Newer),
            Some(version) if version == u64::from(VERSION) => {}
            _ => return Err(BadInvitation::Incomplete),
        }
        let is_secret = |text: &&str| {
            text.len() == SECRET_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit())
        };
        let secret = params.get("room")?.filter(is_secret).ok_or(BadInvitation::Incomplete)?;
        let carried = params.get("side")?.map(|text| URL_SAFE_NO_PAD.decode(text)).transpose();
        Ok(Self::Enter {
            invitation: Invitation { secret: secret.to_ascii_lowercase(), terms: terms()? },
            carried: carried.map_err(|_| BadInvitation::Incomplete)?,
        })
    }
}

//! The address of the broker for live play, which is a setting of the build.

use std::net::Ipv4Addr;

const VARIABLE: &str = "FOURFOLD_RELAY";
/// Stands for whichever host serves the page.
const ANY_HOST: &str = "0.0.0.0";

/// A checked `ws:` or `wss:` address. Both parts are empty when there is none.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Relay {
    /// The address with its login percent-encoded, escaped for use inside an attribute's quotes.
    pub address: String,
    /// What the Content-Security-Policy must allow.
    pub source: String,
}

/// What is wrong with an address. None quotes it, since any part of a mistyped one may be a password.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    Scheme,
    Host,
    Port,
    Path,
    Login,
    DoubtfulAt,
    DoubtfulPercent,
}

impl Fault {
    fn message(self) -> String {
        let reason = match self {
            Self::Scheme => "It must start with wss:// or ws://",
            Self::Host => "Its host must be a name or an IPv4 address",
            Self::Port => "Its port must be from 1 to 65535",
            Self::Path => "Its path may have only letters, digits and the signs /.-_~%?=&",
            Self::Login => "Its login needs a user, and may have no control characters",
            Self::DoubtfulAt => {
                "Its last @ may end a login or be part of a path. Write / as %2F and ? as %3F in a login, or @ as %40 in a path"
            }
            Self::DoubtfulPercent => {
                "Its login may or may not be percent-encoded. Write each % that stands for itself as %25"
            }
        };
        format!(
            "{VARIABLE} must be like wss://host/path or wss://user:password@host:port/path. {reason}."
        )
    }
}

impl Relay {
    pub fn from_env() -> Result<Self, String> {
        let address = std::env::var_os(VARIABLE).unwrap_or_default();
        let address = address.to_str().ok_or_else(|| format!("{VARIABLE} must be UTF-8 text."))?;
        Self::parse(address.trim()).map_err(Fault::message)
    }

    fn parse(address: &str) -> Result<Self, Fault> {
        if address.is_empty() {
            return Ok(Self::default());
        }
        let (scheme, rest) = address
            .split_once("://")
            .filter(|(scheme, _)| ["ws", "wss"].contains(scheme))
            .ok_or(Fault::Scheme)?;
        let (login, place) = match rest.rsplit_once('@') {
            Some(_) if may_have_at_in_path(rest) => return Err(Fault::DoubtfulAt),
            Some((login, place)) => (encode_login(login)? + "@", place),
            None => (String::new(), rest),
        };
        let (host, port) = host_and_port(place)?;
        let host = if host == ANY_HOST { "*" } else { host };
        Ok(Self {
            address: format!("{scheme}://{login}{}", place.replace('&', "&amp;")),
            source: format!("{scheme}://{host}{port}"),
        })
    }
}

fn split_before<'a>(text: &'a str, signs: &[char]) -> (&'a str, &'a str) {
    text.split_at(text.find(signs).unwrap_or(text.len()))
}

fn is_made_of(text: &str, signs: &str) -> bool {
    text.chars().all(|it| it.is_ascii_alphanumeric() || signs.contains(it))
}

/// Checks all that follows the login. The port keeps its colon.
fn host_and_port(place: &str) -> Result<(&str, &str), Fault> {
    let (authority, path) = split_before(place, &['/', '?']);
    let (host, port) = split_before(authority, &[':']);
    let is_name = host.contains(|it: char| it.is_ascii_alphabetic()) && is_made_of(host, ".-");
    let is_port =
        |number: &str| is_made_of(number, "") && number.parse().is_ok_and(|port: u16| port > 0);
    if !is_name && host.parse::<Ipv4Addr>().is_err() {
        Err(Fault::Host)
    } else if !port.strip_prefix(':').is_none_or(is_port) {
        Err(Fault::Port)
    } else if !is_made_of(path, "/.-_~%?=&") {
        Err(Fault::Path)
    } else {
        Ok((host, port))
    }
}

/// Whether a browser's reading, which ends the host at the first `/` or `?`, is sound as well.
fn may_have_at_in_path(after_scheme: &str) -> bool {
    let (authority, path) = split_before(after_scheme, &['/', '?']);
    let server = authority.rsplit_once('@').map_or(authority, |(_, server)| server);
    path.contains('@') && host_and_port(&format!("{server}{}", path.replace('@', "%40"))).is_ok()
}

fn encode_login(login: &str) -> Result<String, Fault> {
    match login.split_once(':') {
        _ if login.is_empty() || login.starts_with(':') => Err(Fault::Login),
        Some((user, password)) => Ok(format!("{}:{}", encode(user)?, encode(password)?)),
        None => encode(login),
    }
}

/// Percent-encodes a user or a password, unless that has been done.
fn encode(pasted: &str) -> Result<String, Fault> {
    let text = decode(pasted).ok_or(Fault::DoubtfulPercent)?;
    if text.contains(char::is_control) {
        return Err(Fault::Login);
    }
    let encode_byte = |byte: u8| match char::from(byte) {
        sign if sign.is_ascii_alphanumeric() || "-._~".contains(sign) => sign.to_string(),
        _ => format!("%{byte:02X}"),
    };
    Ok(text.bytes().map(encode_byte).collect())
}

/// Text with no escape such as `%40` stands for itself. With one, it must all decode as UTF-8.
fn decode(pasted: &str) -> Option<String> {
    let escaped_byte = |piece: &str| {
        u8::from_str_radix(piece.get(..2).filter(|digits| is_made_of(digits, ""))?, 16).ok()
    };
    let mut pieces = pasted.split('%');
    let mut bytes = Vec::from(pieces.next()?);
    if pieces.clone().all(|piece| escaped_byte(piece).is_none()) {
        return Some(pasted.to_owned());
    }
    for piece in pieces {
        bytes.push(escaped_byte(piece)?);
        bytes.extend(piece[2..].bytes());
    }
    String::from_utf8(bytes).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_policy_allows_the_broker_and_no_more() {
        for (address, source) in [
            ("", ""),
            ("wss://example.org/mqtt?a=1", "wss://example.org"),
            ("wss://example.org?a=1", "wss://example.org"),
            ("ws://127.0.0.1:8083", "ws://127.0.0.1:8083"),
            ("ws://0.0.0.0:8081", "ws://*:8081"),
            ("ws://ann:secret@0.0.0.0:8081", "ws://*:8081"),
            ("wss://ann:se; cret@example.org:8084/mqtt", "wss://example.org:8084"),
        ] {
            assert_eq!(Relay::parse(address).unwrap().source, source, "{address}");
        }
    }

    #[test]
    fn a_pasted_login_is_encoded_once() {
        for (pasted, encoded) in [
            ("ann:secret", "ann:secret"),
            ("token", "token"),
            ("ann@example.org:secret", "ann%40example.org:secret"),
            (r#"ann:@:/#&"?<"#, "ann:%40%3A%2F%23%26%22%3F%3C"),
            ("ann:se/cret", "ann:se%2Fcret"),
            ("ann:12#34", "ann:12%2334"),
            ("ann:é {{build}}", "ann:%C3%A9%20%7B%7Bbuild%7D%7D"),
            ("ann:100%+1%", "ann:100%25%2B1%25"),
            ("ann:p@ss%2fword", "ann:p%40ss%2Fword"),
        ] {
            for login in [pasted, encoded] {
                let relay = Relay::parse(&format!("wss://{login}@a.org/mqtt?b=1&c=2")).unwrap();
                assert_eq!(relay.address, format!("wss://{encoded}@a.org/mqtt?b=1&amp;c=2"));
            }
        }
    }

    #[test]
    fn a_faulty_or_doubtful_address_is_refused_with_its_reason() {
        for (address, fault) in [
            ("example.org", Fault::Scheme),
            ("https://ann:secret@a.org", Fault::Scheme),
            ("ws://", Fault::Host),
            ("ws://a; x", Fault::Host),
            ("ws://300.0.0.1", Fault::Host),
            ("wss://ann:secret@", Fault::Host),
            ("wss://ann:secret", Fault::Port),
            ("ws://a:0", Fault::Port),
            ("ws://a:+80", Fault::Port),
            ("ws://a/\">", Fault::Path),
            ("wss://:secret@a.org", Fault::Login),
            ("wss://ann:sec\nret@a.org", Fault::Login),
            ("wss://a.org/mqtt?user=ann@b.org", Fault::DoubtfulAt),
            ("wss://ann:12/34@a.org", Fault::DoubtfulAt),
            ("wss://ann:p@ss/word@a.org", Fault::DoubtfulAt),
            ("wss://ann:5%40%@a.org", Fault::DoubtfulPercent),
            ("wss://ann:50%beef@a.org", Fault::DoubtfulPercent),
        ] {
            assert_eq!(Relay::parse(address), Err(fault), "{address}");
        }
    }
}

//! The address of the broker for live play, which is a setting of the build.

const VARIABLE: &str = "FOURFOLD_RELAY";
/// Stands for whichever host serves the page.
const ANY_HOST: &str = "0.0.0.0";

/// A checked `ws:` or `wss:` address. Both parts are empty when there is none.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Relay {
    /// The address, escaped for use inside an attribute's quotes.
    pub address: String,
    /// What the Content-Security-Policy must allow.
    pub source: String,
}

impl Relay {
    pub fn from_env() -> Result<Self, String> {
        let address = std::env::var_os(VARIABLE).unwrap_or_default();
        let address = address.to_string_lossy();
        Self::parse(address.trim()).ok_or_else(|| {
            format!(
                "{VARIABLE} must be like wss://host:port/path, with no password, not {address:?}"
            )
        })
    }

    fn parse(address: &str) -> Option<Self> {
        if address.is_empty() {
            return Some(Self::default());
        }
        let (scheme, rest) = address.split_once("://")?;
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let (host, port) = authority.split_at(authority.find(':').unwrap_or(authority.len()));
        let is_made_of = |text: &str, signs: &str| {
            text.chars().all(|it| it.is_ascii_alphanumeric() || signs.contains(it))
        };
        let is_sound = ["ws", "wss"].contains(&scheme)
            && !host.is_empty()
            && is_made_of(host, ".-")
            && port.strip_prefix(':').is_none_or(|number| number.parse::<u16>().is_ok())
            && is_made_of(path, "/.-_~%?=&");
        let host = if host == ANY_HOST { "*" } else { host };
        let source = format!("{scheme}://{host}{port}");
        is_sound.then(|| Self { address: address.replace('&', "&amp;"), source })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_policy_allows_the_broker_and_no_more() {
        let source = |address| Relay::parse(address).map(|relay| relay.source);
        assert_eq!(source("").as_deref(), Some(""));
        assert_eq!(source("wss://example.org/mqtt?a=1").as_deref(), Some("wss://example.org"));
        assert_eq!(source("ws://127.0.0.1:8083").as_deref(), Some("ws://127.0.0.1:8083"));
        assert_eq!(source("ws://0.0.0.0:8081").as_deref(), Some("ws://*:8081"));
        for address in
            ["example.org", "https://a.org", "ws://", "ws://a:b@c", "ws://a; x", "ws://a/\">"]
        {
            assert_eq!(source(address), None, "{address}");
        }
    }
}

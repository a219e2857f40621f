//! The `name=value` pairs of a link, however an app has wrapped or encoded it.

use crate::input_error::{Expected, InputError};
use crate::user_text::normalise;
use percent_encoding::percent_decode_str;
use std::str::FromStr;

/// Punctuation and spaces that a sentence or a chat app may leave round a link.
pub const STRAY_PUNCTUATION: &[char] = &[
    ' ', '\n', '\t', '.', ',', ';', ':', '!', '(', ')', '[', ']', '<', '>', '"', '\'', '*', '`',
    '/', '“', '”', '’', '»', '。',
];

/// A link's pairs, in order, with names in lower case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Params {
    pairs: Vec<(String, String)>,
}

impl Params {
    /// Parses a whole link, or only its query or fragment. A part without `=` has the name "".
    pub fn parse(link: &str) -> Self {
        let text = unescape(link);
        let pair = |part: &str| {
            let (name, value) = part.split_once('=').unwrap_or(("", part));
            (
                name.trim_matches(STRAY_PUNCTUATION).to_ascii_lowercase(),
                value.trim_matches(STRAY_PUNCTUATION).to_owned(),
            )
        };
        Self { pairs: text.split(['?', '#', '&']).map(pair).collect() }
    }

    /// The value of the pair called `name`. Fails if it is given twice with different values.
    pub fn get(&self, name: &str) -> Result<Option<&str>, InputError> {
        let mut values =
            self.pairs.iter().filter(|pair| pair.0 == name).map(|pair| pair.1.as_str());
        let first = values.next();
        if values.any(|other| Some(other) != first) {
            return Err(InputError::TwoValues { name: name.to_owned() });
        }
        Ok(first)
    }

    /// Parses the value of `name`, ignoring case. `wanted` describes a valid one, for the error.
    pub fn read<T: FromStr>(&self, name: &str, wanted: Expected) -> Result<Option<T>, InputError> {
        let parse = |value: &str| {
            value
                .to_ascii_lowercase()
                .parse()
                .map_err(|_| InputError::bad_value(name, wanted, value))
        };
        self.get(name)?.map(parse).transpose()
    }

    pub fn has(&self, name: &str) -> bool {
        self.pairs.iter().any(|pair| pair.0 == name)
    }

    /// A bare fragment of digits, as in `#4453`.
    pub fn bare_digits(&self) -> Option<&str> {
        let is_digits =
            |value: &str| !value.is_empty() && value.bytes().all(|byte| byte.is_ascii_digit());
        self.pairs
            .iter()
            .find(|pair| pair.0.is_empty() && is_digits(&pair.1))
            .map(|pair| pair.1.as_str())
    }

    pub fn first_non_tracking_name(&self) -> Option<&str> {
        self.non_tracking_pairs().map(|pair| pair.0).next()
    }

    /// The named pairs, without those that trackers and share sheets add.
    pub fn non_tracking_pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        let added = |name: &str| {
            name.starts_with("utm_")
                || name.starts_with(['_', '~'])
                || name.ends_with("clid")
                || ["", "ref", "si", "igsh", "igshid", "xtor", "source"].contains(&name)
        };
        self.pairs.iter().map(|pair| (&*pair.0, &*pair.1)).filter(move |pair| !added(pair.0))
    }
}

/// Undoes percent-encoding, of which each redirect or mail filter may add a layer, and `&amp;`.
pub fn unescape(link: &str) -> String {
    let decode = |text: String, _| percent_decode_str(&text).decode_utf8_lossy().into_owned();
    let decoded = (0..3).fold(link.to_owned(), decode);
    normalise(&decoded).replace("&amp;", "&")
}

/// Joins the pairs that have a value.
pub fn write_params(pairs: &[(&str, Option<String>)]) -> String {
    let written =
        pairs.iter().filter_map(|(name, value)| Some(format!("{name}={}", value.as_ref()?)));
    written.collect::<Vec<_>>().join("&")
}

/// The value of a boolean pair for `write_params`: "1", or `None` to leave the pair out.
pub fn flag(on: bool) -> Option<String> {
    on.then(|| "1".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_survives_what_apps_do_to_it() {
        for link in [
            "#moves=4453&size=8x7",
            "https://example.org/connect-four?utm_source=chat#MOVES=4453&amp;Size=8x7&fbclid=x",
            "(https://example.org/connect-four#moves=4453&size=8x7).",
            "\u{feff}<https://example.org/connect-four%23moves%3D4453%26size%3D8x7>\r\n",
            "https://example.com/out?to=https%253A%252F%252Fexample.org%2523moves%253D4453%2526size%253D8x7",
        ] {
            let params = Params::parse(link);
            assert_eq!(
                (params.get("moves"), params.get("size")),
                (Ok(Some("4453")), Ok(Some("8x7"))),
                "{link}"
            );
        }
    }

    #[test]
    fn two_values_for_one_name_are_refused() {
        assert_eq!(Params::parse("seed=1&seed=1").get("seed"), Ok(Some("1")));
        assert!(Params::parse("seed=1&seed=2").get("seed").is_err());
    }

    #[test]
    fn a_broken_escape_stays_as_typed() {
        assert_eq!(unescape("100%zz%4"), "100%zz%4");
    }
}

//! Cleaning, shortening and hashing text that users type or paste.

/// Drops invisible marks, and turns look-alikes into the ASCII that they stand for.
pub fn normalise(text: &str) -> String {
    let plain = |character: char| match character {
        '\u{feff}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'
        | '\u{ad}'
        | '\u{1a}' => None,
        '\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0),
        '\r' => Some('\n'),
        _ => Some(character),
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

/// Whether a character changes the direction of the text after it.
fn is_direction_mark(character: char) -> bool {
    matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a character draws nothing by itself, though it may join or vary those beside it.
fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            u32::from(character),
            0xad | 0x34f | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f | 0x200b..=0x200d
                | 0x2060..=0x206f | 0x2800 | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0
                | 0xfff9..=0xfffb | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
        )
}

/// Whether a character belongs to a script that is written from right to left.
fn is_right_to_left(character: char) -> bool {
    matches!(u32::from(character), 0x590..=0x8ff | 0xfb1d..=0xfdff | 0xfe70..=0xfefc | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}

/// A person's name as it goes into a sentence, where it cannot turn the other words round. `None`
/// if nothing of it can be seen.
pub fn shown_name(typed: &str) -> Option<String> {
    let name: String =
        typed.chars().filter(|&it| !it.is_control() && !is_direction_mark(it)).collect();
    match name.trim() {
        name if name.chars().all(is_invisible) => None,
        name if name.chars().any(is_right_to_left) => Some(["\u{2068}", name, "\u{2069}"].concat()),
        name => Some(name.to_owned()),
    }
}

pub const MAX_NAME_CHARACTERS: u8 = 24;

/// A typed name as friends are sent it: bounded, and without what could reorder the text round it.
pub fn plain_name(typed: &str) -> String {
    let is_kept = |&it: &char| {
        !it.is_control() && !is_direction_mark(it) && !matches!(it, '\u{2028}' | '\u{2029}')
    };
    let characters = typed.trim().chars().filter(is_kept);
    characters.take(MAX_NAME_CHARACTERS.into()).collect::<String>().trim().to_owned()
}

/// The start of a user's text, short enough for a message.
pub fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(24).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

/// The FNV-1a hash. Stored names are made from it, so it may never change.
pub const fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    let mut index = 0;
    while index < bytes.len() {
        hash = (hash ^ bytes[index] as u64).wrapping_mul(0x100_0000_01b3);
        index += 1;
    }
    hash
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_go_and_look_alikes_become_ascii() {
        assert_eq!(normalise("\u{feff}２\u{a0}−4\r\n8 é\r"), "2 -4\n8 é\n");
    }

    #[test]
    fn a_name_is_isolated_and_an_invisible_one_is_none() {
        assert_eq!(shown_name("\u{202e}Ann "), Some("Ann".into()));
        assert_eq!(shown_name("👩\u{200d}🚀"), Some("👩\u{200d}🚀".into()));
        let isolated = shown_name("דן").unwrap();
        assert_eq!(
            (&*isolated, shown_name(&isolated)),
            ("\u{2068}דן\u{2069}", Some(isolated.clone()))
        );
        for empty in ["", " ", "\u{200b}\u{2060}", "\u{3164}", "\u{2800} \u{fe0f}", "\u{202e}"] {
            assert_eq!(shown_name(empty), None, "{empty:?}");
        }
    }

    #[test]
    fn the_fingerprint_is_fnv_1a() {
        assert_eq!(fingerprint(b"a"), 0xaf63_dc4c_8601_ec8c);
    }
}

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
    fn the_fingerprint_is_fnv_1a() {
        assert_eq!(fingerprint(b"a"), 0xaf63_dc4c_8601_ec8c);
    }
}

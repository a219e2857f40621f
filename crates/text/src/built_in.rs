//! Every language's compiled catalogue, for native programs.

/// One language's messages, a line each.
pub struct Catalogue {
    /// The language's BCP 47 tag.
    pub language: &'static str,
    /// The text of each section, in the order of `Section`.
    pub sections: [&'static str; 2],
}

include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// The generated code of [`crate::messages`], which is all that the page compiles of the catalogues.
pub const MESSAGE_TYPES: &str = include_str!(concat!(env!("OUT_DIR"), "/messages.rs"));

pub const ENGLISH: &Catalogue = &CATALOGUES[0];

impl Catalogue {
    /// The line number and the text of a message in the first section that takes no arguments.
    pub fn plain_message(&self, key: &str) -> Option<(usize, &'static str)> {
        let line = FIRST_KEYS.iter().position(|known| *known == key)?;
        Some((line, self.sections[0].lines().nth(line)?))
    }
}

//! Every word that a player sees. `docs/languages.md` describes the catalogues in `locales`.
//!
//! The build script makes a type for each English message, so the compiler checks the key and the
//! arguments of every [`t!`]. The page fetches its language's words and passes them to [`install`].
//! Native programs have English built in.
//!
//! ```
//! use fourfold_text::t;
//!
//! assert_eq!(t!(learn_exercises, count = 1), "1 exercise");
//! assert_eq!(t!(learn_exercises, count = 1200), "1,200 exercises");
//! ```

mod argument;
#[cfg(not(target_arch = "wasm32"))]
pub mod built_in;
#[cfg(not(target_arch = "wasm32"))]
pub mod compile;
mod syntax;
#[cfg(test)]
mod tests;

pub use argument::{Argument, Conventions};

use std::cell::{Cell, RefCell};
use syntax::{ARGUMENT, CONDITION_END, LINE_BREAK, ROW_END};

/// A type for each message, named by its key, with a field for each argument.
#[allow(non_camel_case_types)]
pub mod messages {
    use super::{Argument, first_words, later_words};
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A message in the player's language: `t!(learn_exercises, count = 3)`.
#[macro_export]
macro_rules! t {
    ($key:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::messages::$key { $($name: $crate::Argument::from($value)),* }.words()
    };
}

/// The two files of a catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Section {
    /// What the home page and the games need.
    First,
    /// The rest, which comes with the code that shows it.
    Later,
}

impl Section {
    /// The last section that a part of the page's code needs.
    pub fn of_part(part: &str) -> Self {
        if part.starts_with("play_") || part == "home" { Self::First } else { Self::Later }
    }
}

thread_local! {
    static SECTIONS: RefCell<[Vec<String>; 2]> = RefCell::new(sections_at_start());
    static CONVENTIONS: Cell<Conventions> = const { Cell::new(Conventions::ENGLISH) };
}

fn lines(section: &str) -> Vec<String> {
    section.lines().map(str::to_owned).collect()
}

#[cfg(target_arch = "wasm32")]
fn sections_at_start() -> [Vec<String>; 2] {
    Default::default()
}

#[cfg(not(target_arch = "wasm32"))]
fn sections_at_start() -> [Vec<String>; 2] {
    built_in::ENGLISH.sections.map(lines)
}

pub fn install(section: Section, compiled: &str, conventions: Conventions) {
    SECTIONS.with_borrow_mut(|sections| sections[section as usize] = lines(compiled));
    CONVENTIONS.set(conventions);
}

pub fn is_installed(section: Section) -> bool {
    SECTIONS.with_borrow(|sections| !sections[section as usize].is_empty())
}

/// A number as the player's language writes it.
pub fn number<'a>(number: impl Into<Argument<'a>>) -> String {
    number.into().written(CONVENTIONS.get()).into_owned()
}

/// A date as the player's language writes it. `None` outside the page.
pub fn date(days_since_1970: u32) -> Option<String> {
    CONVENTIONS.get().date.map(|write| write(days_since_1970))
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences(sentences: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut paragraph = String::new();
    for sentence in sentences {
        let sentence = sentence.as_ref();
        // A full-width stop has its space within it.
        if !(paragraph.is_empty() || sentence.is_empty() || paragraph.ends_with(['。', '！', '？']))
        {
            paragraph.push(' ');
        }
        paragraph += sentence;
    }
    paragraph
}

/// Words as they are written into markup, between tags or in a quoted attribute.
pub fn escape_html(words: &str) -> String {
    words.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

#[inline(never)]
fn first_words(line: u16, arguments: &[Argument]) -> String {
    words(Section::First, line, arguments)
}

/// `crates/site` looks for calls of this function, by its name, in the code of the opening pages.
#[inline(never)]
fn later_words(line: u16, arguments: &[Argument]) -> String {
    words(Section::Later, line, arguments)
}

fn words(section: Section, line: u16, arguments: &[Argument]) -> String {
    SECTIONS.with_borrow(|sections| match sections[section as usize].get(usize::from(line)) {
        Some(message) => fill(message, arguments, CONVENTIONS.get()),
        None => format!("[message {line} is not loaded]"),
    })
}

/// The first wording of a compiled message that fits the arguments, with them in place.
fn fill(message: &str, arguments: &[Argument], conventions: Conventions) -> String {
    let argument = |text: &'_ str| {
        let digit = text.chars().next()?.to_digit(10)?;
        arguments.get(digit as usize)
    };
    let wording = message.split(ROW_END).find_map(|row| {
        let mut parts = row.split(CONDITION_END);
        let wording = parts.next_back()?;
        let holds = |condition: &str| {
            argument(condition)
                .is_some_and(|argument| argument.selects(&condition[1..], conventions))
        };
        parts.all(holds).then_some(wording)
    });
    let wording = wording.unwrap_or_default().replace(LINE_BREAK, "\n");
    let mut pieces = wording.split(ARGUMENT);
    let mut words = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some(argument) = argument(piece) {
            words += &argument.written(conventions);
            words += &piece[1..];
        }
    }
    words
}

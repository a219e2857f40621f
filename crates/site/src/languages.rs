//! The catalogues as files, and the few words that a page's HTML holds itself.

use crate::BuildResult;
use fourfold_text::built_in::{CATALOGUES, ENGLISH};
use fourfold_text::compile::LANGUAGE_NAME;
use fourfold_text::{Section, escape_html};
use std::fs;
use std::path::Path;

/// Writes `LANGUAGE-SECTION.txt` for each section of each catalogue.
pub fn write(folder: &Path) -> BuildResult<()> {
    fs::create_dir_all(folder)?;
    for catalogue in CATALOGUES {
        for section in [Section::First, Section::Later] {
            let name = format!("{}-{}.txt", catalogue.language, <&str>::from(section));
            fs::write(folder.join(name), catalogue.sections[section as usize])?;
        }
    }
    Ok(())
}

/// The text of every catalogue, which goes into the build's hash.
pub fn bytes() -> Vec<u8> {
    CATALOGUES.iter().flat_map(|catalogue| catalogue.sections).flat_map(str::bytes).collect()
}

/// The `<meta>` tag that tells the boot script which languages there are, and where.
pub fn meta(folder_url: &str) -> String {
    let offered = CATALOGUES.iter().filter_map(|catalogue| {
        let (_, name) = catalogue.plain_message(LANGUAGE_NAME)?;
        Some(format!("{}={name}", catalogue.language))
    });
    let offered = escape_html(&offered.collect::<Vec<_>>().join("\n"));
    // Every language has the same lines, so a file that was cut short can be told.
    let [first, later] = ENGLISH.sections.map(|section| section.lines().count());
    format!(
        r#"<meta name="languages" content="{offered}" data-folder="{folder_url}" data-first="{first}" data-later="{later}">"#
    )
}

/// Replaces each `{{text:KEY}}` with that message in English, marked for the boot script to translate.
pub fn fill_in(page: &str) -> BuildResult<String> {
    let mut pieces = page.split("{{text:");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (key, rest) = piece.split_once("}}").ok_or("a {{text: is not closed")?;
        let (line, words) =
            ENGLISH.plain_message(key).ok_or(format!("{key} is not among the first messages"))?;
        let words = escape_html(words);
        filled += &format!(r#"<span data-text="{line}">{words}</span>{rest}"#);
    }
    Ok(filled)
}

//! Joins the small pieces of code that parts share into a few files.
//!
//! The splitter makes a piece for each set of parts that share code, and a game needs some twenty
//! of them. Joined, they take fewer requests and gzip a tenth smaller.

use crate::BuildResult;
use fourfold_text::Section;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The files that each part needs.
pub type Needs = BTreeMap<String, BTreeSet<String>>;

/// For each piece that was joined to others: its file, and the bytes where it starts and ends.
pub type Places = BTreeMap<String, (String, usize, usize)>;

/// Joins the pieces that the same opening pages (home and the play pages) need, so that none of
/// those pages fetches a byte more. `needs` is updated to name the joined files.
pub fn bundle(folder: &Path, needs: &mut Needs) -> BuildResult<Places> {
    let mut bundles = BTreeMap::<String, Vec<u8>>::new();
    let mut places = Places::new();
    for piece in needs.values().flatten().collect::<BTreeSet<_>>() {
        let users = needs.iter().filter(|(_, files)| files.contains(piece));
        let users: Vec<&String> = users.map(|(part, _)| part).collect();
        let opening_users = users.iter().filter(|part| Section::of_part(part) == Section::First);
        let opening_users: Vec<&str> = opening_users.map(|part| part.as_str()).collect();
        if users.len() == 1 || opening_users.is_empty() {
            continue;
        }
        let name = format!("shared-{}.wasm", opening_users.join("-"));
        let bytes = bundles.entry(name.clone()).or_default();
        let start = bytes.len();
        bytes.extend(fs::read(folder.join(piece))?);
        fs::remove_file(folder.join(piece))?;
        places.insert(piece.clone(), (name, start, bytes.len()));
    }
    for (name, bytes) in bundles {
        fs::write(folder.join(name), bytes)?;
    }
    for files in needs.values_mut() {
        let file_of = |piece: &String| places.get(piece).map_or(piece, |place| &place.0).clone();
        *files = files.iter().map(file_of).collect();
    }
    Ok(places)
}

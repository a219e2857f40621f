//! What several groups of tests share.

use std::fs;
use std::path::Path;

/// The numbers that follow a word in English text: 3 and 5 for "row" in "Row 3, not row 5.".
pub fn numbers_after(word: &str, text: &str) -> impl Iterator<Item = u64> + use<> {
    let text = text.to_lowercase();
    let words: Vec<&str> = text.split(' ').collect();
    let number = |pair: &[&str]| {
        let digits = pair[1].trim_end_matches(|letter: char| !letter.is_ascii_digit());
        digits.parse().ok().filter(|_| pair[0] == word)
    };
    words.windows(2).filter_map(number).collect::<Vec<_>>().into_iter()
}

/// All of the app's and the crates' Rust, for the checks that the compiler cannot make across crates.
pub fn product_source() -> String {
    fn read(path: &Path) -> String {
        if path.is_dir() {
            path.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            fs::read_to_string(path).unwrap()
        } else {
            String::new()
        }
    }
    read(Path::new("src")) + &read(Path::new("crates"))
}

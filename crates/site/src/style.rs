//! The two stylesheets: one is inlined in every page, and the other is fetched on need.

use crate::{BuildResult, minify};
use std::fs;

/// The name of the second, both in `style` and beside the page's code.
pub const LATER: &str = "later.css";

/// A stylesheet, with each file that it imports in place.
fn joined(name: &str) -> BuildResult<String> {
    let read = |name: &str| Ok(fs::read_to_string(format!("style/{name}"))?);
    let index: String = read(name)?;
    let names =
        index.lines().filter_map(|line| line.strip_prefix("@import \"")?.strip_suffix("\";"));
    minify::style(&names.map(read).collect::<BuildResult<String>>()?)
}

pub fn first() -> BuildResult<String> {
    joined("index.css")
}

pub fn later() -> BuildResult<String> {
    joined(LATER)
}

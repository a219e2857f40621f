//! Imports point one way: app → games → ui → platform → text → kit, and only views and controllers know the browser.

use std::fs;
use std::path::{Path, PathBuf};

/// Each layer may use only those after it.
const LAYERS: [&str; 8] = ["lab", "post_build", "app", "games", "ui", "platform", "text", "kit"];

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

/// What a file at this path under `src` names but may not.
fn breaches(path: &str, source: &str) -> Vec<String> {
    let parts: Vec<&str> = path.split('/').collect();
    let Some(layer) = LAYERS.iter().position(|layer| *layer == parts[0]) else { return Vec::new() };
    let mut banned: Vec<String> =
        LAYERS[..layer].iter().map(|layer| format!("crate::{layer}")).collect();
    // These would hide a path from this check.
    banned.extend(["crate::{".into(), "super::".repeat(parts.len())]);
    if parts[0] == "games" && parts.len() > 2 {
        let games = fs::read_dir("src/games")
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        banned.extend(
            games
                .filter(|game| game != parts[1] && game != "mod.rs")
                .map(|game| format!("::{game}")),
        );
    }
    let knows_browser = ["ui", "platform", "view", "controller.rs", "worker.rs"]
        .iter()
        .any(|part| parts.contains(part));
    if !knows_browser {
        banned.extend(
            ["leptos", "web_sys", "js_sys", "wasm_bindgen::", "crate::ui", "crate::platform"]
                .map(String::from),
        );
    }
    banned.retain(|name| source.contains(name));
    banned
}

#[test]
fn every_import_points_down() {
    let files = rust_files(Path::new("src"));
    assert!(files.len() > 50);
    for file in files {
        let path = file.strip_prefix("src").unwrap().to_str().unwrap();
        assert_eq!(breaches(path, &fs::read_to_string(&file).unwrap()), [""; 0], "{path}");
    }
}

#[test]
fn each_kind_of_breach_is_caught() {
    assert_eq!(breaches("kit/a.rs", "use crate::games::x;"), ["crate::games"]);
    assert_eq!(
        breaches("games/twenty48/a.rs", "use crate::games::connect_four;"),
        ["::connect_four"]
    );
    assert_eq!(breaches("games/twenty48/rules.rs", "use leptos::prelude::*;"), ["leptos"]);
}

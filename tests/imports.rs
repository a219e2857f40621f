//! Imports point one way: app → games → ui → platform → text → kit, and only views and controllers know the browser.

use std::collections::{BTreeMap, BTreeSet};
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

/// A module, as its path from the crate's root.
type Module = Vec<String>;

fn module_of(file: &Path) -> Module {
    let path = file.strip_prefix("src").unwrap().with_extension("");
    let parts = path.iter().map(|part| part.to_str().unwrap().to_owned());
    parts.filter(|part| part != "mod").collect()
}

/// Every path in a `use` tree such as `a::{b, c::{d, e}}`.
fn paths_in(tree: &str) -> Vec<Module> {
    let (mut paths, mut path, mut depths) = (Vec::new(), Module::new(), vec![0]);
    for piece in tree.split_inclusive(['{', '}', ',', ';']) {
        let (names, mark) = piece.split_at(piece.len() - 1);
        let names = names.split("::").filter_map(|name| name.split_whitespace().next());
        let before = path.len();
        path.extend(names.map(String::from));
        if mark == "{" {
            depths.push(path.len());
            continue;
        }
        if path.len() > before {
            paths.push(path.clone());
        }
        if mark == "}" {
            depths.pop();
        }
        path.truncate(depths[depths.len() - 1]);
    }
    paths
}

/// The modules that `module` imports from, leaving out its tests.
fn imports(module: &Module, source: &str, modules: &BTreeSet<Module>) -> BTreeSet<Module> {
    let starts = source.match_indices("\nuse ").map(|(at, word)| &source[at + word.len()..]);
    let trees = starts.map(|rest| &rest[..=rest.find(';').unwrap()]);
    let resolve = |path: Module| {
        let ups = path.iter().take_while(|name| *name == "super").count();
        let mut full = match path[0].as_str() {
            "crate" => path[1..].to_vec(),
            _ => [&module[..module.len() - ups], &path[ups..]].concat(),
        };
        while !modules.contains(&full) {
            full.pop()?;
        }
        Some(full)
    };
    trees.flat_map(paths_in).filter_map(resolve).collect()
}

/// The modules that lie on a circle of imports. A module may use its own parents and children.
fn in_circles(sources: &BTreeMap<Module, String>) -> Vec<String> {
    let modules: BTreeSet<Module> = sources.keys().cloned().collect();
    let mut edges = BTreeSet::new();
    for (module, source) in sources {
        let used = imports(module, source, &modules).into_iter();
        let unrelated = used.filter(|used| !used.starts_with(module) && !module.starts_with(used));
        edges.extend(unrelated.map(|used| (module.clone(), used)));
    }
    // What is left once every dead end is pruned is a circle.
    loop {
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = edges.iter().cloned().unzip();
        if users == used {
            return users.iter().map(|module| module.join("::")).collect();
        }
        edges.retain(|(from, to)| used.contains(from) && users.contains(to));
    }
}

#[test]
fn imports_make_no_circle() {
    let files = rust_files(Path::new("src"));
    let read =
        |file: &PathBuf| (module_of(file), format!("\n{}", fs::read_to_string(file).unwrap()));
    assert_eq!(in_circles(&files.iter().map(read).collect()), [""; 0]);
}

#[test]
fn a_circle_is_caught() {
    let module = |path: &str| path.split("::").map(String::from).collect::<Module>();
    let sources = [
        (module("kit::a"), "\nuse super::{b::{One, Two}, c};".to_owned()),
        (module("kit::b"), "\nuse crate::kit::a::Three as Four;".to_owned()),
        (module("kit::c"), "\nuse super::{b, d};".to_owned()),
        (module("kit::d"), String::new()),
    ];
    assert_eq!(in_circles(&sources.into()), ["kit::a", "kit::b", "kit::c"]);
}

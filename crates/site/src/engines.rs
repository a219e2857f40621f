//! Puts the engines' worker beside their data files, and names each file by its contents.
//!
//! A page therefore runs only the worker of its own build, and a file that has not changed is not
//! fetched again after an update.

use crate::code::DOWNLOAD_SCRIPT;
use crate::site::{Site, short_hash};
use crate::{BuildResult, minify};
use std::fs;

/// A file in the site's `engines` folder.
pub struct EngineFile {
    /// What the page's code calls it, such as `2048.weights`.
    pub name: String,
    /// Where it is within the site, such as `engines/0123456789ab-2048.weights`.
    pub path: String,
    pub bytes: usize,
}

pub fn place(site: &Site) -> BuildResult<Vec<EngineFile>> {
    let data_files = site.names_in("engines")?.into_iter();
    let mut files = data_files
        .map(|name| rename_by_hash(site, &format!("engines/{name}"), &name))
        .collect::<BuildResult<Vec<_>>>()?;

    let wasm = rename_by_hash(site, "worker_bg.wasm", "worker.wasm")?;
    // The worker is one script, which starts its own wasm.
    let bindings = String::from_utf8(site.read("worker.js")?)?;
    let wasm_url = site.url(&wasm.path);
    let names = format!("Object.assign(self, {{ wasm_bindgen, wasmUrl: {wasm_url:?} }});");
    let script = [&bindings, DOWNLOAD_SCRIPT, &names, include_str!("../js/worker-start.js")];
    site.write("worker.js", &minify::script(&script.join("\n"))?)?;
    files.extend([rename_by_hash(site, "worker.js", "worker.js")?, wasm]);
    Ok(files)
}

fn rename_by_hash(site: &Site, from: &str, name: &str) -> BuildResult<EngineFile> {
    let contents = site.read(from)?;
    let path = format!("engines/{}-{name}", short_hash(&contents));
    fs::rename(site.folder.join(from), site.folder.join(&path))?;
    Ok(EngineFile { name: name.to_owned(), path, bytes: contents.len() })
}

//! Puts the page's code in its place.

use crate::site::{Site, short_hash};
use crate::{BuildResult, languages, split, style};
use std::collections::{BTreeSet, HashMap};
use std::fs;

/// The download helper, which is put at the start of every script that fetches a file.
pub const DOWNLOAD_SCRIPT: &str = include_str!("../js/boot/download.js");

/// The addresses of the page's code.
#[derive(Default)]
pub struct App {
    pub script: String,
    pub wasm: String,
    /// The size of the main wasm, in a split build.
    pub wasm_bytes: usize,
    /// The script that loads the parts of a split build.
    pub linker: Option<String>,
    /// The further files that each part of a split build needs.
    pub parts: HashMap<String, Vec<String>>,
    /// Where the later stylesheet and the catalogues are, within the site.
    pub folder: String,
    /// Every file of code, within the site.
    pub files: Vec<String>,
}

impl App {
    pub fn text_folder(&self) -> String {
        format!("{}/text", self.folder)
    }
}

/// Writes the catalogues, and for a release splits the wasm into a folder named by its hash. A
/// development build keeps Trunk's own output.
pub fn place_app(site: &Site) -> BuildResult<App> {
    let names = site.names_in("")?;
    let built = |ending: &str| {
        names
            .iter()
            .find(|name| name.ends_with(ending))
            .ok_or(format!("Trunk wrote no {ending} file"))
    };
    let (script, wasm) = (built(".js")?, built(".wasm")?);
    if !site.is_release {
        languages::write(&site.folder.join("app/text"))?;
        site.write(&format!("app/{}", style::LATER), &style::later()?)?;
        let (script, wasm, folder) = (site.url(script), site.url(wasm), "app".to_owned());
        return Ok(App { script, wasm, folder, ..App::default() });
    }
    [script, wasm].into_iter().try_for_each(|name| fs::remove_file(site.folder.join(name)))?;
    let parts = split::split(&site.folder.join("app"))?;
    site.write(&format!("app/{}", style::LATER), &style::later()?)?;
    let names = site.names_in("app")?;
    let bytes = names
        .iter()
        .map(|name| site.read(&format!("app/{name}")))
        .collect::<BuildResult<Vec<_>>>()?;
    let folder = format!("app-{}", short_hash(&[bytes.concat(), languages::bytes()].concat()));
    fs::rename(site.folder.join("app"), site.folder.join(&folder))?;
    languages::write(&site.folder.join(&folder).join("text"))?;
    let url = |name: &str| site.url(&format!("{folder}/{name}"));
    let urls = |names: &BTreeSet<String>| names.iter().map(|name| url(name)).collect();
    Ok(App {
        script: url(split::SCRIPT),
        wasm: url(split::WASM),
        wasm_bytes: site.read(&format!("{folder}/{}", split::WASM))?.len(),
        folder: folder.clone(),
        linker: Some(url(split::LINKER)),
        parts: parts.iter().map(|(part, names)| (part.clone(), urls(names))).collect(),
        files: names.iter().map(|name| format!("{folder}/{name}")).collect(),
    })
}

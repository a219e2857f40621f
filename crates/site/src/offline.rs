//! The service worker, with the list of the files that it keeps.

use crate::code::{App, DOWNLOAD_SCRIPT};
use crate::engines::EngineFile;
use crate::site::{Site, short_hash};
use crate::{BuildResult, minify};
use fourfold_games::list::GAMES;
use fourfold_games::routes;
use serde::Serialize;

/// When a file is kept, and how it is checked. `service-worker.js` reads these.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Role {
    Page,
    Code,
    Engine,
    /// Too large to fetch for someone who may never use it.
    Extra,
}

/// A file of the offline copy.
#[derive(Serialize)]
struct File {
    url: String,
    bytes: usize,
    role: Role,
    hash: String,
    /// Only the visitor's own catalogue is kept.
    language: Option<String>,
}

pub fn write_service_worker(
    site: &Site,
    id: &str,
    app: &App,
    engines: &[EngineFile],
) -> BuildResult<()> {
    let file = |name: &str, url: String, role| -> BuildResult<File> {
        let bytes = site.read(name)?;
        Ok(File { url, bytes: bytes.len(), role, hash: short_hash(&bytes), language: None })
    };
    // Offline, the page for unknown addresses stands in for every other.
    let mut files = vec![file("404.html", site.url("404.html"), Role::Page)?];
    for folder in GAMES.iter().map(|game| format!("{}/", game.slug)).chain([String::new()]) {
        files.push(file(&format!("{folder}index.html"), site.url(&folder), Role::Page)?);
    }
    for name in app.files.iter().map(String::as_str).chain(["icon.svg", "manifest.webmanifest"]) {
        files.push(file(name, site.url(name), Role::Code)?);
    }
    for name in site.names_in(&app.text_folder())? {
        let language = name.rsplit_once('-').map(|(language, _)| language.to_owned());
        let name = format!("{}/{name}", app.text_folder());
        files.push(File { language, ..file(&name, site.url(&name), Role::Code)? });
    }
    for EngineFile { name, path, .. } in engines {
        // Only autoplay and the very largest tiles need the expert's weights.
        let role = if name.ends_with(".weights") { Role::Extra } else { Role::Engine };
        files.push(file(path, site.url(path), role)?);
    }
    let routes: Vec<_> =
        routes::all().map(|route| format!("{}{}/", site.base, route.path())).collect();
    let build =
        serde_json::json!({ "id": id, "base": site.base, "files": files, "routes": routes });
    let script =
        minify::script(&[DOWNLOAD_SCRIPT, include_str!("../js/service-worker.js")].concat())?;
    site.write("service-worker.js", &format!("self.build = {build};\n{script}"))
}

//! The steps that Trunk runs round its own build. The last one turns Trunk's output into the site:
//! it splits the page's wasm, and writes a page for each route, the catalogues and the service
//! worker. The scripts that run before the wasm are in `js`.
//!
//! ```
//! use fourfold_core::route::Route;
//! use fourfold_site::first_paint;
//!
//! // Each route's HTML shows something before any wasm has come.
//! let html = first_paint::html(Route::Home, "/repo");
//! assert!(html.contains(r#"href="/repo/2048""#));
//! ```

mod code;
mod engines;
pub mod first_paint;
mod import_names;
mod languages;
mod minify;
mod offline;
mod relay;
mod reorder;
mod sections;
mod site;
mod split;
mod style;
mod trim;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use code::App;
use engines::EngineFile;
use fourfold_core::route::Route;
use fourfold_games::routes;
use fourfold_text::built_in::MESSAGE_TYPES;
use fourfold_text::escape_html;
use relay::Relay;
use sha2::{Digest, Sha256};
use site::{Site, short_hash};
use std::error::Error;
use std::{env, fs};

pub type BuildResult<T> = Result<T, Box<dyn Error>>;

/// Inlined in every page, in this order: the downloads begin before anything else takes time.
const BOOT_SCRIPTS: [&str; 9] = [
    code::DOWNLOAD_SCRIPT,
    include_str!("../js/boot/start.js"),
    include_str!("../js/boot/database.js"),
    include_str!("../js/boot/theme.js"),
    include_str!("../js/boot/style.js"),
    include_str!("../js/boot/language.js"),
    include_str!("../js/boot/crash.js"),
    include_str!("../js/boot/early-drop.js"),
    include_str!("../js/boot/offline.js"),
];

/// Rewrites the file that the page's build watches in place of the catalogues, if a message's key,
/// arguments or line has changed. A change of words alone then recompiles no wasm.
pub fn note_message_keys() -> BuildResult<()> {
    const PATH: &str = "work/message-keys.txt";
    if !fs::read_to_string(PATH).is_ok_and(|noted| noted == MESSAGE_TYPES) {
        fs::create_dir_all("work")?;
        fs::write(PATH, MESSAGE_TYPES)?;
    }
    Ok(())
}

fn head(
    site: &Site,
    route: Route,
    app: &App,
    engines: &[EngineFile],
    boot_script: &str,
    style: &str,
) -> BuildResult<String> {
    let App { script, wasm, wasm_bytes, .. } = app;
    let Relay { address, source } = Relay::from_env()?;
    let mut head = String::new();
    if site.is_release {
        let [boot, style] = [boot_script, style].map(|text| STANDARD.encode(Sha256::digest(text)));
        let policy = format!(
            "default-src 'self'; connect-src 'self' {source}; script-src 'self' 'wasm-unsafe-eval' 'sha256-{boot}'; style-src 'sha256-{style}'; object-src 'none'; base-uri 'none'; form-action 'none'"
        );
        head += &format!(
            r#"<meta http-equiv="Content-Security-Policy" content="{policy}"><meta name="build" content="{{{{build}}}}">"#
        );
    }
    head += &format!(r#"<meta name="relay" content="{address}">"#);
    for EngineFile { name, path, bytes } in engines {
        let url = site.url(path);
        head += &format!(r#"<meta name="engine:{name}" content="{url}" data-bytes="{bytes}">"#);
    }
    let parts = routes::part(route).and_then(|part| app.parts.get(part)).into_iter().flatten();
    let (later_style, bytes) =
        (site.url(&format!("{}/{}", app.folder, style::LATER)), style::later()?.len());
    head += &format!(r#"<meta name="later-style" content="{later_style}" data-bytes="{bytes}">"#);
    head += &languages::meta(&site.url(&app.text_folder()));
    let others = app.linker.iter().chain(parts).cloned().collect::<Vec<_>>().join(" ");
    head += &format!(
        r#"<meta name="app-script" content="{script}"><meta name="app-wasm" content="{wasm}"><meta name="app-wasm-bytes" content="{wasm_bytes}">
<meta name="app-parts" content="{others}">
<script>{boot_script}</script>
<style>{style}</style>"#
    );
    Ok(head)
}

/// Finishes the site in Trunk's staging folder.
pub fn finish() -> BuildResult<()> {
    let site = &Site::from_environment()?;
    let engines = engines::place(site)?;
    let boot_script = minify::script(&BOOT_SCRIPTS.concat())?;
    let (app, style) = (code::place_app(site)?, style::first()?);

    let template = String::from_utf8(site.read("index.html")?)?;
    let (before, after) = template
        .split_once(r#"<meta name="post-build" />"#)
        .ok_or("index.html has no post-build marker")?;

    let files = routes::all().map(|route| (route, format!(".{}/index.html", route.path())));
    let mut pages = Vec::new();
    let mut whole_build = [site.read("icon.svg")?, site.read("manifest.webmanifest")?].concat();
    for (route, file) in files.chain([(Route::NotFound, "404.html".to_owned())]) {
        // Offline, the page for unknown addresses stands in for routes that do exist.
        let title = routes::title(if route == Route::NotFound { Route::Home } else { route });
        let page = [before, &head(site, route, &app, &engines, &boot_script, &style)?, after]
            .concat()
            .replace("{{first-paint}}", &first_paint::html(route, &site.base))
            .replace("{{title}}", &escape_html(&title))
            .replace("{{origin}}", &env::var("SITE_ORIGIN").unwrap_or_default())
            .replace("{{base}}", &site.base);
        let page = languages::fill_in(&page)?;
        // The pages name every other file by its hash.
        whole_build.extend(page.bytes());
        pages.push((file, page));
    }
    let id = short_hash(&whole_build);
    for (file, page) in pages {
        site.write(&file, &page.replace("{{build}}", &id))?;
    }
    if site.is_release { offline::write_service_worker(site, &id, &app, &engines) } else { Ok(()) }
}

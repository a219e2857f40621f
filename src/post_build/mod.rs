//! Trunk's post-build step: a page for each route, and the service worker.

mod compact;
mod first_paint;
mod languages;
mod split;

use crate::app::routes;
use crate::kit::route::Route;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use compact::without_comments;
use sha2::{Digest, Sha256};
use std::collections::HashMap;
use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Inlined in every page, in this order.
const BOOT_SCRIPTS: [&str; 7] = [
    include_str!("boot/download.js"),
    include_str!("boot/theme.js"),
    include_str!("boot/language.js"),
    include_str!("boot/crash.js"),
    include_str!("boot/start.js"),
    include_str!("boot/early-drop.js"),
    include_str!("boot/offline.js"),
];

/// Finishes the site in Trunk's staging folder.
pub fn run_post_build() -> ExitCode {
    match Site::from_environment().and_then(|site| site.finish()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("post-build: {error}");
            ExitCode::FAILURE
        }
    }
}

fn short_hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// `style/index.css`, with each file that it imports in place.
fn stylesheet() -> Outcome<String> {
    let index = fs::read_to_string("style/index.css")?;
    let names =
        index.lines().filter_map(|line| line.strip_prefix("@import \"")?.strip_suffix("\";"));
    names.map(|name| Ok(fs::read_to_string(format!("style/{name}"))?)).collect()
}

/// The addresses of the page's code.
#[derive(Default)]
struct App {
    script: String,
    wasm: String,
    linker: Option<String>,
    /// Where the catalogues are.
    text_folder: String,
    /// The further files that each part of a split build needs.
    parts: HashMap<String, Vec<String>>,
    files: Vec<String>,
}

struct Site {
    folder: PathBuf,
    /// With no trailing slash.
    base: String,
    /// `trunk serve` adds a script of its own and must not be cached, so it gets no policy and no service worker.
    is_release: bool,
}

impl Site {
    fn from_environment() -> Outcome<Self> {
        let variable =
            |name| env::var(name).map_err(|_| format!("{name} is not set. Trunk runs this step"));
        let base = variable("TRUNK_PUBLIC_URL")?;
        if !base.starts_with('/') {
            return Err(format!("the public URL must be a path such as /repo/, not {base}").into());
        }
        Ok(Self {
            folder: variable("TRUNK_STAGING_DIR")?.into(),
            base: base.trim_end_matches('/').to_owned(),
            is_release: variable("TRUNK_PROFILE")? == "release",
        })
    }

    fn read(&self, name: &str) -> Outcome<Vec<u8>> {
        Ok(fs::read(self.folder.join(name)).map_err(|error| format!("{name}: {error}"))?)
    }

    fn write(&self, name: &str, text: &str) -> Outcome<()> {
        let path = self.folder.join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(fs::write(path, text)?)
    }

    fn names_in(&self, folder: &str) -> Outcome<Vec<String>> {
        let entries = fs::read_dir(self.folder.join(folder))?
            .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
        let mut names = entries.collect::<Outcome<Vec<_>>>()?;
        names.sort();
        Ok(names)
    }

    fn url(&self, name: &str) -> String {
        format!("{}/{name}", self.base)
    }

    /// The name stays the same from build to build, so that an old page still finds an engine.
    fn engine_url(&self, name: &str) -> Outcome<String> {
        let name = format!("engines/{name}");
        Ok(format!("{}?v={}", self.url(&name), short_hash(&self.read(&name)?)))
    }

    /// Makes the worker one script that starts its own wasm.
    fn place_worker(&self) -> Outcome<()> {
        fs::rename(self.folder.join("worker_bg.wasm"), self.folder.join("engines/worker.wasm"))?;
        let bindings = String::from_utf8(self.read("worker.js")?)?;
        fs::remove_file(self.folder.join("worker.js"))?;
        let wasm = self.engine_url("worker.wasm")?;
        let start = format!(
            "{}\nObject.assign(self, {{ wasm_bindgen, wasmUrl: {wasm:?} }});\n{}",
            include_str!("boot/download.js"),
            include_str!("worker-start.js")
        );
        self.write("engines/worker.js", &format!("{bindings}\n{start}\n"))
    }

    /// Trunk's own output serves a development build. A release is split, into a folder named by its hash.
    fn place_app(&self) -> Outcome<App> {
        let names = self.names_in("")?;
        let built = |ending: &str| {
            names
                .iter()
                .find(|name| name.ends_with(ending))
                .ok_or(format!("Trunk wrote no {ending} file"))
        };
        let (script, wasm) = (built(".js")?, built(".wasm")?);
        if !self.is_release {
            languages::write(&self.folder.join("text"))?;
            let (script, wasm, text_folder) = (self.url(script), self.url(wasm), self.url("text"));
            return Ok(App { script, wasm, text_folder, ..App::default() });
        }
        [script, wasm].into_iter().try_for_each(|name| fs::remove_file(self.folder.join(name)))?;
        let parts = split::split(&self.folder.join("app"))?;
        let names = self.names_in("app")?;
        let bytes = names
            .iter()
            .map(|name| self.read(&format!("app/{name}")))
            .collect::<Outcome<Vec<_>>>()?;
        let folder = format!("app-{}", short_hash(&[bytes.concat(), languages::bytes()].concat()));
        fs::rename(self.folder.join("app"), self.folder.join(&folder))?;
        languages::write(&self.folder.join(&folder).join("text"))?;
        let url = |name: &str| self.url(&format!("{folder}/{name}"));
        let urls = |names: &[String]| names.iter().map(|name| url(name)).collect();
        Ok(App {
            script: url(split::SCRIPT),
            wasm: url(split::WASM),
            text_folder: url("text"),
            linker: Some(url(split::LINKER)),
            parts: parts.iter().map(|(part, names)| (part.clone(), urls(names))).collect(),
            files: urls(&names),
        })
    }

    fn head(&self, route: Route, app: &App, style: &str) -> Outcome<String> {
        let App { script, wasm, .. } = app;
        let boot_script = without_comments(&BOOT_SCRIPTS.concat());
        let mut head = String::new();
        if self.is_release {
            let [boot, style] =
                [&boot_script, style].map(|text| STANDARD.encode(Sha256::digest(text)));
            let policy = format!(
                "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{boot}'; style-src 'sha256-{style}'; object-src 'none'; base-uri 'none'; form-action 'none'"
            );
            head += &format!(
                r#"<meta http-equiv="Content-Security-Policy" content="{policy}"><meta name="build" content="{{{{build}}}}">"#
            );
        }
        for name in self.names_in("engines")? {
            let (url, bytes) =
                (self.engine_url(&name)?, self.read(&format!("engines/{name}"))?.len());
            head += &format!(r#"<meta name="engine:{name}" content="{url}" data-bytes="{bytes}">"#);
        }
        let parts = routes::part(route).and_then(|part| app.parts.get(&part)).into_iter().flatten();
        head += &languages::meta(&app.text_folder);
        let others = app.linker.iter().chain(parts).cloned().collect::<Vec<_>>().join(" ");
        head += &format!(
            r#"<meta name="app-script" content="{script}"><meta name="app-wasm" content="{wasm}">
<meta name="app-parts" content="{others}">
<style>{style}</style>
<script>{boot_script}</script>"#
        );
        Ok(head)
    }

    fn finish(&self) -> Outcome<()> {
        self.place_worker()?;
        let (app, style) = (self.place_app()?, without_comments(&stylesheet()?));

        let template = String::from_utf8(self.read("index.html")?)?;
        let (before, after) = template
            .split_once(r#"<meta name="post-build" />"#)
            .ok_or("index.html has no post-build marker")?;

        let files = routes::all().map(|route| (route, format!(".{}/index.html", route.path())));
        let mut pages = Vec::new();
        let mut whole_build = [self.read("icon.svg")?, self.read("manifest.webmanifest")?].concat();
        for (route, file) in files.chain([(Route::NotFound, "404.html".to_owned())]) {
            let page = [before, &self.head(route, &app, &style)?, after]
                .concat()
                .replace("{{first-paint}}", &first_paint::html(route, &self.base))
                .replace("{{title}}", &routes::title(route))
                .replace("{{origin}}", &env::var("SITE_ORIGIN").unwrap_or_default())
                .replace("{{base}}", &self.base);
            let page = languages::fill_in(&page)?;
            // The pages name every other file by its hash.
            whole_build.extend(page.bytes());
            pages.push((file, page));
        }
        let id = short_hash(&whole_build);
        for (file, page) in pages {
            self.write(&file, &page.replace("{{build}}", &id))?;
        }
        if self.is_release { self.write_service_worker(&id, &app.files) } else { Ok(()) }
    }

    fn write_service_worker(&self, id: &str, hashed: &[String]) -> Outcome<()> {
        let plain = ["", "connect-four/", "2048/", "404.html", "icon.svg", "manifest.webmanifest"];
        let engines = self
            .names_in("engines")?
            .iter()
            .map(|name| self.engine_url(name))
            .collect::<Outcome<Vec<_>>>()?;
        let build = serde_json::json!({
            "id": id,
            "base": self.base,
            "hashed": hashed,
            "plain": plain.map(|name| self.url(name)),
            "engines": engines,
        });
        self.write(
            "service-worker.js",
            &format!("self.build = {build};\n{}", include_str!("service-worker.js")),
        )
    }
}

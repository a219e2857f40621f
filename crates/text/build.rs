//! Compiles the catalogues in `locales`.

#[path = "src/compile.rs"]
mod compile;
#[path = "src/syntax.rs"]
mod syntax;

use compile::Message;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

type BuildResult<T> = Result<T, Box<dyn Error>>;

const LOCALES: &str = "locales";
/// `crates/site` brings this file up to date before each of Trunk's builds.
const MESSAGE_KEYS: &str = "../../work/message-keys.txt";
const ENGLISH: &str = "en.ftl";

fn main() -> ExitCode {
    let watched = if cfg!(feature = "watch-keys-only") { MESSAGE_KEYS } else { LOCALES };
    println!("cargo::rerun-if-changed={watched}");
    match write_catalogues() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

/// The catalogues other than English, in the order of their tags.
fn translations() -> BuildResult<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(LOCALES)?.map(|entry| Ok(entry?.path())).collect::<BuildResult<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "ftl") && !path.ends_with(ENGLISH));
    paths.sort();
    Ok(paths)
}

fn read(path: &Path) -> BuildResult<Vec<Message>> {
    let messages = compile::parse(&fs::read_to_string(path)?);
    Ok(messages.map_err(|cause| format!("{}: {cause}", path.display()))?)
}

fn write_catalogues() -> BuildResult<()> {
    let english = read(&Path::new(LOCALES).join(ENGLISH))?;
    let (later, first): (Vec<_>, Vec<_>) = english.iter().partition(|message| message.is_later);
    let sections = [first, later];

    let mut catalogues = String::from("pub const CATALOGUES: &[Catalogue] = &[\n");
    catalogues += &catalogue("en", &english, &sections)?;
    for path in translations()? {
        // Weblate writes `pt-BR` as `pt_BR`.
        let language = path.file_stem().unwrap_or_default().to_string_lossy().replace('_', "-");
        catalogues += &catalogue(&language, &read(&path)?, &sections)?;
    }
    let keys: Vec<_> = sections[0].iter().map(|message| &message.key).collect();
    write!(catalogues, "];\npub const FIRST_KEYS: &[&str] = &{keys:?};")?;

    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("catalogues.rs"), catalogues)?;
    Ok(fs::write(folder.join("messages.rs"), message_types(&sections)?)?)
}

/// Generates one language's `Catalogue`.
fn catalogue(
    language: &str,
    own: &[Message],
    sections: &[Vec<&Message>; 2],
) -> BuildResult<String> {
    let mut texts = [String::new(), String::new()];
    for (text, section) in texts.iter_mut().zip(sections) {
        for english in section {
            let line = english.in_language(language, own).flatten(&english.arguments());
            writeln!(text, "{}", line.map_err(|cause| format!("{language}: {cause}"))?)?;
        }
    }
    Ok(format!("Catalogue {{ language: {language:?}, sections: {texts:?} }},\n"))
}

/// Generates a struct for each message, so that the compiler checks keys and arguments, and finds
/// unused ones.
fn message_types(sections: &[Vec<&Message>; 2]) -> BuildResult<String> {
    let mut code = String::new();
    for (function, messages) in ["first_words", "later_words"].into_iter().zip(sections) {
        for (line, message) in messages.iter().enumerate() {
            // Only index.html uses these.
            if message.key.starts_with("boot-") {
                continue;
            }
            let name = message.key.replace('-', "_");
            let names = message.arguments();
            let each = |write: fn(String) -> String| {
                names.iter().map(|name| write(name.replace('-', "_"))).collect::<String>()
            };
            let fields = each(|name| format!("pub r#{name}: Argument<'a>, "));
            let values = each(|name| format!("self.r#{name}, "));
            let lifetime = if names.is_empty() { "" } else { "<'a>" };
            let elided = lifetime.replace('a', "_");
            writeln!(
                code,
                "pub struct {name}{lifetime} {{ {fields} }}
                 impl {name}{elided} {{
                     #[inline(always)]
                     pub fn words(self) -> String {{ {function}({line}, &[{values}]) }}
                 }}"
            )?;
        }
    }
    Ok(code)
}

//! Splits the page's wasm into the parts that `split_off!` marks, and optimises each.
//!
//! This has to come between the compiler and wasm-bindgen, where Trunk has no hook. So it starts
//! again from the compiler's output, and replaces what Trunk made of it.

use crate::bundle::{Needs, bundle};
use crate::trim::trim;
use crate::{BuildResult, import_names, minify, sections};
use fourfold_text::Section;
use std::path::Path;
use std::process::Command;
use std::{env, fs};
use wasm_split_cli_support::{Options, transform};

pub const SCRIPT: &str = "app.js";
pub const WASM: &str = "app_bg.wasm";
pub const LINKER: &str = "parts.js";

/// The options for `wasm-opt`. Merging similar functions makes the file smaller but its gzip larger,
/// and functions with like names gzip well together.
const WASM_OPT: [&str; 6] = [
    "-Oz",
    "--skip-pass=merge-similar-functions",
    "--reorder-functions-by-name",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--strip-producers",
];

fn run(command: &mut Command) -> BuildResult<()> {
    let program = command.get_program().to_string_lossy().into_owned();
    match command.output() {
        Ok(output) if output.status.success() => Ok(()),
        Ok(output) => {
            Err(format!("{program} failed: {}", String::from_utf8_lossy(&output.stderr)).into())
        }
        Err(_) => {
            Err(format!("a release build needs {program} on PATH. scripts/build installs it")
                .into())
        }
    }
}

/// Splits the page's wasm into `folder`, and gives the names of the files that each part needs.
pub fn split(folder: &Path) -> BuildResult<Needs> {
    // This program is target/debug/fourfold-site.
    let compiled = env::current_exe()?.with_file_name("../wasm32-unknown-unknown/page/app.wasm");
    let input = fs::read(&compiled).map_err(|error| format!("{}: {error}", compiled.display()))?;
    let input = trim(&input)?;
    let (main, linker, script) =
        (folder.join("app.wasm"), format!("./{LINKER}"), format!("./{SCRIPT}"));
    let mut options = Options::new(&input);
    (options.output_dir, options.main_out_path) = (folder, &main);
    (options.link_name, options.main_module) = (&linker, &script);
    let parts = transform(options)?;

    let with_endings = |(part, stems): (String, Vec<String>)| {
        (part, stems.into_iter().map(|stem| stem + ".wasm").collect())
    };
    let mut needs: Needs = parts.prefetch_map.into_iter().map(with_endings).collect();
    let opening_parts = needs.iter().filter(|(part, _)| Section::of_part(part) == Section::First);
    let opening_files = opening_parts.flat_map(|(_, files)| files).map(|file| folder.join(file));
    let opening_files: Result<Vec<_>, _> =
        opening_files.chain([main.clone()]).map(fs::read).collect();
    sections::check(&input, &opening_files?)?;

    let flags = ["--target=web", "--keep-lld-exports", "--no-typescript", "--out-dir"];
    run(Command::new("wasm-bindgen").args(flags).arg(folder).arg(&main))?;
    fs::remove_file(main)?;
    // `scripts/bench weights-long` sorts the functions by their names.
    let names =
        if env::var_os("FOURFOLD_KEEP_NAMES").is_some() { "--debuginfo" } else { "--strip-debug" };
    for file in parts.split_modules.iter().chain([&folder.join(WASM)]) {
        run(Command::new("wasm-opt").args(WASM_OPT).arg(names).arg(file).arg("-o").arg(file))?;
    }
    let (wasm_path, script_path) = (folder.join(WASM), folder.join(SCRIPT));
    let (wasm, script) =
        import_names::renumber(&fs::read(&wasm_path)?, &fs::read_to_string(&script_path)?)?;
    fs::write(wasm_path, wasm)?;
    fs::write(script_path, script)?;

    let places = serde_json::to_string(&bundle(folder, &mut needs)?)?;
    let start = include_str!("../js/parts-start.js");
    let own_fetch = format!("{start}const fetch = fourfold.pieceFetcher({places});\n");
    for (name, preamble) in [(SCRIPT, ""), (LINKER, &own_fetch)] {
        let source = preamble.to_owned() + &fs::read_to_string(folder.join(name))?;
        fs::write(folder.join(name), minify::script(&source)?)?;
    }
    Ok(needs)
}

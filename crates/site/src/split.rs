//! Splits the page's wasm into the parts that `split_off!` marks, and optimises each.
//!
//! This has to come between the compiler and wasm-bindgen, where Trunk has no hook. So it starts
//! again from the compiler's output, and replaces what Trunk made of it.

use crate::reorder::named_by_likeness;
use crate::trim::{trim, trim_script};
use crate::{BuildResult, import_names, minify, sections};
use fourfold_text::Section;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;
use std::{env, fs};
use wasm_split_cli_support::{Options, transform};

pub const SCRIPT: &str = "app.js";
pub const WASM: &str = "app_bg.wasm";
pub const LINKER: &str = "parts.js";

/// The files that each part needs.
pub type Needs = BTreeMap<String, BTreeSet<String>>;

/// The two passes that are skipped make a file smaller but its gzip larger. Inlining the smallest
/// functions costs no bytes, and spares the start-up their compiling.
const OPTIMISE: [&str; 4] = [
    "-Oz",
    "--skip-pass=merge-similar-functions",
    "--skip-pass=local-cse",
    "--always-inline-max-function-size=6",
];

fn wasm_opt(file: &Path, passes: &[&str]) -> BuildResult<()> {
    let always = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--strip-producers"];
    run(Command::new("wasm-opt").args(passes).args(always).arg(file).arg("-o").arg(file))
}

/// Optimises a file for size, and one that an opening page fetches also for gzip.
fn optimise(file: &Path, is_opening: bool) -> BuildResult<()> {
    // For a profile, and for `scripts/bench weights-long`.
    if env::var_os("FOURFOLD_KEEP_NAMES").is_some() {
        return wasm_opt(
            file,
            &[&OPTIMISE[..], &["--debuginfo", "--one-caller-inline-max-function-size=0"]].concat(),
        );
    }
    wasm_opt(file, &[&OPTIMISE[..], &["--strip-debug"]].concat())?;
    if is_opening {
        wasm_opt(file, &[&["--flatten", "--rereloop"], &OPTIMISE[..], &OPTIMISE[..1]].concat())?;
        fs::write(file, named_by_likeness(&fs::read(file)?)?)?;
        wasm_opt(file, &["--reorder-functions-by-name"])?;
    }
    Ok(())
}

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
    let needs: Needs = parts.prefetch_map.into_iter().map(with_endings).collect();
    let opening_parts = needs.iter().filter(|(part, _)| Section::of_part(part) == Section::First);
    let opening_files: Vec<_> =
        opening_parts.flat_map(|(_, files)| files).map(|file| folder.join(file)).collect();
    let opening_code: Result<Vec<_>, _> =
        opening_files.iter().chain([&main]).map(fs::read).collect();
    sections::check(&input, &opening_code?)?;

    let flags = ["--target=web", "--keep-lld-exports", "--no-typescript", "--out-dir"];
    run(Command::new("wasm-bindgen").args(flags).arg(folder).arg(&main))?;
    fs::remove_file(main)?;
    optimise(&folder.join(WASM), true)?;
    for file in &parts.split_modules {
        optimise(file, opening_files.contains(file))?;
    }

    let (wasm_path, script_path) = (folder.join(WASM), folder.join(SCRIPT));
    let (wasm, script) =
        import_names::renumber(&fs::read(&wasm_path)?, &fs::read_to_string(&script_path)?)?;
    fs::write(wasm_path, wasm)?;
    fs::write(script_path, trim_script(&script))?;

    // The loader's own `fetch` would wait for ever on a stalled file, and need the host's wasm type.
    for (name, preamble) in [(SCRIPT, ""), (LINKER, "const fetch = fourfold.downloadPart;\n")] {
        let source = preamble.to_owned() + &fs::read_to_string(folder.join(name))?;
        fs::write(folder.join(name), minify::script(&source)?)?;
    }
    Ok(needs)
}

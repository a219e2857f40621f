//! Runs the step for the stage that `Trunk.toml` names.

use std::process::ExitCode;

fn main() -> ExitCode {
    let outcome = match std::env::args().nth(1).as_deref() {
        Some("pre-build") => fourfold_site::note_message_keys(),
        Some("post-build") => fourfold_site::finish(),
        _ => Err("Trunk runs this program, with `pre-build` or `post-build`".into()),
    };
    outcome.map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("fourfold-site: {error}");
        ExitCode::FAILURE
    })
}

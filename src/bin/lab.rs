//! The native tool. It holds its own copy of the site's data files, so that it runs anywhere.

use fourfold_lab::ShippedData;
use std::process::ExitCode;

fn main() -> ExitCode {
    fourfold_lab::run(
        std::env::args_os(),
        ShippedData {
            book: include_bytes!("../../public/engines/connect-four.book"),
            weights: include_bytes!("../../public/engines/2048.weights"),
            coach: include_bytes!("../../public/engines/2048.coach"),
        },
    )
}

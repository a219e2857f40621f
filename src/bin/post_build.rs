fn main() -> std::process::ExitCode {
    fourfold::run_post_build()
}

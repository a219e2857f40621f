fn main() -> std::process::ExitCode {
    fourfold::run_lab()
}

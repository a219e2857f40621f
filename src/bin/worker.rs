fn main() {
    fourfold::run_worker();
}

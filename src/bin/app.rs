fn main() {
    fourfold::run_page();
}

//! Links that were cut short, mistyped or made up.

use super::harness::Tab;
use fourfold_study::screen::Kind;

const DISCS: &str = "/connect-four/analysis#moves=3324&size=5x4";
const TILES: &str = "/2048/analysis#seed=7&moves=LURD";
const NONSENSE: [&str; 6] = ["x", "é", "-1", "%", "-", "99999999999999999999999"];

#[track_caller]
fn assert_refused(address: &str, message: &str) {
    let tab = Tab::open(address);
    assert!(tab.words().contains(message), "{address}: {}", tab.words());
    assert_eq!((tab.screen().kind, tab.labels().len()), (Kind::Message, 1), "{address}");
}

#[test]
fn branches_and_places_that_do_not_fit_their_game_are_refused() {
    let shapes = ["", "0-5-1", "1-1-1", "0-1-", "0-1", "0-1-8", "0-1-1a1", "0-4-3.3.3", "0-1-1_"];
    let tiles = ["0-1-Lz1", "0-1-Df3", "0-1-Df0", "0-1-Dfz", "0-1-Df", "0-1-Déé"];
    for game in [DISCS, TILES] {
        let branches = [&shapes[..], &tiles, &NONSENSE].concat().into_iter();
        let places =
            ["", "0-5", "1-0", "3", "0--1", "0-1-1", "0-1&at=0-2"].into_iter().chain(NONSENSE);
        let pairs = branches.map(|it| format!("branches={it}"));
        for pair in pairs.chain(places.map(|it| format!("at={it}"))) {
            assert_refused(&format!("{game}&{pair}"), "Its branches do not fit its game.");
        }
    }
}

#[test]
fn a_drawing_that_fits_no_board_is_refused() {
    let cells = |count: usize, kind: &str| format!(".{kind}").repeat(count);
    let drawings = [
        "0.0".to_owned(),
        "4.1".to_owned(),
        format!("0.1{}", cells(16, "0")),
        format!("4.1{}", cells(17, "0")),
        format!("4.1{}", cells(16, "200")),
        format!("5.1{}", cells(20, "18")),
        format!("1.1{}", cells(300, "0")),
        format!("4.1{}", cells(4 * 260, "0")),
    ];
    for game in [DISCS, TILES] {
        for drawing in drawings.iter().map(String::as_str).chain(NONSENSE) {
            assert_refused(&format!("{game}&edit={drawing}"), "Its drawing does not fit a board.");
        }
    }
}

#[test]
fn a_drawing_begun_by_no_known_side_is_begun_by_red() {
    let tab = Tab::open(&format!("{DISCS}&edit=5.9{}", ".0".repeat(20)));
    tab.assert_says("Red to move.");
}

#[test]
fn play_on_falls_back_on_its_usual_choices_and_on_the_viewer_when_the_game_is_over() {
    for value in NONSENSE.into_iter().chain(["0", "100", "4096", "128&play=256"]) {
        Tab::open(&format!("{TILES}&play={value}")).assert_says("Make a 128 from here");
        let mut tab = Tab::open(&format!("{DISCS}&play={value}"));
        tab.press("Start");
        assert!(tab.address().ends_with("&vs=perfect&computer=yellow"), "{}", tab.address());
    }
    Tab::open("/connect-four/analysis#moves=1212121&play=").assert_says("Red has won.");
}

#[test]
fn an_unknown_stage_lesson_or_part_says_what_there_is() {
    for value in NONSENSE.into_iter().chain([
        "",
        "0",
        "7",
        "257",
        "32768",
        "2048&formation=x",
        "256&formation=snake",
        "1&road=2&part=2&lesson=a",
    ]) {
        assert_refused(&format!("/learn#road={value}"), "It has 256, 512 and 1024, and from 2048");
    }
    for value in NONSENSE.into_iter().chain(["", "0", "7", "257"]) {
        assert_refused(&format!("/learn#lesson=four&part={value}"), "They go from 1 to ");
        assert_refused(&format!("/learn#lesson={value}"), "a lesson that does not exist.");
    }
}

#[test]
fn a_link_with_no_game_or_an_illegal_one_says_so() {
    assert_refused("/2048/review", "Choose Review in a game");
    assert_refused("/connect-four/replay#moves=1111111", "This link cannot be opened.");
    Tab::open("/2048/review#seed=7").assert_says("This game has no moves yet");
}

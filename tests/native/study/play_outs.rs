//! Playing on from a position: in the viewer, and on the Road to 2048.

use super::harness::{Browser, Tab};
use fourfold_play::controller::Input;
use fourfold_saves::record::decode;
use fourfold_twenty48::lessons::play_out::UnfinishedTry;

const BOARD: &str = "/2048/analysis#board=64,64,0,0,0,0,0,0,0,0,0,0,0,0,0,0&seed=1";

fn road_rates(browser: &Browser) -> Vec<String> {
    let sections = browser.learn().into_iter().flat_map(|path| path.sections);
    let road = sections.filter(|section| section.title == "Road to 2048");
    road.flat_map(|it| it.steps).map(|it| format!("{} {}", it.title, it.detail)).collect()
}

/// Takes the stage from 256 up again one move from its goal, and makes that move.
fn make_the_512(browser: &Browser) -> Tab {
    let cells = r#"{"version":1,"value":[0,0,0,0,0,0,0,0,0,0,0,0,256,256,0,0]}"#;
    let last_board: UnfinishedTry = decode("road-256", cells).unwrap();
    browser.change(|store| store.write("road-256", &last_board));
    let mut tab = browser.open("/learn#road=256");
    tab.play("L");
    tab
}

#[test]
fn a_reload_in_play_on_keeps_the_goal_the_board_and_the_tries() {
    let mut tab = Tab::open(BOARD);
    tab.press_each(&["Play on", "256"]);
    tab.play("D");
    tab.press("Give up");
    tab.play("LD");
    let board = tab.board();
    tab.reload();
    assert_eq!(tab.board(), board);
    tab.assert_says("Make a 256 from here | You have made it in 0 of 1 try: 0%.");

    tab.press("128");
    tab.play("L");
    tab.assert_says("You made the 128! | You have made it in 1 of 1 try: 100%.");
    tab.press("Back to the analysis");
    assert_eq!(tab.board(), Tab::open(BOARD).board());
}

#[test]
fn play_on_outlives_a_reload_on_an_oblong_board_and_offers_only_tiles_that_fit() {
    let mut tab = Tab::open("/2048/analysis#board=16,0,0,0,2,0&size=2x3&seed=1");
    tab.press("Play on");
    tab.play("R");
    let board = tab.board();
    tab.reload();
    assert_eq!(tab.board(), board);
    tab.assert_says("Make a 32 from here");
    tab.press("128");
    tab.assert_says("Make a 128 from here");
}

#[test]
fn play_on_in_connect_four_outlives_a_reload_and_starts_the_chosen_game() {
    let mut tab = Tab::open("/connect-four/analysis#moves=4453&at=0-3");
    tab.press("Play on");
    tab.reload();
    tab.press_each(&["Red", "Casual", "Start"]);
    assert_eq!(tab.address(), "/connect-four#moves=445&vs=casual&computer=yellow");
    tab.back();
    tab.press("Back to the analysis");
    assert_eq!(tab.moves(), "4453");
}

#[test]
fn a_hint_is_for_one_board_only() {
    let mut tab = Tab::open("/learn#road=512");
    tab.press("Hint");
    tab.assert_says("joins two 2s");
    tab.play("U");
    assert!(!tab.words().contains("joins"), "{}", tab.words());
}

#[test]
fn each_stage_of_the_road_has_its_own_rate_which_an_export_carries() {
    let browser = Browser::default();
    let mut tab = make_the_512(&browser);
    tab.assert_says("You made the 512!");
    tab.press("Try again");
    for (stage, misses) in [(256, 2), (1024, 1)] {
        tab.go(&format!("/learn#road={stage}"));
        for _ in 0..misses {
            tab.play("U");
            tab.press("Give up");
        }
    }
    let rates = [
        "From 256 to 512 33%: 1 of 3",
        "From 512 to 1024 ",
        "From 1024 to 2048 0%: 0 of 1",
        "On to 32768 ",
    ];
    assert_eq!(road_rates(&browser), rates);

    let (elsewhere, export) = (Browser::default(), browser.export());
    elsewhere.import(&export);
    elsewhere.import(&export);
    assert_eq!(road_rates(&elsewhere), rates);
    make_the_512(&elsewhere);
    elsewhere.import(&export);
    assert_eq!(road_rates(&elsewhere)[0], "From 256 to 512 50%: 2 of 4");
}

#[test]
fn a_try_given_up_by_mistake_can_be_brought_back_and_is_no_miss() {
    let mut tab = Tab::open("/learn#road=256");
    tab.play("UR");
    let board = tab.board();
    tab.press_each(&["Give up", "Bring back that try"]);
    tab.reload();
    assert_eq!((tab.board(), &*road_rates(&tab.browser)[0]), (board, "From 256 to 512 "));
}

#[test]
fn a_try_with_a_hint_is_a_miss_even_after_a_reload() {
    let mut tab = Tab::open(BOARD);
    tab.press_each(&["Play on", "Hint"]);
    tab.reload();
    tab.play("L");
    tab.assert_says("You made the 128! | You have made it in 0 of 1 try: 0%. With a hint,");
    tab.press_each(&["Try again", "Hint", "Give up", "Bring back that try"]);
    tab.play("L");
    tab.press("Try again");
    tab.play("L");
    tab.assert_says("You have made it in 1 of 3 tries");
}

#[test]
fn a_second_tab_shares_the_try_and_cannot_play_it_over() {
    let browser = Browser::default();
    let mut first = browser.open(&format!("{BOARD}&play=128"));
    first.play("D");
    let mut second = browser.open(&first.address());
    first.play("U");
    second.send(Input::SettingsChanged);
    assert_eq!(second.board(), first.board());
    first.press("Give up");
    second.play("D");
    first.send(Input::SettingsChanged);
    assert_eq!(second.board(), first.board());
    assert_eq!(second.board().iter().filter(|cell| *cell != "empty").count(), 3);
    assert!(!first.has("Bring back that try"));
    second.assert_says("0 of 1 try");
}

#[test]
fn a_try_that_the_first_version_began_goes_on_and_has_no_review() {
    let tab = make_the_512(&Browser::default());
    assert!(tab.has("Try again") && !tab.has("Review"));
}

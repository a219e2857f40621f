//! Drawing a position.

use super::harness::Tab;

const GAME: &str = "/connect-four/analysis#moves=3324&size=5x4";

/// The editor, with a red disc added to [`GAME`].
fn drawing() -> Tab {
    let mut tab = Tab::open(GAME);
    tab.press_each(&["Edit", "Column 1, row 1: empty"]);
    tab
}

#[test]
fn a_drawing_outlives_a_reload_and_back_but_not_cancel() {
    let mut tab = drawing();
    tab.reload();
    assert!(tab.has("Column 1, row 1: red"));
    tab.back();
    assert_eq!(tab.address(), GAME);
    tab.press("Edit");
    assert!(tab.has("Column 1, row 1: red"));
    tab.press("Cancel");
    assert_eq!(tab.moves(), "3324");
    tab.press("Edit");
    assert!(tab.has("Column 1, row 1: empty"));
}

#[test]
fn an_impossible_drawing_says_why_and_cannot_be_analysed() {
    let mut tab = drawing();
    tab.assert_says("Yellow to move");
    tab.press_each(&["Yellow", "Column 5, row 3: empty"]);
    tab.assert_says("column 5");
    assert!(!tab.has("Analyse"));
    tab.press("Column 5, row 3: yellow");
    assert!(tab.has("Analyse"));
}

#[test]
fn clearing_and_a_change_of_size_can_be_taken_back() {
    for button in ["Clear", "7×6"] {
        let mut tab = drawing();
        let drawn = tab.board();
        tab.press(button);
        assert!(tab.board().iter().all(|cell| cell.ends_with("empty")));
        tab.press("Bring back");
        assert_eq!(tab.board(), drawn);
    }
}

#[test]
fn bring_back_swaps_a_drawn_position_and_its_further_moves_with_the_game_before() {
    let mut tab = Tab::open(&format!("{GAME}&branches=0-1-5"));
    tab.press_each(&["Edit", "Clear", "Column 1, row 1: empty"]);
    tab.reload();
    tab.press("Analyse");
    tab.play("22");
    assert_eq!((tab.moves(), tab.branches()), ("122".into(), vec![]));
    tab.press("Bring back");
    assert_eq!((tab.moves(), tab.branches()), ("3324".into(), vec!["From move 2: 5".into()]));
    tab.press("Bring back");
    tab.reload();
    assert_eq!(tab.moves(), "122");
}

#[test]
fn a_drawn_2048_board_can_be_brought_back_after_another_takes_its_place() {
    let mut tab = Tab::open("/2048/analysis");
    let corner = "Row 1, column 1: empty";
    tab.press_each(&["Edit", "Clear", "64", corner, "Analyse"]);
    let first = tab.board();
    assert_eq!(first[0], "64");
    tab.press_each(&["Edit", "Clear", "8", corner, "Analyse", "Bring back"]);
    assert_eq!(tab.board(), first);
}

#[test]
fn a_replay_that_is_brought_back_on_the_analysis_board_grows_like_any_game_there() {
    let mut tab = Tab::open(&GAME.replace("analysis", "replay"));
    tab.press_each(&["Edit", "Clear", "Analyse", "Bring back"]);
    tab.play("1");
    assert_eq!((tab.moves(), tab.branches()), ("33241".into(), vec![]));
}

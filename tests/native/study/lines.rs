//! Moves that are tried in the viewer, and all the ways in which they might be lost.

use super::harness::Tab;
use fourfold_study::tree::MAX_BRANCHES;

/// A small board, whose positions the engine solves at once.
const GAME: &str = "moves=3324&size=5x4";

fn open(page: &str) -> Tab {
    Tab::open(&format!("/connect-four/{page}#{GAME}"))
}

/// Steps until the address can no longer keep up.
fn outrun_the_address(tab: &mut Tab) {
    (0..20).for_each(|_| tab.press_each(&["Previous", "Next"]));
}

#[test]
fn a_branch_keeps_the_main_line_and_a_known_move_is_followed() {
    let mut tab = open("analysis");
    tab.play("5");
    tab.press("Move 1: 3");
    tab.play("321");
    tab.press("Move 2: 3");
    tab.play("15");
    assert_eq!(tab.branches(), ["From move 4: 1", "From move 3: 1 · 5"]);
    assert!(tab.address().ends_with("&branches=0-3-1_0-2-1.5&at=2-4"), "{}", tab.address());
    tab.press_each(&["Start", "End"]);
    assert_eq!(tab.moves(), "33245");
}

#[test]
fn a_move_tried_in_a_replay_leaves_the_game_as_it_was_played() {
    let mut tab = open("replay");
    tab.play("5");
    assert_eq!((tab.moves(), tab.branches()), ("33245".into(), vec!["From move 5: 5".into()]));
    tab.press("Back to the game");
    assert_eq!(tab.moves(), "3324");
}

#[test]
fn tried_moves_outlive_a_reload_every_change_of_layer_and_back() {
    for address in [format!("/connect-four/replay#{GAME}"), "/2048/replay#seed=7&moves=LURD".into()]
    {
        let mut tab = Tab::open(&address);
        tab.press("Previous");
        tab.play("15UL");
        let shown = |tab: &Tab| (tab.branches(), tab.board());
        let tried = shown(&tab);
        assert_eq!(tried.0.len(), 1);
        tab.reload();
        assert_eq!(shown(&tab), tried);
        tab.press_each(&["Review", "Analysis"]);
        tab.press(&tried.0[0]);
        assert_eq!(shown(&tab), tried);
        tab.press("Analysis");
        assert_eq!(shown(&tab), tried);
        (0..3).for_each(|_| tab.back());
        assert_eq!(shown(&tab), tried);
    }
}

#[test]
fn back_to_an_earlier_layer_brings_the_moves_tried_since() {
    let mut tab = open("replay");
    tab.press_each(&["Analysis", "Previous"]);
    tab.play("15");
    tab.back();
    tab.wait(0);
    tab.reload();
    assert_eq!(tab.branches(), ["From move 4: 1 · 5"]);
}

#[test]
fn back_to_an_earlier_layer_brings_the_moves_tried_past_the_end_of_the_game() {
    let mut tab = open("replay");
    tab.press("Analysis");
    tab.play("15");
    tab.back();
    assert_eq!((tab.moves(), tab.branches()), ("3324".into(), vec!["From move 5: 1 · 5".into()]));
}

#[test]
fn another_game_gets_none_of_the_moves_of_the_one_before() {
    let mut tab = open("analysis");
    tab.play("1");
    tab.go("/connect-four/analysis#moves=33&size=5x4");
    assert_eq!((tab.moves(), tab.branches()), ("33".into(), vec![]));
}

#[test]
fn a_move_then_review_then_back_loses_nothing_however_quick() {
    let mut tab = open("analysis");
    outrun_the_address(&mut tab);
    tab.play("1");
    tab.press("Review");
    assert!(tab.address().starts_with("/connect-four/review#moves=33241"));
    tab.back();
    assert_eq!(tab.moves(), "33241");
}

#[test]
fn a_move_that_the_address_had_no_time_for_is_there_after_another_page_and_back() {
    let mut tab = open("analysis");
    outrun_the_address(&mut tab);
    tab.play("1");
    assert!(!tab.address().contains("33241"));
    tab.go("/games");
    tab.back();
    tab.wait(0);
    tab.reload();
    assert_eq!(tab.moves(), "33241");
}

#[test]
fn promoting_loses_no_move_and_deleting_only_those_that_follow() {
    let link = format!("/connect-four/analysis#{GAME}&branches=0-2-1.1_1-3-5&at=2-4");
    let mut tab = Tab::open(&link);
    tab.press("Make this the main line");
    assert_eq!(tab.moves(), "3315");
    assert_eq!(tab.branches(), ["From move 3: 2 · 4", "From move 4: 1"]);

    let mut tab = Tab::open(&link);
    tab.press("Delete from this move");
    assert_eq!(tab.branches(), ["From move 3: 1 · 1"]);
    tab.press("Delete from this move");
    assert_eq!((tab.moves(), tab.branches()), ("3324".into(), vec![]));
}

#[test]
fn bring_back_restores_deleted_moves_and_keeps_those_made_since() {
    let mut tab = open("analysis");
    tab.press_each(&["Previous", "Delete from this move"]);
    assert_eq!(tab.moves(), "33");
    tab.play("15");
    tab.press("Bring back");
    assert!(!tab.has("Bring back"));
    tab.reload();
    assert_eq!((tab.moves(), tab.branches()), ("3324".into(), vec!["From move 3: 1 · 5".into()]));
}

#[test]
fn a_shared_link_has_the_branches_but_does_not_call_the_game_its_readers_own() {
    let mut tab = Tab::open(&format!("/connect-four/replay#{GAME}&me=red"));
    tab.play("1");
    tab.press("Share");
    assert_eq!(tab.address(), format!("{}&me=red", tab.shared[0]));
}

#[test]
fn the_limit_on_branches_is_named_when_it_is_met_and_the_link_still_opens() {
    let branches = vec!["0-0-1"; MAX_BRANCHES - 1].join("_");
    let mut tab = Tab::open(&format!("/connect-four/analysis#{GAME}&branches={branches}&at=0-1"));
    tab.play("1");
    assert_eq!(tab.alert, None);
    tab.press("Previous");
    tab.play("2");
    let limit = "A game can have at most 2,000 branches. Delete one to make room.";
    assert_eq!(tab.alert.as_deref(), Some(limit));
    tab.reload();
    assert_eq!(tab.branches().len(), MAX_BRANCHES);

    tab.press_each(&["From move 2: 1", "Delete from this move"]);
    tab.play("2");
    assert_eq!((tab.moves(), tab.alert), ("32".into(), None));
}

#[test]
fn a_move_past_the_end_of_a_2048_game_does_not_foretell_its_tile() {
    let real = Tab::open("/2048/replay#seed=7&moves=LURDL").board();
    let mut tab = Tab::open("/2048/analysis#seed=7&moves=LURD");
    tab.is_engine_held = true;
    let is_real = |_: &_| {
        tab.play("L");
        let board = tab.board();
        tab.press("Delete from this move");
        board == real
    };
    assert!((0..100).filter(is_real).count() < 25);
}

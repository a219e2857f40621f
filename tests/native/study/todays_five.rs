//! The day's round of practice.

use super::drills::add_drills;
use super::harness::{Browser, Tab};
use fourfold_core::calendar::DAY_MS;
use fourfold_play::board::Cue;

fn with_drills(count: usize) -> Browser {
    let browser = Browser::default();
    add_drills(&browser, count);
    browser
}

fn go_on(tab: &mut Tab) {
    tab.press(if tab.has("Finish") { "Finish" } else { "Next" });
}

/// Has every answer shown, and gives each task's game and heading.
fn go_through(tab: &mut Tab) -> Vec<(&'static str, String)> {
    let mut tasks = Vec::new();
    while tab.has("Show answer") {
        tasks.push((tab.screen().slug, tab.screen().heading));
        assert!(tasks.len() <= 5, "{tasks:?}");
        tab.show_answers();
        go_on(tab);
    }
    tasks
}

#[test]
fn own_drills_come_first_and_puzzles_and_exercises_fill_the_round() {
    let browser = with_drills(2);
    browser.add_game("connect-four", "", "", "1212121");
    let tasks = go_through(&mut browser.open("/practice"));
    let sources = tasks.iter().map(|(_, heading)| match heading.split_once(": ").unwrap().1 {
        "From your own game" => "drill",
        "A puzzle" => "puzzle",
        _ => "lesson",
    });
    assert_eq!(sources.collect::<Vec<_>>(), ["drill", "drill", "lesson", "puzzle", "lesson"]);
}

#[test]
fn the_round_is_filled_only_from_the_games_that_are_played_or_from_all_for_a_newcomer() {
    let games_asked = |played: Option<(&str, &str, &str)>| {
        let browser = Browser::default();
        played.inspect(|(slug, setup, moves)| browser.add_game(slug, setup, "", moves));
        let tasks = go_through(&mut browser.open("/practice"));
        ["connect-four", "2048"].map(|slug| tasks.iter().filter(|task| task.0 == slug).count())
    };
    assert_eq!(games_asked(Some(("connect-four", "", "1212121"))), [5, 0]);
    assert_eq!(games_asked(Some(("2048", "seed=7", "LURD"))), [0, 5]);
    assert_eq!(games_asked(None), [4, 1]);
}

#[test]
fn the_round_ends_on_a_finish_that_lasts_all_day_and_names_no_backlog() {
    let mut tab = with_drills(35).open("/practice");
    for is_right in [true, false, true, true, false] {
        if !is_right {
            tab.answer("7");
            tab.press("Try again");
        }
        tab.answer("1");
        go_on(&mut tab);
    }
    let finish =
        "Done for today | You got 3 of 5 at the first try. There will be a new round tomorrow.";
    assert_eq!((&*tab.words(), &*tab.fanfares), (finish, &[Cue::Win][..]));
    tab.reload();
    assert_eq!((&*tab.words(), &*tab.fanfares), (finish, &[][..]));
    tab.wait(DAY_MS);
    tab.reload();
    tab.assert_says("1 of 5");
}

#[test]
fn a_reload_and_a_second_tab_have_the_same_task_even_after_new_drills() {
    let mut tab = Tab::open("/practice");
    tab.show_answers();
    tab.press("Next");
    let second = (tab.words(), tab.board());
    add_drills(&tab.browser, 5);
    tab.reload();
    for tab in [&tab.browser.open("/practice"), &tab] {
        assert_eq!((tab.words(), tab.board()), second);
    }
}

#[test]
fn a_reload_does_not_wipe_out_a_wrong_try() {
    let mut tab = with_drills(5).open("/practice");
    tab.answer("7");
    tab.reload();
    for _ in 0..5 {
        tab.answer("1");
        go_on(&mut tab);
    }
    tab.assert_says("You got 4 of 5");
}

#[test]
fn two_tabs_share_one_round_and_a_drill_answered_in_both_counts_once() {
    let browser = with_drills(5);
    let [mut one, mut other] = [(); 2].map(|()| browser.open("/practice"));
    for _ in 0..2 {
        one.answer("1");
        one.press("Next");
    }
    other.answer("1");
    other.assert_says("This drill comes back in 1 day.");
    other.press("Next");
    other.assert_says("3 of 5");
}

#[test]
fn a_round_that_runs_past_midnight_is_finished_and_then_offers_the_new_days() {
    let mut tab = with_drills(5).open("/practice");
    tab.wait(DAY_MS / 2);
    assert_eq!(go_through(&mut tab).len(), 5);
    assert_eq!(tab.words(), "Round finished | You got 0 of 5 at the first try.");
    tab.press("Today’s practice");
    assert_eq!(go_through(&mut tab).len(), 5);
    tab.assert_says("Done for today");
}

#[test]
fn yesterdays_tab_does_not_overwrite_todays_round() {
    let browser = with_drills(10);
    let mut yesterday = browser.open("/practice");
    yesterday.wait(DAY_MS);
    let mut today = browser.open("/practice");
    today.answer("1");
    go_through(&mut yesterday);
    today.reload();
    today.assert_says("2 of 5");
}

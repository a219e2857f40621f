//! The opening explorer.

use super::harness::{Browser, Tab};

const AS_RED: &str = "vs=casual&computer=yellow";
const AS_YELLOW: &str = "vs=casual&computer=red";

/// Each game is its setup, who played it, and its moves.
fn with_games(games: &[(&str, &str, &str)]) -> Browser {
    let browser = Browser::default();
    games
        .iter()
        .for_each(|(setup, who, moves)| browser.add_game("connect-four", setup, who, moves));
    browser
}

fn after(browser: &Browser, moves: &str) -> Tab {
    let mut tab = browser.open("/connect-four/analysis");
    tab.play(moves);
    tab
}

/// For each column that was chosen: how often, and then the wins, draws and losses.
fn choices(tab: &Tab) -> Vec<String> {
    let rows = tab.screen().table.into_iter().flat_map(|table| table.rows).skip(1);
    let chosen = rows.filter(|row| !row[2].is_empty());
    chosen.map(|row| format!("{}: {}", row[0], row[2..].join(" "))).collect()
}

#[test]
fn each_column_has_its_true_result_beside_the_players_choices_and_results() {
    let draw = "547125662261271266215743771576315353334444";
    let games = ["4141414", "41414171", "1212121", draw].map(|moves| ("", AS_RED, moves));
    let tab = after(&with_games(&games), "");
    assert_eq!(choices(&tab), ["1: 1 1 0 0", "4: 2 1 0 1", "5: 1 0 1 0"]);
    let table = tab.screen().table.unwrap();
    assert_eq!(table.caption, "What you played here, in 4 recent games");
    let results = table.rows[1..].iter().map(|row| row[1].chars().next().unwrap());
    assert_eq!(results.collect::<String>(), "LLDWDLL", "{:?}", table.rows);
}

#[test]
fn another_order_of_the_same_moves_counts_too() {
    let browser = with_games(&[("", AS_RED, "4151617"), ("", AS_RED, "5141316")]);
    assert_eq!(choices(&after(&browser, "4151")), ["3: 1 1 0 0", "6: 1 1 0 0"]);
    assert_eq!(choices(&after(&browser, "41")), ["5: 1 1 0 0"]);
}

#[test]
fn only_the_players_own_choices_count_whichever_colour_they_had() {
    let browser = with_games(&[
        ("", AS_YELLOW, "4141414"),
        ("first=yellow", AS_RED, "42424272"),
        ("first=yellow", AS_YELLOW, "4343434"),
    ]);
    assert_eq!(choices(&after(&browser, "")), ["4: 1 1 0 0"]);
    assert_eq!(choices(&after(&browser, "4")), ["1: 1 0 0 1", "2: 1 1 0 0"]);
}

#[test]
fn games_at_one_device_on_another_board_or_under_way_are_left_out() {
    let browser =
        with_games(&[("", "", "4141414"), ("size=5x4", AS_RED, "4141414"), ("", AS_RED, "41")]);
    assert_eq!(after(&browser, "").screen().table, None);
}

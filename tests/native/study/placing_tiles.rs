//! Copying a 2048 game from elsewhere, tile by tile, and saving it.

use super::harness::{Browser, Tab};
use fourfold_saves::lookup::{self, GameList};

fn placing() -> Tab {
    let mut tab = Tab::open("/2048/analysis#board=2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0&seed=1");
    tab.press("Place each new tile myself");
    tab
}

fn place(tab: &mut Tab, direction: &str, row: u8, column: u8) {
    tab.play(direction);
    tab.press(&format!("Row {row}, column {column}: empty"));
}

/// Each tile's cell, counted from the top left, and its value.
fn tiles(tab: &Tab) -> Vec<(usize, u64)> {
    let tile = |(cell, name): (usize, String)| Some((cell, name.parse().ok()?));
    tab.board().into_iter().enumerate().filter_map(tile).collect()
}

fn past_games(browser: &Browser) -> u64 {
    browser.read(|it| lookup::count(it, &["2048"], &[GameList::Unfinished, GameList::Finished]))
}

#[test]
fn a_move_waits_for_its_tile_which_goes_only_on_an_empty_cell() {
    let mut tab = placing();
    tab.play("LD");
    tab.press_each(&["4", "Row 1, column 1: 4"]);
    tab.assert_says("Tap the cell where the new tile came.");
    tab.press("Row 4, column 4: empty");
    tab.reload();
    assert_eq!((tab.moves(), tiles(&tab)), ("L".into(), vec![(0, 4), (15, 4)]));
}

#[test]
fn a_tile_corrected_with_previous_is_the_game_and_the_wrong_one_is_gone() {
    let mut tab = placing();
    place(&mut tab, "L", 4, 4);
    tab.press("Previous");
    place(&mut tab, "L", 4, 3);
    tab.reload();
    tab.press_each(&["Start", "End"]);
    assert_eq!((tiles(&tab), tab.branches()), (vec![(0, 4), (14, 2)], vec![]));
}

#[test]
fn correcting_an_earlier_tile_keeps_the_later_moves_as_a_branch() {
    let mut tab = placing();
    place(&mut tab, "L", 4, 4);
    place(&mut tab, "D", 1, 1);
    tab.press("Start");
    place(&mut tab, "L", 4, 3);
    tab.press("Main line");
    assert_eq!(tiles(&tab), [(0, 4), (14, 2)]);
    assert_eq!(tab.branches(), ["From move 1: Left · Down"]);
}

#[test]
fn save_reload_save_makes_one_game() {
    let (mut by_hand, mut dealt) = (placing(), Tab::open("/2048/analysis#seed=7&moves=LURD"));
    place(&mut by_hand, "L", 4, 4);
    dealt.play("L");
    for mut tab in [by_hand, dealt] {
        tab.press("Save to Past games");
        tab.assert_says("Saved to Past games.");
        tab.reload();
        tab.press("Save to Past games");
        assert_eq!(past_games(&tab.browser), 1);
    }
}

#[test]
fn the_players_own_game_is_offered_for_saving_only_once_it_differs() {
    let browser = Browser::default();
    browser.add_game("2048", "seed=7", "", "LURD");
    let mut tab = browser.open("/2048/analysis#seed=7&moves=LURD&me=1");
    assert!(!tab.has("Save to Past games"));
    tab.play("L");
    tab.press("Save to Past games");
    assert_eq!(past_games(&browser), 2);
}

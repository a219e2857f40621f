//! A sprint in 2048. The runs are on 6×6, where sliding round and round makes the first big tiles.

use super::twenty48::Page;
use fourfold_play::board::Cue;
use fourfold_play::command::Command;
use fourfold_play::controller::Input;
use fourfold_play::item::Item;
use fourfold_play::screen::Score;
use fourfold_saves::lookup::{self, GameList};
use fourfold_saves::row::Query;

const LINK: &str = "#sprint=256&size=6";

/// The clock and the best time.
fn times(page: &Page) -> [String; 2] {
    let Score::Times { time, best, .. } = page.screen().score else { panic!("no times") };
    [time, best]
}

fn top_tile(page: &Page) -> u64 {
    page.screen().board.cells.iter().filter_map(|cell| cell.parse().ok()).max().unwrap()
}

/// Slides until `tile` is made, with no time passing.
fn make(page: &mut Page, tile: u64) {
    for letter in ["L", "D", "R", "U"].iter().cycle() {
        if top_tile(page) >= tile {
            break;
        }
        page.play(letter);
    }
}

/// Plays a run that takes these milliseconds to 128, and then to 256.
fn run(page: &mut Page, [first, second]: [u64; 2]) {
    make(page, 8);
    page.wait(first);
    make(page, 128);
    page.wait(second);
    make(page, 256);
}

fn splits(page: &Page) -> String {
    let html = |item| if let Item::Picture(html) = item { Some(html) } else { None };
    let html = page.items().into_iter().find_map(html).unwrap();
    let texts = html.split('<').filter_map(|tag| Some(tag.split_once('>')?.1));
    texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ")
}

fn result(page: &Page) -> String {
    let ending = page.screen().ending.unwrap();
    format!("{} | {}", ending.heading, ending.detail)
}

/// How many games are in Past games, and how many are saved at all.
fn games(page: &mut Page) -> (u64, usize) {
    page.database.read(&mut page.store, |it| {
        let listed = lookup::count(it, &["2048"], &[GameList::Finished, GameList::Unfinished]);
        (listed, it.select(&Query::keys(lookup::GAME_PREFIX)).len())
    })
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_one_that_makes_the_tile() {
    let mut page = Page::new(LINK);
    page.wait(900);
    assert_eq!(times(&page), ["0:00.00", "–"]);
    run(&mut page, [1234, 2005]);
    assert_eq!(result(&page), "256 in 0:03.23 | Your best time so far");
    assert_eq!(page.fanfares, [Cue::Win]);

    let board = page.screen().board.cells;
    page.wait(5000);
    page.play("LDRU");
    assert_eq!(
        (page.screen().board.cells, times(&page)),
        (board, ["0:03.23", "0:03.23"].map(String::from))
    );
    page.press("Share");
    let (message, address) = &page.shared[0];
    assert!(message.contains("256 in 0:03.23"), "{message}");
    assert_eq!(address.fragment, LINK[1..]);
}

#[test]
fn splits_are_against_the_best_run_and_not_the_best_of_each() {
    let mut page = Page::new(LINK);
    run(&mut page, [2000, 1000]);
    page.press("Restart");
    run(&mut page, [950, 3000]);
    assert_eq!(result(&page), "256 in 0:03.95 | 0:00.95 behind your best run");
    assert_eq!((splits(&page), page.fanfares.len()), ("0:00.95 −1.05".into(), 1));

    page.press("Run again");
    make(&mut page, 8);
    assert_eq!(splits(&page), "0:02.00 0:03.00");
    page.wait(2100);
    make(&mut page, 128);
    assert_eq!(splits(&page), "0:02.10 +0.10 0:03.00");
    assert!(page.screen().announcement.ends_with("128 in 0:02.10. 0:00.10 behind your best run."));
    make(&mut page, 256);
    page.reopen("");
    assert_eq!(result(&page), "256 in 0:02.10 | A new best, by 0:00.90");

    for other in ["#sprint=128&size=6", "#sprint=256&size=6x5"] {
        page.reopen(other);
        assert_eq!(times(&page)[1], "–");
    }
}

#[test]
fn hiding_or_reloading_the_page_gains_no_time() {
    let mut page = Page::new(LINK);
    make(&mut page, 8);
    let board = page.screen().board.cells;
    page.set_visible(false);
    page.wait(60_000);
    page.set_visible(true);
    assert_eq!(times(&page)[0], "1:00.00");
    page.send(Input::Leave);
    page.wait(7000);
    page.reopen("");
    assert_eq!((page.screen().board.cells, &*times(&page)[0]), (board, "1:07.00"));
    make(&mut page, 256);
    assert_eq!(times(&page), ["1:07.00", "1:07.00"]);
}

#[test]
fn no_help_can_earn_a_time() {
    for help in [Command::MarkHelped, Command::Undo] {
        let mut page = Page::new(LINK);
        make(&mut page, 128);
        assert_eq!(page.controls(), ["Restart", "Options"]);
        let board = page.screen().board.cells;
        page.send(Input::Command(help.clone()));
        assert_eq!(page.screen().board.cells, board);
        make(&mut page, 256);
        page.send(Input::Command(Command::Undo));
        if help == Command::MarkHelped {
            assert_eq!(result(&page), "You made 256! | This run had help, so it sets no time.");
        }
        page.press("Restart");
        assert_eq!(times(&page)[1] == "–", help == Command::MarkHelped);
    }
}

#[test]
fn restarts_before_the_first_big_tile_leave_no_past_game() {
    let mut page = Page::new(LINK);
    let mut boards = Vec::new();
    for _ in 0..5 {
        make(&mut page, 32);
        boards.push(page.screen().board.cells);
        page.wait(100);
        page.press("Restart");
        page.press("Restart");
        assert!(top_tile(&page) <= 4 && times(&page)[0] == "0:00.00");
    }
    boards.dedup();
    assert_eq!((games(&mut page), boards.len()), ((0, 1), 5));

    make(&mut page, 128);
    page.press("Restart");
    assert_eq!(games(&mut page), (1, 1));
    page.press("Bring back");
    assert_eq!(top_tile(&page), 128);
}

#[test]
fn a_restarted_run_has_ended_unless_it_is_brought_back() {
    let unfinished = |page: &mut Page| {
        let count = |it: &mut _| lookup::count(it, &["2048"], &[GameList::Unfinished]);
        page.database.read(&mut page.store, count)
    };
    let mut page = Page::new(LINK);
    make(&mut page, 128);
    assert_eq!(unfinished(&mut page), 1);
    page.press("Restart");
    page.press("512");
    page.reopen("");
    assert_eq!((games(&mut page).0, unfinished(&mut page), page.fanfares.len()), (1, 0, 0));

    page.wait(4000);
    page.press("Bring back");
    assert_eq!(unfinished(&mut page), 1);
    make(&mut page, 256);
    assert_eq!(result(&page), "256 in 0:04.00 | Your best time so far");
}

#[test]
fn options_leads_into_a_sprint_and_out_and_the_tile_is_remembered() {
    let mut page = Page::new("#seed=1");
    page.play("LD");
    let press_in_options = |page: &mut Page, label| {
        page.press("Options");
        page.press(label);
        page.close_sheet();
        (page.screen().status.aim, page.screen().has_restart_key)
    };
    assert_eq!(press_in_options(&mut page, "Sprint"), ("Sprint to 512".into(), true));
    assert_eq!(page.controls()[..7], ["256", "512", "1024", "2048", "4096", "8192", "Bring back"]);
    page.press("1024");
    assert_eq!(press_in_options(&mut page, "4×2").0, "Sprint to 256");
    assert_eq!(press_in_options(&mut page, "Leave the sprint"), ("Reach 128".into(), false));
    press_in_options(&mut page, "4×4");
    assert_eq!(press_in_options(&mut page, "Sprint").0, "Sprint to 1024");
}

#[test]
fn a_link_cannot_give_a_sprint_known_tiles_or_a_tile_out_of_reach() {
    for (link, cause) in [
        ("#sprint=512&seed=7", "its own seed"),
        ("#sprint=128&board=64,64,0,0", "its own seed"),
        ("#sprint=512&moves=L", "no seed"),
        ("#sprint=64", "from 128 up"),
        ("#sprint=500", "from 128 up"),
        ("#sprint=1024&size=4x2", "from 128 up"),
        ("#sprint=fast", "whole number"),
    ] {
        let alert = Page::new(link).alert.unwrap_or_default();
        assert!(alert.contains(cause), "{link}: {alert}");
    }
}

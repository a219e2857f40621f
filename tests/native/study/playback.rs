//! Stepping through a game, and playing it through.

use super::harness::{Browser, Tab};
use fourfold_play::command::Command;
use fourfold_play::controller::Input;
use fourfold_play::rehearsal::Rehearsal;
use fourfold_study::screen::Gesture;
use fourfold_twenty48::game::Twenty48;

const DRAW: &str = "/connect-four/replay#moves=547125662261271266215743771576315353334444";

fn depth(tab: &Tab) -> usize {
    tab.screen().timeline.unwrap().depth
}

/// A 2048 game played to its end at a move a second, its final score, and its replay.
fn own_timed_game() -> (Tab, u64) {
    let mut page = Rehearsal::<Twenty48>::new("#seed=3");
    for letter in "LDRU".chars().cycle() {
        let board = page.screen().board;
        if page.screen().ending.is_some() {
            break;
        }
        if board.moves.iter().any(|it| it.letter == letter && it.refusal.is_none()) {
            page.wait(1000);
            page.play(&letter.to_string());
        }
    }
    let score = crate::play::twenty48::points(&page);
    page.send(Input::Command(Command::Replay));
    let replay = page.visits.pop().unwrap().to_string();
    (Browser::after(page).open(&replay), score)
}

#[test]
fn the_buttons_the_list_and_the_slider_step_through_a_game() {
    let mut tab = Tab::open("/connect-four/replay#moves=1212121");
    assert_eq!(tab.words(), "Move 7: Red, column 1 | Red has won.");
    assert!(!tab.has("Next") && !tab.has("End"));
    tab.press("Previous");
    assert_eq!(tab.words(), "Move 6: Yellow, column 2");
    tab.press("Start");
    assert_eq!(tab.words(), "The start");
    assert!(!tab.has("Previous") && !tab.has("Start"));
    tab.press("Next");
    assert_eq!(tab.board(), Tab::open("/connect-four/replay#moves=1").board());
    tab.press("Move 4: 2");
    assert_eq!(tab.address(), "/connect-four/replay#moves=1212121&at=0-4");
    tab.gesture(Gesture::Scrub(99));
    assert_eq!(depth(&tab), 7);
    tab.send(Input::Command(Command::Undo));
    assert_eq!(depth(&tab), 6);
}

#[test]
fn each_speed_has_its_own_pace_and_is_remembered() {
    for (speed, moves) in [("Slow", 0), ("Normal", 1), ("Fast", 5), ("Fastest", 34)] {
        let mut tab = Tab::open(DRAW);
        tab.press(speed);
        tab.reload();
        tab.press("Play");
        tab.wait(1000);
        assert_eq!((depth(&tab), tab.screen().board.is_racing), (moves, speed == "Fastest"));
        tab.wait(42 * 1750);
        tab.assert_says("The board is full");
        assert!(tab.has("Play") && !tab.screen().board.is_racing, "{speed}");
    }
}

#[test]
fn a_change_of_speed_plays_on_and_a_pause_is_kept_by_a_reload() {
    let mut tab = Tab::open(DRAW);
    tab.press("Play");
    tab.wait(1400);
    tab.press("Fast");
    tab.wait(700 + 3 * 175);
    tab.press("Pause");
    tab.wait(5000);
    assert_eq!(depth(&tab), 6);
    tab.reload();
    assert_eq!(depth(&tab), 6);
}

#[test]
fn a_2048_game_plays_through_with_its_score_and_time_at_every_speed() {
    let (mut tab, score) = own_timed_game();
    let (moves, end) = (depth(&tab), tab.words());
    assert!(end.replace(',', "").contains(&format!("Score: {score}.")), "{end}");
    // The clock starts with the first move.
    tab.assert_says(&format!("Time: {}:{:02}.", (moves - 1) / 60, (moves - 1) % 60));
    for (speed, move_ms) in [("Slow", 600), ("Normal", 240), ("Fast", 60), ("Fastest", 9)] {
        tab.press_each(&[speed, "Play"]);
        tab.assert_says("Score: 0. Time: 0:00.");
        tab.wait(30 * move_ms);
        assert!((26..=30).contains(&depth(&tab)), "{speed}: {}", depth(&tab));
        tab.assert_says("Time: about 0:2");
        assert!(!tab.words().contains("Score: 0."));
        tab.wait(moves as u64 * move_ms);
        assert_eq!(tab.words(), end);
    }

    let elsewhere = Tab::open(&tab.address()).words();
    assert!(elsewhere.contains("Score:") && !elsewhere.contains("Time:"), "{elsewhere}");
}

#[test]
fn a_held_key_changes_the_address_less_often_than_safari_allows_and_it_ends_up_right() {
    let mut tab = Tab::open(DRAW);
    // A long rest may not save up a longer burst.
    tab.wait(600_000);
    for press in 0..1210 {
        tab.send(Input::Command(if press / 40 % 2 == 0 { Command::Undo } else { Command::Redo }));
        tab.wait(33);
    }
    tab.wait(500);
    assert_eq!(tab.address(), format!("{DRAW}&at=0-32"));
    let changes = &tab.address_changes;
    assert!(changes.len() >= 100 && changes.windows(100).all(|it| it[99] - it[0] > 30_000));
}

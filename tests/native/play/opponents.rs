//! The computer's six characters, as the page shows them.

use super::connect_four::{Page, figure, in_options, tally};
use fourfold_common::Move;
use fourfold_connect_four_rules::Column;
use fourfold_connect_four_rules::messages::{Hint, PlayReply, Verdict};
use fourfold_play::controller::Input;
use fourfold_play::engine::{Activity, Failure};
use fourfold_play::item::Item;

const NAMES: [&str; 6] = ["Pip", "Clover", "Moss", "Bruno", "Ember", "Sage"];

/// A new game against this character, in which the player always starts.
fn against(name: &str) -> Page {
    let mut page = Page::new("with=computer");
    in_options(&mut page, &[name, "You"]);
    page
}

/// Plays these columns by turns, the player's first.
fn exchange(page: &mut Page, columns: &str) {
    for (turn, letter) in columns.chars().enumerate() {
        if turn % 2 == 0 {
            page.play(&letter.to_string());
        } else {
            page.answer(&PlayReply::Move {
                column: Column::from_letter(letter).unwrap(),
                proven: false,
            });
            page.wait(550);
        }
    }
}

const WIN: &str = "1212121";
const LOSS: &str = "12121272";

fn mood(page: &Page) -> String {
    let screen = page.screen();
    let face = screen.ending.map_or_else(
        || screen.dock.last().unwrap().buttons().next().unwrap().picture.clone(),
        |it| it.face,
    );
    face.split(['"', ' ']).nth(3).unwrap().to_owned()
}

#[test]
fn only_the_first_game_asks_whom_to_play_and_a_move_answers_too() {
    let mut page = Page::new("with=computer");
    assert_eq!(page.controls()[..6], NAMES);
    page.press("Clover");
    assert_eq!((tally(&page), &*page.controls()[0]), ("You 0 – Clover 0".into(), "Clover"));

    let mut page = Page::new("with=computer");
    exchange(&mut page, "44");
    in_options(&mut page, &["You"]);
    page.press("New game");
    assert_eq!(page.controls(), ["Moss", "Bring back", "New game", "Hint", "Options"]);
}

#[test]
fn the_computer_thinks_until_the_players_disc_has_landed() {
    let mut page = against("Pip");
    page.play("4");
    page.wait(100);
    page.answer(&PlayReply::Move { column: Column(0), proven: false });
    page.wait(449);
    assert_eq!(
        (mood(&page), &*page.screen().status.headline),
        ("thinking".into(), "Pip is thinking")
    );
    page.wait(1);
    assert_eq!((mood(&page), &*page.screen().status.headline), ("calm".into(), "Your turn"));
}

#[test]
fn a_move_that_waits_is_dropped_by_an_undo() {
    let mut page = against("Pip");
    page.play("4");
    page.answer(&PlayReply::Move { column: Column(0), proven: false });
    page.press("Undo");
    page.play("5");
    page.wait(5000);
    assert_eq!(page.screen().board.scene.staying().count(), 1);
    assert_eq!(page.request().unwrap().moves, [Column(4)]);
}

#[test]
fn a_computer_whose_engine_has_failed_is_not_thinking() {
    let mut page = against("Moss");
    page.play("4");
    page.send(Input::Engine(Activity::Failed(Failure::Stopped)));
    assert_eq!((mood(&page), &*page.screen().status.headline), ("calm".into(), "Moss to move"));
    page.press("Retry");
    assert_eq!(page.screen().status.headline, "Moss is thinking");
}

#[test]
fn a_win_offers_the_one_above_and_two_losses_running_the_one_below() {
    let mut page = against("Moss");
    exchange(&mut page, LOSS);
    assert_eq!((mood(&page), &*page.controls()[0]), ("pleased".into(), "Play again"));
    page.press("Play again");
    exchange(&mut page, WIN);
    assert_eq!((mood(&page), figure(&page)), ("beaten".into(), "1 of 2 won by you".into()));
    assert_eq!(page.controls()[..2], ["Try Bruno", "Play again"]);
    for main_button in ["Play again", "Try Clover"] {
        page.press("Play again");
        exchange(&mut page, LOSS);
        assert_eq!(page.controls()[0], main_button);
    }
    page.reopen("");
    page.press("Try Clover");
    assert_eq!(tally(&page), "You 0 – Clover 0");
}

#[test]
fn the_ends_of_the_ladder_offer_nobody_beyond() {
    for (name, game) in [("Pip", LOSS), ("Sage", WIN)] {
        let mut page = against(name);
        exchange(&mut page, game);
        page.press("Play again");
        exchange(&mut page, game);
        assert_eq!(page.controls()[0], "Play again");
    }
}

#[test]
fn the_ladder_has_the_players_results_with_the_game_just_ended() {
    let mut page = against("Clover");
    exchange(&mut page, LOSS);
    page.press("Play again");
    exchange(&mut page, WIN);
    page.press("Options");
    let rung = |item| match item {
        Item::Character(it) => Some(format!("{} {} {}", it.name, it.results, it.is_beaten)),
        _ => None,
    };
    let rungs: Vec<_> = page.items().into_iter().filter_map(rung).collect();
    assert_eq!(rungs[3..], ["Moss  false", "Clover Won 1 of 2 true", "Pip  false"]);
}

#[test]
fn an_opponent_chosen_on_a_finished_game_outlasts_a_visit_to_its_review() {
    let mut page = against("Pip");
    exchange(&mut page, WIN);
    in_options(&mut page, &["Ember"]);
    page.press("Review");
    page.reopen("");
    page.press("Play again");
    assert_eq!(tally(&page), "You 0 – Ember 0");
}

#[test]
fn against_the_two_lowest_a_hint_is_a_picture() {
    let hint = |name, columns, column| {
        let mut page = against(name);
        exchange(&mut page, columns);
        page.press("Hint");
        page.answer(&PlayReply::Hint(Hint {
            column: Column(column),
            deed: None,
            verdict: Some(Verdict::Win(12)),
        }));
        let screen = page.screen();
        let discs = screen.board.marks.iter().filter(|mark| mark.1 == "involved").count();
        (screen.board.caption.map(|caption| caption.1), discs, screen.announcement.contains("12"))
    };
    assert_eq!(hint("Pip", "121212", 0), (Some("Win here".into()), 3, false));
    assert_eq!(hint("Clover", "121272", 1), (Some("Block here".into()), 3, false));
    assert_eq!(hint("Clover", "44", 3), (Some("Try here".into()), 0, false));
    assert_eq!(hint("Moss", "44", 3), (None, 0, true));
}

#[test]
fn a_hint_shows_a_child_both_threats_and_calls_any_opponent_by_name() {
    let hinted = |name, columns| {
        let mut page = against(name);
        exchange(&mut page, columns);
        page.press("Hint");
        let verdict = Some(Verdict::Loss(2));
        page.answer(&PlayReply::Hint(Hint { column: Column(2), deed: None, verdict }));
        page
    };
    let marks = hinted("Pip", "141526").screen().board.marks;
    assert!(marks.contains(&(41, "danger")), "{marks:?}");
    assert!(hinted("Bruno", "44").lines()[0].ends_with("Bruno can force a win in 2 moves."));
}

#[test]
fn perfect_admits_an_estimate_and_never_claims_to_be_without_error() {
    let mut page = against("Sage");
    in_options(&mut page, &["8×7"]);
    exchange(&mut page, "44");
    assert_eq!(page.lines(), ["Not solved in time: that move was an estimate."]);
    page.reopen("");
    assert_eq!(
        page.lines(),
        ["Works the game out to its end, and guesses only if that takes too long."]
    );
}

//! The story as a layer of the viewer. What its cards say is for each game's own tests.

use super::harness::Tab;
use fourfold_play::controller::Input;
use fourfold_play::engine::{Activity, Failure};

/// On a small board, which needs no book, Yellow fails to block on move 6.
const GAME: &str = "/connect-four/review#moves=1122354&size=5x4&me=yellow";

fn depth(tab: &Tab) -> usize {
    tab.screen().timeline.unwrap().depth
}

#[test]
fn a_review_opens_on_its_first_card_unless_the_player_has_chosen_a_place() {
    let mut tab = Tab::open(GAME);
    let title = tab.screen().cards[0].title.text.clone();
    assert!(title.contains(&format!("move {}", depth(&tab) + 1)), "{title}");
    for (button, place) in [("Start", 0), ("End", 7)] {
        tab.press(button);
        tab.reload();
        assert_eq!(depth(&tab), place);
    }
}

#[test]
fn an_error_is_shown_on_the_board_before_it_and_can_be_tried_again() {
    let mut tab = Tab::open(&format!("{GAME}&at=0-5"));
    tab.assert_says("Played: column 5. Better: column 4.");
    tab.press("Try again");
    assert_eq!(tab.words(), "Move 6 again | Find a better column for Yellow.");
    assert!(tab.screen().cards.is_empty());
    tab.answer("1");
    tab.assert_says("Not that one");
    tab.press("Try again");
    tab.answer("4");
    tab.assert_says("That is the move");
    tab.press("Back to the game");
    tab.assert_says("Played: column 5.");
}

#[test]
fn a_picture_goes_on_the_large_board_and_a_move_from_it_is_kept() {
    let mut tab = Tab::open(GAME);
    let (before, caption) = (tab.board(), tab.screen().cards[0].pictures[1].caption.clone());
    tab.press(&caption);
    assert_ne!(tab.board(), before);
    tab.play("5");
    let tried = tab.board();
    tab.reload();
    assert_eq!(tab.board(), tried);
}

#[test]
fn a_review_that_fails_can_be_asked_for_again() {
    let mut tab = Tab::open(&GAME.replace("review", "replay"));
    tab.is_engine_held = true;
    tab.press("Review");
    tab.assert_says("Looking at every move…");
    tab.send(Input::Engine(Activity::Failed(Failure::Unreachable)));
    tab.is_engine_held = false;
    tab.press("Retry");
    assert!(!tab.screen().cards.is_empty() && !tab.has("Retry"));
}

#[test]
fn a_second_try_outlasts_a_reload_and_back_returns_to_the_cards() {
    let mut tab = Tab::open(GAME);
    let story = tab.words();
    tab.press("Try again");
    tab.reload();
    tab.assert_says("Move 6 again");
    tab.back();
    assert_eq!(tab.words(), story);
    for lacking in ["retry=0", "retry=99", "retry=x", "plan="] {
        assert_eq!(Tab::open(&format!("{GAME}&{lacking}")).words(), story);
    }
}

#[test]
fn a_plan_is_played_out_with_its_dots_in_view_for_as_long_as_it_is_followed() {
    let mut tab = Tab::open("/connect-four/review#moves=146245324223554445552126666677777733");
    tab.press("Play it out");
    tab.wait(1000);
    let has_dots = |tab: &Tab| tab.screen().board.marks.iter().any(|mark| mark.1.ends_with("gets"));
    let (mut answers, mut slips) = (0, 0);
    while !tab.words().contains("You win!") {
        tab.assert_says("Your turn");
        for column in 1..=7 {
            let before = tab.board();
            assert!(has_dots(&tab));
            tab.play(&column.to_string());
            tab.wait(1000);
            if tab.words().contains("You have left the plan.") {
                assert!(!has_dots(&tab));
                tab.press("Undo");
                assert_eq!(tab.board(), before);
                slips += 1;
            } else if tab.board() != before {
                break;
            }
        }
        answers += 1;
        assert!(answers < 21, "{}", tab.words());
    }
    assert!(answers > 3 && slips > 0, "{answers} answers, {slips} slips");
    tab.press("Back to the game");
    assert!(tab.has("Play it out"));
}

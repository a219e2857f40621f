//! From a review's errors to a round of drills.

use super::harness::{Browser, TODAY, Tab};
use fourfold_common::findings::{Explanation, Grade, Moment};
use fourfold_core::calendar::DAY_MS;
use fourfold_core::game::Game;
use fourfold_core::history::History;
use fourfold_core::link::Params;
use fourfold_saves::drills::{self, Drill};
use fourfold_saves::record::decode;
use fourfold_study::coach::GameUnderReview;
use fourfold_study::drills::drill_from;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48_rules::Direction;

const DRILLS: &str = "/connect-four/drills";
/// Both sides have three in a column from move 6 on, and both keep playing elsewhere.
const MISSED_WINS: &str = "1717172266224";

/// A drill as the first release stored it.
fn released_drill(moves: &str, better: &str) -> Drill {
    let (game, position) = ("connect-four".to_owned(), format!("moves={moves}"));
    let (better, reason) = (better.to_owned(), "Red had three in a row.".to_owned());
    Drill { game, position, better, reason, error: None, streak: 0, due: TODAY, answers: 0 }
}

/// Adds up to 36 drills, in each of which Yellow has to block column 1.
pub fn add_drills(browser: &Browser, count: usize) {
    let replies = (2..=7).flat_map(|one| (2..=7).map(move |other| (one, other)));
    let made = replies.map(|(one, other)| released_drill(&format!("1{one}1{other}1"), "1"));
    browser.change(|store| made.take(count).for_each(|drill| _ = drills::add(store, drill)));
}

/// A 2048 drill whose reason is only that the better move joins two 2s.
fn empty_drill() -> Drill {
    let error = r#"{"reason":{"flaw":null,"merit":{"Merges":{"tile":1,"cornered":null}},"chances":null},"marks":[]}"#;
    Drill {
        game: "2048".into(),
        position: "board=2,2,0,0,0,0,0,0,0,0,0,0,64,8,4,0&seed=0".into(),
        reason: String::new(),
        error: Some(error.into()),
        ..released_drill("", "L")
    }
}

fn stored(browser: &Browser) -> Vec<Drill> {
    browser.with_store(drills::all)
}

#[test]
fn practise_5_drills_asks_five_of_that_game_and_then_finishes() {
    let browser = Browser::default();
    add_drills(&browser, 35);
    let mut tab = browser.open(&format!("/connect-four/review#moves={MISSED_WINS}&me=both"));
    tab.press("Practise 5 drills");
    for number in 1..=5 {
        tab.assert_says(&format!("{number} of 5: From your own game"));
        tab.press("Hint");
        assert!(!tab.screen().status.words.starts_with("Play "), "{}", tab.words());
        tab.show_answers();
        assert!(!tab.words().contains("In the game:"), "an older drill came first");
        tab.press(if number == 5 { "Finish" } else { "Next" });
    }
    assert_eq!(tab.words(), "Round finished | You got 0 of 5 at the first try.");
    assert_eq!(tab.labels(), ["Play Connect Four", "All lessons"]);
}

#[test]
fn only_the_errors_of_ones_own_side_become_drills_and_only_once() {
    let sides_to_move = |me: &str| {
        let mut tab = Tab::open(&format!("/connect-four/review#moves={MISSED_WINS}{me}"));
        let made = stored(&tab.browser);
        tab.reload();
        assert_eq!(stored(&tab.browser), made);
        let mut sides: Vec<_> =
            made.iter().map(|it| it.position["moves=".len()..].len() % 2).collect();
        sides.dedup();
        sides
    };
    assert_eq!(["", "&me=red", "&me=yellow"].map(sides_to_move), [vec![], vec![0], vec![1]]);
}

#[test]
fn a_drill_comes_back_after_longer_and_longer_until_it_is_solved() {
    let browser = Browser::default();
    add_drills(&browser, 1);
    let mut tab = browser.open(DRILLS);
    for days in [1, 3, 7] {
        tab.answer("1");
        tab.assert_says(&format!("This drill comes back in {days} day"));
        tab.wait((days - 1) * DAY_MS);
        tab.reload();
        tab.assert_says("No drills are due.");
        tab.wait(DAY_MS);
        tab.reload();
    }
    tab.answer("1");
    tab.assert_says("This drill is solved for good.");
}

#[test]
fn a_drill_from_the_first_release_is_still_asked_with_its_sentence() {
    let text = r#"{"version":1,"value":{"game":"connect-four","position":"moves=223&size=5x4","better":"4","reason":"Column 4 would have won in 9 moves.","streak":0,"due":20800,"answers":0}}"#;
    let browser = Browser::default();
    browser.change(|store| _ = drills::add(store, decode("03235556811d0606", text).unwrap()));
    for address in [DRILLS, "/practice"] {
        browser.open(address).assert_says("From your own game | Find a better column for Yellow.");
    }
    let mut tab = browser.open("/practice");
    tab.answer("4");
    tab.assert_says("In the game: Column 4 would have won in 9 moves.");
}

#[test]
fn a_stored_reason_still_gives_a_hint_and_a_lesson() {
    let blocking = r#"{"reason":{"cause":{"MissedBlock":{"cell":{"column":3,"row":0},"in_vain":false}},"stakes":{"before":"Win","after":"Loss"}},"marks":[{"cell":38,"kind":"Danger"}]}"#;
    let surviving = r#"{"reason":{"flaw":{"RisksEnd":{"percent":10}},"merit":"AvoidsEnd","chances":{"goal":9,"better":88,"worse":73}},"marks":[]}"#;
    for (game, position, better, error) in [
        ("connect-four", "moves=11223", "4", blocking),
        ("2048", "board=4,8,0,2,2,16,8,2,4,32,16,8,256,64,32,16&seed=0", "RD", surviving),
    ] {
        let browser = Browser::default();
        let (position, better, error) = (position.into(), better.into(), Some(error.into()));
        let drill = Drill { game: game.into(), position, better, error, ..empty_drill() };
        browser.change(|store| _ = drills::add(store, drill.clone()));
        let mut tab = browser.open(&format!("/{game}/drills"));
        tab.press("Hint");
        assert!(!tab.screen().status.words.starts_with("Play "), "{}", tab.words());
        assert_eq!(tab.show_answers(), drill.better[..1]);
        assert!(tab.labels().iter().any(|label| label.starts_with("Lesson: ")), "{game}");
    }
}

#[test]
fn a_drill_that_breaks_the_rules_or_teaches_nothing_is_not_asked() {
    let browser = Browser::default();
    let unusable = [released_drill("1111111", "2"), released_drill("111111", "1"), empty_drill()];
    browser.change(|store| unusable.into_iter().for_each(|it| _ = drills::add(store, it)));
    browser.open(DRILLS).assert_says("No drills are due.");
    browser.open("/2048/drills").assert_says("No drills are due.");
    assert!(!browser.open("/practice").words().contains("From your own game"));
}

#[test]
fn no_drill_is_made_of_a_board_that_no_link_can_hold() {
    let drill_after_joining = |tile: u64| {
        let link = format!("board={tile},{tile},0,0,0,0,0,0,512,0,0,0,512,0,0,0&seed=1&moves=LR");
        let game = Twenty48::read_link(&Params::parse(&link), 0).unwrap().unwrap();
        let reason = r#"{"flaw":{"MissesMerge":{"tile":9}},"merit":"AvoidsEnd","chances":{"goal":9,"better":88,"worse":63}}"#;
        let reason = serde_json::from_str(reason).unwrap();
        let moment = Moment {
            number: 2,
            grade: Grade::Blunder,
            played: Direction::Right,
            better: vec![Direction::Down],
            explanation: Explanation { reason, marks: Vec::new(), line: None },
            makes_drill: true,
        };
        let history = &History::<Twenty48>::replay(&game.setup, &game.moves).unwrap();
        drill_from(
            &GameUnderReview { setup: &game.setup, history, moments: &[], you: None },
            &moment,
            TODAY,
        )
    };
    assert!(drill_after_joining(1 << 36).is_some());
    assert_eq!(drill_after_joining(1 << 37), None);
}

#[test]
fn a_reload_keeps_the_place_in_a_round_of_drills() {
    let browser = Browser::default();
    add_drills(&browser, 8);
    let mut tab = browser.open(DRILLS);
    tab.show_answers();
    tab.press("Next");
    let second = (tab.words(), tab.board());
    tab.assert_says("2 of 5");
    tab.reload();
    assert_eq!((tab.words(), tab.board()), second);
}

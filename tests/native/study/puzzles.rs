//! The puzzle page.

use super::harness::{PUZZLES, Tab};
use fourfold_connect_four::puzzles::{Goal, PuzzleSet};
use fourfold_connect_four_rules::idea::Idea;
use fourfold_study::exercise::Performance;

const DAILY: &str = "/connect-four/puzzle";

fn shipped() -> PuzzleSet {
    PuzzleSet::decode(PUZZLES).unwrap()
}

fn rating(tab: &Tab) -> u16 {
    let number =
        |label: &String| label.strip_prefix("Your rating: ")?.replace(',', "").parse().ok();
    tab.labels().iter().find_map(number).unwrap()
}

/// Plays what the last hint names until the puzzle is over, and counts the moves.
fn follow_hints(tab: &mut Tab) -> u8 {
    let mut moves = 0;
    while !tab.has("Next puzzle") {
        let hinted = tab.take_hints();
        tab.answer(&hinted);
        moves += 1;
    }
    moves
}

#[test]
fn the_daily_puzzle_can_be_tried_after_its_answer_is_shown() {
    let mut tab = Tab::open(DAILY);
    let start = tab.board();
    let answer = tab.show_answers();
    let lowered = rating(&tab);
    assert!(lowered < 1000 && !tab.has("Share"));
    tab.press("Now you try");
    assert_eq!(tab.board(), start);
    tab.answer(&answer);
    tab.assert_says("That is the move");
    assert!(tab.has("Share") && rating(&tab) == lowered);
    tab.reload();
    tab.assert_says("You have solved this one.");
}

#[test]
fn a_third_hint_costs_no_more_than_the_first() {
    let [mut shown, mut one_hint, mut all_hints, mut unaided] = [(); 4].map(|()| Tab::open(DAILY));
    let answer = shown.show_answers();
    one_hint.press("Hint");
    one_hint.answer(&answer);
    unaided.answer(&answer);
    all_hints.take_hints();
    assert_eq!(rating(&all_hints), 1000);
    follow_hints(&mut all_hints);
    assert_eq!(rating(&all_hints), rating(&one_hint));
    assert!(rating(&shown) < rating(&all_hints) && rating(&all_hints) < rating(&unaided));
}

#[test]
fn four_of_six_is_not_called_the_weakest_idea_beside_none_of_two() {
    let (set, mut tab) = (shipped(), Tab::open(DAILY));
    let mut sheet_after = |idea, solved: usize, missed: usize| {
        let puzzles = set.0.iter().filter(|puzzle| puzzle.idea == idea).take(solved + missed);
        tab.browser.change(|store| {
            for (index, puzzle) in puzzles.enumerate() {
                let how = if index < solved { Performance::Unaided } else { Performance::Missed };
                puzzle.record_try(how, 1, store);
            }
        });
        tab.reload();
        let button = tab.labels().into_iter().find(|it| it.starts_with("Your rating")).unwrap();
        tab.press(&button);
        tab.words()
    };
    assert!(sheet_after(Idea::Under, 4, 2).contains("4 of 6 at the first try: your weakest"));
    let words = sheet_after(Idea::Stacked, 0, 2);
    assert!(words.contains("0 of 2") && !words.contains("weakest"), "{words}");
    assert!(sheet_after(Idea::Stacked, 0, 3).contains("0 of 3 at the first try: your weakest"));
}

#[test]
fn a_reload_keeps_the_puzzle_of_a_theme_that_has_been_tried() {
    let mut tab = Tab::open("/connect-four/puzzle#idea=any");
    let heading = tab.screen().heading;
    tab.show_answers();
    tab.reload();
    assert_eq!(tab.screen().heading, heading);
}

#[test]
fn wrong_moves_are_refuted_and_the_hints_lead_to_the_win_in_time() {
    let discs = |tab: &Tab| tab.screen().board.scene.pieces.len();
    let mut tab = Tab::open(DAILY);
    for (number, puzzle) in (1..).zip(&shipped().0).step_by(100) {
        tab.go(&format!("{DAILY}#n={number}"));
        let start = puzzle.position().unwrap();
        for wrong in start.legal_columns().filter(|&column| column != puzzle.answer) {
            tab.answer(&wrong.to_string());
            assert!(discs(&tab) >= puzzle.moves.len() + 2, "{puzzle:?} {wrong}");
            tab.press("Try again");
        }
        let moves = follow_hints(&mut tab);
        assert_eq!(puzzle.goal, if moves == 1 { Goal::Hold } else { Goal::Win(moves) });
    }
}

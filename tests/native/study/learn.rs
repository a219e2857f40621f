//! Learn's paths, a lesson's page and the opening trainer.

use super::harness::{Browser, Tab, courses};
use crate::twenty48::support::{expert, quick_move};
use fourfold_core::game::to_letters;
use fourfold_core::history::History;
use fourfold_play::board::Cue;
use fourfold_study::learn::course::Part;
use fourfold_study::learn::path::{Path, PathStep};
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::setup::Setup;
use fourfold_twenty48_rules::Size;

fn next_step(path: &Path) -> PathStep {
    let steps = path.sections.iter().flat_map(|section| &section.steps);
    let next: Vec<_> = steps.filter(|step| step.next.is_some()).collect();
    assert_eq!(next.len(), 1);
    next[0].clone()
}

/// Has the answer shown, and then plays it.
fn solve(tab: &mut Tab) {
    let answer = tab.show_answers();
    tab.press("Now you try");
    tab.answer(&answer);
}

fn trainer(browser: &Browser) -> Tab {
    let mut tab = browser.open("/learn#lesson=opening");
    let last = tab.labels().into_iter().rfind(|it| it.starts_with("Exercise ")).unwrap();
    tab.press(&last);
    tab.assert_says("The opening trainer.");
    tab
}

#[test]
fn a_newcomer_begins_each_path_at_its_first_lesson() {
    for path in Browser::default().learn() {
        let next = next_step(&path);
        assert_eq!((&next, &*next.detail), (&path.sections[0].steps[0], "Begin here."));
    }
}

#[test]
fn after_three_1024s_learn_opens_on_2048_at_the_players_level() {
    let (browser, mut expert) = (Browser::default(), expert());
    for seed in 1..=3 {
        let mut game = History::<Twenty48>::new(&Setup::seeded(Size::STANDARD, seed));
        while game.position().board.highest_tile() < 1024 {
            game.play(quick_move(&mut expert, &game.position().board).unwrap()).unwrap();
        }
        browser.add_game("2048", &format!("seed={seed}"), "", &to_letters(game.moves()));
    }
    let first = &browser.learn()[0];
    let next = next_step(first);
    assert_eq!((&*first.game, &*next.to.to_string()), ("2048", "/learn#lesson=chain"));
    assert_eq!(next.detail, "Going by your games, this is the place to start.");
    browser.open("/practice").assert_says(&format!("1 of 5: {}", next.title));
}

#[test]
fn beating_a_level_moves_the_start_of_the_connect_four_path_and_losing_does_not() {
    let browser = Browser::default();
    let next_after = |notes| {
        browser.add_game("connect-four", "", notes, "1212121");
        next_step(&browser.learn()[0]).to.fragment
    };
    assert_eq!(next_after("vs=casual&computer=red"), "lesson=four");
    assert_eq!(next_after("vs=casual&computer=yellow"), "lesson=under");
}

#[test]
fn a_lesson_counts_only_what_was_played_alone_and_ends_with_the_next_lesson() {
    let mut tab = Tab::open("/learn#lesson=four");
    tab.show_answers();
    assert!(!tab.has("Next"));
    tab.reload();
    assert!(tab.has("Exercise 1"));
    solve(&mut tab);
    tab.reload();
    assert!(tab.has("Exercise 1, solved") && tab.address().ends_with("part=1"));
    assert!(next_step(&tab.browser.learn()[0]).detail.starts_with("1 of "));
    solve(&mut tab);
    while tab.has("Next") {
        tab.press("Next");
        solve(&mut tab);
    }
    tab.assert_says("You have finished this lesson.");
    assert_eq!(tab.fanfares, [Cue::Win]);
    tab.press("Next lesson");
    assert_eq!(tab.address(), next_step(&tab.browser.learn()[0]).to.to_string());
}

#[test]
fn every_exercise_is_solved_by_the_answer_that_it_shows() {
    for course in courses() {
        for (index, (id, _)) in course.lessons.iter().enumerate() {
            let parts = (1..).zip((course.parts)(index));
            for (number, _) in parts.filter(|(_, part)| matches!(part, Part::Exercise(_))) {
                let mut tab = Tab::open(&format!("/learn#lesson={id}&part={number}"));
                solve(&mut tab);
                assert!(tab.has(&format!("Exercise {number}, solved")), "{id}: {}", tab.words());
            }
        }
    }
}

#[test]
fn the_trainer_refuses_a_move_that_gives_up_the_win() {
    let mut tab = trainer(&Browser::default());
    tab.answer("3");
    tab.assert_says("after column 3, Yellow can hold a draw.");
    tab.press("Try again");
    tab.answer("4");
    tab.assert_says("That keeps your win. 4 moves to go.");
    assert_eq!(tab.screen().board.scene.pieces.len(), 2);
}

#[test]
fn the_trainer_ends_after_five_moves_and_replies_differently_each_time() {
    let browser = Browser::default();
    let ends = [(); 2].map(|()| {
        let mut tab = trainer(&browser);
        let answer = tab.show_answers();
        tab.press("Now you try");
        tab.answer(&answer);
        tab.assert_says("You got through the opening with your win safe.");
        assert_eq!(answer.len(), 5);
        tab.board()
    });
    assert_ne!(ends[0], ends[1]);
}

//! The Road beyond 2048, and what the site suggests to someone who plays there.

use super::harness::{Browser, Tab};
use crate::twenty48::support::{expert, quick_move};
use fourfold_common::Move;
use fourfold_common::random::Random;
use fourfold_core::game::Game;
use fourfold_core::history::History;
use fourfold_saves::{drills, recent_errors};
use fourfold_study::learn::path::{Path, PathStep};
use fourfold_study::story::CardKind;
use fourfold_twenty48::coach::habits::RecentGames;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::lessons::script::read_board;
use fourfold_twenty48::setup::Setup;
use fourfold_twenty48::study::stages::{STAGES, Stage};
use fourfold_twenty48_rules::{Board, Direction, Size};
use std::collections::BTreeSet;

fn path(browser: &Browser) -> Path {
    browser.learn().into_iter().find(|path| path.game == "2048").unwrap()
}

fn steps(browser: &Browser) -> Vec<PathStep> {
    path(browser).sections.into_iter().flat_map(|section| section.steps).collect()
}

fn next_steps(browser: &Browser) -> Vec<String> {
    let next = steps(browser).into_iter().filter(|step| step.next.is_some());
    next.map(|step| step.to.to_string()).collect()
}

fn board_of(tab: &Tab) -> Board {
    let values: Vec<u64> = tab.board().iter().map(|cell| cell.parse().unwrap_or(0)).collect();
    Board::from_values(&values).unwrap()
}

/// A game by the expert that ends at `goal`, and has a random move once in `slips` on average.
fn played(setup: &Setup, goal: u64, slips: u32) -> History<Twenty48> {
    let (mut game, mut random) = (History::<Twenty48>::new(setup), Random::new(setup.seed));
    let mut expert = expert();
    while game.position().board.highest_tile() < goal
        && let Some(best) = quick_move(&mut expert, &game.position().board)
    {
        let slip = Direction::ALL[random.below(4) as usize];
        _ = game.play(if random.below(slips) == 0 { slip } else { best });
    }
    game
}

#[track_caller]
fn assert_links_to_no_lesson(tab: &Tab) {
    let mut links = tab.controls().into_iter().filter_map(|control| control.address);
    assert!(links.all(|to| !to.fragment.contains("lesson=")), "{:?}", tab.labels());
}

/// Goes through a review's cards, its retries and its drills. Gives the kinds of card, and whether
/// there were drills.
fn study(browser: &Browser, link: &str) -> (Vec<(CardKind, usize)>, bool) {
    let mut tab = browser.open(&format!("/2048/review#{link}&me=player"));
    let cards = tab.screen().cards;
    assert!(tab.labels().iter().any(|label| label.ends_with(" endgame")), "{:?}", tab.labels());
    for card in &cards {
        tab.press(&card.title.text);
        assert_links_to_no_lesson(&tab);
        if tab.has("Try again") {
            tab.press("Try again");
            tab.show_answers();
            assert!(tab.has("Analyse"));
            assert_links_to_no_lesson(&tab);
            tab.back();
        }
    }
    let has_drills = !browser.with_store(drills::all).is_empty();
    let mut tab = browser.open("/2048/drills");
    while tab.has("Show answer") {
        tab.show_answers();
        assert_links_to_no_lesson(&tab);
        tab.press(if tab.has("Next") { "Next" } else { "Finish" });
    }
    assert_eq!(browser.with_store(|store| recent_errors::weakest_ideas(store, "2048")), []);
    (cards.iter().map(|card| (card.kind, card.pictures.len())).collect(), has_drills)
}

#[test]
fn no_card_retry_or_drill_of_an_endgame_leads_to_a_lesson() {
    let (mut kinds, mut drilled) = (BTreeSet::new(), 0);
    let endgames = STAGES.into_iter().filter(|it| it.is_endgame()).map(|it| it.board().unwrap());
    // A habit takes a longer game to show.
    let roomy = read_board(". . . . / . . . . / 2 . 2 . / 2048 8 4 .").unwrap();
    for (seed, start) in (0..).zip([roomy].into_iter().chain(endgames)) {
        let setup = Setup::on_board(start, 0, seed).unwrap();
        let game = played(&setup, 2 * start.highest_tile(), [6, 1000][seed as usize % 2]);
        for moves in [game.moves(), &game.moves()[..1]] {
            let (cards, has_drills) =
                study(&Browser::default(), &Twenty48::write_link(&setup, moves));
            kinds.extend(cards);
            drilled += u32::from(has_drills);
        }
    }
    let [decided, habit, best] = [CardKind::Decided, CardKind::Habit, CardKind::BestMove];
    assert_eq!(kinds, [(decided, 1), (decided, 2), (habit, 2), (best, 1)].into());
    assert!(drilled > 0);
}

#[test]
fn nor_does_an_early_error_in_a_game_that_goes_on_to_4096() {
    let start = read_board(". . . . / . . . . / 2 . 2 . / 1024 512 4 .").unwrap();
    let has_early_drill = |seed| {
        let (setup, browser) = (Setup::on_board(start, 0, seed).unwrap(), Browser::default());
        let game = played(&setup, 4096, 60);
        game.position().board.highest_tile() == 4096 && {
            study(&browser, &Twenty48::write_link(&setup, game.moves()));
            browser.with_store(drills::all).iter().any(|drill| !drill.position.contains("2048"))
        }
    };
    assert!((0..20).any(has_early_drill));
}

#[test]
fn after_a_4096_the_path_and_practice_lead_to_an_endgame() {
    let browser = Browser::default();
    browser.change(|store| recent_errors::add(store, "2048", "seed=1", vec!["buried".into()], 1));
    let game = played(&Setup::seeded(Size::STANDARD, 1), 4096, u32::MAX);
    browser.add_game("2048", "seed=1", "", &fourfold_core::game::to_letters(game.moves()));
    assert_eq!(next_steps(&browser), ["/learn#road=2048&formation=perimeter"]);
    assert!(browser.read(RecentGames::read).is_past_lessons);
    assert!(!Browser::default().read(RecentGames::read).is_past_lessons);
    let mut tab = browser.open("/practice");
    tab.assert_says("No drills are due. Try an endgame.");
    tab.press("From 2048 to 4096");
    tab.assert_says("Keep the six biggest in their block");
}

#[test]
fn a_miss_at_an_endgame_sends_back_to_the_lessons_only_those_whose_games_call_for_them() {
    let mut tab = Tab::open("/learn#road=8192&formation=snake");
    tab.play("U");
    tab.press("Give up");
    assert_eq!(next_steps(&tab.browser), ["/learn#road=2048&formation=perimeter"]);
    tab.browser.add_game("2048", "seed=1", "", "D");
    assert_eq!(next_steps(&tab.browser), ["/learn#lesson=merging"]);
}

#[test]
fn a_beginners_road_has_one_step_for_all_the_endgames() {
    let road = path(&Browser::default()).sections.remove(1);
    let titles: Vec<_> = road.steps.iter().map(|step| &*step.title).collect();
    assert_eq!(titles, ["From 256 to 512", "From 512 to 1024", "From 1024 to 2048", "On to 32768"]);
    assert_eq!(path(&Browser::default()).sections.len(), 3);
}

#[test]
fn an_endgame_that_is_made_is_counted_exported_and_reviewed() {
    let (mut tab, mut expert) = (Tab::open("/learn#road=2048"), expert());
    tab.press("The snake");
    while !tab.has("Try again") {
        let best = quick_move(&mut expert, &board_of(&tab)).unwrap();
        tab.play(&best.letter().to_string());
        if board_of(&tab).values().sum::<u64>() < 4070 {
            tab.reload();
        }
    }
    let engines = Stage::find(2048, "snake".parse().ok()).unwrap().engine_results().unwrap();
    let (percent, games) = (engines.percent().unwrap(), engines.tries);
    tab.assert_says("You made the 4096! | You have made it in 1 of 1 try: 100%.");
    tab.assert_says(&format!("The engine made it in {percent}% of "));
    assert!(tab.words().replace(',', "").contains(&format!("of {games} tries")));

    let elsewhere = Browser::default();
    elsewhere.import(&tab.browser.export());
    let made = steps(&elsewhere).into_iter().find(|step| step.to.to_string() == tab.address());
    assert_eq!(made.unwrap().detail, format!("100%: 1 of 1\nEngine {percent}%"));
    assert_eq!(next_steps(&elsewhere), ["/learn#road=2048&formation=perimeter"]);

    let end = tab.board();
    tab.press_each(&["Review", "End"]);
    assert_eq!(tab.board(), end);
    tab.press("Practise the 8192 endgame");
    tab.assert_says("From 4096 to 8192");
}

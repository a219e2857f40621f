//! The chance of the next big tile that the viewer gives for each move of 2048.

use super::harness::Tab;
use fourfold_common::engine::Protocol;
use fourfold_core::game::Game;
use fourfold_core::history::History;
use fourfold_core::link::Params;
use fourfold_play::item::{Item, Look};
use fourfold_study::coach::Situation;
use fourfold_study::game::StudyGame;
use fourfold_study::story::Verdict;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48_rules::messages::{DataFile, Messages};

const REVIEWS: &str = include_str!("../../fixtures/reviews.txt");

fn analyse(board: &str) -> Tab {
    Tab::open(&format!("/2048/analysis#board={board}&seed=1"))
}

/// Each move's name and percentage. The first must be the advised one, and the highest.
fn figures(tab: &Tab) -> Vec<(String, f32)> {
    let screen = tab.screen();
    let buttons = screen.controls.iter().flat_map(Item::buttons);
    let buttons: Vec<_> = buttons.filter(|it| !it.detail.is_empty()).collect();
    assert!(buttons[0].look == Look::Primary && screen.status.words.starts_with(&buttons[0].label));
    let percent = |text: &str| text.trim_matches(['≈', '<', '>', '%']).parse().expect(text);
    let figures: Vec<_> =
        buttons.iter().map(|it| (it.label.clone(), percent(&it.detail))).collect();
    assert!(figures.is_sorted_by(|one, next| one.1 >= next.1), "{figures:?}");
    figures
}

#[test]
fn a_tight_endgame_is_exact_with_tiles_beyond_32768() {
    let tab = analyse("32768,16384,8192,4096,256,512,1024,2048,128,64,32,16,0,2,4,2");
    tab.assert_says("Left: 40.9% | Down: 0% | Chance of 65536: exact, with best play.");
}

#[test]
fn a_solved_move_stands_beside_estimates_for_the_others() {
    let tab = analyse("8192,4096,2048,1024,0,256,256,512,0,0,16,2,0,0,2,4");
    tab.assert_says("Right: 100% | ");
    tab.assert_says("Left: ≈");
    tab.assert_says("Chance of 16384: exact with best play, or an estimate (≈) for the engine’s");
    assert!(figures(&tab)[1..].iter().all(|it| 0.0 < it.1 && it.1 < 100.0));
}

#[test]
fn an_estimate_says_whose_play_it_assumes() {
    let tab = analyse("0,0,0,0,0,2,0,0,8,4,2,0,16384,1024,64,16");
    tab.assert_says("Chance of 32768: an estimate for the engine’s play.");
    let tab = analyse("0,0,0,0,0,2,0,0,8,4,2,0,1024,128,64,16");
    tab.assert_says("Chance of 2048: an estimate for a player who often reaches 1024.");
    assert_eq!(tab.words().matches('≈').count(), figures(&tab).len());
}

#[test]
fn other_sizes_compare_their_moves_in_words() {
    let tab = analyse("2,2,0,0,0,0,0,0,0");
    tab.assert_says(": best | ");
    tab.assert_says("Chances are worked out on the 4×4 board only.");
}

#[test]
fn the_large_weights_are_fetched_only_for_a_game_with_an_8192() {
    let needs_weights = |link: &str| {
        let game = Twenty48::read_link(&Params::parse(link), 0).unwrap().unwrap();
        let history = History::replay(&game.setup, &game.moves).unwrap();
        let start = Situation::after_moves(game.setup, &[]).unwrap();
        Messages::needs(&Twenty48::ask_values(&start, Some(&history))).contains(&DataFile::Weights)
    };
    let link = "board=4096,4096,0,0,0,0,0,0,0,0,0,0,0,0,0,0&seed=1&moves=";
    assert!(!needs_weights(&format!("{link}D")) && needs_weights(&format!("{link}L")));
}

#[test]
fn the_figures_on_a_cards_board_agree_with_the_card() {
    let mut checked = 0;
    for address in REVIEWS.lines().filter(|line| line.starts_with("/2048/")).take(5) {
        let mut tab = Tab::open(&address.replace("/#", "#"));
        for card in tab.screen().cards.into_iter().filter(|card| card.pictures.len() == 2) {
            if card.pictures[0].verdict != Verdict::Worse {
                continue;
            }
            tab.press_each(&[&card.title.text, "Try other moves"]);
            let figures = figures(&tab);
            let [worse, better] = [0, 1].map(|index| {
                let caption = &card.pictures[index].caption;
                let figure = figures.iter().find(|it| caption.contains(&it.0)).expect(caption).1;
                let on_card = caption.split(' ').find_map(|it| it.strip_suffix('%')?.parse().ok());
                // Best play may do better than the card's player.
                let is_exact = !tab.words().contains(&format!("≈{figure}%"));
                let is_near = |on_card: f32| match figure - on_card {
                    above if is_exact => above > -1.0,
                    above => above.abs() <= 4.0,
                };
                assert!(on_card.is_none_or(is_near), "{caption} beside {figures:?}");
                figure
            });
            assert!(better > worse, "{} beside {figures:?}", card.title.text);
            checked += 1;
        }
    }
    assert!(checked >= 4, "{checked}");
}

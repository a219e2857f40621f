//! The viewer under seeded random presses. Its address has to reopen what it shows.

use super::harness::Tab;
use fourfold_common::random::Random;
use fourfold_study::screen::{Gesture, Kind};

const PRESSES: usize = 60;

/// Does one thing that a player could do, and names it.
fn act(tab: &mut Tab, random: &mut Random) -> String {
    let screen = tab.screen();
    match random.next_u64() % 20 {
        0 if tab.can_go_back() => {
            tab.back();
            "Back".into()
        }
        1 => {
            tab.gesture(Gesture::Escape);
            "Escape".into()
        }
        2..8 if screen.board.is_enabled => {
            let letter =
                random.pick(&screen.board.moves.iter().map(|it| it.letter).collect::<Vec<_>>());
            let letter = letter.unwrap().to_string();
            tab.play(&letter);
            letter
        }
        _ => {
            // Links to other pages would end the walk.
            let stays = |path: String| {
                ["/replay", "/review", "/analysis"].iter().any(|it| path.ends_with(it))
            };
            let mut controls = tab.controls();
            controls.retain(|it| it.address.as_ref().is_none_or(|to| stays(to.route.path())));
            // The engine's clock stands still, so it would never give up on a large board.
            controls.retain(|it| !it.label.contains('×'));
            let control = controls.swap_remove(random.next_u64() as usize % controls.len());
            let label = control.label.clone();
            tab.operate(control);
            label
        }
    }
}

/// Whether the board has something that no address holds: a game in motion, a move that awaits its
/// tile, a card's picture or a second try.
fn is_passing(tab: &Tab) -> bool {
    let screen = tab.screen();
    let mut pictures = screen.cards.iter().flat_map(|card| &card.pictures);
    tab.has("Pause")
        || (screen.kind == Kind::Viewer && !screen.cells.is_empty())
        || pictures.any(|picture| picture.caption == screen.status.title)
        || screen.heading.ends_with(" again")
}

fn walk(slug: &str, game: &str, seeds: std::ops::Range<u64>) {
    let shown = |tab: &Tab| (tab.board(), tab.moves(), tab.branches());
    for (seed, page) in seeds.zip(["analysis", "replay", "analysis", "review"].iter().cycle()) {
        let (mut tab, mut random) =
            (Tab::open(&format!("/{slug}/{page}#{game}")), Random::new(seed));
        let (mut done, mut compared) = (Vec::new(), 0);
        for _ in 0..PRESSES {
            done.push(act(&mut tab, &mut random));
            tab.wait(500);
            if !is_passing(&tab) {
                let reopened = tab.browser.open(&tab.address());
                assert_eq!(
                    shown(&reopened),
                    shown(&tab),
                    "seed {seed}: {done:?} {}",
                    tab.address()
                );
                compared += 1;
            }
        }
        assert!(compared > 0, "seed {seed}: {done:?}");
    }
}

#[test]
fn the_address_of_a_connect_four_game_always_reopens_its_lines_and_position() {
    walk("connect-four", "moves=1122354&size=5x4&me=yellow", 0..16);
}

#[test]
fn the_address_of_a_2048_game_always_reopens_its_lines_and_position() {
    walk("2048", "seed=7&moves=LURD&me=1", 0..16);
}

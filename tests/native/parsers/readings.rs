//! What must hold for any text at all, for the fuzzer and for a quick seeded test.

use fourfold_connect_four::game::ConnectFour;
use fourfold_core::game::Game;
use fourfold_core::history::History;
use fourfold_core::link::Params;
use fourfold_core::paste::Readings;
use fourfold_core::route::GamePage;
use fourfold_games::open::reading::{AnyGame, GameReading, Reading};
use fourfold_games::open::{self, words};
use fourfold_twenty48::game::Twenty48;

/// The longest message, with the piece of the text that it quotes, is far shorter.
const MAX_MESSAGE_CHARACTERS: usize = 250;

/// Reads a text as the site at `fourfold.example/play/` would, with 9 for a seed.
pub fn read(text: &str) -> Readings<Reading> {
    open::read(text, 9, "https://fourfold.example/play/")
}

/// Panics unless the text gives a short reason, or games that open as their previews show them.
pub fn check_readings(text: &str) -> Vec<Reading> {
    let readings = read(text);
    assert!(!readings.is_none(), "neither read nor refused");
    assert_eq!(read(&format!("\u{feff}{text}")), readings, "a byte-order mark matters");
    if let Some(problem) = &readings.problem {
        let message = problem.to_string();
        assert!(message.chars().count() <= MAX_MESSAGE_CHARACTERS, "{message}");
        assert!(
            message.starts_with(|first: char| first.is_uppercase() || first == '“'),
            "{message}"
        );
    }
    for reading in &readings.found {
        let picture = words::preview(reading).picture;
        assert_eq!(picture.is_some(), matches!(reading, Reading::Game(_)));
        if let Reading::Game(reading) = reading {
            check_opens_as_shown(reading);
        }
    }
    readings.found
}

fn check_opens_as_shown(reading: &GameReading) {
    let link = reading.address(GamePage::Play).fragment;
    match &reading.game {
        AnyGame::ConnectFour(game) => assert_eq!(end_of::<ConnectFour>(&link), game.end),
        AnyGame::Twenty48(game) => assert_eq!(end_of::<Twenty48>(&link), game.end),
    }
}

/// As the game's page would read it, with another seed at hand.
fn end_of<G: Game>(link: &str) -> G::Position {
    let draft = G::read_link(&Params::parse(link), 2).expect(link).expect(link);
    History::<G>::replay(&draft.setup, &draft.moves).expect(link).position().clone()
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    const SAMPLES: [&str; 17] = [
        "4453 2\n45 -1",
        "1. d1 d2 2. e1 c1 1-0",
        "Game\nMove,Player,Column\n1,Red,4\n2,Yellow,4\n3,,",
        "1 2 3 4 5 6 7\n|. . . O . . .|\n|. . O X X . .|\n+-------------+",
        "Score: 20\n2,,\n,4,16K\n,,8",
        "3 3\n2 0 0\n0 4 0\n0 0 8\n20",
        "000000010012a753",
        "replay_ !eD",
        "b = np.array([[0, 0, 0, 0], [0, 1, 0, 0], [1, 2, 0, 0]], dtype=int)",
        "> ⚪⚪⚪⚪⚪⚪⚪\n> ⚪🔵⚪🔴⚪⚪⚪",
        "/--------------\\\n|___2|____|__16|\n|____|____|____|\n\\--------------/",
        "3. Red: resigns\n2. Yellow: d2\n1. Red: d1",
        "1.3 2.3 3.6 4.resign",
        "Move,Column,Note\n1,4,\"a\nb\"\n2,**4**,",
        "4x4-1_01w01M032",
        r#"{"finalBoard":{"pieces":[0,0,1,0,2,0,0,0,5],"score":100}}"#,
        "See https://example.org/2048/review#seed=7&tiles=6272c2&moves=L&beat=5",
    ];

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(1000))]

        #[test]
        fn a_text_with_slips_is_refused_or_opens_as_shown(
            sample in prop::sample::select(&SAMPLES[..]),
            slips in prop::collection::vec((any::<prop::sample::Index>(), r#"[0-9a-dXO.,;|_ \n\t"\[\]é🔴=&-]{0,2}"#), 0..4),
        ) {
            let mut pieces: Vec<String> = sample.chars().map(String::from).collect();
            for (place, slip) in slips {
                *place.get_mut(&mut pieces) = slip;
            }
            check_readings(&pieces.concat());
        }
    }
}

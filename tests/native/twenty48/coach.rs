use super::support::board;
use fourfold_core::game::Draft;
use fourfold_core::playthrough::{self, Playthrough};
use fourfold_engines::twenty48::review::explain;
use fourfold_saves::memory::MemoryDatabase;
use fourfold_saves::session;
use fourfold_saves::store::Store;
use fourfold_twenty48::coach::{habits, reason_words};
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::hint_words;
use fourfold_twenty48::setup::Setup;
use fourfold_twenty48_rules::Direction::{Down, Left, Right, Up};
use fourfold_twenty48_rules::Size;
use fourfold_twenty48_rules::findings::{Chances, Reason};
use fourfold_twenty48_rules::habit::{Habit, HabitCounts};
use fourfold_twenty48_rules::scripted::ScriptedPlayer;
use fourfold_twenty48_rules::tactics::flaw::Flaw;
use fourfold_twenty48_rules::tactics::merit::Merit;
use fourfold_twenty48_rules::tactics::shape::Swipe;

/// A reason, as a drill stores it.
fn reason(flaw: Flaw, better: u8, worse: u8) -> Reason {
    Reason {
        flaw: Some(flaw),
        merit: Merit::Safest,
        chances: Some(Chances { goal: 10, better, worse }),
    }
}

#[test]
fn a_drill_needs_a_real_gap_and_a_reason_that_fits_it() {
    let before = board(&[0, 0, 0, 0, 2, 0, 0, 0, 8, 4, 0, 2, 512, 64, 64, 0]);
    let teaches =
        |flaw, better, worse| reason_words::teaches(&reason(flaw, better, worse), &before);
    let corner = Flaw::LeavesCorner { tile: 9, edge: Down, has_gap: true };
    assert!(teaches(corner, 62, 41) && teaches(Flaw::MissesMerge { tile: 6 }, 50, 45));
    assert!(!teaches(corner, 50, 49) && !teaches(corner, 50, 46));
    assert!(!teaches(Flaw::MissesMerge { tile: 1 }, 62, 41));
    assert!(!teaches(Flaw::Crowds { free: 4, possible: 5 }, 62, 40));
    assert!(!teaches(Flaw::RisksJam { percent: 4 }, 62, 40));
    assert!(!reason_words::teaches(&Reason { flaw: None, ..reason(corner, 62, 41) }, &before));
}

#[test]
fn a_solved_drill_says_how_the_answer_avoids_the_flaw() {
    let before = board(&[0, 0, 0, 0, 2, 2, 0, 0, 8, 4, 0, 2, 512, 64, 16, 0]);
    let corner = reason(Flaw::LeavesCorner { tile: 9, edge: Down, has_gap: true }, 62, 41);
    assert_eq!(
        reason_words::merit(&corner, &before, Left),
        "Left keeps the 512 in its corner, where it cannot get between tiles that need to join."
    );
    let apart = reason(Flaw::SplitsPair { tile: 6 }, 62, 41);
    assert!(!reason_words::merit(&apart, &before, Left).contains("64"));
}

#[test]
fn a_wrong_answer_is_explained_without_giving_the_right_one_away() {
    let before = board(&[2, 128, 256, 512, 8, 8, 32, 64, 4, 128, 256, 512, 16, 32, 64, 128]);
    let swipe = |direction| Swipe::new(&before, direction).unwrap();
    let refutation = explain::refutation(&swipe(Left), &swipe(Right));
    assert_eq!(
        reason_words::objection(&refutation, &before, Left),
        "Left ends the game, whatever tile comes. With these tiles, no move is left."
    );
    let nudge = reason_words::idea_hint(&refutation.reason);
    assert!(
        [Left, Up, Right, Down].iter().all(|&way| !nudge.contains(&hint_words::swipe_name(way)))
    );
}

#[test]
fn a_reason_is_read_as_drills_stored_it() {
    let stored = r#"{"flaw":{"LeavesCorner":{"tile":9,"edge":"Down","has_gap":true}},"merit":{"Merges":{"tile":3,"cornered":9}},"chances":{"goal":10,"better":62,"worse":41}}"#;
    assert_eq!(
        serde_json::to_string(&serde_json::from_str::<Reason>(stored).unwrap()).unwrap(),
        stored
    );
}

#[test]
fn a_games_habits_are_kept_while_it_is_recent_and_has_the_same_ending() {
    let store = &mut Store::in_memory(Default::default());
    for seed in 0..14 {
        let moves =
            ScriptedPlayer::Rote.play(seed).turns.iter().map(|turn| turn.swipe.direction).collect();
        let setup = Setup::seeded(Size::STANDARD, seed);
        let draft = Draft { setup, details: Default::default(), moves };
        let at = playthrough::Environment {
            now: seed,
            random: seed,
            today: "2027-01-31".parse().unwrap(),
        };
        session::keep_game(store, &Playthrough::<Twenty48>::new(draft, at).unwrap());
    }
    let read = |store: &mut Store| MemoryDatabase::default().read(store, habits::RecentGames::read);
    let recent = read(store).games;
    assert!(recent.iter().map(|(game, _)| game.updated).eq(2..14));

    let mut game = recent[0].0.clone();
    let counts = HabitCounts { moves: game.cursor as u32, times: [(Habit::Crowding, 2)].into() };
    assert_eq!(recent[0].1, None);
    habits::store_counts(store, &game, &counts);
    assert_eq!(read(store).games[0].1, Some(counts.clone()));
    game.snapshot.score += 4;
    habits::store_counts(store, &game, &counts);
    assert_eq!(read(store).games[0].1, None);
    game.id.0 = 0;
    habits::store_counts(store, &game, &counts);
    assert_eq!(read(store).outdated, [game.id.to_string()]);
}

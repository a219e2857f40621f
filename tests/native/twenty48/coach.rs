use super::support::{Review, adviser, board};
use fourfold_core::game::Draft;
use fourfold_core::history::History;
use fourfold_core::playthrough::{self, Playthrough};
use fourfold_engines::twenty48::review::explain;
use fourfold_saves::memory::MemoryDatabase;
use fourfold_saves::session;
use fourfold_saves::store::Store;
use fourfold_study::coach::{GameUnderReview, MomentText, SummaryText};
use fourfold_study::game::StudyGame;
use fourfold_twenty48::coach::{habits, reason_words, to_engine_steps};
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::hint_words;
use fourfold_twenty48::setup::Setup;
use fourfold_twenty48_rules::Direction::{Down, Left, Right, Up};
use fourfold_twenty48_rules::findings::{Moment, Reason};
use fourfold_twenty48_rules::habit::{Habit, HabitCounts};
use fourfold_twenty48_rules::idea::Idea;
use fourfold_twenty48_rules::replay::Replayed;
use fourfold_twenty48_rules::scripted::ScriptedPlayer;
use fourfold_twenty48_rules::tactics::shape::Swipe;
use fourfold_twenty48_rules::{Direction, Size};

fn read(setup: &Setup, moves: &[Direction]) -> (SummaryText<Idea>, Vec<(Moment, MomentText)>) {
    let (start, steps) = to_engine_steps(setup, moves);
    assert_eq!(start, setup.start().board.exponents());
    let game = Replayed::new(setup.start().board, &steps).unwrap();
    let Review { moments, summary, .. } = Review::of(&mut adviser(), &game);
    let history = &History::replay(setup, moves).unwrap();
    let text = Twenty48::summary(
        &summary,
        &GameUnderReview { setup, history, moments: &moments, you: None },
    );
    let words = |moment: Moment| {
        let text = reason_words::moment(&moment, &game.turns[moment.number - 1].swipe.before);
        (moment, text)
    };
    (text, moments.into_iter().map(words).collect())
}

#[test]
fn a_lost_corner_is_told_with_what_to_do_instead() {
    let start = board(&[0, 0, 0, 0, 2, 0, 0, 0, 8, 4, 0, 2, 512, 64, 16, 0]);
    let (summary, moments) = read(&Setup::on_board(start, 4000, 1).unwrap(), &[Right]);
    assert_eq!(summary.headline, "4,000 points, top tile 512");
    assert_eq!(
        summary.story,
        "Your 512 left its corner once, when the bottom row was not full. \
         Fill the bottom row before you swipe Right."
    );
    assert_eq!(summary.idea, Some(Idea::Corner));
    let text = &moments[0].1;
    assert_eq!(text.title, "Corner left");
    assert!(text.why.starts_with(
        "Right pulls your 512 out of its corner, because the bottom row is not full. \
         Down keeps your 512 in its corner. Chance of 1024: "
    ));
    assert_eq!(
        summary.turning_story,
        format!("The move to learn most from is move 1. {}", text.why)
    );
}

#[test]
fn a_wrong_answer_is_explained_without_giving_the_right_one_away() {
    let before = board(&[2, 128, 256, 512, 8, 8, 32, 64, 4, 128, 256, 512, 16, 32, 64, 128]);
    let swipe = |direction| Swipe::new(&before, direction).unwrap();
    let refutation = explain::error(&swipe(Left), &swipe(Right), None);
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
        session::add_game(store, &Playthrough::<Twenty48>::new(draft, at).unwrap());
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

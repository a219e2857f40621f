use super::support::{Review, TABLES, adviser, board, expert, one_move};
use fourfold_engines::twenty48::expert::search::SearchDepth;
use fourfold_engines::twenty48::hint::Adviser;
use fourfold_engines::twenty48::review::count_habits;
use fourfold_engines::twenty48::review::judge::Judge;
use fourfold_twenty48::coach::reason_words::teaches;
use fourfold_twenty48_rules::Direction::{Left, Right, Up};
use fourfold_twenty48_rules::findings::{Decider, Mistake, Strength, Summary};
use fourfold_twenty48_rules::habit::Habit;
use fourfold_twenty48_rules::replay::{Replayed, Step};
use fourfold_twenty48_rules::scripted::{ScriptedPlayer, needless_loss, play};
use fourfold_twenty48_rules::tactics::flaw::Flaw;
use fourfold_twenty48_rules::{Position, Size};

#[test]
fn a_casual_games_moments_matter_teach_and_agree_with_the_hint() {
    let mut adviser = adviser();
    for style in ScriptedPlayer::ALL {
        let game = style.play(3);
        let review = Review::of(&mut adviser, &game);
        assert!((1..=5).contains(&review.errors().count()), "{style:?}");
        for moment in &review.moments {
            assert!(moment.explanation.reason.chances.unwrap().gap() >= 5);
        }
        for error in review.errors() {
            let before = &game.turns[error.number - 1].swipe.before;
            assert_eq!(error.better, adviser.hint(before).unwrap().good_moves());
            assert!(!error.better.contains(&error.played));
            assert!(error.makes_drill && teaches(&error.explanation.reason, before));
        }
        assert!(
            review.evaluations.iter().all(|evaluation| (0.0..=1.001).contains(&evaluation.chance))
        );
        assert!(
            review.evaluations[0].chance > 0.95 && review.evaluations.last().unwrap().chance == 0.0
        );
    }
}

#[test]
fn a_512_swiped_out_of_its_corner_is_named() {
    let game = one_move(board(&[0, 0, 0, 0, 0, 2, 0, 4, 0, 4, 8, 16, 512, 256, 64, 32]), Up);
    let Review { moments, summary, .. } = Review::of(&mut adviser(), &game);
    let flaw = moments[0].explanation.reason.flaw;
    assert!(matches!(flaw, Some(Flaw::LeavesCorner { tile: 9, has_gap: true, .. })));
    assert!(matches!(summary.decider, Decider::Error(Mistake { number: 1, .. })));
    assert_eq!(summary.habit, None);
}

#[test]
fn a_hint_that_is_played_is_never_an_error() {
    let mut adviser = adviser();
    let start = board(&[2, 8, 0, 4, 1024, 32, 4, 4, 4, 512, 2, 8, 16, 2, 256, 32]);
    let mut moves = 0..60;
    let game = play(Position::from_board(start, 0, 1), |board| {
        moves.next().and(adviser.hint(board)).map(|hint| hint.direction)
    });
    let review = Review::of(&mut adviser, &game);
    assert_eq!(review.errors().count(), 0);
    assert!(count_habits(&TABLES, &mut adviser, &game).unwrap().times.is_empty());
}

#[test]
fn a_game_of_no_moves_has_no_errors() {
    let game = play(Position::new(Size::STANDARD, 1), |_| None);
    let Review { moments, summary, .. } = Review::of(&mut adviser(), &game);
    assert!(moments.is_empty());
    assert_eq!(summary, Summary { decider: Decider::Open, habit: None, best_move: None });
}

#[test]
fn better_play_gets_a_stronger_judge() {
    let mut adviser = adviser();
    let mut moves = 0..300;
    let hinted = play(Position::new(Size::STANDARD, 1), |board| {
        moves.next().and(adviser.hint(board)).map(|hint| hint.direction)
    });
    let rote = ScriptedPlayer::Rote.play(1);
    let mut strength =
        |game| Judge::fitting(&TABLES, &mut adviser, game).unwrap().strength().unwrap();
    assert_eq!(strength(&rote), Strength::To256);
    assert!(strength(&hinted) >= Strength::To2048);
}

#[test]
fn a_sure_tile_is_charted_as_sure_and_leaving_the_corner_on_the_way_is_no_slip() {
    let mut adviser = Adviser { expert: Some(expert()), ..adviser() };
    let sure = board(&[0, 0, 0, 0, 0, 0, 0, 2, 0, 4, 16, 64, 16384, 8192, 4096, 4096]);
    let game = one_move(sure, Right);
    assert!(Review::of(&mut adviser, &game).evaluations.iter().all(|it| it.chance == 1.0));
    assert!(count_habits(&TABLES, &mut adviser, &game).unwrap().times.is_empty());
}

#[test]
fn very_strong_games_are_judged_by_the_expert_which_finds_their_lost_corners() {
    let mut adviser = Adviser { expert: Some(expert()), ..adviser() };
    let start = board(&[8192, 4096, 2048, 512, 4, 16, 64, 128, 2, 4, 0, 0, 0, 0, 0, 2]);
    let (mut planted_in_all, mut found) = (0, 0);
    for seed in 0..10 {
        let (mut number, mut planted) = (0, None);
        let game = play(Position::from_board(start, 0, seed), |board| {
            number += 1;
            if let Some(slip) = needless_loss(board).filter(|_| planted.is_none() && number > 20) {
                planted = Some(number);
                return Some(slip);
            }
            let best =
                adviser.expert.as_mut()?.rate(board, SearchDepth::Depth(3)).first()?.direction;
            (number < planted.unwrap_or(200) + 5).then_some(best)
        });
        let review = Review::of(&mut adviser, &game);
        assert_eq!(Judge::fitting(&TABLES, &mut adviser, &game).unwrap().strength(), None);
        assert!((0.5..1.0).contains(&review.evaluations[0].chance), "{:?}", review.evaluations[0]);
        planted_in_all += usize::from(planted.is_some());
        let habits = count_habits(&TABLES, &mut adviser, &game).unwrap().times;
        found += usize::from(planted.is_some() && habits.contains_key(&Habit::LeavingCorner));
    }
    assert!(planted_in_all >= 5 && found * 10 >= planted_in_all * 9, "{found} of {planted_in_all}");

    let huge = board(&[1 << 37, 1 << 37, 131072, 65536, 2, 0, 0, 32768, 0, 0, 0, 0, 0, 0, 0, 2]);
    let game = Replayed::new(huge, &[Step(Left, 15, 1), Step(Up, 15, 2)]).unwrap();
    let evaluations = Review::of(&mut adviser, &game).evaluations;
    assert!(evaluations.iter().all(|evaluation| (0.0..=1.0).contains(&evaluation.chance)));
}

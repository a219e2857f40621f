use super::support::{adviser, board};
use fourfold_engines::twenty48::hint::choose;
use fourfold_twenty48::hint_words;
use fourfold_twenty48_rules::Direction::{Down, Left, Right, Up};
use fourfold_twenty48_rules::hint::{Hint, Rating};
use fourfold_twenty48_rules::scripted::{ScriptedPlayer, play};
use fourfold_twenty48_rules::tactics::shape::{Swipe, top};
use fourfold_twenty48_rules::{Direction, Position, Size};

fn ratings(hint: &Hint) -> Vec<(Direction, Rating)> {
    hint.choices.iter().map(|choice| (choice.direction, choice.rating)).collect()
}

#[test]
fn a_hint_keeps_the_corner_and_says_why() {
    let hint =
        adviser().hint(&board(&[0, 0, 2, 0, 4, 2, 0, 0, 4, 8, 8, 0, 256, 16, 4, 4])).unwrap();
    assert_eq!(hint_words::advice(&hint), "Left joins two 8s and keeps your 256 in its corner.");
    assert!(!hint.good_moves().contains(&Up) && !hint.good_moves().contains(&Right));
}

#[test]
fn the_corner_is_given_up_only_for_a_plainly_better_move_and_the_hint_says_so() {
    let loose = board(&[64, 16, 8, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0]);
    let close = choose(&loose, &[(Down, 0.0), (Left, 3.0), (Up, 3.5), (Right, 3.6)]).unwrap();
    let leaves = Rating::LeavesCorner;
    assert_eq!(
        ratings(&close),
        [(Left, Rating::Advised), (Up, Rating::AsGood), (Down, leaves), (Right, leaves)]
    );
    let plain = choose(&loose, &[(Down, 0.0), (Left, 4.5), (Up, 9.0)]).unwrap();
    assert_eq!(
        ratings(&plain),
        [(Down, Rating::Advised), (Left, Rating::Worse), (Up, Rating::MuchWorse)]
    );
    assert_eq!(
        hint_words::advice(&plain),
        "Down takes your 64 out of its corner, but here staying is riskier."
    );
}

#[test]
fn a_hint_makes_the_2048_and_claims_no_pair_that_was_ready_before() {
    let mut adviser = adviser();
    let mut advice = |cells: &[u64]| hint_words::advice(&adviser.hint(&board(cells)).unwrap());
    assert_eq!(
        advice(&[0, 0, 0, 0, 0, 0, 0, 2, 4, 8, 2, 0, 1024, 1024, 16, 4]),
        "Left joins two 1024s."
    );
    let eights = advice(&[0, 0, 0, 0, 0, 0, 0, 0, 4, 2, 8, 8, 128, 2, 32, 16]);
    assert!(!eights.contains("8s ready"), "{eights}");
}

#[test]
fn of_moves_that_are_as_good_the_hint_keeps_the_chain() {
    let chained = board(&[256, 128, 64, 4, 16, 8, 0, 0, 8, 4, 0, 0, 4, 0, 0, 2]);
    assert_eq!(choose(&chained, &[(Down, 0.0), (Left, 0.9)]).unwrap().direction, Left);
    assert_eq!(choose(&chained, &[(Down, 0.0), (Left, 1.1)]).unwrap().direction, Down);
}

#[test]
fn every_legal_move_is_rated_and_the_words_begin_with_the_advised_one() {
    let mut adviser = adviser();
    let others = ["3", "5", "6", "4x2", "3x4", "2"].map(|size| {
        let mut ways = Direction::ALL.into_iter().cycle().take(6);
        let start = Position::new(Size::parse(size).unwrap(), 1);
        play(start, |board| ways.find(|&way| board.slide(way).is_some()))
    });
    for turn in
        others.into_iter().chain([ScriptedPlayer::Greedy.play(1)]).flat_map(|game| game.turns)
    {
        let hint = adviser.hint(&turn.swipe.before).unwrap();
        assert_eq!(hint.choices.len(), Swipe::all(&turn.swipe.before).count());
        assert_eq!(hint.good_moves()[0], hint.direction);
        assert!(hint_words::advice(&hint).starts_with(&hint_words::swipe_name(hint.direction)));
    }
}

#[test]
fn a_player_who_follows_every_hint_makes_2048() {
    let mut adviser = adviser();
    let game = play(Position::new(Size::STANDARD, 0), |board| {
        adviser.hint(board).map(|hint| hint.direction).filter(|_| top(board) < 11)
    });
    assert_eq!(game.end.highest_tile(), 2048);
    let lost_corners = game.turns.iter().filter(|turn| turn.swipe.leaves_corner()).count();
    assert!(lost_corners < game.turns.len() / 30, "{lost_corners}");
}

#[test]
fn an_advised_move_that_ends_the_game_says_so() {
    let lost = board(&[0, 2, 4, 8, 128, 64, 32, 16, 256, 512, 1024, 2048, 16, 8, 4, 2]);
    let hint = adviser().hint(&lost).unwrap();
    let label = |choice| fourfold_twenty48::hint_words::label(choice, &hint);
    assert_eq!(hint.choices.iter().map(label).collect::<Vec<_>>(), ["ends game"; 2]);
}

use super::support::{COACH, WEIGHTS, adviser, ask, board, expert, loaded_engine, quick_move};
use Direction::{Left, Right};
use fourfold_common::engine::{Engine as _, EngineError, Protocol};
use fourfold_engines::twenty48::Engine;
use fourfold_engines::twenty48::expert::bitboard::Bitboard;
use fourfold_engines::twenty48::expert::search::SearchDepth;
use fourfold_twenty48_rules::messages::{
    DataFile, Effort, ExpertAdvice, Messages, Reply, Request, read_board,
};
use fourfold_twenty48_rules::replay::Step;
use fourfold_twenty48_rules::scripted::play;
use fourfold_twenty48_rules::tactics::threat::risk;
use fourfold_twenty48_rules::{Board, Direction, NewTile, Position, Size};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use std::cell::RefCell;

fn advise(engine: &mut Engine, board: &Board, effort: Effort) -> ExpertAdvice {
    let request = Request::advise(board, effort);
    match &ask(engine, request).unwrap()[..] {
        [Reply::Advice(advice)] => advice.clone(),
        replies => panic!("expected one piece of advice, got {replies:?}"),
    }
}

/// Boards of few sizes of tile merge often, and boards of many are nearly stuck.
fn boards(cells: usize, highest: u8) -> impl Strategy<Value = Board> {
    let exponents =
        move |top: u8| prop::collection::vec(prop_oneof![1 => Just(0), 4 => 1..=top], cells);
    (1..=highest).prop_flat_map(exponents).prop_map(|exponents| read_board(&exponents).unwrap())
}

fn legal_moves(board: &Board) -> Vec<Direction> {
    Direction::ALL.into_iter().filter(|&direction| board.slide(direction).is_some()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn the_bitboard_slides_as_the_rules_do(board in boards(16, 14)) {
        let bits = Bitboard::new(board.exponents());
        for (direction, slid) in Direction::ALL.into_iter().zip(bits.slides()) {
            let expected = board.slide(direction).map_or(board, |slide| slide.board);
            prop_assert_eq!(&slid.exponents()[..], expected.exponents());
        }
    }

    #[test]
    fn the_bitboard_gets_the_tiles_that_the_rules_give(board in boards(16, 14)) {
        let share = 1.0 / board.empty_cells().count() as f32;
        let expected = board.empty_cells().flat_map(|cell| {
            [(1, 0.9), (2, 0.1)].map(|(exponent, chance)| {
                (Bitboard::new(board.with_tile(NewTile { cell, exponent }).exponents()), chance * share)
            })
        });
        prop_assert!(Bitboard::new(board.exponents()).with_each_new_tile().eq(expected));
    }

    #[test]
    fn stepping_huge_tiles_down_keeps_their_order(board in boards(16, 43)) {
        prop_assume!(!board.is_stuck());
        let (real, fitted) = (board.exponents(), Bitboard::new(board.exponents()).exponents());
        for (a, b) in (0..16).flat_map(|a| (0..a).map(move |b| (a, b))) {
            prop_assert_eq!(real[a].cmp(&real[b]), fitted[a].cmp(&fitted[b]));
            prop_assert_eq!(real[a] == 0, fitted[a] == 0);
        }
    }
}

#[test]
fn any_board_gets_every_legal_move_best_first_with_its_exact_risk() {
    let engine = RefCell::new(loaded_engine());
    let any_board = prop_oneof![12 => boards(16, 17), 4 => boards(16, 43), 1 => boards(9, 43), 1 => boards(25, 43), 1 => boards(36, 43)];
    let check = |(board, effort): (Board, Effort)| {
        let mut moves = advise(&mut engine.borrow_mut(), &board, effort).moves;
        if board.size() == Size::STANDARD {
            let reach = match effort {
                Effort::Quick => SearchDepth::QUICK,
                Effort::Brisk => SearchDepth::BRISK,
                Effort::Strongest => SearchDepth::STRONGEST,
            };
            let rated = engine.borrow_mut().adviser.expert.as_mut().unwrap().rate(&board, reach);
            prop_assert!(rated.iter().map(|rated| rated.direction).eq(moves.clone()));
            prop_assert!(rated.is_sorted_by(|a, b| a.danger <= b.danger));
            prop_assert!(rated.iter().all(|rated| (0.0..=1.0).contains(&rated.danger)));
        } else {
            prop_assert_eq!(&moves, &advise(&mut Engine::default(), &board, effort).moves);
        }

        moves.sort_by_key(|&direction| direction as u8);
        prop_assert_eq!(&moves, &legal_moves(&board));
        for direction in moves {
            let slid = board.slide(direction).unwrap().board;
            let ends =
                |cell, exponent| f32::from(slid.with_tile(NewTile { cell, exponent }).is_stuck());
            let total: f32 =
                slid.empty_cells().map(|cell| 0.9 * ends(cell, 1) + 0.1 * ends(cell, 2)).sum();
            prop_assert!((risk(&slid) - total / slid.empty_cells().count() as f32).abs() < 1e-6);
        }
        Ok(())
    };
    let efforts = prop_oneof![4 => Just(Effort::Quick), 4 => Just(Effort::Brisk), 1 => Just(Effort::Strongest)];
    TestRunner::new(ProptestConfig::with_cases(400)).run(&(any_board, efforts), check).unwrap();
}

#[test]
fn seeded_games_reach_2048() {
    let mut expert = expert();
    for seed in 0..20 {
        let game = play(Position::new(Size::STANDARD, seed), |board| {
            quick_move(&mut expert, board).filter(|_| board.highest_tile() < 2048)
        });
        assert!(game.end.highest_tile() == 2048, "seed {seed}");
    }
}

#[test]
fn the_expert_rescues_a_beginners_board() {
    let mut engine = loaded_engine();
    let untidy = board(&[2, 16, 4, 0, 8, 256, 32, 2, 4, 64, 128, 0, 2, 8, 0, 0]);
    for seed in 0..3 {
        let mut position = Position::from_board(untidy, 0, seed);
        while position.board.highest_tile() < 1024 {
            let advice = advise(&mut engine, &position.board, Effort::Brisk);
            position = position.play(advice.best().expect("the game goes on")).unwrap();
        }
    }
}

#[test]
fn play_goes_on_soundly_beside_the_largest_tiles() {
    let mut expert = expert();
    let start = board(&[65536, 65536, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]);
    for seed in 0..3 {
        let mut position = Position::from_board(start, 0, seed);
        for _ in 0..1500 {
            position = position
                .play(quick_move(&mut expert, &position.board).expect("the game goes on"))
                .unwrap();
        }
        assert_eq!(position.board.highest_tile(), 131072);
    }
}

#[test]
fn a_move_that_loses_at_once_is_worth_nothing() {
    // Left leaves a hole that no tile can use; Right leaves one beside a 2 and a 4.
    let board = board(&[2, 128, 256, 512, 8, 8, 32, 64, 4, 128, 256, 512, 16, 32, 64, 128]);
    for mut engine in [loaded_engine(), Engine::default()] {
        assert_eq!(advise(&mut engine, &board, Effort::Strongest).moves, [Right, Left]);
    }
    assert!(expert().rate(&board, SearchDepth::STRONGEST)[1].danger > 0.99);
    let hint = adviser().hint(&board).unwrap();
    let risks: Vec<_> = hint.choices.iter().map(|choice| (choice.direction, choice.risk)).collect();
    assert_eq!(risks, [(Right, 0), (Left, 100)]);
}

#[test]
fn an_answer_does_not_depend_on_earlier_questions() {
    let mut expert = expert();
    let board = board(&[1024, 512, 128, 8, 4, 16, 32, 4, 2, 0, 4, 0, 0, 0, 2, 0]);
    for (asked, between) in [
        (SearchDepth::Depth(3), SearchDepth::Depth(5)),
        (SearchDepth::BRISK, SearchDepth::STRONGEST),
    ] {
        let first = expert.rate(&board, asked);
        expert.rate(&board, between);
        assert_eq!(expert.rate(&board, asked), first);
    }
}

#[test]
fn the_plain_search_plays_other_sizes_well() {
    let mut engine = Engine::default();
    for (size, tile) in [("3", 128), ("5", 512), ("4x2", 128), ("3x4", 256), ("2x3", 32), ("2", 8)]
    {
        let game = play(Position::new(Size::parse(size).unwrap(), 1), |board| {
            let best = advise(&mut engine, board, Effort::Quick).best();
            best.filter(|_| board.highest_tile() < tile)
        });
        assert_eq!(game.end.highest_tile(), tile);
        assert!(size != "5" || game.end.empty_cells().count() > 10);
    }
}

#[test]
fn impossible_boards_are_refused() {
    for (columns, board) in
        [(4, vec![1; 15]), (4, vec![255; 16]), (0, vec![1; 16]), (8, vec![1; 16])]
    {
        let request = Request::Advise { columns, board, effort: Effort::Quick };
        assert_eq!(ask(&mut Engine::default(), request), Err(EngineError::IllegalGame));
    }
}

#[test]
fn a_failed_load_can_be_retried() {
    let mut engine = Engine::default();
    let board = board(&[2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0]);
    assert_eq!(engine.load(DataFile::Weights, &WEIGHTS[..1000]), Err(EngineError::DamagedData));
    let without_weights = advise(&mut Engine::default(), &board, Effort::Quick);
    assert_eq!(advise(&mut engine, &board, Effort::Quick), without_weights);
    engine.load(DataFile::Weights, WEIGHTS).unwrap();
    assert!(engine.adviser.expert.unwrap().rate(&board, SearchDepth::QUICK)[0].danger < 0.01);
}

#[test]
fn the_large_weights_are_needed_only_for_autoplay_and_from_8192() {
    use DataFile::{Coach, Weights};
    let pair = |exponent| [vec![exponent; 2], vec![0; 14]].concat();
    let review = |steps| Request::Review { start: pair(12), steps };
    assert_eq!(Messages::needs(&Request::Hint { columns: 4, board: pair(12) }), [Coach]);
    assert_eq!(Messages::needs(&Request::Hint { columns: 4, board: pair(13) }), [Weights]);
    assert_eq!(Messages::needs(&Request::Hint { columns: 5, board: vec![1; 25] }), []);
    assert_eq!(
        Messages::needs(&Request::Advise { columns: 4, board: pair(1), effort: Effort::Quick }),
        [Weights]
    );
    assert_eq!(Messages::needs(&review(vec![Step(Direction::Down, 0, 1)])), [Coach]);
    assert_eq!(Messages::needs(&review(vec![Step(Left, 5, 1)])), [Coach, Weights]);
}

#[test]
fn games_that_the_rules_cannot_give_are_refused() {
    let start = board(&[2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]).exponents().to_vec();
    let request = |steps: &[Step]| Request::Review { start: start.clone(), steps: steps.to_vec() };
    let mut engine = Engine::default();
    assert_eq!(ask(&mut engine, request(&[])), Err(EngineError::MissingData));
    assert_eq!(engine.load(DataFile::Coach, WEIGHTS), Err(EngineError::DamagedData));
    engine.load(DataFile::Coach, COACH).unwrap();
    let mut refusal = |request| ask(&mut engine, request).unwrap_err();
    let tiles = [Step(Right, 3, 1), Step(Right, 16, 1), Step(Right, 0, 0), Step(Right, 0, 3)];
    for step in tiles.into_iter().chain([Step(Left, 5, 1)]) {
        assert_eq!(refusal(request(&[step])), EngineError::IllegalGame);
    }
    let large = Request::Review { start: vec![1; 25], steps: Vec::new() };
    assert_eq!(refusal(large), EngineError::IllegalGame);
    let unmoved = Request::Refute { board: start.clone(), tried: Left, better: Right };
    assert_eq!(refusal(unmoved), EngineError::IllegalGame);
    assert_eq!(
        refusal(Request::Hint { columns: 3, board: (1..=9).collect() }),
        EngineError::GameOver
    );
    assert_eq!(
        refusal(Request::Hint { columns: 4, board: vec![13; 16] }),
        EngineError::MissingData
    );
}

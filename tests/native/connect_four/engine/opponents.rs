//! The six levels.

use super::*;
use fourfold_connect_four_rules::Outcome;
use fourfold_connect_four_rules::bitboard::each;
use fourfold_engines::connect_four::TABLE_MEGABYTES;
use fourfold_engines::connect_four::budget::Budget;
use fourfold_engines::connect_four::solver::Solver;
use std::collections::HashSet;

/// Plays to the end. `choose` is given the moves so far.
fn play(
    mut moves: Vec<Column>,
    mut choose: impl FnMut(&[Column]) -> Column,
) -> (Vec<Column>, Outcome) {
    loop {
        if let Some(outcome) = position(Size::STANDARD, &moves).outcome() {
            return (moves, outcome);
        }
        moves.push(choose(&moves));
    }
}

/// The share of the points that `player` takes from `level`, with colours alternated.
fn share(
    games: u32,
    level: Level,
    mut player: impl FnMut(&mut Engine, &[Column], u32) -> Column,
) -> f64 {
    let mut engine = engine_with_book();
    let points = (0..games).map(|seed| {
        let side = seed as usize % 2;
        let (moves, outcome) = play(Vec::new(), |moves| match moves.len() % 2 == side {
            true => player(&mut engine, moves, seed),
            false => move_of(&mut engine, moves, level, seed),
        });
        if outcome == Outcome::Draw { 0.5 } else { f64::from(moves.len() % 2 != side) }
    });
    points.sum::<f64>() / f64::from(games)
}

#[test]
fn each_level_scores_seventy_percent_against_the_one_below() {
    for (pair, games) in Level::ALL.windows(2).zip([200, 200, 200, 30, 10]) {
        let share =
            share(games, pair[0], |engine, moves, seed| move_of(engine, moves, pair[1], seed));
        println!("{:?} takes {:.0}% from {:?} in {games} games", pair[1], share * 100.0, pair[0]);
        assert!(share >= 0.7, "{pair:?}: {share}");
    }
}

#[test]
fn a_player_who_only_takes_fours_usually_beats_rookie_but_not_always() {
    let (mut engine, mut random) = (Engine::default(), Random::new(1));
    let (mut wins, mut losses) = (0, 0);
    for seed in 0..1000 {
        let side = seed as usize % 2;
        let (moves, outcome) = play(Vec::new(), |moves| {
            if moves.len() % 2 != side {
                return move_of(&mut engine, moves, Level::Rookie, seed);
            }
            let board = Board::from(&position(Size::STANDARD, moves));
            let wishes = [board.winning_moves(), board.playable()];
            let cells: Vec<_> =
                each(wishes.into_iter().find(|&cells| cells != 0).unwrap()).collect();
            board.shape.locate(random.pick(&cells).unwrap()).column
        });
        match (outcome, moves.len() % 2 != side) {
            (Outcome::Draw, _) => {}
            (_, true) => wins += 1,
            (_, false) => losses += 1,
        }
    }
    println!("Of 1000 games against Rookie, {wins} are won and {losses} lost");
    assert!(wins >= 600 && losses >= 100, "{wins} {losses}");
}

#[test]
fn rookie_stays_by_the_discs_and_sometimes_blocks() {
    let mut engine = Engine::default();
    let mut replies = |moves: &str| -> Vec<Column> {
        (0..100).map(|seed| move_of(&mut engine, &columns(moves), Level::Rookie, seed)).collect()
    };
    assert!(replies("4").iter().all(|reply| columns("345").contains(reply)));
    let blocks = replies("11223").into_iter().filter(|&reply| reply == Column(3)).count();
    assert!((10..40).contains(&blocks), "{blocks}");
}

#[test]
fn levels_are_ordered_and_read_in_any_case() {
    assert!(Level::ALL.is_sorted());
    assert_eq!(["rookie", "Club"].map(str::parse), [Ok(Level::Rookie), Ok(Level::Club)]);
    assert_eq!(Level::Perfect.to_string(), "perfect");
}

#[test]
fn a_newcomer_often_beats_beginner() {
    let mut random = Random::new(1);
    // Takes a four, blocks a four, and otherwise plays anywhere.
    let share = share(200, Level::Beginner, |_, moves, _| {
        let board = Board::from(&position(Size::STANDARD, moves));
        let wishes =
            [board.winning_moves(), board.their_threats() & board.playable(), board.playable()];
        let cells: Vec<_> = each(wishes.into_iter().find(|&cells| cells != 0).unwrap()).collect();
        board.shape.locate(random.pick(&cells).unwrap()).column
    });
    println!("A newcomer takes {:.0}% from Beginner", share * 100.0);
    assert!(share >= 0.35, "{share}");
}

/// Each claim in a level's line that one position can show. `share` above has the order of strength.
#[test]
fn each_levels_line_is_true() {
    let (mut engine, mut random) = (engine_with_book(), Random::new(2));
    // For each level: how often it took a four and blocked one, and how often it could have.
    let mut counts = [[(0, 0); 2]; 5];
    for seed in 0..60 {
        play(Vec::new(), |moves| {
            let board = Board::from(&position(Size::STANDARD, moves));
            let (four, block) = (board.winning_moves(), board.their_threats() & board.playable());
            let duty = [four, block].into_iter().enumerate().find(|duty| duty.1 != 0);
            for (level, counts) in Level::ALL.into_iter().zip(&mut counts) {
                let Some((kind, cells)) = duty else { break };
                let column = move_of(&mut engine, moves, level, seed);
                counts[kind].0 +=
                    u32::from(each(cells).any(|cell| board.shape.locate(cell).column == column));
                counts[kind].1 += 1;
            }
            board.shape.locate(random.pick(&Vec::from_iter(each(board.playable()))).unwrap()).column
        });
    }
    println!("Fours taken and blocked, from Rookie to Expert: {counts:?}");
    assert!(counts.iter().all(|[(taken, chances), _]| taken == chances));
    let [rookie, beginner, casual, ..] =
        counts.map(|[_, (blocked, chances)]| 100 * blocked / chances);
    assert!((10..35).contains(&rookie) && (40..=60).contains(&beginner) && casual > 75);

    // Red's two in the open become two threats at once, unless Yellow plays beside them.
    let mut sees_the_trap = |level| {
        (0..40)
            .filter(|&seed| {
                columns("2356").contains(&move_of(&mut engine, &columns("445"), level, seed))
            })
            .count()
    };
    assert!(sees_the_trap(Level::Casual) < 40);
    assert_eq!(sees_the_trap(Level::Club), 40);
    // With the move there, Club sets that trap itself.
    assert!((0..40).all(|seed| columns("36").contains(&move_of(
        &mut engine,
        &columns("4455"),
        Level::Club,
        seed
    ))));
}

#[test]
fn every_level_varies_its_play_with_the_seed() {
    let mut engine = engine_with_book();
    for level in Level::ALL {
        let mut opening = |seed: u32| {
            let mut moves = columns("1");
            for _ in 0..2 {
                moves.push(move_of(&mut engine, &moves, level, seed));
            }
            moves
        };
        assert_eq!(opening(7), opening(7));
        let openings: HashSet<_> = (0..20).map(opening).collect();
        assert!(openings.len() > 1, "{level:?}");
    }
}

#[test]
fn perfect_wins_from_the_first_move() {
    let mut engine = engine_with_book();
    for (seed, level) in (0..).zip(Level::ALL) {
        let (moves, outcome) = play(Vec::new(), |moves| {
            move_of(&mut engine, moves, [Level::Perfect, level][moves.len() % 2], seed)
        });
        assert_eq!(outcome, Outcome::Win(Player::Red), "{moves:?}");
    }
}

#[test]
fn perfect_keeps_a_win_or_a_draw_and_otherwise_defends_longest() {
    let (mut engine, mut referee) = (Engine::default(), Solver::new(TABLE_MEGABYTES));
    let mut results = HashSet::new();
    for seed in 0..120 {
        let moves = quiet_moves(Size::STANDARD, 24, seed.into());
        let board = Board::from(&position(Size::STANDARD, &moves));
        let cell = board.landing(move_of(&mut engine, &moves, Level::Perfect, seed));
        let best = referee.score(board, Budget::UNLIMITED).unwrap();
        let kept = -referee.score(board.play(cell), Budget::UNLIMITED).unwrap();
        assert_eq!(kept.min(1), best.min(1), "{moves:?}");
        results.insert(best.signum());
    }
    assert_eq!(results.len(), 3);
}

#[test]
fn perfect_still_blocks_one_of_two_fours() {
    let mut engine = Engine::default();
    for seed in 0..10 {
        assert!(columns("26").contains(&move_of(
            &mut engine,
            &columns("33445"),
            Level::Perfect,
            seed
        )));
    }
}

#[test]
fn every_level_moves_on_every_size() {
    let mut engine = Engine::default();
    for size in every_size() {
        for (seed, level) in (0..).zip(Level::ALL) {
            for room in [size.cells() - 1, 9, 1] {
                let moves = quiet_moves(size, room, seed.into());
                let replies =
                    ask(&mut engine, request(size, &moves, Task::Move { level, seed }), SLOW);
                let [Reply::Move { column, proven }] = replies.unwrap()[..] else { panic!() };
                assert!(position(size, &moves).play(column).is_ok());
                assert!(
                    !proven || moves.len() > 1 || size.cells() < 42,
                    "{size} is beyond a slow device"
                );
            }
        }
    }
}

#[test]
fn every_level_takes_a_win() {
    let mut engine = engine_with_book();
    for (level, seed) in
        Level::ALL.into_iter().flat_map(|level| (0..5).map(move |seed| (level, seed)))
    {
        assert_eq!(move_of(&mut engine, &columns("112233"), level, seed), Column(3), "{level:?}");
    }
}

#[test]
fn perfect_wins_when_it_moves_first() {
    let mut engine = engine_with_book();
    for seed in 1..=2 {
        let mut random = Random::new(seed.into());
        let (moves, outcome) = play(Vec::new(), |moves| {
            if moves.len() % 2 == 0 {
                return move_of(&mut engine, moves, Level::Perfect, seed);
            }
            // The engine's own hints make a stubborn opponent, and random moves leave the book.
            if random.below(4) == 0 {
                let legal: Vec<_> = position(Size::STANDARD, moves).legal_columns().collect();
                return random.pick(&legal).unwrap();
            }
            let replies = ask(&mut engine, request(Size::STANDARD, moves, Task::Hint), FAST);
            let [Reply::Hint(hint)] = replies.unwrap()[..] else { panic!("no hint") };
            hint.column
        });
        assert_eq!(outcome, Outcome::Win(Player::Red), "{moves:?}");
    }
}

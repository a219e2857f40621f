use super::game::Turn;
use super::reason::{explain, jam_chance};
use super::verdict::Luck;
use super::*;
use crate::games::twenty48::engine::bitboard::Bitboard;
use crate::games::twenty48::engine::testing::{Played, ask, board, loaded_engine, play, player};
use crate::games::twenty48::engine::{Engine, Request, Step};
use crate::games::twenty48::rules::{Board, NewTile, Size};
use crate::kit::engine::Refusal;
use crate::kit::random::Random;
use crate::kit::review::{MarkKind, Summary};
use Direction::{Down, Left, Right, Up};

#[derive(Default)]
struct Review {
    standings: Vec<Standing>,
    faults: Vec<Fault<Direction>>,
    summary: Summary,
}

fn review(player: &mut Player, start: Board, steps: &[Step]) -> Review {
    let mut review = Review::default();
    let mut progress = 0.0;
    judge(player, &replay(start, steps).unwrap(), &mut |finding| match finding {
        Finding::Standings { first, standings } => {
            let end = review.standings.len().min(first + standings.len());
            review.standings.splice(first..end, standings);
        }
        Finding::Fault(fault) => review.faults.push(fault),
        Finding::Summary(summary) => review.summary = summary,
        Finding::Progress(share) => assert!(std::mem::replace(&mut progress, share) <= share),
    });
    assert_eq!((progress, review.standings.len()), (1.0, steps.len() + 1));
    review
}

/// Never looks ahead, and moves at random one time in four. It mostly ends at 256 to 1024.
fn casual_game(player: &mut Player, seed: u64) -> Played {
    let mut random = Random::new(!seed);
    play(Size::STANDARD, seed, |board, _| {
        let moves = player.rate(board, Reach::Depth(1));
        let chosen =
            if random.below(4) == 0 { random.pick(&moves) } else { moves.first().copied() };
        chosen.map(|rated| rated.direction)
    })
}

/// Clearly bad by a rule that owes nothing to the network: with little room and at least three
/// tiles of 128 or more, it drags a largest tile of 1024 or more from its corner and joins nothing.
fn clearly_bad_move(board: &Board, best: Direction) -> Option<Direction> {
    let top = board.highest_tile();
    let is_cornered = |board: &Board| {
        board.values().enumerate().any(|(cell, tile)| tile == top && [0, 3, 12, 15].contains(&cell))
    };
    let is_ripe = top >= 1024
        && board.values().filter(|&tile| tile >= 128).count() >= 3
        && board.empty_cells().count() <= 4
        && is_cornered(board)
        && is_cornered(&board.slide(best)?.board);
    let is_bad = |&to: &Direction| {
        board.slide(to).is_some_and(|slide| slide.points == 0 && !is_cornered(&slide.board))
    };
    Direction::ALL.into_iter().find(is_bad).filter(|_| is_ripe)
}

#[test]
fn bad_moves_planted_in_the_engines_games_are_among_the_ten_shown() {
    let mut player = player();
    let (mut planted_in_all, mut found) = (0, 0);
    for seed in 100..112 {
        let mut planted: Vec<usize> = Vec::new();
        let game = play(Size::STANDARD, seed, |board, number| {
            let best = player.rate(board, Reach::Depth(3)).first()?.direction;
            if planted.last().is_some_and(|last| number < last + 60) {
                return Some(best);
            }
            if planted.len() == 5 {
                return None;
            }
            let bad = clearly_bad_move(board, best);
            planted.extend(bad.map(|_| number));
            bad.or(Some(best))
        });
        let faults = review(&mut player, game.start, &game.steps).faults;
        assert!(faults.len() <= 10);
        planted_in_all += planted.len();
        found += faults.iter().filter(|fault| planted.contains(&fault.number)).count();
    }
    println!("found {found} of {planted_in_all}");
    assert!(planted_in_all >= 50 && found * 10 >= planted_in_all * 9);
}

#[test]
fn luck_averages_zero_over_many_games() {
    let mut player = player();
    let totals: Vec<f64> = (0..1000)
        .map(|seed| {
            let game = casual_game(&mut player, seed);
            let luck = |turn: &Turn| {
                let stake = player.forecast.stake(&turn.before);
                f64::from(Luck::of(&mut player, turn, stake).points)
            };
            replay(game.start, &game.steps).unwrap().turns.iter().map(luck).sum()
        })
        .collect();
    let games = totals.len() as f64;
    let mean = totals.iter().sum::<f64>() / games;
    let error =
        (totals.iter().map(|total| (total - mean).powi(2)).sum::<f64>() / (games - 1.0) / games)
            .sqrt();
    println!("mean luck {mean:.0}, standard error {error:.0}");
    // A fair measure strays past one standard error in a third of all samples, and past three in
    // almost none. The next test shows that the true mean is exactly zero.
    assert!(mean.abs() <= 3.0 * error);
}

#[test]
fn luck_is_exactly_fair_over_the_tiles_that_could_come() {
    let mut player = player();
    let before = board(&[512, 128, 32, 8, 4, 64, 16, 4, 2, 8, 2, 0, 4, 0, 2, 0]);
    let (mut mean, mut largest) = (0.0, 0.0f32);
    for (cell, exponent) in [11, 14, 15].into_iter().flat_map(|cell| [(cell, 1), (cell, 2)]) {
        let turn = replay(before, &[Step(Left, cell, exponent)]).unwrap().turns[0];
        let points = Luck::of(&mut player, &turn, 300_000.0).points;
        mean += points * if exponent == 1 { 0.9 } else { 0.1 } / 3.0;
        largest = largest.max(points.abs());
    }
    assert!(largest > 100.0 && mean.abs() < 0.1, "{mean} beside {largest}");
}

#[test]
fn a_casual_game_shows_a_handful_of_errors_and_names_one_move() {
    let mut player = player();
    for seed in 0..8 {
        let game = casual_game(&mut player, seed);
        let Review { standings, faults, summary } = review(&mut player, game.start, &game.steps);
        for fault in &faults {
            let mut worse = faults.iter().filter(|other| other.grade > fault.grade);
            assert!(
                worse
                    .all(|other| standings[other.number].cost > 0.8 * standings[fault.number].cost)
            );
            assert!(
                !fault.better.is_empty() && !fault.better.contains(&game.steps[fault.number - 1].0)
            );
        }
        assert!((1..=10).contains(&faults.len()));
        assert!(standings.iter().all(|standing| standing.cost >= 0.0));
        assert!(standings[0].outlook > 3.0 && standings.last().unwrap().outlook == 0.0);
        let number = summary.turning_point.unwrap();
        assert!(faults.iter().any(|fault| fault.number == number));
        assert!(
            summary.words.contains(&format!("move {number}."))
                && summary.words.contains("estimates")
        );
        assert_eq!(summary.words.to_lowercase().matches("move ").count(), 1);
    }
}

#[test]
fn the_engines_own_opening_and_a_game_of_no_moves_have_no_errors() {
    let mut player = player();
    for length in [0, 100, 250] {
        let game = play(Size::STANDARD, 3, |board, number| {
            let best = player.rate(board, Reach::Thorough(SURVEY_DEPTH)).first()?.direction;
            (number <= length).then_some(best)
        });
        let Review { faults, summary, .. } = review(&mut player, game.start, &game.steps);
        assert!(faults.is_empty() && summary.turning_point.is_none());
        assert!(summary.words.starts_with("Nothing went wrong."));
        assert_eq!(summary.figures[0], ("Accuracy".into(), "100%".into()));
        assert_eq!(summary.figures[1].0, "Luck, in the engine’s points");
    }
}

#[test]
fn games_beside_huge_tiles_are_reviewed() {
    let start = board(&[1 << 37, 1 << 37, 131072, 65536, 2, 0, 0, 32768, 0, 0, 0, 0, 0, 0, 0, 2]);
    let standings = review(&mut player(), start, &[Step(Left, 15, 1), Step(Up, 15, 2)]).standings;
    assert!(
        standings
            .iter()
            .all(|standing| (standing.outlook + standing.cost + standing.luck).is_finite())
    );
}

/// The words, and the marked cells that are more than bystanders.
fn reason(values: [u64; 16], played: Direction, best: Direction) -> (String, Vec<u8>) {
    let cell = board(&values).slide(played).unwrap().board.empty_cells().next().unwrap();
    let turn = replay(board(&values), &[Step(played, cell as u8, 1)]).unwrap().turns[0];
    let reason = explain(&turn, best);
    let marks = reason.marks.iter().filter(|mark| mark.kind != MarkKind::Involved);
    (reason.words, marks.map(|mark| mark.cell).collect())
}

#[test]
fn each_reason_is_given_where_it_is_true() {
    let check = |values, played, best, words: &str, cells: &[u8]| {
        assert_eq!(reason(values, played, best), (words.to_string(), cells.to_vec()));
    };
    let crowded = [2, 128, 256, 2, 8, 8, 32, 64, 4, 128, 256, 512, 16, 32, 64, 128];
    check(
        crowded,
        Left,
        Right,
        "Left risked the game on the next tile, 1 time in 10; Right was safe.",
        &[7],
    );
    let cornered = [256, 8, 2, 0, 4, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0];
    check(cornered, Down, Left, "Down pulled the 256 out of its corner; Left kept it there.", &[8]);
    let walled = [256, 64, 32, 2, 128, 32, 16, 0, 0, 0, 0, 0, 0, 0, 4, 0];
    check(
        walled,
        Right,
        Up,
        "Right buried the marked 2 among larger tiles; Up trapped fewer.",
        &[3],
    );
    let paired = [256, 32, 32, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0];
    check(paired, Up, Left, "Up passed up merging the two 32s; Left joined them.", &[1, 2]);
    let staggered = [256, 32, 8, 4, 32, 4, 2, 0, 0, 0, 0, 0, 0, 0, 2, 0];
    check(
        staggered,
        Up,
        Right,
        "Up kept the two 32s apart; Right had them lined up to merge.",
        &[1, 4],
    );
    let tight = [256, 64, 32, 16, 128, 32, 16, 8, 4, 4, 8, 4, 2, 2, 4, 0];
    check(tight, Down, Left, "Down kept only 1 cell free; Left kept 3.", &[]);
    let chained = [256, 128, 8, 4, 16, 8, 0, 0, 8, 4, 0, 0, 4, 0, 0, 2];
    check(
        chained,
        Down,
        Left,
        "Down parted the 128 from the 256; Left kept them side by side.",
        &[0, 5],
    );
    let open = [4, 2, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0];
    check(open, Right, Up, "Up gave a better chance of going on than Right.", &[]);
}

#[test]
fn games_that_the_rules_cannot_give_are_refused() {
    let start = board(&[2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]).exponents().to_vec();
    let request = |steps: &[Step]| Request::Review { start: start.clone(), steps: steps.to_vec() };
    let mut engine = loaded_engine();
    let mut refusal = |request| ask(&mut engine, request).unwrap_err();
    assert_eq!(refusal(request(&[Step(Left, 5, 1)])), Refusal::IllegalGame);
    for step in [Step(Right, 3, 1), Step(Right, 16, 1), Step(Right, 0, 0), Step(Right, 0, 3)] {
        assert_eq!(refusal(request(&[step])), Refusal::IllegalGame);
    }
    assert_eq!(
        refusal(Request::Review { start: vec![1; 25], steps: Vec::new() }),
        Refusal::IllegalGame
    );
    assert_eq!(ask(&mut Engine::default(), request(&[])), Err(Refusal::MissingData));
}

#[test]
fn the_chance_of_a_jam_matches_a_search_over_the_rules() {
    fn by_the_rules(slid: &Board, tiles: u32) -> f32 {
        let after = |cell, exponent| {
            let board = slid.with_tile(NewTile { cell, exponent });
            let slides = Direction::ALL.into_iter().filter_map(|to| board.slide(to));
            slides
                .map(|slide| if tiles > 1 { by_the_rules(&slide.board, tiles - 1) } else { 0.0 })
                .fold(1.0, f32::min)
        };
        let total: f32 =
            slid.empty_cells().map(|cell| 0.9 * after(cell, 1) + 0.1 * after(cell, 2)).sum();
        total / slid.empty_cells().count() as f32
    }
    let mut player = player();
    let mut uncertain = 0;
    for seed in 0..10 {
        let game = casual_game(&mut player, seed);
        for turn in replay(game.start, &game.steps).unwrap().turns.iter().rev().take(8) {
            let expected = by_the_rules(&turn.slid, 3);
            assert!((jam_chance(Bitboard::new(turn.slid.exponents()), 3) - expected).abs() < 1e-5);
            uncertain += usize::from(expected > 0.0 && expected < 1.0);
        }
    }
    assert!(uncertain >= 10);
}

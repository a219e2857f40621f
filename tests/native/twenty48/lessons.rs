//! Holds every exercise's answers and claims against the rules, every new tile, and the judge.

use super::support::adviser;
use crate::support::numbers_after;
use fourfold_engines::twenty48::hint::Adviser;
use fourfold_saves::record::decode;
use fourfold_saves::store::Store;
use fourfold_study::exercise::{Continuation, Turn};
use fourfold_study::game::StudyGame;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::lessons::play_out::UnfinishedTry;
use fourfold_twenty48::lessons::script::{Aim, BOTTOM_ROW, CORNER, Script, read_board};
use fourfold_twenty48::lessons::scripts;
use fourfold_twenty48::trial::TryResult;
use fourfold_twenty48_rules::idea::Idea;
use fourfold_twenty48_rules::tactics::flaw::{self, Flaw};
use fourfold_twenty48_rules::tactics::shape::{HomeCorner, Swipe, at, top};
use fourfold_twenty48_rules::{Board, Direction, NewTile, Position, tile_value};
use strum::IntoEnumIterator;

fn every_script() -> impl Iterator<Item = (Idea, Script)> {
    Idea::iter().flat_map(|idea| scripts::of(idea).into_iter().map(move |script| (idea, script)))
}

fn is_reached(aim: Aim, board: &Board) -> bool {
    match aim {
        Aim::Make(value) => board.values().any(|tile| tile == value),
        Aim::Corner => at(board, CORNER) == top(board),
        Aim::Lock => HomeCorner::of(board)
            .is_some_and(|home| home.cells(board).eq(BOTTOM_ROW) && home.is_locked(board)),
        Aim::Grow { cell, to } => tile_value(at(board, cell)) == to,
        Aim::Safest => false,
    }
}

/// The chance of reaching the aim in so many moves, this one first, over every tile that can come.
fn chance(aim: Aim, swipe: &Swipe, moves: usize) -> f64 {
    if swipe.leaves_corner() && at(&swipe.before, CORNER) == top(&swipe.before) {
        return 0.0;
    }
    if moves == 1 || is_reached(aim, &swipe.slid) {
        return f64::from(is_reached(aim, &swipe.slid));
    }
    let best_after = |cell, exponent| {
        let board = swipe.slid.with_tile(NewTile { cell, exponent });
        Swipe::all(&board).map(|next| chance(aim, &next, moves - 1)).fold(0.0, f64::max)
    };
    let sum: f64 = swipe
        .slid
        .empty_cells()
        .map(|cell| 0.9 * best_after(cell, 1) + 0.1 * best_after(cell, 2))
        .sum();
    sum / swipe.slid.empty_cells().count() as f64
}

/// Checks this turn and all that follow it.
fn check_turn(
    adviser: &mut Adviser,
    script: &Script,
    position: &Position,
    turn: &Turn<Direction>,
    moves: usize,
) {
    let good = adviser.hint(&position.board).unwrap().good_moves();
    let best = Swipe::new(&position.board, turn.answers[0].step.by).unwrap();
    for swipe in Swipe::all(&position.board) {
        let place = format!("{} with {moves} to go: {}", swipe.direction, script.task);
        let is_accepted = turn.answers.iter().any(|answer| answer.step.by == swipe.direction);
        let is_good = good.contains(&swipe.direction);
        match (script.aim, is_accepted) {
            (Aim::Safest, _) => assert_eq!(is_accepted, is_good, "{place}"),
            (aim, true) => assert!(is_good && chance(aim, &swipe, moves) > 0.7, "{place}"),
            (aim, false) => assert_eq!(chance(aim, &swipe, moves), 0.0, "{place}"),
        }
        let trap = turn.traps.iter().find(|trap| trap.line.starts_with(swipe.direction));
        let is_shown_failing = match trap {
            Some(trap) => {
                Twenty48::follow(position, trap.line.steps[0]).is_some()
                    && !trap.line.marks.is_empty()
            }
            None => !is_accepted && flaw::find(&swipe, &best).is_some(),
        };
        assert_eq!(is_shown_failing, !is_accepted, "{place}");
    }
    for answer in &turn.answers {
        let after = Twenty48::follow(position, answer.step).unwrap();
        let is_done = script.aim == Aim::Safest || is_reached(script.aim, &after.board);
        assert_eq!(
            (is_done, answer.then == Continuation::Solved),
            (moves == 1, moves == 1),
            "{}",
            script.task
        );
        if let Continuation::Turn { turn, .. } = &answer.then {
            check_turn(adviser, script, &after, turn, moves - 1);
        }
    }
}

#[test]
fn there_are_eight_lessons_of_four_to_six_parts() {
    assert_eq!(Idea::iter().count(), 8);
    assert!(Idea::iter().all(|idea| (4..=6).contains(&Twenty48::lesson(idea).len())));
}

#[test]
fn an_accepted_move_reaches_the_aim_and_pleases_the_judge_and_no_tile_saves_any_other() {
    let mut adviser = adviser();
    for (idea, script) in every_script() {
        let exercise = script.exercise(idea).expect(&script.task);
        let position = &exercise.start.position;
        assert!(!is_reached(script.aim, &position.board), "{}", script.task);
        check_turn(&mut adviser, &script, position, &exercise.turn, script.lines[0].len());
    }
}

#[test]
fn the_words_name_the_right_tiles_and_number_of_moves() {
    for (_, script) in every_script() {
        let (board, words) =
            (read_board(script.board).unwrap(), format!("{} {}", script.task, script.conclusion));
        let goal = match script.aim {
            Aim::Make(value) | Aim::Grow { to: value, .. } => Some(value),
            _ => None,
        };
        assert!(
            numbers_after("the", &words)
                .all(|value| board.values().chain(goal).any(|tile| tile == value)),
            "{words}"
        );
        assert!(goal.is_none_or(|goal| script.task.contains(&format!(" {goal}"))), "{words}");
        for (moves, name) in (2..).zip(["two", "three", "four"]) {
            assert_eq!(
                script.task.contains(&format!("{name} moves")),
                script.lines[0].len() == moves,
                "{words}"
            );
        }
    }
}

#[test]
fn what_single_exercises_say_of_a_move_is_the_judges_own_reason() {
    use Direction::{Down, Left, Right, Up};
    let flaw = |idea, number: usize, wrong| {
        let script = &scripts::of(idea)[number - 1];
        let swipe = |way| Swipe::new(&read_board(script.board).unwrap(), way).unwrap();
        flaw::find(&swipe(wrong), &swipe(script.lines[0][0])).unwrap().flaw
    };
    assert_eq!(
        flaw(Idea::Corner, 3, Right),
        Flaw::LeavesCorner { tile: 7, edge: Down, has_gap: true }
    );
    assert_eq!(
        flaw(Idea::Corner, 4, Right),
        Flaw::LeavesCorner { tile: 8, edge: Down, has_gap: false }
    );
    assert_eq!(flaw(Idea::ThreeDirections, 3, Up), Flaw::LiftsTile { tile: 6, edge: Down });
    assert_eq!(flaw(Idea::Buried, 5, Down), Flaw::BlocksTile { small: 3, big: 6 });
    for (number, wrong) in [(2, Left), (3, Right), (3, Down)] {
        assert_eq!(flaw(Idea::Finish, number, wrong), Flaw::RisksEnd { percent: 90 });
    }
}

#[test]
fn following_the_hints_makes_the_2048_and_a_try_outlives_the_page() {
    let (mut adviser, mut store) = (adviser(), Store::in_memory(Default::default()));
    let mut lengths = Vec::new();
    for play_out in scripts::play_outs() {
        assert_eq!(play_out.board.highest_tile(), 1024);
        let (mut trial, mut moves) = (play_out.resume(&mut store, 1), 0);
        while trial.result().is_none() {
            let board = trial.frame.position.board;
            assert_eq!(play_out.resume(&mut store, 2).frame.position.board, board);
            trial.play(adviser.hint(&board).unwrap().direction);
            play_out.keep(&mut store, &trial);
            moves += 1;
        }
        assert_eq!(trial.result(), Some(TryResult::Reached));
        assert_eq!(play_out.resume(&mut store, 2).frame.position.board, play_out.board);
        lengths.push(moves);
    }
    assert!(matches!(lengths[..], [..100, 450..520]), "{lengths:?}");
}

#[test]
fn a_stored_try_is_read_only_if_it_is_a_board() {
    let read = |cells: &str| {
        decode::<UnfinishedTry>("whole-way", &format!(r#"{{"version":1,"value":[{cells}]}}"#))
    };
    assert!(read("0,0,0,0,0,0,0,0,2,0,0,0,1024,8,4,4").is_ok());
    assert!(read("0,0,0,0,0,0,0,0,3,0,0,0,1024,8,4,4").is_err());
}

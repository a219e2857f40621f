//! Holds every exercise against its English words, the rules, every new tile, and the judge.

use super::support::adviser;
use crate::support::numbers_after;
use fourfold_common::Move;
use fourfold_common::findings::Mark;
use fourfold_core::game::from_letters;
use fourfold_saves::record::decode;
use fourfold_saves::store::Store;
use fourfold_study::exercise::{Answer, Continuation, Turn};
use fourfold_study::game::StudyGame;
use fourfold_text::t;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::lessons::aim::{BOTTOM_ROW, CORNER};
use fourfold_twenty48::lessons::play_out::UnfinishedTry;
use fourfold_twenty48::lessons::script::{Script, read_board};
use fourfold_twenty48::lessons::scripts;
use fourfold_twenty48::study::trial::{Trial, TryResult};
use fourfold_twenty48_rules::idea::Idea;
use fourfold_twenty48_rules::tactics::flaw::{self, Flaw};
use fourfold_twenty48_rules::tactics::shape::{Swipe, at, lane, top};
use fourfold_twenty48_rules::{Board, Direction, NewTile, Position, tile_value};
use strum::IntoEnumIterator;

fn every_script() -> impl Iterator<Item = Script> {
    Idea::iter().flat_map(scripts::of)
}

/// What a task's English words ask for. It is read from them and the marked cell, never from the
/// script's aim, so that the two are held against each other.
#[derive(Clone, Copy)]
struct Task {
    wish: Wish,
    moves: usize,
    keeps_corner: bool,
}

#[derive(Clone, Copy)]
enum Wish {
    Tile(u64),
    MarkedTile { cell: usize, to: u64 },
    BiggestInCorner,
    LockedRow,
    ReadyPair(u64),
    UnmovedRow,
    LeastRisk,
}

impl Task {
    fn read(script: &Script) -> Self {
        let words = script.task.to_lowercase();
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| words.contains(phrase));
        let biggest_named = || numbers_after("a", &words).chain(numbers_after("an", &words)).max();
        let wish = if says(&["marked corner", "corner back"]) {
            Wish::BiggestInCorner
        } else if says(&["make it a", "grow it into", "grow the marked"]) {
            let cell = script.exercise().unwrap().turn.pointers[0].cell.into();
            Wish::MarkedTile { cell, to: biggest_named().unwrap() }
        } else if says(&["lock the bottom row", "lock it"]) {
            Wish::LockedRow
        } else if says(&["ready to merge"]) {
            Wish::ReadyPair(numbers_after("two", &words).next().unwrap())
        } else if says(&["leaves the bottom row as it is"]) {
            Wish::UnmovedRow
        } else if says(&["least risk of ending the game"]) {
            Wish::LeastRisk
        } else {
            let (_, asked) = words.rsplit_once("make ").expect(&words);
            Wish::Tile(asked.split([' ', '.']).nth(1).unwrap().parse().expect(&words))
        };
        let counts = ["one move", "two moves", "three moves", "four moves"];
        let moves = 1 + counts.iter().position(|count| words.contains(count)).expect(&words);
        Self { wish, moves, keeps_corner: says(&["keep the corner", "in its corner"]) }
    }

    /// What is left of the task after a move.
    fn after(mut self, swipe: &Swipe) -> Self {
        if let Wish::MarkedTile { cell, .. } = &mut self.wish {
            *cell = swipe.destination(*cell);
        }
        Self { moves: self.moves - 1, ..self }
    }

    fn allows(self, swipe: &Swipe) -> bool {
        !(self.keeps_corner && loses_corner(swipe))
    }

    fn is_met_by(self, swipe: &Swipe) -> bool {
        let board = &swipe.slid;
        let count = |board: &Board, value| board.values().filter(|&tile| tile == value).count();
        match self.after(swipe).wish {
            Wish::Tile(value) => count(board, value) > count(&swipe.before, value),
            Wish::MarkedTile { cell, to } => tile_value(at(board, cell)) == to,
            Wish::BiggestInCorner => at(board, CORNER) == top(board),
            Wish::LockedRow => is_locked(board, BOTTOM_ROW),
            Wish::ReadyPair(value) => {
                Swipe::all(board).any(|next| count(&next.slid, value) + 2 == count(board, value))
            }
            Wish::UnmovedRow => {
                BOTTOM_ROW.iter().all(|&cell| at(board, cell) == at(&swipe.before, cell))
            }
            Wish::LeastRisk => {
                Swipe::all(&swipe.before).all(|other| risk(board) <= risk(&other.slid))
            }
        }
    }

    /// Whether the luckiest new tiles would let the task be met from this board.
    fn is_possible(self, board: &Board) -> bool {
        let leads_there = |swipe: Swipe| {
            self.is_met_by(&swipe)
                || with_any_tile(&swipe.slid).any(|next| self.after(&swipe).is_possible(&next))
        };
        self.moves > 0 && Swipe::all(board).filter(|swipe| self.allows(swipe)).any(leads_there)
    }
}

fn loses_corner(swipe: &Swipe) -> bool {
    let biggest = top(&swipe.before);
    tile_value(biggest) >= 16
        && at(&swipe.before, CORNER) == biggest
        && at(&swipe.slid, CORNER) < biggest
}

fn is_locked(board: &Board, cells: impl IntoIterator<Item = usize>) -> bool {
    let tiles: Vec<u8> = cells.into_iter().map(|cell| at(board, cell)).collect();
    !tiles.contains(&0) && tiles.windows(2).all(|pair| pair[0] != pair[1])
}

fn with_any_tile(slid: &Board) -> impl Iterator<Item = Board> {
    let tiles =
        slid.empty_cells().flat_map(|cell| [1, 2].map(|exponent| NewTile { cell, exponent }));
    tiles.map(|tile| slid.with_tile(tile))
}

/// The chance that the new tile ends the game.
fn risk(slid: &Board) -> f64 {
    let ends = with_any_tile(slid).map(|next| f64::from(Swipe::all(&next).count() == 0));
    let sum: f64 = ends.zip([0.9, 0.1].iter().cycle()).map(|(ends, chance)| ends * chance).sum();
    sum / slid.empty_cells().count() as f64
}

/// The board with an exercise's new tile: a 2 in the highest free cell, furthest to the right.
fn with_lesson_tile(slid: &Board) -> Board {
    let mut cells = (0..4).flat_map(|row| (0..4).rev().map(move |column| 4 * row + column));
    slid.with_tile(NewTile { cell: cells.find(|&cell| at(slid, cell) == 0).unwrap(), exponent: 1 })
}

/// Every legal sequence of moves until the task is met or its moves are spent, and whether it
/// meets the task.
fn sequences(task: Task, board: &Board) -> Vec<(Vec<Direction>, bool)> {
    let starting_with = |swipe: Swipe| {
        let is_met = task.is_met_by(&swipe);
        let rests = if is_met || task.moves == 1 {
            vec![(Vec::new(), is_met)]
        } else {
            sequences(task.after(&swipe), &with_lesson_tile(&swipe.slid))
        };
        rests.into_iter().map(move |(rest, is_met)| {
            ([vec![swipe.direction], rest].concat(), is_met && task.allows(&swipe))
        })
    };
    Swipe::all(board).flat_map(starting_with).collect()
}

/// The answer with which these moves solve the exercise, if they do.
fn last_answer<'a>(
    turn: &'a Turn<Direction>,
    moves: &[Direction],
) -> Option<&'a Answer<Direction>> {
    let (first, rest) = moves.split_first()?;
    let answer = turn.answers.iter().find(|answer| answer.step.by == *first)?;
    match &answer.then {
        Continuation::Turn { turn, .. } => last_answer(turn, rest),
        _ => rest.is_empty().then_some(answer),
    }
}

/// One turn of an exercise, with how it was reached.
struct Visit {
    script: Script,
    task: Task,
    position: Position,
    turn: Turn<Direction>,
    played: Vec<Swipe>,
    is_on_best_line: bool,
}

impl Visit {
    fn swipe(&self, answer: &Answer<Direction>) -> Swipe {
        Swipe::new(&self.position.board, answer.step.by).unwrap()
    }

    fn place(&self) -> String {
        let played: Vec<_> = self.played.iter().map(|swipe| swipe.direction).collect();
        format!("after {played:?}: {}", self.script.task)
    }
}

/// Every turn of every line of every exercise.
fn every_turn() -> Vec<Visit> {
    let first_turn = |script: Script| {
        let (task, exercise) = (Task::read(&script), script.exercise().expect(&script.task));
        let (position, turn) = (exercise.start.position, exercise.turn);
        Visit { script, task, position, turn, played: Vec::new(), is_on_best_line: true }
    };
    let (mut waiting, mut visited): (Vec<_>, _) =
        (every_script().map(first_turn).collect(), vec![]);
    while let Some(visit) = waiting.pop() {
        for (rank, answer) in visit.turn.answers.iter().enumerate() {
            let Continuation::Turn { turn, .. } = &answer.then else { continue };
            waiting.push(Visit {
                script: visit.script.clone(),
                task: visit.task.after(&visit.swipe(answer)),
                position: Twenty48::follow(&visit.position, answer.step).unwrap(),
                turn: (**turn).clone(),
                played: [visit.played.clone(), vec![visit.swipe(answer)]].concat(),
                is_on_best_line: visit.is_on_best_line && rank == 0,
            });
        }
        visited.push(visit);
    }
    visited
}

fn cells(marks: &[Mark]) -> Vec<usize> {
    marks.iter().map(|mark| mark.cell.into()).collect()
}

#[test]
fn there_are_eight_lessons_of_four_to_six_parts() {
    assert_eq!(Idea::iter().count(), 8);
    assert!(Idea::iter().all(|idea| (4..=6).contains(&Twenty48::lesson(idea).len())));
}

/// `scripts/bench lessons` reads what this prints.
#[test]
fn exactly_the_sequences_that_meet_a_task_as_worded_are_accepted() {
    let (mut tried, mut refused, mut let_through) = (0, Vec::new(), Vec::new());
    for script in every_script() {
        let exercise = script.exercise().expect(&script.task);
        for (moves, is_met) in sequences(Task::read(&script), &exercise.start.position.board) {
            tried += 1;
            match (is_met, last_answer(&exercise.turn, &moves).is_some()) {
                (true, false) => refused.push((moves, script.task.clone())),
                (false, true) => let_through.push((moves, script.task.clone())),
                _ => {}
            }
        }
    }
    println!("2048: {tried} tried, {} wrongly refused", refused.len());
    assert_eq!((refused, let_through), (vec![], vec![]));
}

#[test]
fn a_chain_may_be_folded_up_away_from_the_corner() {
    use Idea::{Chain, Finish};
    for (idea, part, moves) in
        [(Finish, 1, "DLLR"), (Chain, 1, "LLR"), (Chain, 2, "DLLR"), (Chain, 4, "RDLR")]
    {
        let turn = scripts::of(idea)[part - 1].exercise().unwrap().turn;
        assert!(last_answer(&turn, &from_letters(moves).unwrap()).is_some(), "{moves}");
    }
}

#[test]
fn the_best_line_pleases_the_hint_and_one_that_loses_the_corner_has_its_own_closing_words() {
    let mut adviser = adviser();
    for visit in every_turn() {
        if visit.is_on_best_line {
            let best = visit.swipe(&visit.turn.answers[0]);
            let good = adviser.hint(&best.before).unwrap().good_moves();
            assert!(good.contains(&best.direction) && !loses_corner(&best), "{}", visit.place());
        }
        for answer in visit.turn.answers.iter().filter(|last| last.then == Continuation::Solved) {
            let lost = visit.played.iter().chain([&visit.swipe(answer)]).any(loses_corner);
            let words =
                if lost { t!(lesson_corner_given_up) } else { visit.script.conclusion.clone() };
            assert_eq!(answer.why, words, "{}", visit.place());
        }
    }
}

#[test]
fn every_refusal_is_true_of_the_board_on_show() {
    for visit in every_turn() {
        let Visit { task, position, turn, .. } = &visit;
        let is_refused =
            |swipe: &Swipe| turn.answers.iter().all(|answer| answer.step.by != swipe.direction);
        for swipe in Swipe::all(&position.board).filter(is_refused) {
            let place = format!("{} {}", swipe.direction, visit.place());
            let Some(trap) = turn.traps.iter().find(|trap| trap.line.starts_with(swipe.direction))
            else {
                assert!(flaw::find(&swipe, &visit.swipe(&turn.answers[0])).is_some(), "{place}");
                continue;
            };
            let shown = Twenty48::follow(position, trap.line.steps[0]).unwrap().board;
            let (marked, says) = (cells(&trap.line.marks), |words| trap.why.contains(words));
            assert!(!task.is_met_by(&swipe), "{place}");
            assert!(!says("in time") || !task.after(&swipe).is_possible(&shown), "{place}");
            assert!(!says("have not merged") || matches!(marked[..], [a, b] if a != b), "{place}");
            assert!(!says("can still slide") || !is_locked(&shown, BOTTOM_ROW), "{place}");
            assert!(!says("corner") || (1..top(&shown)).contains(&at(&shown, CORNER)), "{place}");
            assert!(!says("a new tile") || at(&swipe.slid, CORNER) == 0, "{place}");
            assert!(!marked.is_empty(), "{place}");
        }
    }
}

#[test]
fn every_hint_is_true_of_its_own_turn() {
    for visit in every_turn() {
        let Visit { task, position: Position { board, .. }, turn, .. } = &visit;
        let (best, marked) = (visit.swipe(&turn.answers[0]), cells(&turn.marks));
        let place = format!("{} {}", turn.idea, visit.place());
        let mut moved: Vec<usize> = marked.iter().map(|&cell| best.destination(cell)).collect();
        moved.sort();
        moved.dedup();
        let (merges, is_last) = (moved.len() < marked.len(), task.is_met_by(&best));
        let values = || marked.iter().map(|&cell| tile_value(at(board, cell)));
        let has_twins = values().any(|one| values().filter(|&other| other == one).count() > 1);
        let is_idea = |idea: Idea| turn.idea == t!(lesson_nudge, idea = <&str>::from(idea));
        let words_hold = match (Idea::iter().find(|&idea| is_idea(idea)), task.wish) {
            (None, _) => turn.idea == t!(lesson_nudge_last_merge) && merges && is_last,
            (Some(Idea::Merging), _) => has_twins && !merges,
            (Some(Idea::Chain), _) => merges && !is_last,
            (Some(Idea::Corner), wish) => {
                task.keeps_corner || matches!(wish, Wish::BiggestInCorner)
            }
            (Some(Idea::ThreeDirections), Wish::LockedRow | Wish::UnmovedRow) => true,
            (Some(Idea::LockedRow), _) => {
                !is_locked(board, BOTTOM_ROW) && is_locked(&best.slid, BOTTOM_ROW)
            }
            (Some(Idea::Buried), Wish::MarkedTile { cell, .. }) => {
                let cell = best.destination(cell);
                !merges && at(&best.slid, cell - 4) == at(&best.slid, cell)
            }
            (Some(Idea::CornerBack), _) => {
                let wall = lane(board, marked[0], best.direction).last().unwrap();
                is_locked(board, lane(board, wall, best.direction.opposite()))
            }
            (Some(Idea::Finish), Wish::LeastRisk) => true,
            _ => false,
        };
        // A tile that is yet to appear may supply the last 2.
        let add_up_to = |value: u64| (value - 2..=value).contains(&values().sum());
        let marks_hold = match task.wish {
            Wish::Tile(value) => add_up_to(value),
            Wish::MarkedTile { cell, to } => {
                add_up_to(to) && marked.contains(&cell) && cells(&turn.pointers) == [cell]
            }
            Wish::BiggestInCorner => values().eq([board.highest_tile()]),
            Wish::ReadyPair(value) => values().eq([value, value]),
            Wish::UnmovedRow => marked == BOTTOM_ROW,
            Wish::LockedRow => marked.len() >= 4 && (!is_last || moved == BOTTOM_ROW),
            Wish::LeastRisk => marked.is_empty(),
        };
        assert!(words_hold && marks_hold, "{marked:?} {place}");
    }
}

#[test]
fn the_words_name_tiles_that_are_there_or_asked_for() {
    for script in every_script() {
        let words = format!("{} {}", script.task, script.conclusion);
        let mut tiles: Vec<u64> = read_board(script.board).unwrap().values().collect();
        if let Wish::Tile(value) | Wish::MarkedTile { to: value, .. } = Task::read(&script).wish {
            tiles.push(value);
        }
        assert!(numbers_after("the", &words).all(|value| tiles.contains(&value)), "{words}");
    }
}

#[test]
fn what_single_exercises_say_of_a_move_is_the_judges_own_reason() {
    use Direction::{Down, Left, Right, Up};
    let flaw = |idea, number: usize, wrong| {
        let script = &scripts::of(idea)[number - 1];
        let swipe = |way| Swipe::new(&read_board(script.board).unwrap(), way).unwrap();
        let best = script.exercise().unwrap().turn.answers[0].step.by;
        flaw::find(&swipe(wrong), &swipe(best)).unwrap().flaw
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
        let resume = |store: &mut Store| Trial::resume(play_out.clone(), store);
        let (mut trial, mut moves) = (resume(&mut store), 0);
        while trial.result().is_none() {
            assert_eq!(resume(&mut store).board(), trial.board());
            trial.play(adviser.hint(&trial.board()).unwrap().direction.letter(), moves, &mut store);
            moves += 1;
        }
        assert_eq!(trial.result(), Some(TryResult::Reached));
        assert_eq!(resume(&mut store).board(), play_out.board);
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

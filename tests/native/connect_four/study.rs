//! The shared study parts, driven with Connect Four.

use fourfold_common::engine::Engine as _;
use fourfold_common::findings::{Defence, Line, Mark, MarkKind, Step};
use fourfold_common::random::Random;
use fourfold_connect_four::game::{ConnectFour, Setup};
use fourfold_connect_four_rules::{Column, Player, Size};
use fourfold_core::calendar::Day;
use fourfold_core::game::{Game, from_letters, to_letters};
use fourfold_core::history::History;
use fourfold_core::link::Params;
use fourfold_engines::connect_four::Engine;
use fourfold_saves::drills::Drill;
use fourfold_saves::record::Record;
use fourfold_study::branch_link::DamagedBranches;
use fourfold_study::coach::{GameUnderReview, Situation};
use fourfold_study::exercise::practice::{drill_from, errors_by, exercise_from};
use fourfold_study::exercise::{
    Attempt, Continuation, Exercise, Hint, Performance, Phase, Question, Refutation, Turn,
};
use fourfold_study::game::StudyGame;
use fourfold_study::report::Report;
use fourfold_study::review_cursor::{ReviewCursor, Topic};
use fourfold_study::tree::{MAIN, MainLine, Seek, Tree, TreeNode};

const MARK: Mark = Mark { cell: 39, kind: MarkKind::Chance };

fn columns(letters: &str) -> Vec<Column> {
    from_letters(letters).unwrap()
}

fn column(number: u8) -> Column {
    Column(number - 1)
}

fn tree(moves: &str) -> Tree<ConnectFour> {
    let game = History::replay(&Setup::default(), &columns(moves)).unwrap();
    Tree::new(Setup::default(), game, MainLine::Growing)
}

fn play(tree: &mut Tree<ConnectFour>, depth: usize, moves: &str) {
    tree.go_to(TreeNode { depth, ..tree.node() });
    columns(moves).into_iter().for_each(|by| tree.play(by, &mut Random::new(0)));
}

/// Every line from the start to its end, the main line first.
fn lines(tree: &Tree<ConnectFour>) -> Vec<String> {
    let moves = |line| tree.steps_to(tree.end_of(line)).into_iter().map(|step| step.by);
    (0..tree.lines().len()).map(|line| to_letters(&moves(line).collect::<Vec<_>>())).collect()
}

#[test]
fn a_branch_keeps_the_main_line_and_a_known_move_is_followed() {
    let mut tree = tree("4453");
    play(&mut tree, 4, "6");
    play(&mut tree, 1, "421");
    play(&mut tree, 2, "27");
    assert_eq!(lines(&tree), ["44536", "4421", "4427"]);
    assert_eq!(tree.link(), "moves=44536&branches=0-2-2.1_1-3-7&at=2-4");
    tree.seek(Seek::Start);
    tree.seek(Seek::End);
    assert_eq!(tree.node(), TreeNode { line: MAIN, depth: 5 });
}

#[test]
fn promoting_loses_no_move_and_cutting_only_those_that_follow() {
    let mut tree = tree("4453");
    play(&mut tree, 2, "21");
    play(&mut tree, 3, "7");
    assert_eq!(lines(&tree.promoted()), ["4427", "4453", "4421"]);
    assert_eq!(lines(&tree.cut()), ["4453", "4421"]);
    tree.seek(Seek::Back);
    assert_eq!(lines(&tree.cut()), ["4453"]);
    tree.go_to(TreeNode { line: MAIN, depth: 4 });
    assert_eq!(lines(&tree.cut()), ["445", "4421", "4427"]);
}

#[test]
fn branches_that_do_not_fit_their_game_are_refused() {
    let damaged = ["0-5-1", "1-1-1", "0-1-8", "0-1-", "0-1-1a1", "0-1", "0-4-4.4.4.4.4", "é"];
    let links = damaged.map(|branches| format!("branches={branches}"));
    for link in links.iter().map(String::as_str).chain(["at=0-5", "at=1-0", "at=3"]) {
        assert_eq!(
            tree("4453").with_branches(&Params::parse(link)),
            Err(DamagedBranches),
            "{link}"
        );
    }
}

/// Red wins by column 5 and then either end of the row.
fn open_two() -> Attempt<ConnectFour> {
    let steps = columns("1527").into_iter().map(Step::from).collect();
    let line = Line { steps, plain_after: 2, marks: vec![MARK] };
    let turn = Turn {
        idea: "Make two threats.".into(),
        marks: vec![MARK],
        traps: vec![Refutation { line, why: "Too slow.".into() }],
        ..Turn::accepting([column(5)], Continuation::AskEngine)
    };
    let start = Situation::after_moves(Setup::default(), &columns("3344")).unwrap();
    Attempt::new(Exercise { turn, ..Exercise::from_error(start, &[], None, Vec::new()) })
}

fn discs(attempt: &Attempt<ConnectFour>) -> u8 {
    attempt.frame().position.disc_count()
}

fn finish(attempt: &mut Attempt<ConnectFour>) {
    let Some(Question::Defend(at)) = attempt.question() else { panic!("{attempt:?}") };
    assert_eq!(ConnectFour::write_link(&at.setup, &at.moves()), "moves=33445");
    attempt.continue_with(Defence { reply: column(6), accepted: columns("2"), marks: Vec::new() });
    attempt.advance();
    assert_eq!((attempt.phase(), discs(attempt)), (&Phase::Asking, 6));
    attempt.play(column(2));
    assert_eq!(attempt.phase(), &Phase::Solved);
}

#[test]
fn an_exercise_is_played_out_against_the_defence() {
    let mut attempt = open_two();
    attempt.play(column(5));
    attempt.play(column(1));
    assert_eq!((attempt.performance(), discs(&attempt)), (None, 5));
    finish(&mut attempt);
    assert_eq!(attempt.performance(), Some(Performance::Unaided));
}

#[test]
fn a_wrong_move_is_played_up_to_where_its_failure_is_plain() {
    let mut attempt = open_two();
    attempt.play(column(1));
    assert_eq!((discs(&attempt), attempt.marks()), (5, &[][..]));
    (0..5).for_each(|_| attempt.advance());
    assert_eq!((discs(&attempt), attempt.marks()), (6, &[MARK][..]));
    attempt.try_again();
    attempt.play(column(7));
    let Some(Question::Refute(wrong)) = attempt.question() else { panic!("{attempt:?}") };
    assert_eq!((wrong.tried, wrong.better, discs(&attempt)), (column(7), columns("5"), 5));
    attempt.try_again();
    attempt.play(column(5));
    finish(&mut attempt);
    assert_eq!(attempt.performance(), Some(Performance::Missed));
}

#[test]
fn hints_come_in_steps_and_the_last_gives_the_move_away() {
    let mut attempt = open_two();
    let mut told = Vec::new();
    while attempt.next_hint().is_some() {
        attempt.give_hint();
        told.push((
            attempt.hint(),
            attempt.marks().len(),
            attempt.suggestion(),
            attempt.performance(),
        ));
    }
    let steps = [
        (Some(Hint::Idea), 0, None, None),
        (Some(Hint::Cells), 1, None, None),
        (Some(Hint::Move), 1, Some(column(5)), Some(Performance::Shown)),
    ];
    assert_eq!(told, steps);

    let mut attempt = open_two();
    attempt.give_hint();
    attempt.play(column(5));
    finish(&mut attempt);
    assert_eq!(attempt.performance(), Some(Performance::Hinted));
}

#[test]
fn a_shown_answer_is_never_taken_for_a_found_one() {
    let mut attempt = open_two();
    attempt.show_answer();
    assert!(attempt.last_answer().unwrap().was_shown);
    finish(&mut attempt);
    assert_eq!((attempt.performance(), attempt.was_any_shown()), (Some(Performance::Shown), true));
}

#[test]
fn a_stored_drill_keeps_its_reason() {
    let json = r#"{"game":"connect-four","position":"moves=11223","better":"4","reason":"","error":"{\"reason\":{\"cause\":{\"MissedBlock\":{\"cell\":{\"column\":3,\"row\":0},\"in_vain\":false}},\"stakes\":{\"before\":\"Win\",\"after\":\"Loss\"}},\"marks\":[{\"cell\":38,\"kind\":\"Danger\"}]}","streak":0,"due":20813,"answers":0}"#;
    let exercise = exercise_from::<ConnectFour>(&Drill::from_json(2, json).unwrap()).unwrap();
    assert!(exercise.origin.is_some());
    assert_eq!(to_letters(&[exercise.turn.answers[0].step.by]), "4");
}

/// On a small board, which needs no book, Yellow fails to block on move 6.
fn reviewed() -> (Setup, History<ConnectFour>, Report<ConnectFour>) {
    let setup = Setup { size: Size::new(5, 4).unwrap(), ..Setup::default() };
    let game = History::replay(&setup, &columns("1122354")).unwrap();
    let mut report = Report::new(game.moves().len());
    let mut hear = |reply| ConnectFour::finding(reply).into_iter().for_each(|it| report.add(it));
    Engine::default().answer(ConnectFour::ask_review(&setup, &game), &|| 0.0, &mut hear).unwrap();
    (setup, game, report)
}

#[test]
fn an_error_is_shown_on_the_board_before_it_and_its_line_has_an_end_of_its_own() {
    let (setup, game, report) = reviewed();
    let (mut review_cursor, moment) = (ReviewCursor::new(setup, game), report.moment(6).unwrap());
    review_cursor.open_before(6);
    let topic = review_cursor.topic(&report);
    assert_eq!(
        (review_cursor.depth(), topic.error(), topic.good_move()),
        (5, Some(column(5)), Some(column(4)))
    );
    review_cursor.show_move(7, &report);
    review_cursor.open_before(6);
    assert_eq!(review_cursor.topic(&report), Topic::Played(7));

    review_cursor.show_line(moment);
    review_cursor.seek(Seek::Back);
    review_cursor.seek(Seek::End);
    assert_eq!(review_cursor.topic(&report), Topic::Line(moment.clone(), 2));
    review_cursor.seek(Seek::Back);
    review_cursor.seek(Seek::Back);
    assert_eq!(review_cursor.topic(&report), Topic::Moment(moment.clone()));
}

#[test]
fn only_the_errors_of_ones_own_side_become_drills_and_they_keep_their_reasons() {
    let (setup, history, report) = reviewed();
    let game =
        GameUnderReview { setup: &setup, history: &history, moments: &report.moments, you: None };
    let numbers = |sides: &[Player]| -> Vec<_> {
        errors_by(&game, sides).iter().map(|error| error.number).collect()
    };
    assert!(numbers(&[]).is_empty());
    assert!(numbers(&[Player::Red]).iter().all(|number| number % 2 == 1));
    assert!(numbers(&[Player::Yellow]).contains(&6));

    let moment = report.moment(6).unwrap();
    let exercise =
        exercise_from::<ConnectFour>(&drill_from(&game, moment, Day(1)).unwrap()).unwrap();
    assert_eq!(exercise.start.position, history.position_at(5));
    assert_eq!(exercise.origin.as_ref(), Some(&moment.explanation.reason));
}

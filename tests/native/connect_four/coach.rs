use super::engine::{FAST, SLOW, ask, columns, engine_with_book, every_size, position, request};
use fourfold_common::findings::{Grade, MarkKind};
use fourfold_connect_four::coach::check;
use fourfold_connect_four::coach::story::{self, Story};
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four_rules::bitboard::Board;
use fourfold_connect_four_rules::findings::{Cause, Evaluation, Finding, Moment, Summary};
use fourfold_connect_four_rules::idea::Idea;
use fourfold_connect_four_rules::messages::{Level, Reply, Request, Task};
use fourfold_connect_four_rules::plan::{Approach, Plan, Trap};
use fourfold_connect_four_rules::{Cell, Column, Outcome, Player, Position, Size};
use fourfold_engines::connect_four::Engine;
use fourfold_engines::connect_four::budget::Budget;
use fourfold_engines::connect_four::solver::Solver;
use fourfold_study::coach::SummaryText;
use fourfold_study::game::StudyGame;
use std::collections::{BTreeMap, BTreeSet};

/// All that the judge sent about a game.
struct Review {
    request: Request,
    evaluations: BTreeMap<usize, Evaluation>,
    /// By move number.
    moments: BTreeMap<usize, Moment>,
    summary: Summary,
}

impl Review {
    fn new(engine: &mut Engine, request: Request, tick: f64) -> Self {
        let replies = ask(engine, request.clone(), tick).unwrap();
        let (mut evaluations, mut moments) = (BTreeMap::new(), BTreeMap::new());
        let (mut summary, mut progress) = (Summary::default(), 0.0);
        for reply in replies {
            match ConnectFour::finding(reply).unwrap() {
                Finding::Evaluations { first, evaluations: found } => {
                    evaluations.extend((first..).zip(found))
                }
                Finding::Moment(moment) => drop(moments.insert(moment.number, moment)),
                Finding::Summary(found) => summary = found,
                Finding::Progress(share) => progress = share,
                other => panic!("{other:?}"),
            }
        }
        assert!(evaluations.keys().copied().eq(0..=request.moves.len()) && progress == 1.0);
        Self { request, evaluations, moments, summary }
    }

    fn of(size: &str, moves: &str, tick: f64) -> Self {
        Self::new(
            &mut engine_with_book(),
            request(size.parse().unwrap(), &columns(moves), Task::Review),
            tick,
        )
    }

    fn after(&self, moves: usize) -> Position {
        Position::new(self.request.size, self.request.first)
            .replay(&self.request.moves[..moves])
            .unwrap()
    }

    fn told(&self, you: Option<Player>) -> SummaryText<Idea> {
        let (end, moments) =
            (self.after(self.request.moves.len()), Vec::from_iter(self.moments.values().cloned()));
        Story { first: self.request.first, end: &end, moments: &moments, you }
            .summary_text(&self.summary)
    }

    fn why(&self, number: usize, you: Option<Player>) -> String {
        ConnectFour::moment(&self.moments[&number], &self.after(number - 1), you).why
    }

    fn first_key_moment(&self) -> usize {
        let ranked =
            self.moments.values().filter_map(|moment| Some((moment.key_rank?, moment.number)));
        ranked.min().unwrap().1
    }
}

fn game(engine: &mut Engine, size: Size, level: Level, seed: u32) -> Vec<Column> {
    let mut moves = Vec::new();
    while position(size, &moves).outcome().is_none() {
        let replies = ask(engine, request(size, &moves, Task::Move { level, seed }), FAST).unwrap();
        let [Reply::Move { column, .. }] = replies[..] else { panic!() };
        moves.push(column);
    }
    moves
}

fn finding(engine: &mut Engine, size: Size, moves: &[Column], task: Task) -> Finding {
    let [reply] = ask(engine, request(size, moves, task), FAST).unwrap().try_into().unwrap();
    ConnectFour::finding(reply).unwrap()
}

#[test]
fn grades_lines_and_reasons_hold_in_played_games() {
    let (mut engine, mut referee) = (Engine::default(), Solver::new(16));
    let mut result =
        |at: &Position| referee.score(Board::from(at), Budget::UNLIMITED).unwrap().signum();
    let mut titles = BTreeSet::new();
    for seed in 0..150 {
        let size = Size::new(5 + u8::from(seed % 2 == 0), 4).unwrap();
        let moves = game(&mut engine, size, Level::ALL[seed as usize % 3], seed);
        let review = Review::new(&mut engine, request(size, &moves, Task::Review), FAST);
        let mut last_change = None;
        for (index, &played) in moves.iter().enumerate() {
            let before = review.after(index);
            let (best, height) =
                (result(&before), story::height(review.evaluations[&index], before.to_move()));
            assert!(if best == 0 {
                height == 0.0
            } else {
                (0.5..=1.0).contains(&(height * best as f32))
            });
            let keeps = |&column: &Column| -result(&before.play(column).unwrap()) == best;
            let keeping: Vec<_> = before.legal_columns().filter(keeps).collect();
            let (moment, changed) = (review.moments.get(&(index + 1)), !keeping.contains(&played));
            last_change = changed.then_some(index + 1).or(last_change);
            assert!(
                moment.is_some() || !changed && !check::ignores_a_four(&before, played),
                "{moves:?}"
            );
            let Some(moment) = moment else { continue };

            assert_eq!(check::moment(&before, moment), Ok(()), "{moves:?} {moment:?}");
            let reason = moment.explanation.reason;
            assert_eq!(reason.stakes.forfeit().is_some(), changed);
            assert!(
                moment.better.iter().all(|column| keeping.contains(column)),
                "{moves:?} {moment:?}"
            );
            if matches!(reason.cause, Cause::Allowed(_)) && changed {
                assert_eq!(moment.better.len(), keeping.len());
            }
            if let (true, Cause::Allowed(plan) | Cause::MissedWin(plan)) =
                (moment.makes_drill, reason.cause)
            {
                assert!(plan.moves <= 5, "a drill can be worked out");
            }
            titles.insert(ConnectFour::moment(moment, &before, None).title);
        }
        assert_eq!(review.summary.turning_point, last_change);
        if let (Some(Outcome::Win(_)), Some(number)) =
            (review.after(moves.len()).outcome(), last_change)
        {
            assert_ne!(number % 2, moves.len() % 2, "the turning point is the loser's");
            assert!(
                review
                    .told(None)
                    .turning_story
                    .starts_with(&format!("In theory, the game turned on move {number},"))
            );
        }
    }
    assert!(titles.len() >= 10 && !titles.contains("Hidden error"), "{titles:?}");
}

#[test]
fn every_wrong_answer_to_a_drill_is_refuted_on_the_board() {
    let (mut engine, size, mut refuted) = (Engine::default(), Size::new(6, 4).unwrap(), 0);
    for seed in 0..30 {
        let moves = game(&mut engine, size, Level::ALL[seed as usize % 3], seed);
        let review = Review::new(&mut engine, request(size, &moves, Task::Review), FAST);
        for moment in review.moments.values().filter(|moment| moment.makes_drill) {
            let (before, earlier) = (review.after(moment.number - 1), &moves[..moment.number - 1]);
            for wrong in before.legal_columns().filter(|column| !moment.better.contains(column)) {
                let found = finding(&mut engine, size, earlier, Task::Refute(wrong));
                let Finding::Refutation(refutation) = found else { panic!("{found:?}") };
                assert_eq!(
                    check::explanation(&before, wrong, &refutation),
                    Ok(()),
                    "{earlier:?} {wrong}"
                );
                let line = refutation.line.unwrap();
                assert!(line.steps[0].by == wrong && line.plain_after >= 2, "{earlier:?} {wrong}");
                refuted += 1;
            }
        }
    }
    assert!(refuted > 100, "{refuted}");
}

#[test]
fn the_defence_blocks_and_names_the_moves_that_still_win_in_time() {
    let found = finding(&mut Engine::default(), Size::STANDARD, &columns("33445"), Task::Defend);
    let Finding::Defence(defence) = found else { panic!("{found:?}") };
    let mut both = [&[defence.reply], &defence.accepted[..]].concat();
    both.sort();
    assert_eq!(both, columns("26"));
}

#[test]
fn the_check_finds_a_false_reason() {
    let (start, line) = (position(Size::STANDARD, &columns("3344")), columns("526"));
    let cell = |column, row| Cell { column: Column(column), row };
    let sound = Plan::read(Board::from(&start), &line).unwrap();
    assert_eq!(
        (sound.trap, check::plan(&start, sound, &line)),
        (Trap::Double(cell(1, 0), cell(5, 0)), Ok(()))
    );
    for false_plan in [
        Plan { trap: Trap::Double(cell(1, 0), cell(6, 0)), ..sound },
        Plan { trap: Trap::Stacked { lower: cell(1, 0) }, ..sound },
        Plan { trap: Trap::NoSafeMove { cell: cell(5, 0), on_own_row: true }, ..sound },
        Plan { approach: Approach::Forcing, ..sound },
        Plan { moves: 3, ..sound },
    ] {
        assert!(check::plan(&start, false_plan, &line).is_err(), "{false_plan:?}");
    }
    let review = Review::of("7x6", "4147414", FAST);
    assert!(check::moment(&review.after(3), &review.moments[&6]).is_err());
}

#[test]
fn a_newcomer_is_told_of_the_missed_block_before_the_first_move() {
    let review = Review::of("7x6", "1376266514", FAST);
    assert_eq!((review.first_key_moment(), review.summary.turning_point), (9, Some(1)));
    assert!(review.moments[&9].makes_drill && !review.moments[&1].makes_drill);
    let told = review.told(Some(Player::Red));
    assert!(
        told.story.starts_with("The one to remember is the missed block on move 9."),
        "{}",
        told.story
    );
    assert_eq!(
        review.why(1, Some(Player::Red)),
        "Column 1 is a weak move this early. The good move here is column 4. \
         A disc in column 4 has more ways to be part of a four: 7 instead of the 3 in column 1."
    );
}

#[test]
fn a_missed_block_counts_in_a_lost_position_and_is_told_to_each_reader() {
    let review = Review::of("7x6", "4147414", FAST);
    assert_eq!((review.first_key_moment(), review.summary.turning_point), (6, None));
    assert_eq!(
        [Some(Player::Yellow), Some(Player::Red), None].map(|you| review.why(6, you)),
        [
            "Red was about to make four in column 4. You did not block it, and played column 1.",
            "You were about to make four in column 4. Yellow did not block it, and played column 1.",
            "Red was about to make four in column 4. Yellow did not block it, and played column 1.",
        ]
    );
    assert!(review.told(None).story.contains("missed block on move 6"));
    assert_eq!(
        review.told(Some(Player::Red)).story,
        "You made no errors that are easy to see. Look at move 6 for where Yellow went wrong."
    );
}

#[test]
fn a_missed_four_is_marked_on_the_board() {
    let review = Review::of("7x6", "1212123", FAST);
    assert_eq!(
        review.why(7, None),
        "Red could have made four in column 1 and won, but played column 3."
    );
    let marks = review.moments[&7].explanation.marks.iter().map(|mark| (mark.cell, mark.kind));
    let involved = MarkKind::Involved;
    assert!(marks.eq([(14, MarkKind::Chance), (35, involved), (28, involved), (21, involved)]));
    assert_eq!((review.moments[&7].grade, review.summary.turning_point), (Grade::Blunder, Some(7)));
}

#[test]
fn a_missed_four_that_still_wins_is_listed_but_turns_nothing() {
    let review = Review::of("7x6", "2233476", FAST);
    assert_eq!(review.moments[&7].grade, Grade::Inaccuracy);
    assert_ne!(review.summary.turning_point, Some(7));
    assert_eq!(story::evaluation(review.evaluations[&7], None), "Red can win with the next move.");
}

#[test]
fn a_game_without_errors_says_so() {
    let (size, mut engine) = (Size::new(5, 4).unwrap(), Engine::default());
    let moves = game(&mut engine, size, Level::Perfect, 1);
    let review = Review::new(&mut engine, request(size, &moves, Task::Review), FAST);
    assert!(review.moments.is_empty() && review.told(None).story.starts_with("Nothing went wrong"));
    assert_eq!(story::evaluation(review.evaluations[&20], None), "The game is drawn.");
}

#[test]
fn colours_swap_when_yellow_starts() {
    let red = request(Size::new(5, 4).unwrap(), &columns("1212121"), Task::Review);
    let yellow = Request { first: Player::Yellow, ..red.clone() };
    let [red, yellow] =
        [red, yellow].map(|request| Review::new(&mut Engine::default(), request, FAST));
    let heights = |review: &Review, side| {
        Vec::from_iter(review.evaluations.values().map(|&one| story::height(one, side)))
    };
    assert_eq!(heights(&red, Player::Red), heights(&yellow, Player::Yellow));
    assert_eq!(yellow.told(None).headline, "Yellow won in 7 moves");
    assert_eq!(
        red.why(6, Some(Player::Yellow)).replace("Red", "Yellow"),
        yellow.why(6, Some(Player::Red))
    );
}

#[test]
fn unsolved_positions_are_estimates_and_never_turn_the_game() {
    let mut engine = Engine::default();
    for (seed, size) in (0..).zip(every_size()) {
        let moves = game(&mut engine, size, Level::Casual, seed);
        let review = Review::new(&mut engine, request(size, &moves, Task::Review), SLOW);
        for (&index, &evaluation) in &review.evaluations {
            if matches!(evaluation, Evaluation::Estimate { .. }) {
                assert!(story::height(evaluation, Player::Red).abs() < 0.5);
                assert!(story::evaluation(evaluation, None).contains("estimate"));
                assert!(review.summary.turning_point.is_none_or(|number| number > index + 1));
            }
        }
        for moment in review.moments.values() {
            assert_eq!(
                check::moment(&review.after(moment.number - 1), moment),
                Ok(()),
                "{size} {moves:?}"
            );
        }
    }
    let review = Review::of("9x6", "1212121", SLOW);
    assert_eq!((review.first_key_moment(), review.summary.turning_point), (6, None));
    assert!(review.told(None).turning_story.contains("From disc 6 on, Red could force a win"));
}

#[test]
fn advice_waits_for_every_column_and_names_the_quickest_win() {
    let (moves, mut engine) = (columns("2233"), engine_with_book());
    let replies = ask(&mut engine, request(Size::STANDARD, &moves, Task::Analyse), SLOW).unwrap();
    let values: Vec<_> = replies.into_iter().filter_map(ConnectFour::move_value).collect();
    let advice = |values| ConnectFour::advice(values, &position(Size::STANDARD, &moves), None);
    assert_eq!(advice(&values[..6]), None);
    assert_eq!(
        advice(&values).unwrap().why,
        "Column 4 makes two threats, and only one can be blocked. Red can force a win in 2 moves."
    );
}

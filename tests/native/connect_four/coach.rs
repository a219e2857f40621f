use super::engine::{FAST, SLOW, ask, columns, engine_with_book, every_size, position, request};
use fourfold_common::findings::{Grade, MarkKind};
use fourfold_connect_four::coach::check;
use fourfold_connect_four::coach::story;
use fourfold_connect_four::game::{ConnectFour, Setup};
use fourfold_connect_four_rules::bitboard::Board;
use fourfold_connect_four_rules::findings::{Cause, Evaluation, Finding, Moment, Summary};
use fourfold_connect_four_rules::messages::{Level, Reply, Request, Task};
use fourfold_connect_four_rules::plan::{Approach, Plan, Trap};
use fourfold_connect_four_rules::{Cell, Column, Player, Position, Size};
use fourfold_core::history::History;
use fourfold_engines::connect_four::Engine;
use fourfold_engines::connect_four::budget::Budget;
use fourfold_engines::connect_four::solver::Solver;
use fourfold_study::coach::GameUnderReview;
use fourfold_study::game::StudyGame;
use fourfold_study::story::{MOST_WORDS, Story};
use std::collections::{BTreeMap, BTreeSet};

/// All that the judge sent about a game.
pub struct Review {
    pub request: Request,
    evaluations: BTreeMap<usize, Evaluation>,
    /// By move number.
    pub moments: BTreeMap<usize, Moment>,
    pub summary: Summary,
}

impl Review {
    pub fn new(engine: &mut Engine, request: Request, tick: f64) -> Self {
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

    pub fn of(size: &str, moves: &str, tick: f64) -> Self {
        Self::new(
            &mut engine_with_book(),
            request(size.parse().unwrap(), &columns(moves), Task::Review),
            tick,
        )
    }

    pub fn after(&self, moves: usize) -> Position {
        Position::new(self.request.size, self.request.first)
            .replay(&self.request.moves[..moves])
            .unwrap()
    }

    /// The story as `you` reads it, once it has passed the checks on the plain rules.
    pub fn told(&self, you: Option<Player>) -> Story<ConnectFour> {
        let setup = &Setup { size: self.request.size, first: self.request.first };
        let history = &History::replay(setup, &self.request.moves).unwrap();
        let moments = &Vec::from_iter(self.moments.values().cloned());
        let game = GameUnderReview { setup, history, moments, you };
        let story = ConnectFour::story(&self.summary, &game);
        assert_eq!(
            check::story(&story, &self.summary, &game),
            Ok(()),
            "{:?} {story:?}",
            self.request
        );
        for card in &story.cards {
            assert!(card.words.split(' ').count() <= MOST_WORDS, "{}", card.words);
        }
        story
    }
}

pub fn game(engine: &mut Engine, size: Size, level: Level, seed: u32) -> Vec<Column> {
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
            assert!(
                moment.is_some() || !changed && !check::ignores_a_four(&before, played),
                "{moves:?}"
            );
            let Some(moment) = moment else { continue };

            assert_eq!(check::moment(&before, moment), Ok(()), "{moves:?} {moment:?}");
            let reason = moment.explanation.reason;
            assert_eq!(reason.stakes.forfeit().is_some(), changed);
            assert!(keeping.contains(&moment.better[0]), "{moves:?} {moment:?}");
            // Against a short tactic, any move that does not lose is accepted.
            let is_defence = changed
                && reason.cause.is_visible()
                && matches!(reason.cause, Cause::Allowed(_) | Cause::PlayedUnder { .. });
            let least = if is_defence { 0 } else { best };
            let is_right = |&column: &Column| -result(&before.play(column).unwrap()) >= least;
            let right: Vec<_> = before.legal_columns().filter(is_right).collect();
            assert!(
                moment.better.iter().all(|column| right.contains(column)),
                "{moves:?} {moment:?}"
            );
            if matches!(reason.cause, Cause::Allowed(_)) && changed {
                assert_eq!(moment.better.len(), right.len());
            }
            if let (true, Cause::Allowed(plan) | Cause::MissedWin(plan)) =
                (moment.makes_drill, reason.cause)
            {
                assert!(plan.moves <= 5, "a drill can be worked out");
            }
            titles.insert(ConnectFour::moment_name(moment));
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
fn a_missed_four_is_marked_on_the_board() {
    let review = Review::of("7x6", "1212123", FAST);
    let marks = review.moments[&7].explanation.marks.iter().map(|mark| (mark.cell, mark.kind));
    let involved = MarkKind::Involved;
    assert!(marks.eq([(14, MarkKind::Chance), (35, involved), (28, involved), (21, involved)]));
    assert_eq!(review.moments[&7].grade, Grade::Blunder);
}

#[test]
fn a_missed_four_that_still_wins_is_listed_but_turns_nothing() {
    let review = Review::of("7x6", "2233476", FAST);
    assert_eq!(review.moments[&7].grade, Grade::Inaccuracy);
    assert_eq!(review.told(Some(Player::Red)).cards[0].title, "Where the game stands");
    assert_eq!(story::evaluation(review.evaluations[&7], None), "Red can win with the next move.");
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
        red.told(None).cards[0].words.replace("Red", "Yellow"),
        yellow.told(None).cards[0].words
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
                assert!(review.summary.settled.is_none_or(|(discs, _)| usize::from(discs) > index));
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
    assert_eq!(
        Review::of("9x6", "1212121", SLOW).told(None).cards[0].title,
        "What decided it: move 6"
    );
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

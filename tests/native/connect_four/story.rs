//! A review's cards, its plans and its drills.

use super::coach::{Review, game};
use super::engine::{
    FAST, SLOW, columns, engine_with_book, every_size, move_of, position, request,
};
use fourfold_common::findings::MarkKind;
use fourfold_common::random::Random;
use fourfold_connect_four::coach::check;
use fourfold_connect_four::game::{ConnectFour, Setup};
use fourfold_connect_four::study::drawn_plan::DrawnPlan;
use fourfold_connect_four_rules::bitboard::Board;
use fourfold_connect_four_rules::findings::Cause;
use fourfold_connect_four_rules::highlights::Sequel;
use fourfold_connect_four_rules::messages::{Level, Task};
use fourfold_connect_four_rules::{Column, Outcome, Player, Size};
use fourfold_core::history::History;
use fourfold_engines::connect_four::Engine;
use fourfold_engines::connect_four::budget::Budget;
use fourfold_engines::connect_four::solver::Solver;
use fourfold_study::coach::GameUnderReview;
use fourfold_study::game::StudyGame;
use fourfold_study::story::{Card, CardKind, Verdict};

const RED: Option<Player> = Some(Player::Red);
const YELLOW: Option<Player> = Some(Player::Yellow);
/// Red's move 13 turns a win into a loss, and no short tactic shows it.
const LOST_SLOWLY: &str = "146245324223554445552126666677777733";

fn first_card(moves: &str, you: Option<Player>) -> Card<ConnectFour> {
    Review::of("7x6", moves, FAST).told(you).cards.remove(0)
}

#[test]
fn the_first_card_is_the_blunder_and_not_the_block_that_would_not_have_helped() {
    let review = Review::of("7x6", "42657444176166273162577116421343", FAST);
    let card = &review.told(RED).cards[0];
    assert_eq!((&*card.title, card.depth), ("What decided it: move 21", 20));
    let in_vain = &review.moments[&31];
    assert!(!in_vain.makes_drill);
    assert!(!ConnectFour::teaches(&in_vain.explanation.reason, &review.after(30)));
}

#[test]
fn a_plain_double_threat_that_lost_the_game_makes_a_drill() {
    let review = Review::of("7x6", "447356333123167127242", FAST);
    let depth = review.told(YELLOW).cards[0].depth;
    let error = &review.moments[&(depth + 1)];
    assert!(matches!(error.explanation.reason.cause, Cause::Allowed(plan) if plan.is_visible()));
    assert!(
        error.makes_drill && ConnectFour::teaches(&error.explanation.reason, &review.after(depth))
    );
}

#[test]
fn a_loss_with_no_error_was_lost_from_the_start() {
    let (mut engine, mut moves) = (engine_with_book(), Vec::new());
    while position(Size::STANDARD, &moves).outcome().is_none() {
        moves.push(move_of(&mut engine, &moves, Level::Perfect, 1));
    }
    let review = Review::new(&mut engine, request(Size::STANDARD, &moves, Task::Review), FAST);
    let card = &review.told(YELLOW).cards[0];
    assert_eq!(card.title, "Lost from the start");
    let start = "Red went first, and perfect play from there always wins. The defence held for";
    assert!(
        card.words.starts_with(&format!("{start} {} moves", moves.len() - 2)),
        "{}",
        card.words
    );
    assert_eq!(review.told(RED).cards[0].title, "How you won");
}

#[test]
fn a_picture_is_the_position_that_matters() {
    let card = first_card("2524224617", RED);
    let shown = card.pictures.iter().map(|shown| {
        (shown.verdict, shown.depth, Vec::from_iter(shown.steps.iter().map(|step| step.by)))
    });
    assert!(shown.eq([(Verdict::Worse, 6, columns("46")), (Verdict::Better, 6, columns("6"))]));
    assert_eq!(
        card.words,
        "Column 4 lets Yellow play column 6: both rings make four, and only one can be blocked. \
         Column 6 is safe, blocking that line; next time, watch for double threats."
    );
}

#[test]
fn a_newcomer_is_told_of_the_missed_block_and_not_of_the_first_move() {
    let review = Review::of("7x6", "1376266514", FAST);
    assert_eq!(review.told(RED).cards[0].title, "The slip to avoid: move 9");
    assert!(review.moments[&9].makes_drill && !review.moments[&1].makes_drill);
}

#[test]
fn with_no_reader_the_story_is_the_losers_and_says_no_you() {
    let review = Review::of("7x6", "4147414", FAST);
    assert_eq!(review.told(None), review.told(YELLOW));
    assert_eq!(review.told(RED).headline, "You won in 7 moves");
    let story = Review::of("7x6", "76717711414114464555655422757233322266", FAST).told(None);
    assert!(
        story.cards.iter().all(|card| !(card.title.to_lowercase() + &card.words).contains("you"))
    );
}

#[test]
fn a_habit_is_counted_and_pictured_on_another_move() {
    let cards = Review::of("7x6", "41424756134", FAST).told(YELLOW).cards;
    assert_eq!(cards[1].kind, CardKind::Habit);
    assert!(cards[1].words.starts_with("3 times, a threat of four"), "{}", cards[1].words);
    assert_ne!(cards[0].depth, cards[1].depth);
}

#[test]
fn following_a_plan_wins_against_perfect() {
    let (mut engine, mut random, mut plans) = (engine_with_book(), Random::new(1), 0);
    for moves in [LOST_SLOWLY, "76717711414114464555655422757233322266", "4", "1", "3352"] {
        let card = first_card(moves, None);
        let Some(shown) = card.plan.map(|index| &card.pictures[index]) else { continue };
        let mut line = columns(moves)[..shown.depth].to_vec();
        line.extend(shown.steps.iter().map(|step| step.by));
        let start = position(Size::STANDARD, &line);
        let (plan, side) = (DrawnPlan::read(&start, &shown.marks), start.to_move().other());
        for seed in 0..5 {
            let mut moves = line.clone();
            while position(Size::STANDARD, &moves).outcome().is_none() {
                moves.push(move_of(&mut engine, &moves, Level::Perfect, seed));
                moves.push(random.pick(&plan.answers(&position(Size::STANDARD, &moves))).unwrap());
            }
            assert_eq!(position(Size::STANDARD, &moves).outcome(), Some(Outcome::Win(side)));
        }
        plans += 1;
    }
    assert_eq!(plans, 4, "all but the sound first move have a plan");
}

#[test]
fn a_plan_rings_the_four_that_is_made_first() {
    Review::of("7x6", "6665662111222115555651227777773334", FAST).told(YELLOW);
}

#[test]
fn an_opening_error_on_a_card_keeps_the_move_that_its_reason_counts_for() {
    let review = Review::of("7x6", "53133553565566437377144411446171766722", FAST);
    assert_eq!(check::moment(&review.after(2), &review.moments[&3]), Ok(()));
}

#[test]
fn the_checks_find_a_false_plan_and_false_words() {
    let review = Review::of("7x6", LOST_SLOWLY, FAST);
    let plan = &review.summary.highlights[0].decisive.as_ref().unwrap().played;
    let before = review.after(plan.depth);
    assert!(plan.sight.is_plan() && check::picture(&before, plan).is_ok());
    let without = |kind| Sequel {
        marks: plan.marks.iter().copied().filter(|mark| mark.kind != kind).collect(),
        ..plan.clone()
    };
    let earlier = Sequel { later: plan.later[..plan.later.len() - 2].to_vec(), ..plan.clone() };
    for false_plan in [MarkKind::Danger, MarkKind::Involved, MarkKind::YellowGets]
        .map(without)
        .into_iter()
        .chain([earlier])
    {
        assert!(check::picture(&before, &false_plan).is_err(), "{false_plan:?}");
    }

    let (setup, moments) = (&Setup::default(), &Vec::from_iter(review.moments.values().cloned()));
    let history = &History::replay(setup, &review.request.moves).unwrap();
    let game = GameUnderReview { setup, history, moments, you: RED };
    for (right, wrong) in [("Column 5", "Column 6"), ("a ring", "row 3"), (":", ".")] {
        let mut story = review.told(RED);
        story.cards[0].words = story.cards[0].words.replace(right, wrong);
        assert!(check::story(&story, &review.summary, &game).is_err(), "{wrong}");
    }
    let mut unmarked = review.told(RED);
    unmarked.cards[0].pictures.iter_mut().for_each(|shown| shown.marks.clear());
    assert_eq!(check::story(&unmarked, &review.summary, &game), Err("a named ring is drawn"));
}

#[test]
fn a_first_card_is_on_a_move_that_mattered_and_a_best_move_on_a_sound_one() {
    let (mut engine, mut referee, mut counts) = (Engine::default(), Solver::new(16), [0; 3]);
    for seed in 0..90 {
        let size = Size::new(5 + u8::from(seed % 2 == 0), 4 + u8::from(seed % 4 == 1)).unwrap();
        let moves = game(&mut engine, size, Level::ALL[seed as usize % 3], seed);
        let review = Review::new(&mut engine, request(size, &moves, Task::Review), FAST);
        for card in [RED, YELLOW].into_iter().flat_map(|you| review.told(you).cards) {
            let Some(&played) = moves.get(card.depth) else { continue };
            let before = Board::from(&review.after(card.depth));
            let mut score =
                |moves: &[Column]| referee.score(before.after(moves), Budget::UNLIMITED).unwrap();
            let (best, played) = (score(&[]), -score(&[played]));
            counts[card.kind as usize] += 1;
            match card.kind {
                CardKind::Decided => {
                    let better = card.pictures[1].steps[0].by;
                    assert_eq!(review.moments[&(card.depth + 1)].better[0], better);
                    let better = -score(&[better]);
                    assert!(
                        better.signum() > played.signum() || played < 0 && better >= played + 3,
                        "{moves:?}"
                    );
                }
                CardKind::BestMove => assert!(best >= 0 && played.signum() == best.signum()),
                CardKind::Habit => {}
            }
        }
    }
    assert!(counts.iter().all(|&count| count >= 10), "{counts:?}");
}

#[test]
fn every_size_and_every_length_has_a_story_even_if_nothing_is_solved() {
    let mut engine = Engine::default();
    for (seed, size) in (0..).zip(every_size()) {
        let moves = game(&mut engine, size, Level::Beginner, seed);
        for length in [0, 1, moves.len() - 1, moves.len()] {
            let review =
                Review::new(&mut engine, request(size, &moves[..length], Task::Review), SLOW);
            for you in [RED, YELLOW, None] {
                review.told(you);
            }
        }
    }
}

//! The cards that a review tells.

use super::support::{Review, TABLES, adviser, board, expert};
use fourfold_core::game::Game;
use fourfold_core::link::Params;
use fourfold_engines::twenty48::hint::Adviser;
use fourfold_engines::twenty48::review::count_habits;
use fourfold_lab::twenty48::coach::claims::untruths;
use fourfold_lab::twenty48::coach::told::Told;
use fourfold_study::coach::GameUnderReview;
use fourfold_study::game::StudyGame;
use fourfold_study::story::{CardKind, MOST_WORDS, Verdict};
use fourfold_twenty48::coach::to_engine_steps;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::setup::Setup;
use fourfold_twenty48_rules::Direction::{self, Down, Left, Right, Up};
use fourfold_twenty48_rules::findings::{Decider, Summary};
use fourfold_twenty48_rules::habit::Habit;
use fourfold_twenty48_rules::idea::Idea;
use fourfold_twenty48_rules::replay::Replayed;
use fourfold_twenty48_rules::scripted::ScriptedPlayer;
use fourfold_twenty48_rules::tactics::contrast::{self, Contrast};
use fourfold_twenty48_rules::tactics::flaw::Flaw;
use fourfold_twenty48_rules::tactics::remedy::Remedy;
use fourfold_twenty48_rules::tactics::shape::{HomeCorner, Swipe};
use fourfold_twenty48_rules::{Size, home, outcome};

fn replay(setup: &Setup, moves: &[Direction]) -> Replayed {
    Replayed::new(setup.start().board, &to_engine_steps(setup, moves).1).unwrap()
}

/// Reviews a game, and holds each of its cards to what every card promises.
fn tell(adviser: &mut Adviser, setup: Setup, game: &Replayed) -> (Told, Review) {
    let review = Review::of(adviser, game);
    let told = Told::of(setup, game, &review.summary, &review.moments).unwrap();
    let cards = &told.story.cards;
    assert!(cards[0].kind == CardKind::Decided && cards.is_sorted_by(|a, b| a.kind < b.kind));
    for card in cards {
        assert_eq!(untruths(card, &told.history), [""; 0], "{told}");
        assert!(card.words.split_whitespace().count() <= MOST_WORDS, "{told}");
        assert!(card.words.matches('.').count() <= 2, "{told}");
    }
    (told, review)
}

fn scripted(style: ScriptedPlayer, seed: u64) -> (Told, Review) {
    tell(&mut adviser(), Setup::seeded(Size::STANDARD, seed), &style.play(seed))
}

fn from_board(values: [u64; 16], moves: &[Direction]) -> Told {
    let setup = Setup::on_board(board(&values), 4000, 1).unwrap();
    tell(&mut adviser(), setup.clone(), &replay(&setup, moves)).0
}

const CORNERED: [u64; 16] = [0, 0, 0, 0, 0, 2, 0, 4, 0, 4, 8, 16, 512, 256, 64, 32];

#[test]
fn a_long_game_opens_on_what_cost_the_tile_that_was_not_made() {
    let seed = (0..).find(|&seed| ScriptedPlayer::Snake.play(seed).turns.len() >= 900).unwrap();
    let (told, review) = scripted(ScriptedPlayer::Snake, seed);
    assert!(told.opens_on_unmade_tile(), "{told}");
    let card = &told.story.cards[0];
    assert!(card.title.ends_with(&format!(": move {}", card.depth + 1)), "{told}");
    assert!(review.errors().any(|error| error.number == card.depth + 1));
    let beginners = [Some(Idea::Merging), Some(Idea::Corner)];
    assert!(told.story.cards.iter().all(|card| !beginners.contains(&card.lesson)));
}

#[test]
fn scripted_games_get_true_cards_with_short_lines_and_no_repeats() {
    let mut habits = 0;
    for (style, seed) in ScriptedPlayer::ALL.into_iter().flat_map(|it| [(it, 1), (it, 2)]) {
        let (told, review) = scripted(style, seed);
        assert!(told.opens_on_unmade_tile(), "{told}");
        let cards = &told.story.cards;
        let mut sentences: Vec<_> = cards.iter().flat_map(|card| card.words.split(". ")).collect();
        sentences.sort_unstable();
        assert!(sentences.is_sorted_by(|a, b| a < b), "{told}");
        assert!(cards.iter().flat_map(|card| &card.pictures).all(|it| it.steps.len() <= 4));
        if let Some(habit) = review.summary.habit {
            let counts = count_habits(&TABLES, &mut adviser(), &style.play(seed)).unwrap();
            assert_eq!(counts.times[&Habit::of(habit.example.contrast.harm.flaw)], habit.times);
            assert!(cards[1].title.contains(&format!("{} times", habit.times)));
            assert_ne!(cards[0].depth, cards[1].depth);
            habits += 1;
        }
    }
    assert_ne!(habits, 0);
}

#[test]
fn an_error_is_pictured_beside_the_better_move() {
    let told = from_board(CORNERED, &[Up]);
    assert_eq!(told.story.headline, "4,000 points, top tile 512");
    let [card] = &told.story.cards[..] else { panic!("{told}") };
    assert_eq!((card.title.as_str(), card.depth), ("The move to learn from: move 1", 0));
    assert_eq!(
        card.words,
        "Up pulled the 512 out of its corner, where a new tile can take its place. \
         Right keeps the 512 in its corner, where it cannot get between tiles that need to join."
    );
    let corners = card.pictures.iter().map(|picture| {
        (picture.verdict, picture.position(&told.history).unwrap().board.values().nth(12).unwrap())
    });
    assert!(corners.eq([(Verdict::Worse, 2), (Verdict::Better, 512)]));
}

#[test]
fn words_that_the_pictures_do_not_bear_out_are_caught() {
    let told = from_board(CORNERED, &[Up]);
    let is_caught = |from: &str, to: &str| {
        let mut card = told.story.cards[0].clone();
        card.words = card.words.replace(from, to);
        !untruths(&card, &told.history).is_empty()
    };
    assert!(is_caught("pulled the 512", "pulled the 128"));
    assert!(is_caught("tiles that need", "your 64s that need"));
    assert!(is_caught("keeps the 512", "keeps the 64"));
    assert!(is_caught("take its place", "jam the board"));
    assert!(is_caught("keeps the 512 in its corner", "leaves the top row full"));
    assert!(is_caught("take its place", "leave only Down"));
    assert!(is_caught("a new tile", "anything"));

    let mut card = told.story.cards[0].clone();
    card.pictures[0].caption = "Up + 2 moves".into();
    assert_eq!(untruths(&card, &told.history), ["a caption that is not of its board"]);
    card.pictures[0].verdict = Verdict::Neither;
    assert!(untruths(&card, &told.history).contains(&"praise for leaving the corner".into()));
}

/// The harm and the cure that two moves, so many `points` apart, would be pictured with.
fn pictured(
    values: [u64; 16],
    played: Direction,
    better: Direction,
    points: u8,
) -> Option<Contrast> {
    let [played, better] = [played, better].map(|way| Swipe::new(&board(&values), way).unwrap());
    let home = HomeCorner::of(&played.before).map(|home| home.corner);
    contrast::find(&played, &better, home, points).map(|(_, contrast)| contrast)
}

#[test]
fn the_pair_that_was_parted_is_ringed_and_not_the_nearest() {
    let values = [2, 64, 16, 1024, 256, 4, 64, 16, 0, 4, 32, 16, 2, 0, 0, 0];
    let Contrast { harm, .. } = pictured(values, Left, Up, 13).unwrap();
    assert_eq!((harm.flaw, harm.cells), (Flaw::MissesMerge { tile: 4 }, vec![7, 10]));
}

#[test]
fn a_trapped_tile_is_ringed_on_both_boards_and_only_if_the_better_move_frees_it() {
    let values = [4, 0, 0, 2, 8, 32, 4, 2, 32, 64, 16, 0, 2, 16, 2, 8];
    let Contrast { harm, cure } = pictured(values, Down, Up, 16).unwrap();
    assert_eq!((harm.cells, harm.was_walled_in, cure.cells), (vec![12], true, vec![12]));

    let values = [4, 256, 2, 256, 64, 128, 0, 32, 4, 8, 32, 0, 2, 2, 4, 0];
    let remedy = pictured(values, Left, Right, 9).map(|contrast| contrast.cure.remedy);
    assert_ne!(remedy, Some(Remedy::Frees { tile: 1 }), "the 2 stays between the 256s");
}

#[test]
fn a_forced_swipe_is_pictured_before_it_is_made() {
    let values = [4, 512, 256, 1024, 0, 128, 64, 4, 2, 4, 8, 4, 0, 0, 0, 0];
    let Contrast { harm, .. } = pictured(values, Left, Up, 9).unwrap();
    assert!(matches!(harm.flaw, Flaw::ForcesSwipe { .. }));
    assert_eq!((harm.steps.len(), harm.cells, harm.tile), (1, vec![3], 10));
}

#[test]
fn a_lost_game_does_not_open_on_an_error_that_it_recovered_from() {
    // After move 82 the chart climbs back to near 90%.
    let link = "seed=1000000&packed=99-776pb7767t6m6lz4b4h77mz4h4wo2m6phc7qzqhm";
    let draft = Twenty48::read_link(&Params::parse(link), 0).unwrap().unwrap();
    let game = replay(&draft.setup, &draft.moves);
    let (told, _) = tell(&mut adviser(), draft.setup, &game);
    assert!(told.story.cards[0].depth > 90, "{told}");
}

#[test]
fn bringing_the_biggest_tile_home_from_another_corner_is_no_error() {
    let link = "seed=16692605968473647539&packed=154-\
                z6am7qr7wp6dbp7o5s4pv45s5yhphlxm57ztz26mh3ho56xpvkw76mds6p62vi";
    let draft = Twenty48::read_link(&Params::parse(link), 0).unwrap().unwrap();
    let game = replay(&draft.setup, &draft.moves);
    let swipe: Swipe = game.turns[128].swipe;
    assert!(swipe.leaves_corner());
    assert!(home::returns_to(home::usual_corners(&game)[128].unwrap(), &swipe));
    let (_, review) = tell(&mut adviser(), draft.setup.clone(), &game);
    assert!(review.errors().all(|error| error.number != 129));

    let slips = |moves: usize| {
        let game = replay(&draft.setup, &draft.moves[..moves]);
        count_habits(&TABLES, &mut adviser(), &game).unwrap().times
    };
    assert_eq!(slips(129), slips(128));
}

#[test]
fn a_loss_with_no_error_shows_what_clogged_the_last_board() {
    let title = |values: [u64; 16]| {
        let setup = Setup::on_board(board(&values), 0, 1).unwrap();
        let game = replay(&setup, &[Left]);
        let (clog, cells) = outcome::clog(&game.end);
        let summary =
            Summary { decider: Decider::Clogged(clog, cells), habit: None, best_move: None };
        let told = Told::of(setup, &game, &summary, &[]).unwrap();
        let card = &told.story.cards[0];
        assert_eq!(untruths(card, &told.history), [""; 0], "{told}");
        assert!(told.opens_on_unmade_tile() && card.words.split(' ').count() <= MOST_WORDS);
        card.title.replace("What cost the 1024: ", "")
    };
    let with = |[a, b, c, d]: [u64; 4], [e, f, g, h]: [u64; 4]| {
        [0, 8, 16, 4, 4, 8, 2, 4, a, b, c, d, e, f, g, h]
    };
    assert_eq!(title(with([256, 4, 32, 8], [512, 64, 256, 16])), "big tiles kept apart");
    assert_eq!(title(with([8, 4, 32, 8], [64, 512, 256, 16])), "the 512 was not in a corner");
    assert_eq!(title(with([8, 4, 32, 8], [512, 64, 256, 16])), "big tiles out of order");
    assert_eq!(title(with([8, 4, 32, 8], [512, 256, 2, 16])), "trapped small tiles");
    assert_eq!(title(with([8, 4, 16, 32], [512, 256, 128, 64])), "no room left");

    // The last move here was a last gasp, so the review blames the board.
    let told = from_board(with([256, 4, 32, 8], [512, 64, 256, 16]), &[Left]);
    assert_eq!(told.story.cards[0].title, "What cost the 1024: big tiles kept apart");
}

#[test]
fn a_win_shows_the_tiles_that_made_it() {
    let told = from_board([0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 1024, 512, 256, 256], &[Left; 3]);
    let card = &told.story.cards[0];
    assert_eq!(card.title, "How the 2048 was made: move 3");
    assert_eq!((card.pictures[0].depth, card.pictures[0].marks.len()), (0, 4));
}

#[test]
fn a_game_that_has_just_begun_or_is_past_the_tables_has_a_first_card() {
    let setup = Setup::seeded(Size::STANDARD, 7);
    let (told, _) = tell(&mut adviser(), setup.clone(), &replay(&setup, &[Left]));
    assert!(told.story.cards[0].title.starts_with("On the way to"), "{told}");

    let mut adviser = Adviser { expert: Some(expert()), ..adviser() };
    for tile in [8192, 1 << 37] {
        let start = board(&[tile, 4096, 2048, 0, 4, 16, 64, 128, 2, 4, 0, 0, 0, 0, 0, 2]);
        let setup = Setup::on_board(start, 0, 1).unwrap();
        tell(&mut adviser, setup.clone(), &replay(&setup, &[Right, Left]));
    }
}

#[test]
fn only_the_games_own_player_is_called_you() {
    let (Told { setup, history, story }, review) = scripted(ScriptedPlayer::Snake, 1);
    assert!(story.cards.last().unwrap().title.starts_with("Your best move: move "));
    let watched =
        GameUnderReview { setup: &setup, history: &history, moments: &review.moments, you: None };
    for card in Twenty48::story(&review.summary, &watched).cards {
        assert!(!(card.title + &card.words).to_lowercase().contains("you"));
    }
}

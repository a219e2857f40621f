use fourfold_common::engine::encode;
use fourfold_play::controller::Input;
use fourfold_play::engine::{Activity, Failure};
use fourfold_play::item::Item;
use fourfold_play::rehearsal::Rehearsal;
use fourfold_play::screen::Score;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::statistics::LOWEST_PLACE;
use fourfold_twenty48_rules::Direction;
use fourfold_twenty48_rules::hint::Hint;
use fourfold_twenty48_rules::messages::{Effort, ExpertAdvice, PlayReply, Reply, Request};
use fourfold_twenty48_rules::tactics::merit::Merit;

pub type Page = Rehearsal<Twenty48>;

const RUNNING: &str = "Autoplay is running. Any key takes over.";

pub fn points(page: &Page) -> u64 {
    let Score::Points { points, .. } = page.screen().score else { panic!("no points") };
    points
}

fn play_out(page: &mut Page) -> u64 {
    while page.screen().status.headline != "Game over" {
        page.play("LDRU");
    }
    points(page)
}

/// The sum of the tiles, which every move raises by 2 or 4.
fn tile_sum(page: &Page) -> u64 {
    page.screen().board.cells.iter().filter_map(|cell| cell.parse::<u64>().ok()).sum()
}

fn advise(page: &mut Page) {
    let legal = page.screen().board.moves.iter().position(|it| it.refusal.is_none()).unwrap();
    page.answer(&PlayReply::Advice(ExpertAdvice { moves: vec![Direction::ALL[legal]] }));
}

fn with_autoplay() -> Page {
    let mut page = Page::new("#seed=3");
    page.press("Options");
    page.press("Autoplay");
    page
}

#[test]
fn a_game_under_way_has_four_controls_and_no_words() {
    let mut page = Page::new("");
    assert_eq!(page.lines().len(), 1);
    page.play("LDRU");
    assert_eq!(
        (page.controls(), page.lines()),
        (vec!["New game".into(), "Undo".into(), "Hint".into(), "Options".into()], vec![])
    );
    page.press("Undo");
    assert_eq!(page.controls(), ["New game", "Undo", "Redo", "Hint", "Options"]);
}

#[test]
fn an_ending_gives_its_place_among_the_players_games() {
    let (mut page, mut scores) = (Page::new("#size=3"), Vec::new());
    for games in 1..=LOWEST_PLACE + 20 {
        let score = play_out(&mut page);
        scores.push(score);
        let place = 1 + scores.iter().filter(|&&other| other > score).count();
        let (value, caption) = page.screen().ending.unwrap().figure.unwrap();
        let average = (scores.iter().sum::<u64>() as f64 / games as f64).round();
        match games {
            1 => assert_eq!(caption, "Top tile"),
            _ if place > LOWEST_PLACE => {
                assert_eq!((value, &*caption), (average.to_string(), "is your average"))
            }
            _ => assert_eq!(
                (value, caption),
                (format!("No. {place}"), format!("of your {games} games"))
            ),
        }
        assert_eq!(
            page.controls(),
            ["Play again", "New game", "Undo", "Replay", "Share", "Options"]
        );
        page.press("Play again");
    }
}

#[test]
fn a_daily_has_one_way_to_share_and_tells_of_the_streak() {
    let mut page = Page::new("#daily=2027-01-15");
    play_out(&mut page);
    assert_eq!(
        page.controls(),
        ["Your name", "Share result", "New game", "Undo", "Review", "Options"]
    );
    page.press("Share result");
    let (message, address) = &page.shared[0];
    assert!(message.contains("Streak: 1 day"), "{message}");
    assert!(!message.contains("So far"), "{message}");
    assert!(address.fragment.starts_with("daily=2027-01-15&scores="), "{address}");
}

#[test]
fn autoplay_keeps_its_pace_and_gives_way_to_any_key() {
    let mut page = with_autoplay();
    advise(&mut page);
    let after_one = tile_sum(&page);
    advise(&mut page);
    page.wait(219);
    assert_eq!((tile_sum(&page), page.request()), (after_one, None));
    page.wait(1);
    assert!(tile_sum(&page) > after_one);
    assert_eq!(page.screen().announcement, RUNNING);

    page.press("Speed: Steady");
    page.press("Speed: Fast");
    assert!(matches!(page.request(), Some(Request::Advise { effort: Effort::Quick, .. })));
    assert!(page.screen().board.is_racing && page.screen().heeds_any_key);
    page.send(Input::Key);
    assert_eq!((page.request(), &*page.controls()[0]), (None, "Play"));
}

#[test]
fn step_while_autoplay_runs_plays_one_move_and_it_can_go_on() {
    for is_move_chosen in [false, true] {
        let mut page = with_autoplay();
        advise(&mut page);
        if is_move_chosen {
            advise(&mut page);
        }
        let before = tile_sum(&page);
        page.press("Step");
        if !is_move_chosen {
            advise(&mut page);
        }
        page.wait(5000);
        assert!([2, 4].contains(&(tile_sum(&page) - before)));
        assert_eq!(page.request(), None);
        assert_ne!(page.screen().announcement, RUNNING);

        page.press("Play");
        advise(&mut page);
        assert_eq!(page.screen().announcement, RUNNING);
    }
}

#[test]
fn autoplay_without_its_weights_is_not_running_and_can_be_closed() {
    for activity in
        [Activity::Downloading { received: 1, total: 900 }, Activity::Failed(Failure::Unreachable)]
    {
        let mut page = with_autoplay();
        page.send(Input::Engine(activity));
        assert_ne!(page.screen().announcement, RUNNING);
        page.press("Close autoplay");
        assert_eq!(
            (page.request(), page.controls()),
            (None, vec!["New game".into(), "Hint".into(), "Options".into()])
        );
    }
}

#[test]
fn the_clock_stops_while_the_page_is_hidden() {
    let mut page = Page::new("#seed=7");
    page.press("Options");
    page.press("Clock and move count");
    page.close_sheet();
    page.wait(9000);
    page.play("L");
    page.wait(5000);
    page.set_visible(false);
    page.wait(60_000);
    page.set_visible(true);
    page.wait(2500);
    assert!(page.items().contains(&Item::Clock("0:07".into(), "1 move".into())));
    page.reopen("");
    page.wait(500);
    assert!(page.items().contains(&Item::Clock("0:08".into(), "1 move".into())));
}

#[test]
fn a_hint_lasts_one_turn_and_marks_the_game_as_assisted() {
    let mut page = Page::new("#seed=7");
    page.play("LD");
    page.press("Hint");
    let hint = Hint { direction: Direction::Up, merit: Merit::Safest, choices: Vec::new() };
    assert_eq!(encode(&Reply::Hint(hint.clone())), encode(&PlayReply::Hint(hint.clone())));
    page.answer(&PlayReply::Hint(hint));
    assert!(page.screen().announcement.starts_with("Hint: Up"));
    assert!(
        matches!(page.screen().score, Score::Points { best_caption, .. } if best_caption == "Best assisted")
    );
    page.play("U");
    assert_eq!((page.screen().board.overlay, page.request()), (String::new(), None));

    let advice = ExpertAdvice { moves: vec![Direction::Left] };
    assert_eq!(encode(&Reply::Advice(advice.clone())), encode(&PlayReply::Advice(advice)));
}

#[test]
fn each_size_has_its_own_goal_and_best() {
    let mut page = Page::new("");
    let mut choose = |size| {
        page.press("Options");
        page.press(size);
        page.close_sheet();
        let Score::Points { best, .. } = page.screen().score else { panic!("no points") };
        let start = (page.screen().board.shape, page.screen().status.aim, best);
        (start, play_out(&mut page))
    };
    let (start, score) = choose("4×2");
    assert_eq!(start, ((4, 2), "Reach 128".into(), 0));
    assert_eq!(choose("4×3").0, ((4, 3), "Reach 2048".into(), 0));
    assert_eq!(choose("4×2").0.2, score);
    page.reopen("#size=2x4");
    assert!(matches!(page.screen().score, Score::Points { best: 0, .. }));
}

#[test]
fn a_new_tile_on_an_oblong_board_is_announced_at_its_row_and_column() {
    let mut page = Page::new("#board=0,2,0,0,0,0,0,0&size=4x2&tiles=62");
    page.play("L");
    assert_eq!(page.screen().announcement, "Left; new 2 at row 2, column 3.");
}

#[test]
fn no_tile_is_aimed_for_that_the_board_has_no_room_to_make() {
    let aim = |top: u64| Page::new(&format!("#board={top},2,0,0")).screen().status.aim;
    assert_eq!([aim(16), aim(32)], ["Reach 32", ""]);
}

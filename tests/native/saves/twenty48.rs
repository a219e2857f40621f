//! A game of 2048 keeps its identity.

use super::*;
use fourfold_games::home_markup::GamesPlayed;
use fourfold_twenty48::achievements::{Achievement, achievement, timed_tile};
use fourfold_twenty48::actions::top_tile;
use fourfold_twenty48::bests::{Milestone, is_new_best, milestones, new_top_tile};
use fourfold_twenty48::days::DailyGame;
use fourfold_twenty48::{sprint, statistics, words};
use fourfold_twenty48_rules::Size;

type Tiles = Tab<Twenty48>;

fn daily(device: &Device, days_ago: u32) -> Tiles {
    device.follow_link(&format!("daily={}", Day(environment().today.0 - days_ago)))
}

#[test]
fn a_daily_link_leads_to_ones_own_game_of_that_day() {
    let device = Device::default();
    let (mut first, mut second) = (daily(&device, 0), daily(&device, 0));
    first.slide(5, 0);
    second.follow();
    second.slide(1, 0);
    let mut tab = daily(&device, 0);
    tab.slide(1, 0);
    assert_eq!((tab.played().len(), tab.game().details.assisted), (7, false));
    assert_eq!(device.listed().len(), 1);
}

#[test]
fn a_friends_result_goes_to_the_game_that_challenged_them_and_leaves_it_as_it_was() {
    let device = Device::default();
    let mut tab = device.follow_link::<Twenty48>("seed=7&size=3");
    tab.slide(1000, 0);
    let score = tab.game().position().score;
    let cards = || device.listed().into_iter().map(|game| game.card).collect::<Vec<_>>();
    let saved = cards();
    for beat in [50, 50, 90] {
        let answer = |seed| {
            device
                .follow_link::<Twenty48>(&format!("seed={seed}&size=3&beat={beat}&against={score}"))
        };
        assert_eq!(answer(7).game(), tab.game());
        assert_eq!(answer(8).session.ownership(), Ownership::Visiting);
    }
    assert_eq!((saved.len(), cards()), (1, saved));
}

#[test]
fn a_challenge_under_way_is_resumed_and_a_second_try_is_assisted() {
    let device = Device::default();
    let open = || device.follow_link::<Twenty48>("seed=7&size=3&beat=50");
    open().slide(3, 0);
    let mut tab = open();
    assert_eq!((tab.played().len(), tab.game().details.assisted), (3, false));
    tab.slide(1000, 0);
    assert_eq!((tab.game().is_over(), tab.game().details.to_beat), (true, Some(50)));
    tab.act(TileAction::SameTilesAgain);
    tab.slide(1, 0);
    let again = open();
    assert_eq!((again.played().len(), again.game().details.to_beat), (1, Some(50)));
    assert!(again.game().details.assisted);
    assert!(device.follow_link::<Twenty48>("seed=7&size=3").game().details.assisted);
}

#[test]
fn the_daily_and_the_game_under_way_are_each_one_step_away() {
    let device = Device::default();
    device.open().slide(3, 0);
    daily(&device, 0).slide(5, 0);
    for moves in [3, 5, 3] {
        let mut tab: Tiles = device.open();
        tab.go_back();
        assert_eq!(tab.played().len(), moves);
    }
}

#[test]
fn autoplay_stays_with_its_game_and_its_tab() {
    let device = Device::default();
    let mut racing: Tiles = device.follow_link("seed=7");
    let engine_move = |tab: &Tiles| {
        let (game, board) = (tab.game().id, tab.game().position().board);
        let direction = *Direction::ALL.iter().find(|&&way| board.slide(way).is_some()).unwrap();
        TileAction::EngineSlides { direction, game, board, elapsed: 0 }
    };
    assert!(racing.act(engine_move(&racing)));
    let mut other = daily(&device, 0);
    other.slide(2, 0);
    racing.follow();
    let late = engine_move(&racing);
    assert!(racing.act(late) && !other.act(late));
    let reloaded: Tiles = device.open();
    assert_eq!((reloaded.game().id, reloaded.game().details.assisted), (other.game().id, false));
    assert_eq!((racing.played().len(), racing.game().details.assisted), (2, true));
}

#[test]
fn a_streak_counts_days_played_on_the_day_whatever_is_deleted() {
    let device = Device::default();
    for gap in [0, 2, 1] {
        pass_days(gap);
        daily(&device, 0).slide(2, 0);
    }
    daily(&device, 2).slide(2, 0);
    let played = device.read(PlayedDays::read);
    assert_eq!(device.streak(), 2);
    assert!(played.has(Day(TODAY.0 + 1)) && !played.has_on_the_day(Day(TODAY.0 + 1)));
    device.listed().iter().for_each(|game| device.erase(game.id));
    let mut again = daily(&device, 0);
    assert_eq!(again.session.ownership(), Ownership::Visiting);
    again.slide(9, 0);
    assert!(again.game().details.assisted);
    assert_eq!(daily(&device, 0).game().id, again.game().id);
    assert_eq!(device.read(PlayedDays::read), played);
}

#[test]
fn a_daily_counts_for_its_date_while_it_is_that_date_anywhere() {
    let device = Device::default();
    daily(&device, 0).slide(2, 0);
    pass_hours(8);
    device.follow_link::<Twenty48>(&format!("daily={}", Day(TODAY.0 + 1))).slide(2, 0);
    assert_eq!(device.streak(), 2);
    pass_hours(40);
    daily(&device, 0).slide(2, 0);
    assert_eq!(device.streak(), 3);
}

#[test]
fn today_describes_the_game_that_it_opens() {
    let check = |device: &Device| {
        let game = daily(device, 0).game().clone();
        let (score, is_assisted) = (game.position().score, game.details.assisted);
        let opened = DailyGame { score, is_over: game.is_over(), is_assisted };
        assert_eq!(device.read(|it| DailyGame::read(it, TODAY)), Some(opened));
        opened.is_over
    };
    let (home, away) = (Device::default(), Device::default());
    daily(&home, 0).slide(5, 0);
    home.delete(home.listed()[0].id);
    assert_eq!(home.read(|it| DailyGame::read(it, TODAY)), None);
    daily(&home, 0).slide(1000, 0);
    assert!(check(&home));

    let begun = Device::default();
    daily(&away, 0).slide(1000, 0);
    daily(&begun, 0).slide(5, 1);
    begun.import(&away.export()).unwrap();
    assert!(check(&begun));
}

#[test]
fn continue_leads_to_the_game_under_way_after_the_daily_and_whatever_the_clock_says() {
    let device = Device::default();
    let to_continue = || device.read(GamesPlayed::read)[1].to_continue.as_ref().map(|game| game.0);
    pass_days(3);
    let mut ahead: Tiles = device.open();
    ahead.slide(3, 0);
    pass_days(-3);
    daily(&device, 0).slide(1000, 0);
    assert_eq!(to_continue(), Some(ahead.game().id));
    let mut later: Tiles = device.follow_link("seed=7");
    later.slide(3, 0);
    assert_eq!(to_continue(), Some(later.game().id));
}

#[test]
fn restoring_a_result_leaves_every_record_as_it_was() {
    let device = Device::default();
    for seed in 0..3 {
        device.follow_link::<Twenty48>(&format!("seed={seed}&size=3&moves=")).slide(3, 0);
        device.open::<Twenty48>().act(TileAction::Undo);
    }
    let mut tab: Tiles = device.follow_link("seed=7&size=3");
    tab.slide(1000, 0);
    let records = || device.write(fourfold_twenty48::statistics::by_class);
    let before = records();
    tab.act(TileAction::Undo);
    assert_ne!(records(), before);
    tab.session.restore_result(&mut tab.store);
    assert_eq!(records(), before);
}

#[test]
fn a_slow_time_after_an_undo_is_not_called_the_quickest() {
    let device = Device::default();
    let make_128 = |tab: &mut Tiles| {
        while top_tile(tab.game()) < 7 {
            tab.slide(1, tab.played().len());
        }
        tab.game().history.position_at(tab.played().len() - 1)
    };
    let mut tab: Tiles = device.follow_link("seed=3&size=6");
    let before = make_128(&mut tab);
    assert_eq!(
        achievement(tab.game(), &tab.other_bests(), &before),
        Some(Achievement::FirstTile(128))
    );
    tab.act(TileAction::NewGame(None));
    tab.slide(2, 0);
    tab.act(TileAction::Undo);
    tab.act(TileAction::Wait { elapsed: 300_000 });
    let before = make_128(&mut tab);
    let milestone = timed_tile(tab.game(), &tab.other_bests(), &before).unwrap();
    assert!(words::timed_tile(milestone).contains("Your best is 1:"));
}

#[test]
fn a_win_is_announced_once_a_game() {
    for moves_after in [0, 13] {
        let mut tab: Tiles =
            Device::default().follow_link("board=1024,1024,0,0,0,0,0,0,0,0,0,0,0,0,0,0");
        let announces = |tab: &Tiles| tab.game().details.announces_win(tab.game().position());
        tab.slide(1, 0);
        assert!(announces(&tab));
        tab.slide(moves_after, 0);
        for action in [TileAction::Undo, TileAction::Undo, TileAction::Redo] {
            tab.act(action);
            assert!(!announces(&tab));
        }
    }
}

#[test]
fn a_game_is_timed_and_set_against_the_bests_before_it() {
    let device = Device::default();
    let mut tab: Tiles = device.follow_link("seed=3&size=6");
    tab.slide(100, 0);
    tab.act(TileAction::Wait { elapsed: 500 });
    let (first, bests) = (tab.game().clone(), tab.other_bests());
    assert_eq!((first.details.time, new_top_tile(&first, &bests)), (Some(99_500), Some(128)));
    assert!(!is_new_best(&first, &bests));
    let made = (0..).find(|&moves| first.history.position_at(moves).board.highest_tile() == 128);
    let time = made.map(|moves| (moves as u64 - 1) * 1000);
    let next = Milestone { tile: 256, time: None, best: None };
    assert_eq!(milestones(&first, &bests), [Milestone { tile: 128, time, best: time }, next]);

    tab.act(TileAction::NewGame(None));
    while top_tile(tab.game()) < 7 {
        tab.slide(1, tab.played().len());
    }
    let bests = tab.other_bests();
    assert_eq!((bests.score, new_top_tile(tab.game(), &bests)), (first.position().score, None));
    tab.slide(300, 0);
    let reloaded: Tiles = device.open();
    assert_eq!(reloaded.other_bests(), bests);
    assert!(
        is_new_best(reloaded.game(), &bests) && new_top_tile(reloaded.game(), &bests) >= Some(256)
    );
}

#[test]
fn given_tiles_never_make_a_best_score() {
    let device = Device::default();
    device.follow_link("size=3&tiles=122284").slide(5, 0);
    assert!(device.listed()[0].snapshot.score > 0);
    assert_eq!(device.follow_link::<Twenty48>("size=3&board=2,0,0,0,0,0,0,0,0").best(), 0);
}

#[test]
fn the_size_of_an_untouched_board_outlives_a_reload() {
    let device = Device::default();
    let mut tab: Tiles = device.open();
    tab.act(TileAction::NewGame(Some(Size::OFFERED[2])));
    assert_eq!(
        (&device.open::<Twenty48>().game().setup, device.listed()),
        (&tab.game().setup, vec![])
    );
}

#[test]
fn an_export_carries_oblong_games_and_sprints_but_no_false_start() {
    let (device, other) = (Device::default(), Device::default());
    let mut tab: Tiles = device.follow_link("seed=1&size=3x5");
    tab.slide(9, 0);
    let size = Size::parse("6x5").unwrap();
    tab.act(TileAction::Sprint(size, 7));
    while !tab.game().is_over() {
        tab.slide(1, tab.played().len());
    }
    let time = sprint::final_time(&tab.game().details).unwrap();
    tab.act(TileAction::Sprint(size, 7));
    tab.slide(5, 0);

    other.import(&device.export()).unwrap();
    let mut sizes: Vec<_> =
        other.games::<Twenty48>().iter().map(|it| it.setup.size.shape()).collect();
    sizes.sort_unstable();
    assert_eq!(sizes, [(3, 5), (6, 5)]);
    let records = other.read(statistics::by_class);
    let records: Vec<_> = records
        .iter()
        .map(|(class, it)| (class.size.shape(), it.played, it.finished(), &it.sprints[..]))
        .collect();
    assert_eq!(records, [((3, 5), 1, 0, &[][..]), ((6, 5), 0, 0, &[(7, time)])]);

    let damaged = device.export().replace(r#""sprint":7"#, r#""sprint":3"#);
    assert!(Device::default().import(&damaged).is_err());
}

//! A game of Connect Four keeps its identity.

use super::*;
use OpponentChoice::{Computer, SameDevice};
use fourfold_connect_four::statistics;
use fourfold_connect_four_rules::Size;
use fourfold_connect_four_rules::messages::Level;
use fourfold_saves::session::mark_helped;
use fourfold_saves::storable::study_link;

type Four = Tab<ConnectFour>;

fn standard_statistics(device: &Device) -> statistics::Statistics {
    let figures = device.read(|transaction| transaction.figures(ConnectFour::SLUG));
    statistics::by_size(&figures).remove(&Size::STANDARD).unwrap_or_default()
}

pub fn listed_moves(device: &Device) -> Vec<String> {
    (0..device.listed().len()).map(|index| device.saved::<ConnectFour>(index).moves).collect()
}

#[test]
fn no_choice_changes_a_finished_game() {
    for (opponent, heading) in
        [(Computer(Level::Beginner), "Beat Clover in 7 moves"), (SameDevice, "Red won in 7 moves")]
    {
        let device = Device::default();
        let mut tab = against(&device, opponent);
        tab.drop_discs("1212121");
        let before = device.listed();
        for choice in [Computer(Level::Perfect), SameDevice] {
            assert!(!tab.choose(choice));
        }
        assert!(!tab.act(Action::UseHelp));
        tab.new_game();
        tab.resume(before[0].id);
        assert_eq!(
            (&device.listed()[0].card, device.headings()),
            (&before[0].card, vec![heading.to_owned()])
        );
    }
}

#[test]
fn another_level_begins_a_new_game_and_keeps_the_old_one() {
    let device = Device::default();
    let mut tab = against(&device, Computer(Level::Rookie));
    tab.drop_discs("44");
    tab.act(Action::Undo);
    assert!(!tab.choose(Computer(Level::Rookie)));
    tab.choose(Computer(Level::Perfect));
    tab.drop_discs("12121272");
    assert_eq!(device.headings(), ["Lost to Sage in 8 moves", "Unfinished after 0 moves"]);
    assert_eq!(listed_moves(&device), ["12121272", "44"]);
}

#[test]
fn playing_on_against_the_computer_is_a_new_helped_game_and_no_win_over_it() {
    let device = Device::with_discs("121212");
    for level in [Level::Casual, Level::Perfect] {
        device.open().choose(Computer(level));
    }
    let mut tab: Four = device.open();
    assert!(!tab.act(Action::Undo));
    tab.drop_discs("1");
    assert_eq!(device.headings(), ["You won in 7 moves", "Unfinished after 6 moves"]);
    let card = &device.listed()[0].card;
    assert_eq!(card.about, "Connect Four 7×6, against Sage from move 7");
    assert_eq!(card.tags, ["Helped"]);
    device.follow_link("moves=121212&vs=perfect&computer=yellow").drop_discs("1");
    assert_eq!((standard_statistics(&device), tab.tally()), (Default::default(), [0; 3]));
}

#[test]
fn restoring_a_result_never_gives_it_to_another_opponent() {
    let device = Device::with_discs("1212121");
    let mut tab: Four = device.open();
    tab.act(Action::Undo);
    tab.choose(Computer(Level::Perfect));
    assert!(!tab.act(Action::Redo) && !tab.session.can_restore_result());
    assert_eq!(device.headings(), ["Red won in 7 moves"]);
    assert_eq!(device.listed()[0].card.tags, [""; 0]);
    assert_eq!(standard_statistics(&device).ladder[5].played(), 0);
}

#[test]
fn help_belongs_to_whoever_took_it() {
    for help in [Action::UseHelp, Action::Undo] {
        let device = Device::with_discs(if help == Action::Undo { "13" } else { "1" });
        let mut tab: Four = device.open();
        tab.act(help);
        tab.drop_discs("212121");
        assert_eq!(tab.game().details.helped, [false, true]);
        assert_eq!(device.listed()[0].card.tags, ["Yellow had help"]);
        assert_eq!(standard_statistics(&device).here.quickest_win, Some(7));
    }
}

#[test]
fn a_finished_game_from_a_link_has_no_you() {
    for link in ["moves=12121272", "moves=1212121&game=0123456789abcdef", "moves=1212121&vs=club"] {
        let tab: Four = Device::default().follow_link(link);
        assert_eq!(tab.game().details.opponent, Default::default(), "{link}");
    }
}

#[test]
fn a_result_can_be_restored_after_undo_until_another_move_is_played() {
    let device = Device::default();
    let mut tab = against(&device, Computer(Level::Club));
    tab.drop_discs("12121232");
    let before = device.headings();
    for _ in 0..2 {
        tab.act(Action::Undo);
    }
    assert_eq!(tab.tally(), [0, 0, 0]);
    tab.session.restore_result(&mut tab.store);
    assert_eq!((device.headings(), tab.tally()), (before, [0, 0, 1]));
    assert_eq!(device.open::<ConnectFour>().game().details.helped, [false; 2]);

    tab.act(Action::Undo);
    device.open().drop_discs("1");
    tab.session.restore_result(&mut tab.store);
    assert_eq!(device.headings(), ["Beat Bruno in 7 moves"]);
    assert!(tab.game().details.helped[0] && !tab.session.can_restore_result());
}

#[test]
fn help_from_a_review_marks_only_the_game_under_way_that_it_is_of() {
    let device = Device::default();
    let mut tab: Four = device.open();
    let games = ["1212121", "445", "443"].map(|columns| {
        against(&device, SameDevice).drop_discs(columns);
        device.open::<ConnectFour>().game().clone()
    });
    for game in &games[..2] {
        let (setup, moves) = (&game.setup, game.history.played());
        device.write(|it| mark_helped::<ConnectFour>(it, setup, moves, environment()));
    }
    let helped = games.map(|game| {
        tab.resume(game.id);
        tab.game().details.helped.contains(&true)
    });
    assert_eq!(helped, [false, true, false]);
}

#[test]
fn a_game_that_the_player_never_touched_is_not_kept() {
    let device = Device::with_discs("44");
    let mut tab = against(&device, Computer(Level::Club));
    for _ in 0..3 {
        tab.new_game();
        tab.drop_discs("4");
        assert_eq!(device.reloaded(), "4");
        tab.new_game();
    }
    device.open::<ConnectFour>().go_back();
    assert_eq!((device.reloaded().as_str(), device.listed().len()), ("44", 1));
}

#[test]
fn a_review_names_the_players_own_side() {
    let device = Device::with_discs("44");
    assert_eq!(study_link(device.open::<ConnectFour>().game()), "moves=44&me=both");
    reply(&device, "moves=1", "2");
    assert_eq!(study_link(device.open::<ConnectFour>().game()), "moves=12&me=yellow");
}

#[test]
fn the_ladder_outlives_its_games() {
    let device = Device::default();
    against(&device, Computer(Level::Casual)).drop_discs("1212121");
    against(&device, Computer(Level::Club)).drop_discs("12121272");
    let ladder = || standard_statistics(&device);
    let before = ladder();
    assert_eq!((before.ladder[3].tally.lost, before.next_level()), (1, Some(Level::Club)));
    device.listed().iter().for_each(|game| device.erase(game.id));
    assert_eq!((ladder(), device.listed()), (before, vec![]));
}

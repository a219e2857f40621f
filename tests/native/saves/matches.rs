//! A match belongs to its two players.

use super::*;
use OpponentChoice::{Computer, SameDevice};
use fourfold_connect_four::details::Names;
use fourfold_connect_four::people;
use fourfold_connect_four_rules::messages::Level;

type Four = Tab<ConnectFour>;

/// Whoever starts wins.
const WIN: &str = "1212121";

fn names(red: &str, yellow: &str) -> Names {
    [red.into(), yellow.into()]
}

fn between(device: &Device, names: Names) -> Four {
    let mut tab: Four = device.open();
    let new =
        NewGame { opponent: Some(SameDevice), first: Some(Player::Red), ..NewGame::default() };
    tab.act(Action::NewGame(new, Preferences { names, ..Preferences::default() }));
    tab
}

fn one_each(tab: &mut Four) {
    tab.drop_discs(WIN);
    tab.new_game();
    tab.drop_discs(WIN);
    assert_eq!(tab.tally(), [1, 0, 1]);
}

#[test]
fn a_match_follows_its_games_through_undo_and_the_bin() {
    let device = Device::default();
    let mut tab: Four = device.open();
    let first = tab.game().id;
    one_each(&mut tab);
    assert_eq!(device.follow_link::<ConnectFour>("moves=4").tally(), [0, 0, 0]);
    let mut tab = against(&device, Computer(Level::Club));
    tab.drop_discs(WIN);
    assert_eq!(tab.tally(), [1, 0, 0]);
    tab.resume(first);
    assert_eq!(tab.tally(), [1, 0, 1]);
    tab.act(Action::Undo);
    assert_eq!(tab.tally(), [0, 0, 1]);
    tab.act(Action::Redo);
    device.erase(first);
    assert_eq!(against(&device, SameDevice).tally(), [1, 0, 1]);
    let mut tab = between(&device, names("A&b #1", "Zoë"));
    tab.drop_discs(WIN);
    assert_eq!((tab.tally(), device.headings()[0].as_str()), ([1, 0, 0], "A&b #1 won in 7 moves"));
}

#[test]
fn a_game_that_is_brought_back_counts_for_the_new_match() {
    let device = Device::with_discs(WIN);
    let mut tab: Four = device.open();
    tab.new_game();
    tab.drop_discs("121212");
    tab.new_match();
    assert_eq!(tab.tally(), [0, 0, 0]);
    tab.go_back();
    tab.drop_discs("1");
    assert_eq!([tab.tally(), device.open::<ConnectFour>().tally()], [[0, 0, 1]; 2]);
}

#[test]
fn a_match_that_began_on_a_wrong_clock_counts_its_games_and_can_be_ended() {
    let device = Device::default();
    pass_days(3);
    device.open().new_match();
    pass_days(-3);
    let mut tab: Four = device.open();
    one_each(&mut tab);
    assert_eq!(device.open::<ConnectFour>().tally(), [1, 0, 1]);
    device.open().new_match();
    assert_eq!(device.open::<ConnectFour>().tally(), [0, 0, 0]);
}

#[test]
fn a_corrected_name_keeps_the_tally_and_the_games() {
    for before in [names("Ann", "Bob"), names("", "Bob")] {
        let device = Device::default();
        let mut tab = between(&device, before.clone());
        tab.drop_discs(WIN);
        tab.new_match();
        tab.act(Action::NewGame(
            NewGame { first: Some(Player::Red), ..NewGame::default() },
            Preferences::default(),
        ));
        one_each(&mut tab);
        tab.act(Action::Rename(names("Anne", "Bob")));
        device.write(|transaction| people::correct_name(transaction, &before, Player::Red, "Anne"));
        tab.follow();
        assert_eq!(tab.tally(), [1, 0, 1]);
        let oldest =
            if before[0].is_empty() { "Red won in 7 moves" } else { "Anne won in 7 moves" };
        assert_eq!(device.headings(), ["Bob won in 7 moves", "Anne won in 7 moves", oldest]);
        assert_eq!(between(&device, before).tally(), [0, 0, 0]);
    }
}

#[test]
fn two_people_who_change_colours_go_on_with_their_match() {
    let device = Device::default();
    between(&device, names("Ann", "Bob")).drop_discs(WIN);
    let mut tab = between(&device, names("Bob", "Ann"));
    assert_eq!(tab.tally(), [0, 0, 1]);
    tab.new_match();
    assert_eq!(between(&device, names("Ann", "Bob")).tally(), [0, 0, 0]);
}

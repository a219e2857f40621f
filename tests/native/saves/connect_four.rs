//! A game of Connect Four keeps its identity.

use super::*;
use OpponentChoice::{Computer, Link, SameDevice};
use fourfold_connect_four::by_link::{self, LinkPrompt};
use fourfold_connect_four::details::Tally;
use fourfold_connect_four::records::restart_match;
use fourfold_connect_four::statistics;
use fourfold_connect_four_rules::messages::Level;
use fourfold_connect_four_rules::{Column, Player, Size};
use fourfold_saves::session::mark_helped;
use fourfold_saves::storable::study_link;

type Four = Tab<ConnectFour>;

fn against(device: &Device, choice: OpponentChoice) -> Four {
    let mut tab: Four = device.open();
    let new = NewGame { opponent: Some(choice), first: Some(Player::Red), size: None };
    tab.act(Action::NewGame(new, Preferences::default()));
    tab
}

fn prompt(tab: &Four) -> LinkPrompt {
    let game = tab.game();
    by_link::prompt(game.setup, &game.details, game.history.played(), game.is_over()).unwrap()
}

fn tally(tab: &Four) -> [u32; 3] {
    let Tally { won, drawn, lost } = tab.session.running_score().record.tally();
    [won, drawn, lost]
}

/// Opens a link, plays, and gives the link that goes back.
fn reply(device: &Device, link: &str, column: &str) -> String {
    let mut tab: Four = device.follow_link(link);
    tab.drop_discs(column);
    tab.share()
}

fn invite(device: &Device, column: &str) -> String {
    let mut tab = against(device, Link);
    tab.drop_discs(column);
    tab.share()
}

#[test]
fn no_choice_changes_a_finished_game() {
    for (opponent, heading) in [
        (Computer(Level::Beginner), "Beat Beginner in 7 moves"),
        (SameDevice, "Red won in 7 moves"),
    ] {
        let device = Device::default();
        let mut tab = against(&device, opponent);
        tab.drop_discs("1212121");
        let before = device.listed();
        for choice in [Computer(Level::Perfect), SameDevice, Link] {
            assert!(!tab.choose(choice));
        }
        assert!(!tab.act(Action::UseHelp));
        tab.new_game();
        tab.resume(before[0].id);
        assert_eq!((device.listed(), device.headings()), (before, vec![heading.to_owned()]));
    }
}

#[test]
fn a_game_counts_for_the_lowest_level_that_moved() {
    let device = Device::default();
    let mut tab = against(&device, Computer(Level::Club));
    tab.drop_discs("12");
    tab.choose(Computer(Level::Rookie));
    tab.choose(Computer(Level::Casual));
    tab.drop_discs("12");
    tab.choose(Computer(Level::Perfect));
    tab.drop_discs("121");
    assert_eq!(device.headings(), ["Beat Casual in 7 moves"]);
    assert!(!tab.game().details.helped);

    let device = Device::with_discs("121212");
    for level in [Level::Casual, Level::Club] {
        device.open().choose(Computer(level));
    }
    device.open().drop_discs("1");
    assert_eq!(device.headings(), ["Beat Club in 7 moves"]);
}

#[test]
fn a_hint_an_undo_and_a_borrowed_position_each_mark_a_game_as_helped() {
    for action in
        [Action::UseHelp, Action::Undo, Action::Choose(Computer(Level::Club), Default::default())]
    {
        let device = Device::with_discs("44");
        device.open::<ConnectFour>().act(action);
        device.open().drop_discs("4");
        assert_eq!(card(&device.listed()[0]).unwrap().tags, ["Helped"]);
    }
    let device = Device::default();
    device.follow_link("moves=121212&vs=perfect&computer=yellow").drop_discs("1");
    let ladder = statistics::by_size(&device.listed())[&Size::STANDARD].ladder;
    assert_eq!((ladder[5].tally.won, ladder[5].is_beaten()), (1, false));
}

#[test]
fn choosing_the_computer_and_going_straight_back_is_no_help() {
    let mut tab: Four = Device::with_discs("44").open();
    tab.choose(Computer(Level::Club));
    tab.choose(SameDevice);
    tab.drop_discs("12");
    assert!(!tab.game().details.helped);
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
    assert_eq!(tally(&tab), [0, 0, 0]);
    tab.session.restore_result(&mut tab.store, environment());
    assert_eq!((device.headings(), tally(&tab)), (before, [0, 0, 1]));
    assert!(!device.open::<ConnectFour>().game().details.helped);

    tab.act(Action::Undo);
    device.open().drop_discs("1");
    tab.session.restore_result(&mut tab.store, environment());
    assert_eq!(device.headings(), ["Beat Club in 7 moves"]);
    assert!(tab.game().details.helped && !tab.session.can_restore_result());
}

#[test]
fn a_win_that_was_sent_after_an_undo_stays_sent_when_it_is_restored() {
    let (home, friend) = (Device::default(), Device::default());
    let mut link = invite(&home, "1");
    for (device, column) in [(&friend, "2"), (&home, "1")].into_iter().cycle().take(5) {
        link = reply(device, &link, column);
    }
    let mut tab: Four = home.follow_link(&link);
    tab.drop_discs("1");
    assert!(tab.act(Action::Undo) && tab.act(Action::Redo));
    tab.share();
    tab.session.restore_result(&mut tab.store, environment());
    assert_eq!((prompt(&tab), tab.game().details.helped), (LinkPrompt::Finished, false));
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
        mark_helped::<ConnectFour>(&mut device.store(), setup, moves, environment());
    }
    let helped = games.map(|game| {
        tab.resume(game.id);
        tab.game().details.helped
    });
    assert_eq!(helped, [false, true, false]);
}

#[test]
fn both_friends_can_tell_when_a_sent_move_is_changed() {
    let (home, friend) = (Device::default(), Device::default());
    reply(&friend, &invite(&home, "4"), "4");
    let mut tab: Four = home.open();
    assert!(!by_link::has_undone_sent_move(tab.game()));
    tab.act(Action::Undo);
    tab.drop_discs("5");
    assert!(by_link::has_undone_sent_move(tab.game()));
    let changed = tab.share();
    assert!(!by_link::has_undone_sent_move(tab.game()));
    for (device, has_copy) in [(friend, true), (Device::with_discs("4"), false)] {
        let opened: Four = device.follow_link(&changed);
        assert_eq!(by_link::has_diverged_copy(opened.game(), &device.listed()), has_copy);
    }
}

#[test]
fn a_whole_game_by_links_is_one_finished_game_on_each_device() {
    for has_identity in [true, false] {
        let devices = [Device::default(), Device::default()];
        let pass =
            |link: String| if has_identity { link } else { link.split('&').next().unwrap().into() };
        let mut link = pass(invite(&devices[0], "1"));
        for (turn, column) in ["2", "1", "2", "1", "2", "1"].into_iter().enumerate() {
            link = pass(reply(&devices[(turn + 1) % 2], &link, column));
        }
        let loser: Four = devices[1].follow_link(&link);
        assert_eq!((prompt(&loser), tally(&loser)), (LinkPrompt::Finished, [0, 0, 1]));
        assert_eq!(devices[0].headings(), ["You won in 7 moves"]);
        assert_eq!(devices[1].headings(), ["You lost in 7 moves"]);
    }
}

#[test]
fn a_reply_finds_its_game_whatever_was_played_meanwhile() {
    let (home, friend) = (Device::default(), Device::default());
    let answer = reply(&friend, &invite(&home, "4"), "4");
    let mut tab: Four = home.open();
    tab.choose(Computer(Level::Club));
    tab.drop_discs("12");
    reply(&home, &answer, "5");
    assert_eq!(home.headings(), ["Unfinished after 3 moves", "Unfinished after 2 moves"]);
}

#[test]
fn games_with_two_friends_stay_apart_though_their_moves_are_the_same() {
    let (home, friends) = (Device::default(), [Device::default(), Device::default()]);
    let answers = friends.each_ref().map(|friend| reply(friend, &invite(&home, "4"), "4"));
    reply(&home, &answers[0], "3");
    reply(&home, &answers[1], "5");
    home.open::<ConnectFour>().resume(home.listed()[1].id);
    let moves: Vec<_> = home.listed().into_iter().map(|entry| entry.tail).collect();
    assert_eq!(moves, ["445", "443"]);
}

#[test]
fn two_answers_to_one_link_make_two_games_that_each_go_on() {
    let (home, friends) = (Device::default(), [Device::default(), Device::default()]);
    let link = invite(&home, "4");
    for (friend, column) in friends.iter().zip(["4", "5"]) {
        let second = reply(&home, &reply(friend, &link, column), "1");
        reply(&home, &reply(friend, &second, "2"), "3");
    }
    let moves: Vec<_> = home.listed().into_iter().map(|entry| entry.tail).collect();
    assert_eq!(moves, ["45123", "44123"]);
}

#[test]
fn a_reply_to_what_was_sent_counts_though_that_move_was_undone() {
    let (home, friend) = (Device::default(), Device::default());
    let answer = reply(&friend, &invite(&home, "4"), "4");
    let mut tab: Four = home.open();
    tab.act(Action::Undo);
    tab.drop_discs("7");
    assert_eq!(prompt(&tab), LinkPrompt::SendMove);
    assert_eq!(
        (home.follow_link::<ConnectFour>(&answer).played(), home.listed().len()),
        ("44".into(), 1)
    );
}

#[test]
fn a_shared_game_stays_at_this_device_until_a_friend_answers() {
    let (home, friend) = (Device::with_discs("4"), Device::default());
    let id = home.listed()[0].id;
    let sent = ConnectFour::sent(home.open().game());
    Session::<ConnectFour>::edit(&mut home.store(), id, sent, environment());
    let mut tab: Four = home.open();
    tab.drop_discs("7");
    tab.act(Action::Undo);
    assert_eq!(tab.game().details.opponent.choice(), SameDevice);
    let tab: Four = home.follow_link(&reply(&friend, "moves=4", "4"));
    assert_eq!((tab.game().id, prompt(&tab)), (id, LinkPrompt::YourMove));
}

#[test]
fn only_ones_own_side_moves_and_the_prompt_is_true() {
    let (home, friend) = (Device::default(), Device::default());
    let first = invite(&home, "1");
    let mut tab: Four = friend.follow_link(&first);
    assert_eq!(
        (prompt(&tab), tab.game().details.opponent.own_side()),
        (LinkPrompt::YourMove, Some(Player::Yellow))
    );
    assert!(!tab.act(Action::Undo));
    tab.drop_discs("2");
    assert!(!tab.act(Action::Drop(Column(0))));
    assert_eq!(prompt(&friend.open()), LinkPrompt::SendMove);
    let mut link = tab.share();
    assert_eq!(prompt(&friend.open()), LinkPrompt::AwaitReply);
    assert_eq!(prompt(&friend.follow_link(&first)), LinkPrompt::AwaitReply);
    for _ in 0..2 {
        link = reply(&friend, &reply(&home, &link, "1"), "2");
    }
    let mut winner: Four = home.follow_link(&link);
    assert_eq!(by_link::stored_prompt(&home.listed()[0]), Some(LinkPrompt::YourMove));
    winner.drop_discs("1");
    assert_eq!(prompt(&winner), LinkPrompt::SendLastMove);
    winner.share();
    assert_eq!(prompt(&home.open()), LinkPrompt::Finished);
}

#[test]
fn whoever_opens_an_invitation_to_an_empty_board_starts() {
    let (home, friend) = (Device::default(), Device::default());
    let link = against(&home, Link).share();
    assert_eq!(prompt(&home.open()), LinkPrompt::AwaitReply);
    reply(&home, &reply(&friend, &link, "4"), "5");
    assert_eq!(home.headings(), ["Unfinished after 2 moves"]);
}

#[test]
fn a_match_belongs_to_its_two_players() {
    let device = Device::with_discs("1212121");
    let mut tab: Four = device.open();
    let first = tab.game().id;
    tab.new_game();
    tab.drop_discs("1212121");
    assert_eq!(tally(&tab), [1, 0, 1]);
    assert_eq!(tally(&device.follow_link("moves=4")), [0, 0, 0]);
    reply(&device, "moves=4", "4");
    let mut tab = against(&device, Computer(Level::Club));
    tab.drop_discs("1212121");
    assert_eq!(tally(&tab), [1, 0, 0]);
    tab.resume(first);
    assert_eq!(tally(&tab), [1, 0, 1]);
    tab.act(Action::Undo);
    assert_eq!(tally(&tab), [0, 0, 1]);
    tab.act(Action::Redo);
    device.erase(first);
    let mut tab = against(&device, SameDevice);
    assert_eq!(tally(&tab), [1, 0, 1]);
    tab.act(Action::Choose(
        SameDevice,
        Preferences { names: ["A&b #1".into(), "Zoë".into()], ..Default::default() },
    ));
    tab.drop_discs("1212121");
    assert_eq!((tally(&tab), device.headings()[0].as_str()), ([1, 0, 0], "A&b #1 won in 7 moves"));
    let mut tab = against(&device, SameDevice);
    restart_match(&mut device.store(), tab.game());
    tab.follow();
    assert_eq!(tally(&tab), [0, 0, 0]);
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
    let way_back = device.open::<ConnectFour>().session.set_aside().unwrap();
    tab.resume(way_back.id);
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
    let ladder =
        || statistics::by_size(&lookup::entries(&mut device.store()))[&Size::STANDARD].clone();
    let before = ladder();
    assert_eq!((before.ladder[3].tally.lost, before.next_level()), (1, Some(Level::Club)));
    device.listed().iter().for_each(|entry| device.erase(entry.id));
    assert_eq!((ladder(), device.listed()), (before, vec![]));
}

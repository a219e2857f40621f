//! A game of Connect Four keeps its identity.

use super::*;
use OpponentChoice::{Computer, Link, SameDevice};
use fourfold_connect_four::by_link::{self, LinkPrompt};
use fourfold_connect_four::statistics;
use fourfold_connect_four_rules::messages::Level;
use fourfold_connect_four_rules::{Column, Player, Size};
use fourfold_saves::session::{edit, mark_helped};
use fourfold_saves::storable::study_link;

type Four = Tab<ConnectFour>;

fn standard_statistics(device: &Device) -> statistics::Statistics {
    let figures = device.read(|transaction| transaction.figures(ConnectFour::SLUG));
    statistics::by_size(&figures).remove(&Size::STANDARD).unwrap_or_default()
}

fn listed_moves(device: &Device) -> Vec<String> {
    (0..device.listed().len()).map(|index| device.saved::<ConnectFour>(index).moves).collect()
}

fn prompt(tab: &Four) -> LinkPrompt {
    let game = tab.game();
    by_link::prompt(game.setup, &game.details, game.history.played(), game.is_over()).unwrap()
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
        for choice in [Computer(Level::Perfect), SameDevice, Link] {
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
fn a_game_that_is_deleted_while_it_is_being_shared_stays_deleted() {
    let device = Device::with_discs("4");
    let (id, sent) = (device.listed()[0].id, ConnectFour::sent(device.open().game()).unwrap());
    device.delete(id);
    device.write(|transaction| edit::<ConnectFour>(transaction, id, sent.clone(), environment()));
    assert_eq!(device.listed(), []);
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
    tab.session.restore_result(&mut tab.store);
    assert_eq!((prompt(&tab), tab.game().details.helped), (LinkPrompt::Finished, [false; 2]));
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
        assert_eq!(opened.game().details.has_diverged_copy, has_copy);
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
        assert_eq!((prompt(&loser), loser.tally()), (LinkPrompt::Finished, [0, 0, 1]));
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
    assert_eq!(listed_moves(&home), ["445", "443"]);
}

#[test]
fn two_answers_to_one_link_make_two_games_that_each_go_on() {
    let (home, friends) = (Device::default(), [Device::default(), Device::default()]);
    let link = invite(&home, "4");
    for (friend, column) in friends.iter().zip(["4", "5"]) {
        let second = reply(&home, &reply(friend, &link, column), "1");
        reply(&home, &reply(friend, &second, "2"), "3");
    }
    assert_eq!(listed_moves(&home), ["45123", "44123"]);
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
    let sent = ConnectFour::sent(home.open().game()).unwrap();
    home.write(|transaction| edit::<ConnectFour>(transaction, id, sent.clone(), environment()));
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
    assert_eq!(by_link::stored_prompt(&home.saved(0)), Some(LinkPrompt::YourMove));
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

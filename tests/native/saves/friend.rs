//! Plain links of moves, and the games by link of earlier releases, on their way to a match.

use super::connect_four::listed_moves;
use super::*;
use fourfold_connect_four::friend::begun_by_plain_links;
use fourfold_connect_four_rules::Column;
use fourfold_connect_four_rules::messages::Level;
use fourfold_core::ending::GameResult;
use fourfold_friends::game::AnyGame;
use fourfold_friends::link::Request;
use fourfold_friends::room::Room;

type Four = Tab<ConnectFour>;

const SHARED: &str = "0123456789abcdef";

/// Lets a room take a saved game over and save it, as the match's page does.
fn take_up(device: &Device, id: GameId) {
    let (game, handed) = (AnyGame::of::<ConnectFour>(), handed_over(device, id).unwrap());
    let Ok(Request::Enter(link)) = Request::read(&game, &format!("#{}", handed.link)) else {
        panic!("{} leads into no room", handed.link);
    };
    let (save, terms) = (game.save, link.invitation.terms.clone());
    let mut room = Room::new(game, link.invitation).unwrap();
    room.take_over(&handed, now());
    for played in room.take_changed_rounds(now()) {
        save(&mut device.store(), &terms, &played, now());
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
        assert_eq!(loser.tally(), [0, 0, 1]);
        for (device, heading, is_unsent) in
            [(&devices[0], "You won in 7 moves", true), (&devices[1], "You lost in 7 moves", false)]
        {
            let id = device.listed()[0].id;
            assert_eq!(device.headings(), [heading]);
            assert_eq!(handed_over(device, id).unwrap().is_unsent, is_unsent);
            take_up(device, id);
            assert_eq!((device.headings(), handed_over(device, id)), (vec![heading.into()], None));
        }
    }
}

#[test]
fn a_reply_finds_its_game_whatever_was_played_meanwhile() {
    let (home, friend) = (Device::default(), Device::default());
    let answer = reply(&friend, &invite(&home, "4"), "4");
    against(&home, OpponentChoice::Computer(Level::Club)).drop_discs("12");
    reply(&home, &answer, "5");
    assert_eq!(home.headings(), ["Unfinished after 3 moves", "Unfinished after 2 moves"]);
}

#[test]
fn a_reply_finds_a_game_that_a_match_has_taken_up() {
    let (home, friend) = (Device::default(), Device::default());
    let answer = reply(&friend, &invite(&home, "4"), "5");
    let id = home.listed()[0].id;
    take_up(&home, id);
    assert!(!handed_over(&home, id).unwrap().is_new_to_room);

    assert_eq!(home.follow_link::<ConnectFour>(&answer).game().id, id);
    let handed = handed_over(&home, id).unwrap();
    assert_eq!((&*handed.moves, handed.is_new_to_room, handed.is_unsent), ("45", true, false));
    assert_eq!(listed_moves(&home), ["45"]);
}

#[test]
fn games_with_two_friends_stay_apart_though_their_moves_are_the_same() {
    let (home, friends) = (Device::default(), [Device::default(), Device::default()]);
    let answers = friends.each_ref().map(|friend| reply(friend, &invite(&home, "4"), "4"));
    reply(&home, &answers[0], "3");
    reply(&home, &answers[1], "5");
    assert_eq!(listed_moves(&home), ["445", "443"]);
    for (friend, (game, moves)) in
        friends.iter().rev().zip(home.listed().iter().zip(["445", "443"]))
    {
        let ours = handed_over(&home, game.id).unwrap();
        let theirs = handed_over(friend, friend.listed()[0].id).unwrap();
        assert_eq!((&*ours.moves, ours.link), (moves, theirs.link));
        assert_eq!((ours.seat, theirs.seat), (Seat::Host, Seat::Guest));
    }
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
    let rooms = [0, 1].map(|index| handed_over(&home, home.listed()[index].id).unwrap());
    assert_eq!(rooms.each_ref().map(|room| &*room.moves), ["45123", "44123"]);
    assert_ne!(rooms[0].link, rooms[1].link);
}

#[test]
fn a_second_answer_never_goes_to_the_game_with_another_friend() {
    for other in [String::new(), format!("&game={SHARED}")] {
        let home = Device::default();
        let link = invite(&home, "4");
        add_released(&home, &format!("by-link=1&me=red&sent=4{other}"), "4");
        home.follow_link::<ConnectFour>(&reply(&Device::default(), &link, "4"));
        let mut tab: Four = home.follow_link(&reply(&Device::default(), &link, "5"));
        tab.follow();
        tab.drop_discs("1");
        assert_eq!(listed_moves(&home), ["451", "44", "4"], "{other}");
    }
}

#[test]
fn a_link_that_differs_from_the_game_of_its_name_says_so() {
    let friend = Device::default();
    reply(&friend, &format!("moves=4&game={SHARED}"), "4");
    for (device, has_copy) in [(friend, true), (Device::with_discs("4"), false)] {
        let before = device.facts();
        let opened: Four = device.follow_link(&format!("moves=5&game={SHARED}"));
        assert_eq!((opened.game().details.has_diverged_copy, device.facts()), (has_copy, before));
    }
}

#[test]
fn a_reply_to_a_move_that_an_earlier_release_let_the_player_change_loses_neither() {
    let home = Device::default();
    let id = add_released(&home, "by-link=1&me=red&sent=4", "7");
    reply(&home, &format!("moves=44&game={id}"), "5");
    assert_eq!(listed_moves(&home), ["445", "7"]);
}

#[test]
fn a_shared_game_of_two_players_stays_one() {
    let home = Device::with_discs("4");
    let id = home.listed()[0].id;
    let answer = reply(&Device::default(), &home.open().plain_link(), "4");
    assert_eq!(home.follow_link::<ConnectFour>(&answer).session.ownership(), Ownership::Visiting);
    let tab: Four = home.open();
    assert_eq!((tab.game().id, &tab.game().details.opponent), (id, &Default::default()));
    assert_eq!((tab.played(), handed_over(&home, id)), ("4".into(), None));
}

#[test]
fn only_ones_own_side_moves_and_a_move_stands() {
    let (home, friend) = (Device::default(), Device::default());
    let first = invite(&home, "1");
    let mut tab: Four = friend.follow_link(&first);
    assert_eq!(tab.game().details.opponent.own_side(), Some(Player::Yellow));
    assert!(!tab.act(Action::Undo));
    tab.drop_discs("2");
    assert!(!tab.act(Action::Drop(Column(0))) && !tab.act(Action::Undo));
    for link in [&*first, "moves=1"] {
        assert_eq!(friend.follow_link::<ConnectFour>(link).game(), tab.game());
    }
    let handed = handed_over(&friend, tab.game().id).unwrap();
    assert_eq!((handed.seat, &*handed.moves, handed.is_unsent), (Seat::Guest, "12", true));
}

#[test]
fn whoever_opens_an_invitation_to_an_empty_board_starts() {
    let (home, friend) = (Device::default(), Device::default());
    let id = add_released(&home, "by-link=1&me=yellow&sent=", "");
    assert!(!handed_over(&home, id).unwrap().is_unsent);
    reply(&home, &reply(&friend, &format!("moves=&game={id}"), "4"), "5");
    assert_eq!(home.headings(), ["Unfinished after 2 moves"]);
}

#[test]
fn a_released_game_keeps_its_side_its_help_and_a_move_that_was_not_sent() {
    for (notes, moves, expected) in [
        ("me=red&sent=445", "445", Some((Seat::Host, false, false))),
        ("me=red&sent=4", "445", Some((Seat::Host, true, false))),
        ("me=red&sent=4&helped=1", "44", Some((Seat::Host, false, true))),
        ("me=yellow", "44", Some((Seat::Guest, true, false))),
        ("me=red&sent=12121", "1212121", Some((Seat::Host, true, false))),
        ("me=red&sent=1212121", "1212121", None),
        ("me=yellow&sent=121212", "1212121", None),
    ] {
        let device = Device::default();
        let id = add_released(&device, &format!("by-link=1&{notes}"), moves);
        let handed = handed_over(&device, id);
        assert_eq!(device.read(begun_by_plain_links).len(), handed.iter().len(), "{notes}");
        assert!(handed.iter().all(|it| (it.id, &*it.moves) == (id, moves)), "{notes}");
        assert_eq!(handed.map(|it| (it.seat, it.is_unsent, it.is_helped)), expected, "{notes}");
    }
}

#[test]
fn a_released_live_game_keeps_its_ending() {
    let (home, away) = (Device::default(), Device::default());
    let id = add_released(&home, "me=yellow&live=won&friend=Wm_Dqw&resigned=1", "445");
    away.import(&home.export()).unwrap();
    for device in [home, away] {
        let card = device.listed().remove(0).card;
        assert_eq!((&*card.heading, card.result), ("Beat Zoë in 3 moves", Some(GameResult::Won)));
        assert_eq!((card.tags, handed_over(&device, id)), (vec!["Ended early".into()], None));
        let mut tab: Four = device.open();
        tab.resume(id);
        assert_eq!(tab.game().details.opponent.own_side(), Some(Player::Yellow));
        assert!(tab.game().is_over() && !tab.act(Action::Drop(Column(0))));
    }
}

#[test]
fn a_released_match_goes_on_with_its_tally_and_no_other_friend_inherits_it() {
    let (home, friend) = (Device::default(), Device::default());
    let mut link = invite(&home, "1");
    for (device, column) in [(&friend, "2"), (&home, "1")].into_iter().cycle().take(6) {
        link = reply(device, &link, column);
    }
    let first = home.listed()[0].id;
    assert_eq!(handed_over(&home, first).unwrap().tally, Tally::default(), "the room counts it");
    for (link, series, won) in [
        (format!("moves=4&first=yellow&game={SHARED}&match={first}"), Some(first), 1),
        ("moves=4&first=yellow&game=00000000000000aa".to_owned(), None, 0),
    ] {
        let mut tab: Four = home.follow_link(&link);
        tab.drop_discs("5");
        let handed = handed_over(&home, tab.game().id).unwrap();
        assert_eq!((handed.series, handed.tally), (series, Tally { won, ..Tally::default() }));
        take_up(&home, handed.id);
        tab.resume(handed.id);
        assert_eq!(tab.tally(), [won, 0, 0]);
    }
    let mut tab: Four = home.open();
    tab.resume(first);
    tab.new_game();
    assert_eq!(tab.tally(), [0; 3]);
}

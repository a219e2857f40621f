//! Connect Four with a broker.

use super::{GUEST_STARTS, SECOND, World, moves};
use fourfold_core::ending::{GameResult, Tally};
use fourfold_friends::page::Own;
use fourfold_play::command::Command;
use fourfold_play::controller::Input;
use fourfold_saves::seats::{WaitingFor, under_way};

const DAY: u64 = 24 * 3600 * SECOND;

fn playing(browsers: usize, columns: &str) -> (World, String) {
    let mut world = World::new(browsers, true);
    let link = world.meet(GUEST_STARTS, 2);
    world.drop_discs(columns);
    (world, link)
}

#[test]
fn each_moves_only_their_own_side_and_a_rematch_alternates_the_start() {
    let (mut world, _) = playing(2, "");
    world.tabs[0].play('7');
    for round in 0..4 {
        assert!(world.tabs[1 - round % 2].room().may_move());
        world.drop_discs("1212121");
        world.tabs[1 - round % 2].shows("You won");
        world.tabs[0].press("Rematch");
        world.pass(SECOND);
        world.tabs[1].shows("Ann wants a rematch");
        world.tabs[1].press("Rematch");
        world.pass(SECOND);
    }
    for tab in &mut world.tabs {
        assert_eq!(
            (tab.room().tally(), tab.results().len()),
            (Tally { won: 2, drawn: 0, lost: 2 }, 4)
        );
    }
}

#[test]
fn looking_takes_no_seat_and_stores_nothing() {
    let mut world = World::new(3, true);
    let link = world.meet(GUEST_STARTS, 1);
    for index in [1, 2] {
        world.tabs[index].open(&link);
        world.pass(5 * SECOND);
        world.tabs[index].play('4');
        assert_eq!(world.tabs[index].headline(), "Ann invites you");
        assert_eq!(world.tabs[index].seats(), []);
    }
    world.tabs[2].press("Join");
    world.pass(SECOND);
    world.tabs[0].shows("Cy is here");
    world.tabs[1].shows("You are watching");
}

#[test]
fn the_host_can_free_a_seat_only_before_its_first_move() {
    let (mut world, link) = playing(3, "");
    world.tabs[1].close();
    world.pass(5 * SECOND);
    world.tabs[0].press("Free the seat");
    world.tabs[2].open(&link);
    world.pass(SECOND);
    world.tabs[2].press("Join");
    world.tabs[2].play('4');
    world.tabs[1].reload();
    world.pass(SECOND);
    world.tabs[1].shows("The host has freed your seat");
    world.tabs[0].press("Options");
    assert_eq!((moves(world.tabs[0].room()), world.tabs[0].has("Free the seat")), ("4", false));
}

#[test]
fn a_seat_that_is_given_up_is_free_and_the_host_is_told() {
    let (mut world, _) = playing(2, "");
    world.tabs[1].press_each(&["Options", "Give up this seat"]);
    world.pass(SECOND);
    world.tabs[0].shows("Nobody has joined yet");
    assert!(!world.tabs[1].seat().is_listening());

    world.tabs[1].press("Join");
    world.pass(SECOND);
    world.drop_discs("44");
    world.tabs[1].press_each(&["Options", "Give up this seat", "Yes, resign"]);
    world.pass(SECOND);
    world.tabs[0].shows("You won | Bo resigned");
    assert!(!world.tabs[0].has("Rematch"));
}

#[test]
fn a_seat_is_carried_to_another_browser() {
    let (mut world, _) = playing(3, "44");
    world.tabs[1].press_each(&["Options", "Continue in another browser"]);
    world.send(1, "Send link", 2);
    assert_eq!(world.tabs[2].seats(), []);
    world.tabs[2].press("Join");
    assert!(!world.tabs[2].link.contains("key="));
    world.tabs[2].play('5');
    world.pass(SECOND);
    assert!(world.tabs.iter().all(|tab| moves(tab.room()) == "445"));
}

#[test]
fn a_move_is_taken_back_only_when_the_other_accepts() {
    let (mut world, _) = playing(2, "443");
    for (asker, answer, left) in [(1, "Decline", "443"), (0, "Accept", "4"), (1, "Accept", "")] {
        world.tabs[asker].press("Take back");
        world.pass(SECOND);
        world.tabs[1 - asker].press(answer);
        world.pass(SECOND);
        assert!(world.tabs.iter().all(|tab| moves(tab.room()) == left), "{answer}");
    }
}

#[test]
fn of_two_tabs_that_move_at_once_one_move_stands_on_every_device() {
    let (mut world, link) = playing(3, "44");
    world.tabs[2].database = world.tabs[1].database.clone();
    world.tabs[2].open(&link);
    world.pass(SECOND);
    world.tabs[1].play('3');
    world.tabs[2].play('5');
    world.pass(SECOND);
    assert!(world.tabs.iter().all(|tab| moves(tab.room()) == "445"));

    // The move that was answered stands, though the other would win a tie.
    world.drop_discs("1");
    world.broker.cut(2, world.now);
    world.tabs[2].play('7');
    world.drop_discs("22");
    world.broker.mend(2);
    world.pass(3 * SECOND);
    assert!(world.tabs.iter().all(|tab| moves(tab.room()) == "445122"));
}

#[test]
fn two_resignations_that_cross_are_saved_as_one_draw() {
    let (mut world, _) = playing(2, "44");
    for tab in &mut world.tabs {
        tab.press_each(&["Resign", "Yes, resign", "Rematch"]);
        assert_eq!(tab.result(), Some(GameResult::Lost));
    }
    world.pass(SECOND);
    for tab in &mut world.tabs {
        assert_eq!((tab.result(), tab.room().tally().drawn), (Some(GameResult::Drawn), 1));
    }
}

#[test]
fn a_win_that_has_not_gone_is_remembered_until_the_friend_has_seen_it() {
    let (mut world, _) = playing(2, "121212");
    world.tabs[0].close();
    world.broker.cut(1, world.now);
    world.pass(SECOND);
    world.tabs[1].play('1');
    world.tabs[1].shows("Not sent yet");
    assert_eq!(world.tabs[1].seat().awaits, WaitingFor::Delivery);
    world.broker.mend(1);
    world.pass(3 * SECOND);
    let seat = world.tabs[1].seat();
    assert_eq!((seat.awaits, seat.is_listening()), (WaitingFor::Rematch, true));

    world.broker.restart(world.now);
    world.tabs[0].reload();
    world.pass(3 * SECOND);
    assert_eq!(world.tabs[0].result(), Some(GameResult::Lost));
    assert!(world.tabs.iter_mut().all(|tab| !tab.seat().is_listening()));
}

#[test]
fn only_a_seat_with_something_to_send_or_await_listens_and_not_for_ever() {
    let (mut world, _) = playing(2, "44");
    assert_eq!([0, 1].map(|index| world.tabs[index].seat().is_listening()), [true, false]);
    world.tabs[0].set_clock(world.now + 31 * DAY);
    assert!(!world.tabs[0].seat().is_listening());
}

#[test]
fn an_invitation_that_was_never_sent_is_not_listed_and_listens_for_an_hour() {
    let mut world = World::new(1, true);
    for _ in 0..3 {
        world.tabs[0].host(GUEST_STARTS);
        world.pass(SECOND);
    }
    assert_eq!(under_way(world.tabs[0].seats(), world.now), []);
    for (time, listening) in [(world.now, 3), (world.now + 3601 * SECOND, 2)] {
        world.tabs[0].set_clock(time);
        assert_eq!(
            world.tabs[0].seats().iter().filter(|it| it.1.is_listening()).count(),
            listening
        );
    }
    world.tabs[0].share("Send link");
    assert_eq!(under_way(world.tabs[0].seats(), world.now).len(), 1);
}

#[test]
fn the_hosts_terms_stand_over_an_edited_link() {
    let mut world = World::new(2, true);
    world.tabs[0].host(GUEST_STARTS);
    world.tabs[0].close();
    // The address bar's link says nothing of the host but these terms.
    let edited = world.tabs[0].link.replace("7x6", "9x6");
    world.tabs[1].open(&edited);
    world.pass(5 * SECOND);
    world.tabs[1].press("Join");
    world.tabs[1].play('9');
    world.tabs[0].open(&edited);
    world.pass(SECOND);
    assert!(world.tabs.iter().all(|tab| tab.screen().board.shape == (7, 6)));
    world.drop_discs("44");
    assert!(world.tabs.iter().all(|tab| moves(tab.room()) == "44"));
}

#[test]
fn after_a_restart_a_visitor_waits_and_takes_nothing_from_the_players() {
    for staying in [None, Some(0), Some(1)] {
        let (mut world, link) = playing(3, "4455");
        (0..2).filter(|&index| Some(index) != staying).for_each(|it| world.tabs[it].close());
        world.broker.restart(world.now);
        world.tabs[2].open(&link);
        world.pass(5 * SECOND);
        assert_eq!(world.tabs[2].headline(), "Waiting for news of the game");
        assert_eq!(world.tabs[2].has("Join"), staying.is_none());
        if staying.is_none() {
            world.tabs[2].press("Join");
            assert_eq!(world.tabs[2].headline(), "Waiting for news of the game");
        }
        (0..2).for_each(|index| world.tabs[index].reload());
        world.pass(SECOND);
        assert!(world.tabs.iter().all(|tab| moves(tab.room()) == "4455"));
        assert_eq!(world.tabs[2].headline(), "Bo to move");
    }
}

#[test]
fn retained_messages_may_come_after_a_pages_own_echo() {
    let (mut world, link) = playing(3, "4455");
    (0..2).for_each(|index| world.tabs[index].close());
    world.broker.retained_delay = 2 * SECOND;
    world.tabs[2].open(&link);
    for _ in 0..5 {
        world.pass(SECOND);
        assert!(!world.tabs[2].has("Join"));
    }
    assert_eq!(moves(world.tabs[2].room()), "4455");
}

#[test]
fn a_win_can_be_claimed_after_a_week_and_is_the_same_for_the_one_who_returns() {
    let (mut world, _) = playing(2, "44");
    world.tabs[1].close();
    for (days, may_claim) in [(6, false), (1, true)] {
        world.now += days * DAY;
        world.pass(20 * SECOND);
        assert_eq!(world.tabs[0].has("Claim the win"), may_claim);
    }
    world.tabs[0].press("Claim the win");
    world.tabs[1].reload();
    world.tabs[1].play('4');
    world.pass(SECOND);
    assert_eq!(
        [0, 1].map(|it| world.tabs[it].result()),
        [GameResult::Won, GameResult::Lost].map(Some)
    );
}

#[test]
fn a_reaction_shows_once_and_goes() {
    let (mut world, _) = playing(2, "44");
    world.tabs[0].press_each(&["React", "😮 Wow"]);
    world.pass(SECOND);
    world.tabs[1].shows("Ann: 😮 Wow");
    world.tabs[1].reload();
    assert!(!world.tabs[1].text().contains("Wow"));
    world.pass(5 * SECOND);
    assert!(!world.tabs[0].text().contains("Wow"));
}

#[test]
fn the_invitation_closes_when_a_friend_joins_unless_a_name_is_being_typed() {
    for is_typing in [false, true] {
        let mut world = World::new(2, true);
        world.tabs[0].host(GUEST_STARTS);
        if is_typing {
            world.tabs[0].send(Input::Typed(Command::own(Own::Name), "An".into()));
        }
        let link = world.tabs[0].link.clone();
        world.tabs[1].open(&link);
        world.pass(SECOND);
        world.tabs[1].press("Join");
        world.pass(SECOND);
        assert_eq!(world.tabs[0].screen().sheet.is_some(), is_typing);
    }
}

/// The guest has carried their seat to the third browser, which then missed the last two moves.
fn with_second_browser_behind() -> (World, String) {
    let (mut world, link) = playing(3, "44");
    world.tabs[1].press_each(&["Options", "Continue in another browser"]);
    world.send(1, "Send link", 2);
    world.tabs[2].press("Join");
    world.tabs[2].close();
    world.tabs[1].open(&link);
    world.drop_discs("33");
    (world, link)
}

#[test]
fn a_move_that_its_own_browser_has_lost_comes_back_from_the_friend() {
    let (mut world, link) = with_second_browser_behind();
    world.tabs[1].close();
    world.broker.restart(world.now);
    world.tabs[2].open(&link);
    world.tabs[2].play('7');
    world.pass(35 * SECOND);
    assert_eq!([0, 2].map(|index| moves(world.tabs[index].room())), ["4433"; 2]);
}

#[test]
fn moves_that_neither_the_broker_nor_the_friend_has_any_more_are_offered_as_a_link() {
    let (mut world, link) = with_second_browser_behind();
    (0..2).for_each(|index| world.tabs[index].close());
    world.broker.restart(world.now);
    [0, 2].into_iter().for_each(|index| world.tabs[index].open(&link));
    world.pass(15 * SECOND);
    world.tabs[0].shows("Bo is missing some moves");
    world.send(0, "Send move", 2);
    world.pass(SECOND);
    assert_eq!((moves(world.tabs[2].room()), world.tabs[0].has("Send move")), ("4433", false));
}

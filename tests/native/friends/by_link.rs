//! Connect Four on a site with no broker.

use super::{GUEST_STARTS, World, moves};
use fourfold_connect_four::game::ConnectFour;
use fourfold_core::ending::{GameResult, Tally};
use fourfold_friends::game::AnyGame;
use fourfold_friends::link::{BadLink, Request};
use fourfold_saves::seats::WaitingFor;
use fourfold_twenty48::game::Twenty48;

impl World {
    /// Plays each move, and sends it to the other of the first two browsers.
    pub fn send_discs(&mut self, columns: &str) -> String {
        let mut link = String::new();
        for column in columns.chars() {
            let mover = usize::from(!self.tabs[0].room().may_move());
            self.tabs[mover].play(column);
            link = self.send(mover, "Send move", 1 - mover);
        }
        link
    }
}

fn playing(browsers: usize, columns: &str) -> (World, String) {
    let mut world = World::new(browsers, false);
    world.meet(GUEST_STARTS, 2);
    let link = world.send_discs(columns);
    (world, link)
}

#[test]
fn a_whole_game_is_one_finished_game_on_each_device_and_nothing_connects() {
    let (mut world, link) = playing(2, "1212121");
    assert_eq!(
        [0, 1].map(|it| world.tabs[it].result()),
        [GameResult::Lost, GameResult::Won].map(Some)
    );
    world.tabs[0].shows("Bo won");
    assert!(link.len() < 300, "{link}");
    assert!(world.tabs.iter_mut().all(|tab| !tab.seat().is_listening()));
    assert!(world.broker.retained.is_empty());
}

#[test]
fn a_move_can_be_undone_until_it_is_sent_and_then_stands() {
    let (mut world, _) = playing(2, "44");
    world.tabs[1].play('1');
    world.tabs[1].reload();
    assert_eq!(world.tabs[1].seat().awaits, WaitingFor::Delivery);
    world.tabs[1].press("Undo");
    world.tabs[1].play('2');
    // The page may never hear how the share sheet closed.
    world.tabs[1].press("Send move");
    world.tabs[1].reload();
    assert!(!world.tabs[1].has("Undo"));
    assert_eq!(world.tabs[1].seat().awaits, WaitingFor::Delivery);
    world.send(1, "Send move", 0);
    assert_eq!(moves(world.tabs[0].room()), "442");
    assert_eq!(world.tabs[1].seat().awaits, WaitingFor::TheirMove);

    world.tabs[1].press("Take back");
    world.send(1, "Send link", 0);
    assert_eq!(world.tabs[1].message, "May I take back my move?");
    world.tabs[0].press("Accept");
    world.send(0, "Send link", 1);
    assert_eq!(world.tabs[0].message, "Your move!");
    assert_eq!(moves(world.tabs[1].room()), "44");
}

#[test]
fn an_old_link_changes_nothing() {
    let (mut world, old) = playing(2, "4");
    world.send_discs("453");
    for tab in &mut world.tabs {
        tab.open(&old);
        assert_eq!((moves(tab.room()), &tab.alert), ("4453", &None));
    }
}

#[test]
fn the_result_travels_with_the_one_rematch() {
    for both_press in [false, true] {
        let (mut world, _) = playing(2, "121212");
        world.tabs[1].play('1');
        if both_press {
            world.send(1, "Send move", 0);
            world.tabs[0].press("Rematch");
        }
        world.tabs[1].press("Rematch");
        world.send(1, "Send move", 0);
        assert_eq!(world.tabs[0].result(), Some(GameResult::Lost));
        if !both_press {
            assert_eq!(world.tabs[1].message, "Rematch?");
            world.tabs[0].press("Rematch");
        }
        world.send_discs("44");
        let host = world.tabs[0].room();
        assert_eq!((host.round().number, host.tally()), (1, Tally { won: 0, drawn: 0, lost: 1 }));
        assert!(world.tabs.iter_mut().all(|tab| tab.results().len() == 2));
    }
}

#[test]
fn a_link_opened_in_a_browser_with_no_seat_keeps_its_move_and_can_be_answered_there() {
    let (mut world, _) = playing(3, "44");
    world.tabs[1].play('3');
    let link = world.send(1, "Send move", 2);
    assert_eq!((world.tabs[2].link == link, world.tabs[2].seats()), (true, vec![]));
    assert_eq!(world.tabs[2].headline(), "Ann to move");
    world.tabs[2].press("Play here as Ann");
    world.tabs[2].play('3');
    world.send(2, "Send move", 1);
    world.tabs[1].play('5');
    world.send(1, "Send move", 0);
    assert_eq!(
        (moves(world.tabs[0].room()), world.tabs[0].headline()),
        ("44335", "Your turn".into())
    );
}

#[test]
fn a_second_answer_to_an_invitation_is_named_and_changes_nothing() {
    let mut world = World::new(3, false);
    world.meet(GUEST_STARTS, 3);
    for (guest, column) in [(2, '4'), (1, '1')] {
        world.tabs[guest].play(column);
        world.send(guest, "Send move", 0);
    }
    assert!(
        world.tabs[0].alert.as_ref().unwrap().starts_with("Bo sent that link, but has no seat")
    );
    assert_eq!(moves(world.tabs[0].room()), "4");
}

#[test]
fn two_who_answer_one_invitation_are_not_told_who_plays_until_the_host_has_replied() {
    const UNDECIDED: &str = "Someone else has joined too";
    let mut world = World::new(3, false);
    world.meet(GUEST_STARTS, 3);
    let links = [(1, '1'), (2, '4')].map(|(guest, column)| {
        world.tabs[guest].play(column);
        world.tabs[guest].share("Send move")
    });
    for (guest, others_link) in [(1, &links[1]), (2, &links[0])] {
        let tab = &mut world.tabs[guest];
        tab.open(others_link);
        let said = tab.text() + tab.alert.as_deref().unwrap_or_default();
        assert!(said.contains(UNDECIDED) && !said.contains("seat"), "{said}");
    }
    world.tabs[0].open(&links[0]);
    world.tabs[0].play('2');
    let reply = world.send(0, "Send move", 1);
    assert_eq!(world.tabs[1].headline(), "Your turn");
    world.tabs[2].open(&reply);
    world.tabs[2].shows("Someone else has the seat");
}

#[test]
fn a_host_who_starts_can_put_the_first_move_in_the_invitation() {
    let mut world = World::new(2, false);
    world.tabs[0].invite("size=7x6&starts=red");
    world.tabs[0].play('4');
    world.send(0, "Send move", 1);
    world.tabs[1].press("Join");
    world.send_discs("35");
    assert_eq!(moves(world.tabs[1].room()), "435");
}

#[test]
fn a_game_under_way_goes_on_from_its_save_on_a_device_without_the_seat() {
    let (mut world, _) = playing(3, "443");
    let saved = world.tabs[0].games::<ConnectFour>().remove(0);
    let other = &mut world.tabs[2];
    other.database.borrow_mut().write(&mut other.store, |it| it.put(saved.to_row())).unwrap();
    other.open(&format!("#{}", saved.details.opponent.friend().unwrap().link.as_ref().unwrap()));
    other.play('3');
    world.send(2, "Send move", 1);
    assert_eq!(moves(world.tabs[1].room()), "4433");
}

#[test]
fn a_link_survives_a_chat_app_and_is_never_read_in_part() {
    let (_, link) = playing(2, "44");
    let read = |link: &str| Request::read(&AnyGame::of::<ConnectFour>(), link);
    assert!(matches!(read(&link), Ok(Request::Enter(room)) if room.logs.len() == 2));
    assert_eq!(read(&format!("{}).", link.replace('&', "&amp;"))), read(&link));
    for length in 2..link.len() {
        assert_eq!(read(&link[..length]), Err(BadLink::Damaged), "{length}");
    }
    for index in link.find("news=").unwrap() + 5..link.len() - 4 {
        let other = if &link[index..=index] == "A" { "B" } else { "A" };
        assert_eq!(
            read(&[&link[..index], other, &link[index + 1..]].concat()),
            Err(BadLink::Damaged)
        );
    }
    assert_eq!(read(&link.replace("v=2", "v=3")), Err(BadLink::Newer));
    assert!(matches!(read(&link.replace("7x6", "2x2")), Err(BadLink::Input(_))));

    let read = |link| Request::read(&AnyGame::of::<Twenty48>(), link);
    assert!(matches!(read("#new&goal=100"), Err(BadLink::Input(_))));
    assert_eq!(
        read("#new&seed=3&size=5"),
        Ok(Request::Invite { terms: "size=5&goal=score".into() })
    );
}

#[test]
fn a_seat_that_is_given_up_is_free_once_its_link_has_been_opened() {
    let mut world = World::new(2, false);
    world.meet("size=7x6&starts=red", 2);
    world.tabs[1].press("Invite");
    world.send(1, "Send link", 0);
    assert!(!world.tabs[0].room().has_free_seat());
    world.tabs[1].reload();
    world.tabs[1].press_each(&["Options", "Give up this seat"]);
    world.send(1, "Send link", 0);
    assert!(world.tabs[0].room().has_free_seat());
}

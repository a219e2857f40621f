//! What honest players can do.

use super::{HOST, HOST_STARTS, Table, identity, visitor};
use fourfold_connect_four::game::ConnectFour;
use fourfold_core::live::Seat;
use fourfold_core::live::Seat::{Guest, Host};
use fourfold_friends::invitation::{BadInvitation, LiveRequest};
use fourfold_friends::player_log::Wins;
use fourfold_friends::race::{Halt, SCORE_RACE_MS};
use fourfold_friends::room::{Action, Room};
use fourfold_friends::round_state::RoundEnd;
use fourfold_friends::turns::TakeBack;
use fourfold_twenty48::game::Twenty48;

fn slide(room: &mut Room, now: u64) -> Option<()> {
    "LDRU".chars().find_map(|letter| room.act(Action::Move(letter), now))
}

fn winner(room: &Room) -> Option<Option<Seat>> {
    room.round_state().ending.map(|ending| ending.winner)
}

#[test]
fn each_moves_only_their_own_side_and_a_rematch_alternates_the_start() {
    let mut table = Table::new(HOST_STARTS);
    assert_eq!(table.guest.act(Action::Move('4'), 0), None);
    assert_eq!(table.host.act(Action::Rematch, 0), None);
    table.drop_discs("1212121");
    assert_eq!(winner(&table.guest), Some(Some(Host)));
    table.host_does(Action::Rematch);
    assert!(table.guest.wants_rematch(Host) && table.guest.round_state().ending.is_some());
    table.guest_does(Action::Rematch);
    assert!(table.guest.may_move() && !table.host.may_move());
    table.host_does(Action::Resign);
    assert_eq!(table.host.wins(), Wins { host: 1, guest: 1, draws: 0 });
    assert_eq!(table.host.my_log().unwrap().plays.len(), 1, "a counted round is not sent again");
    let finished = table.guest.take_finished();
    assert_eq!(
        finished.iter().map(|round| round.moves(Guest)).collect::<Vec<_>>(),
        ["1212121", ""]
    );
}

#[test]
fn a_move_is_taken_back_only_when_the_other_accepts() {
    let mut table = Table::new(HOST_STARTS);
    table.drop_discs("443");
    assert_eq!(table.guest.act(Action::AcceptTakeBack, 0), None);
    table.host_does(Action::AskTakeBack);
    table.guest_does(Action::DeclineTakeBack);
    assert_eq!(table.host.round_state().turns().unwrap().take_back.host, TakeBack::Declined);
    assert_eq!(table.host.act(Action::AskTakeBack, 0), None);

    table.drop_discs("5");
    table.host_does(Action::AskTakeBack);
    table.guest_does(Action::AcceptTakeBack);
    assert_eq!(table.guest.round_state().moves(Guest), "44", "the reply goes too");
    table.guest_does(Action::AskTakeBack);
    table.host_does(Action::AcceptTakeBack);
    assert_eq!(table.guest.round_state().moves(Guest), "4");

    table.host_does(Action::AskTakeBack);
    table.drop_discs("1");
    assert_eq!(table.guest.act(Action::AcceptTakeBack, 0), None, "a move makes a request lapse");
}

#[test]
fn a_move_that_crosses_a_resignation_changes_no_result() {
    let mut table = Table::new("size=4x4&starts=red");
    table.drop_discs("121221213434434");
    table.host.act(Action::Resign, 0).unwrap();
    table.guest_does(Action::Move('3'));
    assert_eq!(table.host.round_state().moves(Host).len(), 16, "the board alone would be a draw");
    let ending = RoundEnd { winner: Some(Guest), by_resignation: true };
    assert_eq!(table.host.round_state().ending, Some(ending));
}

#[test]
fn the_guest_starts_while_the_host_is_away_on_the_terms_of_the_link_that_they_were_sent() {
    let (mut host, mut guest) =
        (visitor(HOST, "size=5x4&starts=yellow"), visitor(2, "size=5x4&starts=yellow"));
    host.take_seat();
    host.act(Action::Offer { terms: HOST_STARTS.into() }, 0).unwrap();
    assert_eq!(host.act(Action::Move('1'), 0), None, "there is no one to play yet");
    guest.take_seat();
    guest.act(Action::Move('3'), 0).unwrap();
    host.receive_log(&identity(2).id(), guest.my_log().unwrap().clone()).unwrap();
    assert_eq!(host.round_state(), guest.round_state());
    assert!(host.may_move());
}

#[test]
fn a_race_for_points_lasts_three_minutes_on_each_clock() {
    let mut table = Table::new("size=4&goal=score");
    (0..30).for_each(|step| slide(&mut table.host, 1000 + step).unwrap());
    slide(&mut table.host, 1000 + SCORE_RACE_MS).unwrap();
    assert_eq!(slide(&mut table.host, 1001 + SCORE_RACE_MS), None);
    table.exchange();
    assert_eq!(table.guest.round_state().race().unwrap().runs.host.halt, Some(Halt::OutOfTime));
    let tomorrow = 86_400_000;
    slide(&mut table.guest, tomorrow).unwrap();
    assert_eq!(winner(&table.guest), None);
    table.guest.check_deadline(table.guest.deadline().unwrap());
    table.exchange();
    assert_eq!(winner(&table.guest), Some(Some(Host)));
}

#[test]
fn a_race_to_a_tile_goes_to_the_shorter_time_not_the_first_message() {
    for (guest_pace, expected) in [(99, Some(Guest)), (100, None), (101, Some(Host))] {
        let mut table = Table::new("size=4&goal=64");
        let moves = (0..).take_while(|step| slide(&mut table.host, step * 100).is_some()).count();
        table.exchange();
        assert_eq!(
            table.guest.round_state().race().unwrap().runs.host.halt,
            Some(Halt::ReachedTile)
        );
        (0..moves as u64).for_each(|step| _ = slide(&mut table.guest, 5000 + step * guest_pace));
        table.exchange();
        assert_eq!(winner(&table.host), Some(expected));
    }
}

#[test]
fn an_invitation_survives_a_chat_app_and_is_never_read_in_part() {
    let invitation = visitor(HOST, HOST_STARTS).invitation();
    let (fragment, read) = (invitation.fragment(), LiveRequest::read::<ConnectFour>);
    let entered = |carried| Ok(LiveRequest::Enter { invitation: invitation.clone(), carried });
    assert_eq!(read(&format!("{}).", fragment.replace('&', "&amp;"))), entered(None));
    assert_eq!(read(&invitation.fragment_with(&[255, 254])), entered(Some(vec![255, 254])));
    for length in 1..fragment.len() {
        assert_eq!(read(&fragment[..length]), Err(BadInvitation::Incomplete), "{length}");
    }
    assert_eq!(read(&fragment.replace("v=1", "v=2")), Err(BadInvitation::Newer));
    assert!(matches!(read(&fragment.replace("7x6", "2x2")), Err(BadInvitation::Input(_))));
    assert!(matches!(LiveRequest::read::<Twenty48>("new&goal=100"), Err(BadInvitation::Input(_))));
    let terms = "size=5&goal=score".into();
    assert_eq!(
        LiveRequest::read::<Twenty48>("new&seed=3&size=5"),
        Ok(LiveRequest::Invite { terms })
    );
}

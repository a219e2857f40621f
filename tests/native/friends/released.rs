//! What earlier releases saved and sent opens into a match.

use super::tab::Tab;
use super::{GUEST_STARTS, SECOND, World, moves};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use fourfold_connect_four::game::ConnectFour;
use fourfold_core::ending::{GameResult, Tally};
use fourfold_friends::envelope::{Identity, RoomKey};
use fourfold_play::rehearsal::Rehearsal;
use fourfold_saves::record;
use fourfold_saves::seats::{SavedSeat, WaitingFor};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// Gives a browser the seat in a fixture, and opens it.
fn open_fixture(tab: &mut Tab, text: &str) {
    for (key, value) in serde_json::from_str::<BTreeMap<String, String>>(text).unwrap() {
        let (name, seat) =
            (&key["seat:".len()..], record::decode::<SavedSeat>("", &value).unwrap());
        tab.store.write(name, &seat);
        tab.open(&format!("#{}", seat.fragment));
    }
}

#[test]
fn a_seat_of_each_version_opens_with_its_game() {
    for fixture in [
        include_str!("../../fixtures/live-seat-v1.json"),
        include_str!("../../fixtures/live-seat-v2.json"),
    ] {
        let mut tab = Tab::new(0, true);
        open_fixture(&mut tab, fixture);
        assert_eq!((moves(tab.room()), tab.headline()), ("445", "Your turn".into()));
        tab.play('5');
        tab.reload();
        assert_eq!(moves(tab.room()), "4455");
    }
}

fn side(
    terms: &str,
    guest: Option<String>,
    wins: [u32; 2],
    entries: &[&str],
    remarks: &Value,
) -> Value {
    let play = |entries| json!({"entries": entries, "remarks": remarks, "resigned": false, "ms": 900, "stopped": false});
    json!({"revision": 9, "name": "Old", "terms": terms, "guest": guest, "first_round": wins[0] + wins[1],
        "wins": {"host": wins[0], "guest": wins[1], "draws": 0}, "plays": entries.iter().map(play).collect::<Vec<_>>()})
}

/// The host's seat of version 1, with both sides.
fn seat(terms: &str, sides: [(&Identity, Value); 2]) -> String {
    let (secret, key) = (sides[0].0.id().to_string(), sides[0].0.seed());
    let members =
        sides.map(|(identity, side)| json!({"id": identity.id().to_string(), "side": side}));
    let game = if terms.contains("goal") { "2048" } else { "connect-four" };
    let value = json!({"game": game, "fragment": format!("room={secret}&{terms}&v=1"), "friend": "Old", "awaits": "TheirMove",
        "updated": super::tab::START, "key": key, "memory": json!({"members": members, "start": null}).to_string()});
    json!({format!("seat:{game}:{secret}"): format!(r#"{{"version":1,"value":{value}}}"#)})
        .to_string()
}

#[test]
fn a_later_round_keeps_its_tally_and_take_back_and_hears_a_friend_who_has_not_updated() {
    let [host, guest] = [1, 2].map(|byte| Identity::new([byte; 32]).unwrap());
    let asked = json!([{"step": 1, "word": "Ask"}]);
    let guests_side = |entries| side(GUEST_STARTS, None, [2, 1], &[entries], &json!([]));
    let hosts_side = side(GUEST_STARTS, Some(guest.id().to_string()), [2, 1], &["14"], &asked);
    let mut world = World::new(1, true);
    open_fixture(
        &mut world.tabs[0],
        &seat(GUEST_STARTS, [(&host, hosts_side), (&guest, guests_side("-"))]),
    );
    assert_eq!(
        (moves(world.tabs[0].room()), world.tabs[0].room().tally()),
        ("4", Tally { won: 2, drawn: 0, lost: 1 })
    );

    let key = RoomKey::new("connect-four", &host.id().to_string());
    let envelope =
        |entries| key.seal(&guest, 1, json!({"side": guests_side(entries)}).to_string().as_bytes());
    world.pass(SECOND);
    world.broker.publish(&envelope("-5"), world.now);
    world.pass(SECOND);
    world.tabs[0].play('6');
    let link = format!(
        "#side={}&room={}&{GUEST_STARTS}&v=1",
        URL_SAFE_NO_PAD.encode(envelope("-57")),
        host.id()
    );
    world.tabs[0].open(&link);
    assert_eq!(moves(world.tabs[0].room()), "4567");
}

#[test]
fn a_race_under_way_goes_on() {
    let ([host, guest], terms) =
        ([1, 2].map(|byte| Identity::new([byte; 32]).unwrap()), "size=4&goal=score");
    let sides = [
        (&host, side(terms, Some(guest.id().to_string()), [0, 0], &["LDRU"], &json!([]))),
        (&guest, side(terms, None, [0, 0], &["RD"], &json!([]))),
    ];
    let mut tab = Tab::new(0, true);
    open_fixture(&mut tab, &seat(terms, sides));
    let mut moves: Vec<_> = tab.room().race().unwrap().runs.iter().map(|run| run.moves).collect();
    moves.sort();
    assert_eq!((moves, tab.room().may_move()), (vec![2, 4], true));
}

/// Opens a plain link on the play page, makes these moves there, and goes where that leads.
fn open_plain(tab: &mut Tab, link: &str, columns: &str) {
    let mut page = Rehearsal::<ConnectFour>::new("");
    std::mem::swap(&mut page.store, &mut tab.store);
    std::mem::swap(&mut page.database, &mut tab.database.borrow_mut());
    page.reopen(link);
    page.play(columns);
    tab.store = page.store;
    tab.database.replace(page.database);
    tab.open(&format!("#{}", page.visits.pop().unwrap().fragment));
}

#[test]
fn a_game_by_plain_links_becomes_a_match_on_both_sides() {
    for has_broker in [false, true] {
        let mut world = World::new(2, has_broker);
        open_plain(&mut world.tabs[0], "#moves=12&game=0123456789abcdef", "1");
        assert_eq!(world.tabs[0].seat().awaits, WaitingFor::Delivery);
        open_plain(&mut world.tabs[1], "#moves=121&game=0123456789abcdef", "2");
        open_plain(&mut world.tabs[0], "#moves=1212&game=0123456789abcdef", "");
        world.send_discs("121");
        assert_eq!(
            [0, 1].map(|it| world.tabs[it].result()),
            [GameResult::Won, GameResult::Lost].map(Some)
        );
        world.tabs[1].press("Rematch");
        world.send(1, "Send link", 0);
        world.tabs[0].press("Rematch");
        world.send(0, "Send link", 1);
        world.send_discs("44");
        assert_eq!(world.tabs[0].room().tally().won, 1);
    }
}

#[test]
fn the_answer_to_a_shared_position_can_be_played_by_whoever_shared_it() {
    let mut world = World::new(2, false);
    open_plain(&mut world.tabs[1], "#moves=4", "7");
    world.tabs[1].press("Undo");
    world.tabs[1].play('4');
    world.send(1, "Send move", 0);
    world.tabs[0].play('3');
    world.send(0, "Send move", 1);
    world.send_discs("5");
    assert!(
        world.tabs.iter_mut().all(|tab| moves(tab.room()) == "4435" && tab.results().len() == 1)
    );
}

#[test]
fn a_plain_link_that_has_been_answered_opens_its_match_again() {
    let mut tab = Tab::new(0, false);
    open_plain(&mut tab, "#moves=4", "4");
    open_plain(&mut tab, "#moves=4", "");
    assert_eq!((moves(tab.room()), tab.room().must_send()), ("44", true));
    let [game] = &tab.games::<ConnectFour>()[..] else { panic!("one game is saved") };
    assert_eq!(game.state.last_played, 0, "the play page does not open on it");
}

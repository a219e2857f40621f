//! A sample of each format that a release has written still opens whole.

use super::*;
use fourfold_connect_four::details::Opponent;
use fourfold_connect_four::friend::{Friend, is_own_turn};
use fourfold_connect_four::picture;
use fourfold_connect_four_rules::messages::Level;
use fourfold_core::standings::Entry;
use fourfold_friends::device::{self, invitation_to};
use fourfold_friends::envelope::Identity;
use fourfold_friends::game::AnyGame;
use fourfold_saves::drills::Drill;
use fourfold_saves::seats::SavedSeat;
use fourfold_saves::tables::SavedTable;
use fourfold_study::game::StudyGame;
use serde_json::{Value, json};

fn stored(name: &str) -> Device {
    let device = Device::default().with_released(name);
    assert_eq!(device.migrate().problem(), None);
    assert_eq!(device.store().released_keys(), [""; 0]);
    device
}

/// As it was stored, as its export restores it, as the crash dialog's export does, and as today's
/// export of it does.
fn every_way(storage: &str, export: &str) -> [Device; 4] {
    let devices = [stored(storage), Device::default(), Device::default(), Device::default()];
    devices[1].import(&fixture(export)).unwrap();
    let texts = Device::default().with_released(storage).contents();
    let rescue = json!({"format": "fourfold", "version": 1, "stored": texts});
    assert_eq!(devices[2].import(&rescue.to_string()).unwrap().unreadable, 0);
    devices[3].import(&devices[0].export()).unwrap();
    devices
}

#[test]
fn version_1_opens_whole_and_can_be_played_on() {
    for device in every_way("storage-v1", "export-v1") {
        let mut discs: Tab<ConnectFour> = device.open();
        let history = &discs.game().history;
        assert_eq!((to_letters(history.moves()).as_str(), history.cursor()), ("4453", 3));
        let mut tiles: Tab<Twenty48> = device.open();
        let game = tiles.game();
        assert_eq!(
            (game.history.cursor(), game.position().score, game.details.assisted),
            (301, 3324, true)
        );
        assert_eq!(tiles.best(), 3324);
        assert_eq!(device.read(|it| it.read_all::<Drill>("")).len(), 1);
        let headings =
            ["3,324 points, unfinished", "Unfinished after 3 moves", "Red won in 7 moves"];
        assert_eq!(device.headings(), headings);

        discs.new_game();
        assert_eq!(discs.tally(), [1, 0, 0]);
        tiles.slide(1, 0);
        assert_eq!(device.open::<Twenty48>().game(), tiles.game());
        assert_eq!(tiles.store.problem(), None);
    }
    assert_eq!(stored("storage-v1").store().setting("theme").unwrap(), "dark");
}

#[test]
fn version_1_games_by_link_against_the_computer_and_of_the_day_keep_their_meaning() {
    let device = stored("storage-v1-opponents");
    let headings = ["4 points, unfinished", "Lost to Bruno in 8 moves", "Unfinished after 2 moves"];
    assert_eq!(device.headings(), headings);
    let mut blank: Tab<ConnectFour> = device.open();
    blank.new_game();
    assert_eq!(blank.game().details.opponent.choice(), OpponentChoice::Computer(Level::Club));
    assert_eq!(blank.tally(), [0, 0, 1]);

    let by_link = device.listed()[2].id;
    let handed = handed_over(&device, by_link).unwrap();
    assert_eq!((handed.seat, &*handed.moves, handed.is_unsent), (Seat::Guest, "44", true));
    assert_eq!(device.follow_link::<ConnectFour>("moves=445").game().id, by_link);
    assert!(is_own_turn(&device.saved(0)));
    let day = "2027-01-31".parse().unwrap();
    assert_eq!(device.read(PlayedDays::read).streak(day), 1);
    assert_eq!(device.follow_link::<Twenty48>("daily=2027-01-31").played().len(), 2);
    assert_eq!(device.listed().len(), 3);
}

fn assert_holds_the_sample_of_version_2(device: &Device) {
    assert_eq!(device.headings(), ["9,476 points, unfinished", "Unfinished after 2 moves"]);
    let mut tiles: Tab<Twenty48> = device.open();
    assert_eq!((tiles.played().len(), tiles.game().details.time), (520, Some(519_000)));
    assert_eq!(tiles.other_bests(), Bests::default(), "no balance for what a game accounts for");
    tiles.act(TileAction::NewGame(None));
    let times = vec![81_000, 132_000, 316_000, 517_000];
    assert_eq!(tiles.other_bests(), Bests { score: 9476, tile: 10, times });
    let handed = handed_over(device, device.listed()[1].id).unwrap();
    assert_eq!((handed.seat, &*handed.moves, handed.is_unsent), (Seat::Guest, "44", false));
    assert_eq!(handed.link, "room=0123456789abcdef&size=7x6&starts=red&v=2");
    assert_eq!(device.list(&[GameList::Deleted])[0].card.heading, "Zoë won in 7 moves");
    let is_erased = |game: &&SavedGame<ConnectFour>| game.state.status == GameStatus::Erased;
    assert_eq!(device.games().iter().filter(is_erased).count(), 1);
    assert_eq!(device.follow_link::<ConnectFour>("vs=casual").tally(), [1, 0, 0]);
}

#[test]
fn version_2_opens_whole() {
    every_way("storage-v2", "export-v2").iter().for_each(assert_holds_the_sample_of_version_2);
}

#[test]
fn version_3_opens_whole() {
    let (stored, imported) = (Device::default(), Device::default());
    for row in serde_json::from_str::<Vec<Value>>(&fixture("database-v3")).unwrap() {
        let row = Row::parse("", &row.to_string());
        stored.database.borrow_mut().rows.insert(row.key.clone(), Rc::new(row));
    }
    imported.import(&fixture("export-v3")).unwrap();
    // A row's terms and counts are stored, so changing how they are made needs a migration.
    let games =
        |device: &Device| device.facts().into_iter().filter(|row| row.key.starts_with("game:"));
    assert!(games(&stored).eq(games(&imported)));
    let zoe =
        Entry {
            player: 7, name: "Zoë".into(), score: 9000, is_finished: true, ..Entry::default()
        };
    let al = Entry {
        player: 2_000_000,
        name: "Al".into(),
        score: 12_000,
        is_assisted: true,
        time: Some(81_000),
        ..Entry::default()
    };
    let tables = [("seed=3&size=6".to_owned(), SavedTable([zoe, al].into_iter().collect()))];
    for device in [stored, imported] {
        assert_holds_the_sample_of_version_2(&device);
        assert_eq!(device.read(|it| it.read_all::<SavedTable>("")), tables);
    }
}

#[test]
fn connect_four_links_of_each_version_give_their_game() {
    for name in ["connect-four-links-v1", "connect-four-links-v2"] {
        for mut sample in serde_json::from_str::<Vec<Value>>(&fixture(name)).unwrap() {
            let tab: Tab<ConnectFour> =
                Device::default().follow_link(sample["link"].as_str().unwrap());
            let (position, opponent) = (tab.game().position(), &tab.game().details.opponent);
            let cells: String = picture::cells(position)
                .iter()
                .map(|&cell| ['.', 'R', 'Y'][usize::from(cell)])
                .collect();
            let rows = cells.as_bytes().chunks(position.size().columns().into());
            let rows: Vec<_> = rows.map(|row| str::from_utf8(row).unwrap()).collect();
            let opponent = match opponent {
                Opponent::Computer { level, .. } => level.to_string(),
                Opponent::Friend(Friend { shared: Some(id), .. }) => id.to_string(),
                Opponent::Friend(_) => "link".into(),
                _ => "here".into(),
            };
            // A finished game is nobody's turn, so whoever opens it takes no side.
            if tab.game().is_over() {
                (sample["opponent"], sample["me"]) = (json!("here"), json!("both"));
            }
            let me = ConnectFour::own_side(&tab.game().details);
            assert_eq!(
                json!({"link": sample["link"], "rows": rows, "opponent": opponent, "me": me}),
                sample
            );
        }
    }
}

#[test]
fn the_reasons_that_drills_store_read_back_as_they_were() {
    fn check<G: StudyGame>() {
        let fixture: Value = serde_json::from_str(&fixture("drill-reasons-v2")).unwrap();
        let stored = &fixture[G::SLUG];
        let reasons: Vec<G::Reason> = serde_json::from_value(stored.clone()).unwrap();
        assert!(!reasons.is_empty());
        assert_eq!(&serde_json::to_value(reasons).unwrap(), stored);
    }
    check::<ConnectFour>();
    check::<Twenty48>();
}

#[test]
fn a_live_seat_of_version_1_leads_back_to_its_game() {
    let browser = stored("live-seat-v1");
    let [(_, seat)] = &browser.read(|it| it.read_all::<SavedSeat>(""))[..] else {
        panic!("the seat cannot be read");
    };
    let (game, visitor) = (AnyGame::of::<ConnectFour>(), Identity::new([1; 32]).unwrap());
    let invitation = invitation_to(&game, seat).expect("its invitation can be read");
    let mut store = browser.store();
    store.load_progress("progress:", browser.read(|it| it.select(&Query::keys("progress:"))));
    let entered = device::Device::enter(game, invitation, visitor, None, &mut store, environment());
    let room = entered.as_ref().unwrap().room();
    assert_eq!((room.my_seat(), &*room.turns().unwrap().moves), (Some(Seat::Host), "445"));
    assert!(room.may_move());
}

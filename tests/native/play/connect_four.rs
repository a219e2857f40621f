use fourfold_common::engine::encode;
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four_rules::Column;
use fourfold_connect_four_rules::messages::{ColumnValue, Hint, PlayReply, Reply, Task, Verdict};
use fourfold_play::board::Cue;
use fourfold_play::controller::Input;
use fourfold_play::rehearsal::Rehearsal;
use fourfold_play::screen::Score;

pub type Page = Rehearsal<ConnectFour>;

pub const DRAW: &str = "547125662261271266215743771576315353334444";

/// Presses these in Options, and closes it.
pub fn in_options(page: &mut Page, labels: &[&str]) {
    page.press("Options");
    labels.iter().for_each(|label| page.press(label));
    page.close_sheet();
}

pub fn tally(page: &Page) -> String {
    let Score::Match { players: [one, other], draws } = page.screen().score else {
        panic!("no match")
    };
    format!("{} {} – {} {} {draws}", one.name, one.wins, other.name, other.wins).trim().to_owned()
}

pub fn figure(page: &Page) -> String {
    let (value, caption) = page.screen().ending.unwrap().figure.unwrap();
    format!("{value} {caption}")
}

#[test]
fn a_new_game_after_a_stray_undo_leaves_the_win_standing() {
    let mut page = Page::new("");
    page.play("1212121");
    page.press("Undo");
    page.press("New game");
    assert_eq!(tally(&page), "Red 1 – Yellow 0");
}

#[test]
fn a_control_shows_only_when_it_can_be_used() {
    let mut page = Page::new("");
    assert_eq!(page.controls(), ["Opponent", "New game", "Hint", "Options"]);
    page.play("44");
    assert_eq!(page.controls(), ["Opponent", "New game", "Undo", "Hint", "Options"]);
    assert_eq!(page.lines(), [""; 0]);
    page.press("Undo");
    assert_eq!(page.controls(), ["Opponent", "New game", "Undo", "Redo", "Hint", "Options"]);
    page.press("Options");
    assert_eq!(page.controls()[..2], ["Review", "Share"]);
}

#[test]
fn an_ending_stands_against_the_quickest_win() {
    let mut page = Page::new("");
    page.play("121212341");
    assert_eq!(page.controls(), ["Play again", "New game", "Undo", "Review", "Share", "Options"]);
    assert_eq!((figure(&page), &page.fanfares[..]), ("9 moves".into(), &[Cue::Win][..]));
    assert_eq!(page.screen().status.verdict, "Red wins");

    page.press("Play again");
    page.play("1212121");
    assert_eq!(figure(&page), "7 moves: the quickest win yet");
    page.press("Play again");
    page.play("121212341");
    assert_eq!(figure(&page), "9 moves; the record is 7");
    page.press("Play again");
    page.play(DRAW);
    assert_eq!(tally(&page), "Red 2 – Yellow 1 1 draw");
}

#[test]
fn the_warning_of_three_shows_every_threat() {
    let mut page = Page::new("");
    in_options(&mut page, &["Warn of three in a row"]);
    page.play("33445");
    let board = page.screen().board;
    let dangers: Vec<_> =
        board.marks.iter().filter(|mark| mark.1 == "danger").map(|mark| mark.0).collect();
    assert_eq!(dangers, [36, 40]);
    assert_eq!(page.lines(), ["Watch out: a four can come in column 2 or 6."]);
}

#[test]
fn a_name_cannot_turn_the_status_round_and_an_invisible_one_is_none() {
    let mut page = Page::new("");
    page.press("Options");
    page.type_in("Red’s name", "\u{202e}Ann");
    page.type_in("Yellow’s name", "\u{3164}\u{200b}");
    page.close_sheet();
    assert_eq!(page.screen().status.headline, "Ann to move");
    page.play("4");
    assert_eq!(page.screen().status.headline, "Yellow to move");
}

#[test]
fn after_a_result_a_changed_name_is_a_correction_or_a_newcomer() {
    let mut page = Page::new("");
    page.press("Options");
    page.type_in("Red’s name", "Ann");
    page.close_sheet();
    page.play("1212121");
    page.press("Play again");

    page.press("Options");
    page.type_in("Red’s name", "Anne");
    assert_eq!(page.lines(), ["Ann becomes Anne, and keeps the score."]);
    page.close_sheet();
    assert_eq!(tally(&page), "Anne 1 – Yellow 0");

    page.press("Options");
    page.type_in("Red’s name", "Anna");
    page.press("No, someone else");
    page.close_sheet();
    assert_eq!(tally(&page), "Anna 0 – Yellow 0");
}

#[test]
fn a_link_of_moves_leads_to_a_match_once_its_game_is_the_players_own() {
    let link = "#moves=4&game=0123456789abcdef";
    let room = "/connect-four/live#room=0123456789abcdef&size=7x6&starts=red&v=2";
    let visits = |page: &Page| page.visits.iter().map(ToString::to_string).collect::<Vec<_>>();
    let mut page = Page::new(link);
    assert_eq!((&*page.link, page.visits.len()), (link, 0));
    assert!(!page.controls().contains(&"Undo".into()));
    page.play("5");
    assert_eq!(visits(&page), [room]);
    for link in [link, "#moves=453&game=0123456789abcdef"] {
        page.reopen(link);
    }
    assert_eq!(visits(&page), [room; 3]);

    let mut page = Page::new("#moves=4");
    page.play("5");
    assert!(matches!(&visits(&page)[..], [room] if room.starts_with("/connect-four/live#room=")));
}

#[test]
fn a_shared_game_of_two_players_goes_on_here() {
    let mut page = Page::new("");
    page.play("4");
    in_options(&mut page, &["Share"]);
    page.play("5");
    assert_eq!((&*page.shared[0].1.fragment, page.visits.len()), ("moves=4", 0));
    assert_eq!(page.screen().status.headline, "Red to move");
}

#[test]
fn a_link_is_left_in_the_address_until_its_game_is_the_players_own() {
    let mut page = Page::new("#moves=4&here=1");
    assert_eq!(page.link, "#moves=4&here=1");
    page.play("5");
    assert_eq!(page.link, "");

    page.reopen("#moves=4444444");
    assert!(page.alert.as_ref().is_some_and(|alert| alert.contains("which is full")));
    assert_eq!(page.screen().board.scene.pieces.len(), 2);
}

#[test]
fn values_belong_to_one_turn_and_mark_the_game_as_helped() {
    let mut page = Page::new("");
    in_options(&mut page, &["Analysis: show each column’s result"]);
    page.play("4");
    assert_eq!(page.request().unwrap().task, Task::Analyse);
    let value = ColumnValue { column: Column(0), verdict: Verdict::Loss(3) };
    page.send(Input::Reply(encode(&Reply::Value(value))));
    assert_eq!(page.screen().board.moves[0].name, "Column 1, Loss in 3");
    page.play("121212");
    assert_eq!(page.screen().board.moves[0].chip, None);
    page.play("1");
    assert_eq!(page.screen().ending.unwrap().detail, "Four in a row, with help.");
}

#[test]
fn the_page_reads_the_engines_replies_as_they_are_written() {
    let (column, verdict) = (Column(2), Verdict::Win(4));
    let (hint, value) =
        (Hint { column, deed: None, verdict: Some(verdict) }, ColumnValue { column, verdict });
    assert_eq!(
        encode(&Reply::Move { column, proven: true }),
        encode(&PlayReply::Move { column, proven: true })
    );
    assert_eq!(encode(&Reply::Hint(hint)), encode(&PlayReply::Hint(hint)));
    assert_eq!(encode(&Reply::Value(value)), encode(&PlayReply::Value(value)));
}

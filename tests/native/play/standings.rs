//! Friends on the same tiles, each in a browser of their own, who pass their results on by link.

use super::twenty48::{Page, points};
use fourfold_common::random::Random;
use fourfold_core::calendar::Day;
use fourfold_core::link::Params;
use fourfold_core::playthrough::Environment;
use fourfold_core::standings::{Entry, Table};
use fourfold_games::list::descriptors;
use fourfold_games::rivals::Week;
use fourfold_play::controller::Input;
use fourfold_play::item::{Item, Layout};
use fourfold_play::screen::Score;
use fourfold_play::settings::Settings;
use fourfold_play::standings::{Standings, own_player};
use fourfold_saves::export_file;
use fourfold_saves::import::ImportMode;
use fourfold_saves::owner::{self, OWNER_NAME, REMOVED_PLAYERS};
use fourfold_text::number;
use fourfold_twenty48::daily;
use fourfold_twenty48::days::{DailyGame, PlayedDays};
use fourfold_twenty48::table::in_link;
use std::cell::Cell;

const DAILY: &str = "#daily=2027-01-15";
const TILES: &str = "#seed=7&size=3";

thread_local!(static VISITORS: Cell<u64> = const { Cell::new(0) });

fn today() -> Day {
    "2027-01-15".parse().unwrap()
}

/// Someone's first visit. All rehearsals draw the same numbers, so their id is drawn here.
fn visitor(name: &str, link: &str) -> Page {
    let mut page = Page::new("");
    page.store.set_setting(OWNER_NAME, name);
    let random = VISITORS.replace(VISITORS.get() + 1);
    own_player(&mut page.store, Environment { now: 0, today: today(), random });
    page.reopen(link);
    page
}

/// Goes round these directions until the game is over.
fn finish(page: &mut Page, directions: &str) -> u64 {
    while page.screen().ending.is_none() {
        page.play(directions);
    }
    points(page)
}

fn share(page: &mut Page) -> String {
    page.press("Options");
    page.press("Share result");
    page.close_sheet();
    format!("#{}", page.shared.last().unwrap().1.fragment)
}

fn carried(link: &str) -> Table {
    in_link(&Params::parse(link)).unwrap()
}

/// A link to these tiles with finished games: each player's id, name and score.
fn link_with(tiles: &str, results: &[(u32, &str, u64)]) -> String {
    let entry = |&(player, name, score): &(u32, &str, u64)| Entry {
        player,
        name: name.into(),
        score,
        is_finished: true,
        ..Entry::default()
    };
    link_to(tiles, &results.iter().map(entry).collect())
}

fn link_to(tiles: &str, table: &Table) -> String {
    match tiles.starts_with("#daily") {
        true => format!("{tiles}&{}", table.to_pair()),
        false => table.challenge_link(tiles),
    }
}

fn rows(list: &[Item]) -> Vec<String> {
    let text = |item: &Item| if let Item::Text(text, _) = item { text.clone() } else { "".into() };
    let row = |item: &Item| match item {
        Item::Group(Layout::Standing, _, cells) => {
            Some(cells.iter().map(text).collect::<String>().trim().to_owned())
        }
        _ => None,
    };
    list.iter().flat_map(Item::flatten).filter_map(row).collect()
}

fn standings(page: &Page) -> Vec<String> {
    rows(&page.screen().standings)
}

/// Today's standings and the week's, as the home page has them.
fn at_home(page: &mut Page) -> [Vec<String>; 2] {
    let week = page.database.read(&mut page.store, |it| Week::read(it, today()));
    let settings = Settings::read(&mut page.store);
    let shown = |it: Standings| rows(it.list(String::new(), &|_| None).as_slice());
    [week.today(&settings), week.totals(&settings)].map(shown)
}

fn is_assisted(page: &Page) -> bool {
    matches!(page.screen().score, Score::Points { best_caption, .. } if best_caption == "Best assisted")
}

#[test]
fn there_are_no_standings_until_there_is_someone_to_compare_with() {
    let mut ann = visitor("Ann", DAILY);
    finish(&mut ann, "LDRU");
    let own = share(&mut ann);
    ann.reopen(&own);
    assert_eq!((standings(&ann), at_home(&mut ann)), Default::default());
}

#[test]
fn a_name_is_asked_for_once_and_goes_with_the_result() {
    let mut page = Page::new(DAILY);
    let score = finish(&mut page, "LDRU");
    page.type_in("Your name", " \u{202e}Zoë ");
    assert_eq!(standings(&Page::new(&share(&mut page))), [format!("Zoë {}", number(score))]);
    page.reopen(DAILY);
    assert_eq!(page.controls()[0], "Share result");
}

#[test]
fn a_link_shows_its_standings_at_once_and_does_not_spoil_the_tiles() {
    for tiles in [DAILY, TILES] {
        let mut ann = visitor("Ann", tiles);
        let opening = ann.screen().board.cells;
        let score = finish(&mut ann, "LDRU");
        let link = share(&mut ann);
        assert_eq!(link, link_to(tiles, &carried(&link)));
        assert!(!link.contains("moves=") && !link.contains("packed="), "{link}");

        let mut bob = visitor("Bob", &link);
        assert_eq!(standings(&bob), [format!("Ann {}", number(score))]);
        bob.reopen(&link);
        assert_eq!((bob.screen().board.cells, points(&bob)), (opening, 0));
        assert_eq!((finish(&mut bob, "LDRU"), is_assisted(&bob)), (score, false));
        assert_eq!(bob.screen().ending.unwrap().heading, "You tied the challenge");
    }
}

#[test]
fn a_damaged_link_says_so_and_adds_no_one() {
    let link = link_with(DAILY, &[(1, "Ann", 900)]);
    let mut page = Page::new(&link[..link.len() - 1]);
    assert!(page.alert.as_ref().is_some_and(|alert| alert.contains("scores are damaged")));
    assert_eq!(at_home(&mut page), [[""; 0]; 2]);
}

#[test]
fn an_assisted_score_says_so_wherever_it_goes() {
    let mut ann = visitor("Ann", DAILY);
    ann.play("LDRU");
    ann.press("Undo");
    let row = format!("Ann {} assisted", number(finish(&mut ann, "LDRU")));
    let mut bob = visitor("Bob", &share(&mut ann));
    assert!(ann.shared[0].0.contains("assisted"), "{}", ann.shared[0].0);
    bob.play("LDRU");
    let mut third = Page::new(&share(&mut bob));
    let [day, week] = at_home(&mut third);
    for shown in [standings(&bob), standings(&third), day, week] {
        assert_eq!(shown[0], row);
    }
}

#[test]
fn two_people_with_one_name_stay_two() {
    let mut first = visitor("Sam", TILES);
    let one = finish(&mut first, "LDRU");
    let mut second = visitor("Sam", &share(&mut first));
    let other = finish(&mut second, "RDLU");
    let link = share(&mut second);
    first.reopen(&link);
    assert_ne!(one, other);
    for (page, own, theirs) in [(&first, one, other), (&second, other, one)] {
        let shown = standings(page);
        assert!(shown.len() == 2 && shown.contains(&format!("Sam (you) {own}")), "{shown:?}");
        assert!(shown.contains(&format!("Sam {theirs}")), "{shown:?}");
    }
    let tied = Page::new(&link_with(TILES, &[(1, "Sam", 40), (2, "Sam", 40)]));
    assert_eq!(standings(&tied), ["Sam 40"; 2]);
}

#[test]
fn a_group_that_passes_links_in_any_order_ends_with_the_same_standings() {
    let people =
        [("Ann", "LDRU"), ("Bob", "RDLU"), ("Света", "ULDR"), ("明月", "DRUL"), ("🦊", "LRUD")];
    for (seed, tiles) in [DAILY, TILES, TILES].into_iter().enumerate() {
        let (mut random, mut chat) = (Random::new(seed as u64), vec![tiles.to_owned()]);
        let mut results = Vec::new();
        let mut group = people.map(|(name, directions)| {
            let mut page = visitor(name, &chat[random.below(chat.len() as u32) as usize]);
            page.play(&directions.repeat(3));
            chat.push(share(&mut page));
            results.push(format!("{name} {}", number(finish(&mut page, directions))));
            chat.push(share(&mut page));
            page
        });
        let mut seen = Vec::new();
        for page in &mut group {
            let mut links: Vec<_> = chat[1..].iter().chain(&chat[1..4]).collect();
            links.sort_by_cached_key(|_| random.next_u64());
            links.into_iter().for_each(|link| page.reopen(link));
            page.reopen("");
            let shown: Vec<_> =
                standings(page).iter().map(|row| row.replace(" (you)", "")).collect();
            seen.push((shown, share(page)));
        }
        assert!(seen.iter().all(|it| *it == seen[0]), "{seen:#?}");
        seen[0].0.sort();
        results.sort();
        assert_eq!(seen[0].0, results);
    }
}

#[test]
fn a_challenge_in_mid_game_and_its_reply_show_both_scores_and_who_is_ahead() {
    let mut ann = visitor("Ann", TILES);
    ann.play("LDRULDRU");
    let (so_far, board) = (points(&ann), ann.screen().board.cells);
    let mut bob = visitor("Bob", &share(&mut ann));
    assert_eq!(standings(&bob), [format!("Ann {so_far} so far")]);
    let score = finish(&mut bob, "RDLU");
    let (reply, gap) = (share(&mut bob), score - so_far);
    assert_eq!(bob.screen().ending.unwrap().heading, format!("You won by {gap}!"));

    ann.reopen(&reply);
    assert_eq!((ann.screen().board.cells, is_assisted(&ann)), (board, false));
    for (page, name) in [(&ann, "Ann (you)"), (&Page::new(&reply), "Ann")] {
        assert_eq!(standings(page), [format!("Bob {score}"), format!("{name} {so_far} so far")]);
        assert_eq!(page.lines(), [format!("Bob is winning by {gap}.")]);
    }
    ann.play("LDRU");
    assert_eq!((ann.lines().len(), standings(&ann).len()), (0, 2));
}

#[test]
fn a_link_says_who_is_ahead_in_a_page_that_has_another_game_open() {
    let mut page = Page::new("");
    page.play("LDRU");
    page.send(Input::Link(link_with(TILES, &[(1, "Ann", 40), (2, "Bob", 100)])));
    assert_eq!(standings(&page), ["Bob 100", "Ann 40"]);
    assert_eq!(page.lines(), ["Bob is winning by 60."]);
}

#[test]
fn a_released_challenge_and_its_answer_open_the_right_game_and_show_the_score() {
    let mut page = visitor("Ann", &format!("{TILES}&beat=8"));
    assert_eq!(standings(&page), ["Friend 8"]);
    assert_eq!(page.screen().status.aim, "Score to beat: 8");
    let score = finish(&mut page, "LDRU");
    assert_eq!(page.screen().ending.unwrap().heading, format!("You won by {}!", score - 8));

    let mut page = visitor("Ann", TILES);
    finish(&mut page, "LDRU");
    page.press("Play again");
    page.play("LDRU");
    page.reopen(&format!("{TILES}&beat={}&against={score}", score + 20));
    assert_eq!(standings(&page), [format!("Friend {}", score + 20), format!("Ann (you) {score}")]);
    assert_eq!(page.screen().ending.unwrap().heading, "You lost by 20");
}

#[test]
fn a_challenge_from_the_daily_is_the_same_daily_whether_or_not_the_friend_has_played_it() {
    let mut ann = visitor("Ann", DAILY);
    ann.play("LDRULDRU");
    let released = format!("#seed={}&beat=12", daily::seed(today()));
    let links =
        [(share(&mut ann), format!("Ann {} so far", points(&ann))), (released, "Friend 12".into())];
    for (link, row) in &links {
        for has_played in [true, false] {
            let mut bob = visitor("Bob", if has_played { DAILY } else { link });
            let score = finish(&mut bob, "RDLU");
            for link in [link, DAILY] {
                bob.reopen(link);
                assert_eq!(standings(&bob), [format!("Bob (you) {}", number(score)), row.clone()]);
            }
            let (game, days) = bob
                .database
                .read(&mut bob.store, |it| (DailyGame::read(it, today()), PlayedDays::read(it)));
            assert_eq!(game, Some(DailyGame { score, is_over: true, is_assisted: false }));
            assert_eq!((days.streak(today()), &at_home(&mut bob)[0]), (1, &standings(&bob)));
            assert!(share(&mut bob).starts_with(DAILY));
        }
    }
}

#[test]
fn the_week_adds_up_each_players_last_seven_dailies_under_their_latest_name() {
    let mut page = visitor("Cy", DAILY);
    let mut own = finish(&mut page, "LDRU");
    page.reopen("#daily=2027-01-12");
    own += finish(&mut page, "LDRU");
    for (tiles, results) in [
        (DAILY, &[(1, "Annie", 100)][..]),
        ("#daily=2027-01-14", &[(1, "Ann", 20), (2, "Bob", 200)]),
        ("#daily=2027-01-09", &[(1, "Ann", 4)]),
        ("#daily=2027-01-08", &[(1, "Ann", 9000), (3, "Di", 9000)]),
        (TILES, &[(1, "Ann", 9000)]),
    ] {
        page.reopen(&link_with(tiles, results));
    }
    let [day, week] = at_home(&mut page);
    assert_eq!(day[1..], ["Annie 100"]);
    assert_eq!(week, [&format!("Cy (you) {}", number(own)), "Bob 200", "Annie 124"]);
}

#[test]
fn a_removed_name_stays_removed_and_is_not_passed_on() {
    for tiles in [DAILY, TILES] {
        let link = link_with(tiles, &[(1, "Ann", 4), (12, "Cheat", 999_999)]);
        let mut page = visitor("Cy", &link);
        page.store.set_setting(REMOVED_PLAYERS, " 5 12");
        page.reopen(&link);
        assert_eq!(standings(&page), ["Ann 4"]);
        let own = format!("Cy (you) {}", number(finish(&mut page, "LDRU")));
        page.reopen(&link_with(tiles, &[(12, "Honest", 1_000_000)]));
        assert_eq!(standings(&page), [&own, "Ann 4"]);
        let passed_on = carried(&share(&mut page));
        assert!(passed_on.entries().iter().map(|entry| &entry.name).eq(["Cy", "Ann"]));
        if tiles == DAILY {
            assert_eq!(at_home(&mut page), [[&own, "Ann 4"]; 2]);
        }
    }
}

#[test]
fn an_export_brings_its_tables_and_merges_them_with_those_here() {
    let mut old = visitor("Cy", &link_with(DAILY, &[(1, "Ann", 40)]));
    let own = format!("Cy (you) {}", number(finish(&mut old, "LDRU")));
    let sent = share(&mut old);
    old.reopen(&sent);
    old.reopen(&link_with(TILES, &[(3, "Di", 8)]));
    let export = old.database.export(&mut old.store, &descriptors());

    let mut new = visitor("Cy", &link_with(DAILY, &[(2, "Bob", 80)]));
    for _ in 0..2 {
        let file = export_file::read(&export, &descriptors()).unwrap();
        new.database.import(&mut new.store, file, descriptors(), ImportMode::File).unwrap();
        new.reopen(DAILY);
        assert_eq!(standings(&new), [&own, "Bob 80", "Ann 40"]);
        new.reopen(TILES);
        assert_eq!(standings(&new), ["Di 8"]);
    }
}

#[test]
fn a_new_device_takes_over_the_owner_of_an_export_and_a_friends_device_does_not() {
    let mut old = visitor("Cy", &link_with(DAILY, &[(1, "Ann", 40)]));
    let score = number(finish(&mut old, "LDRU"));
    share(&mut old);
    let export = old.database.export(&mut old.store, &descriptors());
    let import = |page: &mut Page| {
        let file = export_file::read(&export, &descriptors()).unwrap();
        page.database.import(&mut page.store, file, descriptors(), ImportMode::File).unwrap();
        page.reopen(DAILY);
    };
    let (mut new, mut friends) = (Page::new(""), Page::new(""));
    import(&mut new);
    assert_eq!(standings(&new), [&format!("Cy (you) {score}"), "Ann 40"]);
    friends.store.set_setting(OWNER_NAME, "Bob");
    import(&mut friends);
    assert_eq!(owner::read(&mut friends.store), [(OWNER_NAME.into(), "Bob".into())].into());
}

#[test]
fn a_second_try_that_scores_less_leaves_the_players_result_standing() {
    let mut page = visitor("Ann", &format!("{TILES}&beat=9000"));
    let first = finish(&mut page, "LDRU");
    page.press("Same tiles");
    page.play("LDRU");
    let own = carried(&share(&mut page)).entries()[1].clone();
    assert_eq!((&*own.name, own.score, own.is_assisted), ("Ann", first, false));
    let challenge = format!("Same tiles as mine: can you beat {} points?", number(first));
    assert_eq!(page.shared.last().unwrap().0, challenge);

    let mut worse = visitor("Bo", &format!("{TILES}&beat=9000"));
    let best = finish(&mut worse, "LDRU");
    worse.press("Same tiles");
    assert!(finish(&mut worse, "LRLRLRLRUD") < best);
    assert_eq!(worse.screen().ending.unwrap().heading, format!("Your {} stands", number(best)));

    // Nor does an equal score with help take its place.
    assert_eq!(finish(&mut page, "LDRU"), first);
    assert!(!carried(&share(&mut page)).entries()[1].is_assisted);
}

#[test]
fn an_invitation_to_the_same_tiles_resumes_its_game_and_ends_in_a_result_to_share() {
    let invitation = Table::default().challenge_link(TILES);
    let mut ann = visitor("Ann", &invitation);
    ann.play("LDRU");
    let so_far = points(&ann);
    ann.reopen(&invitation);
    assert_eq!((points(&ann), ann.screen().standings.len()), (so_far, 0));
    let score = finish(&mut ann, "LDRU");
    ann.press("Share result");
    let table = carried(&format!("#{}", ann.shared[0].1.fragment));
    let [entry] = table.entries() else { panic!("{table:?}") };
    assert_eq!((&*entry.name, entry.score, entry.is_assisted), ("Ann", score, false));
}

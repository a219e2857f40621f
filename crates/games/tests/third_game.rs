//! A game's line in the list is all that the site needs to know of it.

use fourfold_core::route::{GamePage, Route};
use fourfold_games::home_markup::{GamesPlayed, intro_and_cards};
use fourfold_games::list::{self, LastDisc, PastGame};
use fourfold_games::routes;
use fourfold_play::rehearsal::Rehearsal;
use fourfold_saves::export_file;
use fourfold_saves::import::ImportMode;
use fourfold_saves::lookup::{self, GameList};

#[test]
fn it_has_a_play_page_and_none_for_what_it_cannot_do() {
    let play = Route::Game("last-disc", GamePage::Play);
    let is_its_own = |route: &Route| route.path().starts_with("/last-disc");
    assert_eq!(Vec::from_iter(routes::all().filter(is_its_own)), [play]);
    assert_eq!(
        (&*routes::title(play), routes::part(play)),
        ("Last Disc · Fourfold", Some("play_last_disc"))
    );
    assert_eq!(list::first_board("last-disc").unwrap().shape, (7, 1));
}

#[test]
fn a_game_of_it_is_saved_shared_listed_and_moved_to_another_device() {
    let mut page = Rehearsal::<LastDisc>::new("");
    page.play("312");
    page.press("Undo");
    page.reopen("");
    page.press("Options");
    page.press("Share");
    assert_eq!(page.shared[0].1.to_string(), "/last-disc#moves=31");

    let export = page.database.export(&mut page.store, &list::descriptors());
    let Rehearsal { mut store, mut database, .. } = Rehearsal::<LastDisc>::new("");
    let file = export_file::read(&export, &list::descriptors()).unwrap();
    database.import(&mut store, file, list::descriptors(), ImportMode::File).unwrap();
    let (played, past) = database.read(&mut store, |it| {
        let rows = lookup::merged_lists(it, &["last-disc"], &[GameList::Unfinished], 9);
        (GamesPlayed::read(it), rows.first().and_then(|row| PastGame::read(it, row)))
    });
    assert_eq!(past.unwrap().card.heading, "2 moves");
    assert!(intro_and_cards("", &played, false).contains(r#"href="/last-disc#resume="#));
}

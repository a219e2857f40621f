//! The names of the two people at this device, and what changing one does.
//!
//! Until the two have a result, a name changes as it is typed. After that a new name is either a
//! correction or another person, so the sheet says which it takes it for, and acts when it closes.

use super::{Own, update};
use crate::actions::{Action, NewGame, OpponentChoice};
use crate::details::{Names, Opponent};
use crate::game::ConnectFour;
use crate::people;
use crate::words::name_or_colour;
use fourfold_connect_four_rules::Player;
use fourfold_core::user_text::shown_name;
use fourfold_play::command::Command;
use fourfold_play::controller::Effect;
use fourfold_play::item::{Field, Item, Layout, Look};
use fourfold_play::page::{Page, Update};
use fourfold_play::settings::Settings;
use fourfold_text::t;
use std::rc::Rc;

/// The settings that hold the names of the two who last played at this device.
const SETTINGS: [&str; 2] = ["red-name", "yellow-name"];
/// Longer names would crowd the board.
const MOST_CHARACTERS: u8 = 16;
const SIDES: [Player; 2] = [Player::Red, Player::Yellow];

/// The two names as they were, and as they are typed.
pub struct Edit {
    old: Names,
    typed: Names,
    has_results: bool,
    /// Whether each is the same person, if the player has said so either way.
    said_same: [Option<bool>; 2],
}

impl Edit {
    fn is_changed(&self, side: Player) -> bool {
        self.has_results && self.typed[side as usize] != self.old[side as usize]
    }

    fn is_change_of_colours(&self) -> bool {
        people::with_colours_changed(&self.old).as_ref() == Some(&self.typed)
    }

    fn is_same_person(&self, side: Player, page: &Page<ConnectFour>) -> bool {
        let guess =
            || people::are_likely_the_same(&self.old, &self.typed, page.session.other_games());
        !self.is_change_of_colours() && self.said_same[side as usize].unwrap_or_else(guess)
    }
}

pub fn last_names(settings: &Settings) -> Names {
    SETTINGS.map(|name| settings.text(name).unwrap_or_default().to_owned())
}

/// The names in this game, if it is the player's own and between two people at this device.
fn names_in_game(page: &Page<ConnectFour>) -> Option<&Names> {
    match &page.game().details.opponent {
        Opponent::SameDevice { names } if !page.is_visiting() => Some(names),
        _ => None,
    }
}

fn names(page: &Page<ConnectFour>) -> Names {
    names_in_game(page).cloned().unwrap_or_else(|| last_names(&page.settings))
}

fn remember(page: &mut Update<ConnectFour>, names: &Names) {
    SETTINGS.iter().zip(names).for_each(|(setting, name)| page.set(setting, name));
}

/// Names a player in this game and the next.
fn set_name(page: &mut Update<ConnectFour>, side: Player, name: &str) {
    let mut names = names(page);
    name.clone_into(&mut names[side as usize]);
    remember(page, &names);
    page.act(Action::Rename(names));
}

pub fn type_name(page: &mut Update<ConnectFour>, side: Player, text: &str) {
    let name = if shown_name(text).is_some() { text.trim() } else { "" };
    let mut edit = page.state.names.take().unwrap_or_else(|| {
        let has_results = names_in_game(page).is_some_and(|names| {
            page.game().is_over() || people::have_results(names, page.session.other_games())
        });
        Edit { old: names(page), typed: names(page), has_results, said_same: [None; 2] }
    });
    if !edit.has_results {
        set_name(page, side, name);
    }
    name.clone_into(&mut edit.typed[side as usize]);
    page.state.names = Some(edit);
}

pub fn say_same_person(page: &mut Update<ConnectFour>, side: Player, is_same: bool) {
    if let Some(edit) = &mut page.state.names {
        edit.said_same[side as usize] = Some(is_same);
    }
}

/// Corrects a name in all that player's games, or starts a game between other people.
pub fn finish_edit(page: &mut Update<ConnectFour>) {
    let Some(edit) = page.state.names.take() else { return };
    let mut has_newcomer = false;
    for side in SIDES.into_iter().filter(|&side| edit.is_changed(side)) {
        if edit.is_same_person(side, page) {
            let (before, name) = (names(page), edit.typed[side as usize].clone());
            set_name(page, side, &name);
            page.emit(Effect::Write(Rc::new(move |it| {
                people::correct_name(it, &before, side, &name)
            })));
        } else {
            has_newcomer = true;
        }
    }
    if has_newcomer {
        remember(page, &edit.typed);
        let (opponent, first) = (Some(OpponentChoice::SameDevice), Some(Player::Red));
        update::start(page, NewGame { opponent, first, ..NewGame::default() });
    }
}

/// The two fields, and what the page takes each changed name for.
pub fn fields(page: &Page<ConnectFour>) -> [Item; 2] {
    let edit = page.state.names.as_ref();
    let old = edit.map_or_else(|| names(page), |edit| edit.old.clone());
    let field = |side: Player| {
        Item::Field(Field {
            label: t!(name_of_player, side = side.colour()),
            placeholder: t!(player_colour, side = side.colour()),
            first_text: old[side as usize].clone(),
            most_characters: Some(MOST_CHARACTERS),
            command: Command::own(Own::Name(side)),
        })
    };
    let mut remarks = Vec::new();
    for side in SIDES {
        let Some(edit) = edit.filter(|it| it.is_changed(side) && !it.is_change_of_colours()) else {
            continue;
        };
        let (new, is_same) = (name_or_colour(&edit.typed, side), edit.is_same_person(side, page));
        let (words, label) = match is_same {
            true => (
                t!(name_corrected, old = name_or_colour(&old, side), new = new),
                t!(name_someone_else),
            ),
            false => (t!(name_new_player, new = new), t!(name_same_person)),
        };
        remarks.push(Item::text(words));
        remarks.push(Item::button(
            label,
            None,
            Look::Quiet,
            Command::own(Own::SamePerson(side, !is_same)),
        ));
    }
    [Item::group(Layout::Fields, SIDES.map(field).into()), Item::group(Layout::Remarks, remarks)]
}

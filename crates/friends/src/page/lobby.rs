//! What comes before a room: the choice of its terms.

pub use super::sheets::link_to_send;

use crate::game::AnyGame;
use fourfold_core::route::{GamePage, Route};
use fourfold_play::command::Command;
use fourfold_play::icon::Icon;
use fourfold_play::item::{Item, Layout, Look};
use fourfold_play::live::{Format, TermsChoice};
use fourfold_text::t;

/// Whether an invitation on these terms opens a room. A race with no broker is a link to its tiles.
pub fn has_room(game: &AnyGame, terms: &str, has_broker: bool) -> bool {
    has_broker || matches!((game.format)(terms), Some(Format::Turns { .. }))
}

/// The choices and the button that invites. Each option's command is the terms that it stands for.
pub fn items(game: &AnyGame, terms: &str, has_broker: bool) -> Vec<Item> {
    let about = match (game.format)(terms) {
        Some(Format::Race(_)) if has_broker => t!(live_lobby_race),
        Some(Format::Race(_)) => t!(live_lobby_tiles),
        _ if has_broker => t!(live_lobby),
        _ => t!(live_lobby_by_link),
    };
    let choice = |TermsChoice { label, options }| {
        let option = |(label, option): (String, String)| {
            Item::option(label, option == terms, Command::own(option))
        };
        Item::Group(Layout::Choice, label, options.into_iter().map(option).collect())
    };
    // Without a room, only the first choice means anything.
    let count = if has_room(game, terms, has_broker) { usize::MAX } else { 1 };
    let choices = (game.choices)(terms).into_iter().take(count).map(choice);
    let address = Route::Game(game.slug, GamePage::Live).with(format!("new&{terms}"));
    let invite =
        Item::button(t!(invite_a_friend), Some(Icon::Invite), Look::Primary, Command::CloseSheet)
            .with(|shown| shown.address = Some(address));
    [Item::text(about)].into_iter().chain(choices).chain([invite]).collect()
}

//! The page's sheets: options and the rules.

use super::autoplay::Control;
use super::{CLOCK, Own, sprint};
use crate::game::Twenty48;
use crate::setup::size_name;
use fourfold_core::route::Route;
use fourfold_play::command::{Command, SheetName};
use fourfold_play::icon::Icon;
use fourfold_play::item::{Item, Layout};
use fourfold_play::page::Page;
use fourfold_play::settings::SOUND;
use fourfold_text::t;
use fourfold_twenty48_rules::Size;

pub fn options(page: &Page<Twenty48>) -> Vec<Item> {
    let game = page.game();
    let size = |size| {
        Item::option(size_name(size), size == game.setup.size, Command::own(Own::Resize(size)))
    };
    let entry = |label, icon, command: Own| Item::entry(label, icon, Command::own(command));
    let mut items = vec![
        page.review_and_share(game.setup.size == Size::STANDARD),
        Item::Group(Layout::Choice, t!(size), Size::OFFERED.map(size).into()),
        Item::switch(t!(show_clock), CLOCK, &page.settings),
        Item::switch(t!(sounds), SOUND, &page.settings),
        Item::link(t!(daily_game), Icon::Calendar, Route::Daily.into(), Command::CloseSheet),
        entry(t!(sprint), Icon::Sprint, Own::Sprint(sprint::Control::Begin)),
    ];
    if game.position().score > 0 && !page.is_visiting() {
        items.push(entry(t!(share_result), Icon::Best, Own::ShareResult));
    }
    items.push(entry(t!(invite_a_friend), Icon::Invite, Own::Invite));
    if !game.is_over() {
        items.push(entry(t!(autoplay), Icon::Autoplay, Own::Autoplay(Control::Run)));
    }
    items.push(page.analysis_link());
    items.push(Item::entry(t!(rules), Icon::Help, Command::OpenSheet(SheetName::Rules)));
    items
}

pub fn rules() -> Vec<Item> {
    let paragraphs = [
        t!(rules_tiles_moves),
        t!(rules_tiles_aim),
        t!(rules_tiles_input),
        t!(rules_tiles_assisted),
    ];
    vec![
        Item::group(Layout::Prose, paragraphs.map(Item::text).into()),
        Item::link(t!(rules_learn), Icon::Learn, Route::Learn.into(), Command::CloseSheet),
    ]
}

//! The page's sheets: options, playing a friend, and the rules.

use super::{ANALYSIS, Own, STARTER, WARN_OF_THREE, names, opponents};
use crate::actions::{OpponentChoice, Starter};
use crate::game::ConnectFour;
use crate::words::size_name;
use fourfold_connect_four_rules::Size;
use fourfold_core::route::Route;
use fourfold_play::command::{Command, SheetName};
use fourfold_play::icon::Icon;
use fourfold_play::item::{Item, Layout};
use fourfold_play::page::Page;
use fourfold_play::settings::SOUND;
use fourfold_text::t;

pub fn options(page: &Page<ConnectFour>) -> Vec<Item> {
    let (game, chosen) = (page.game(), opponents::chosen(page));
    let (here, is_computer) =
        (OpponentChoice::SameDevice, matches!(chosen, OpponentChoice::Computer(_)));
    let is_here = chosen == here && game.details.opponent.friend().is_none();
    let kinds = vec![
        Item::option(t!(opponent_here), is_here, Command::own(Own::Choose(here))),
        Item::option(t!(opponent_computer), is_computer, Command::own(Own::ChooseComputer)),
    ];
    let starter = |starter: Starter| {
        let label = t!(starter_name, starter = <&str>::from(starter));
        Item::option(
            label,
            starter == page.settings.get(STARTER),
            Command::own(Own::SetStarter(starter)),
        )
    };
    let size = |size| {
        Item::option(size_name(size), size == game.setup.size, Command::own(Own::Resize(size)))
    };

    let mut items =
        vec![page.review_and_share(true), Item::Group(Layout::Choice, t!(opponent), kinds)];
    if is_computer {
        let starters = [Starter::You, Starter::Computer, Starter::Turns].map(starter);
        items.extend([
            opponents::ladder(page),
            Item::Group(Layout::Choice, t!(who_starts), starters.into()),
        ]);
    } else if is_here {
        items.extend(names::fields(page));
    }
    items.extend([
        Item::Group(Layout::Choice, t!(size), Size::OFFERED.map(size).into()),
        Item::switch(t!(warn_of_three), WARN_OF_THREE, &page.settings),
        Item::switch(t!(show_column_values), ANALYSIS, &page.settings),
        Item::switch(t!(sounds), SOUND, &page.settings),
        Item::entry(t!(invite_a_friend), Icon::Invite, Command::own(Own::Invite)),
    ]);
    // A match with a friend elsewhere is theirs too, and the next game may be with someone else.
    if game.details.opponent.friend().is_none() {
        items.push(Item::entry(t!(new_match), Icon::NewGame, Command::own(Own::NewMatch)));
    }
    items.push(page.analysis_link());
    items.push(Item::entry(t!(rules), Icon::Help, Command::OpenSheet(SheetName::Rules)));
    items
}

pub fn rules() -> Vec<Item> {
    let paragraphs = [t!(rules_discs_aim), t!(rules_discs_input), t!(rules_discs_opponents)];
    vec![
        Item::group(Layout::Prose, paragraphs.map(Item::text).into()),
        Item::link(t!(rules_learn), Icon::Learn, Route::Learn.into(), Command::CloseSheet),
    ]
}

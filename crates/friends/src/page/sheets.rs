//! The page's sheets: the invitation, options, reactions, and the questions before giving up.

use super::screen::{act, open};
use super::{MatchPage, Own, SheetName, words};
use crate::log::Reaction;
use crate::room::Action;
use fourfold_core::route::GamePage;
use fourfold_play::command::Command;
use fourfold_play::icon::Icon;
use fourfold_play::item::{Field, Item, Layout, Look};
use fourfold_play::screen::Sheet;
use fourfold_play::settings::SOUND;
use fourfold_play::standings::name_field;
use fourfold_saves::owner::OWNER_NAME;
use fourfold_text::t;
use qrcodegen::{QrCode, QrCodeEcc};

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

fn qr_code(text: &str) -> Option<String> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    Some(format!(
        r#"<svg class="qr" viewBox="-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}"><path d="{path}"/></svg>"#
    ))
}

/// A link as a QR code, as text under `label`, and with a button that sends it. The button itself
/// confirms a copy, since a notice would lie behind a sheet.
pub fn link_to_send(label: String, url: String, was_copied: bool) -> Item {
    let code = Item::Picture(qr_code(&url).unwrap_or_default());
    let command = Command::own(Own::Send);
    let field = Field {
        label,
        placeholder: String::new(),
        first_text: url,
        most_characters: None,
        command: command.clone(),
    };
    let label = if was_copied { t!(live_link_copied) } else { t!(live_send_link) };
    let send = Item::button(label, Some(Icon::Share), Look::Primary, command);
    Item::group(Layout::Invitation, vec![code, Item::Field(field), send])
}

fn after_closing(action: Action) -> Command {
    Command::AfterClosing(Box::new(act(action)))
}

/// What a sheet that asks before a step that cannot be undone says.
fn question(consequence: String, yes: String, action: Action) -> Vec<Item> {
    let answers = vec![
        Item::primary(yes, after_closing(action)),
        Item::plain(t!(live_keep_playing), Command::CloseSheet),
    ];
    vec![Item::group(
        Layout::Prose,
        vec![Item::text(consequence), Item::group(Layout::Buttons, answers)],
    )]
}

pub fn sheet(page: &MatchPage, name: SheetName) -> Sheet {
    let link =
        |label| link_to_send(label, page.browser.full_url(&page.link_address()), page.was_copied);
    let (title, items) = match name {
        SheetName::Invitation => (t!(invite_a_friend), invitation(page, link(t!(live_invitation)))),
        SheetName::Options => (t!(options), options(page)),
        SheetName::OtherBrowser => {
            (t!(live_other_browser), vec![Item::text(t!(live_other_browser_about)), link(t!(link))])
        }
        SheetName::Reactions => {
            let reactions = [Reaction::Nice, Reaction::Oops, Reaction::Wow, Reaction::Thanks];
            let button = |it| Item::plain(words::reaction(it), after_closing(Action::React(it)));
            (t!(live_react), vec![Item::group(Layout::Fields, reactions.map(button).into())])
        }
        SheetName::Resign => (
            t!(live_resign_question),
            question(t!(live_resign_consequence), t!(live_resign_confirm), Action::Resign),
        ),
        SheetName::Leave => (
            t!(live_give_up_seat),
            question(t!(live_leave_consequence), t!(live_resign_confirm), Action::Leave),
        ),
    };
    Sheet { title, items }
}

fn own_name(page: &MatchPage) -> Item {
    name_field(page.settings.text(OWNER_NAME).unwrap_or_default(), Command::own(Own::Name))
}

fn invitation(page: &MatchPage, link: Item) -> Vec<Item> {
    let room = page.room();
    let newest = room.others().last().filter(|_| page.is_naming);
    let about = match newest {
        Some((_, log)) => t!(live_has_joined, name = words::name(log)),
        None if !room.has_free_seat() && page.device.connection().is_some() => {
            t!(live_link_to_watch)
        }
        None if !room.has_free_seat() => t!(live_link_shows_game),
        None if room.race().is_some() => t!(live_link_to_race),
        None if room.is_by_link => t!(live_link_by_links),
        None if page.needs_links() => t!(live_link_while_out_of_reach),
        None => t!(live_link_to_play),
    };
    let about = Item::group(Layout::Remarks, vec![Item::text(about)]);
    let lobby = page.address(GamePage::Live, format!("terms&{}", room.invitation().terms));
    let next = match newest {
        Some(_) => Some(Item::primary(t!(live_done), Command::CloseSheet)),
        None => (!room.has_company()).then(|| {
            let other_terms =
                Item::button(t!(live_other_terms), None, Look::Quiet, Command::CloseSheet);
            other_terms.with(|shown| shown.address = Some(lobby))
        }),
    };
    let terms = [Item::text(words::terms(room))].into_iter().chain(next).collect();
    vec![about, link, own_name(page), Item::group(Layout::Line, terms)]
}

fn options(page: &MatchPage) -> Vec<Item> {
    let room = page.room();
    let leave = if room.has_game_at_stake() { open(SheetName::Leave) } else { act(Action::Leave) };
    let items = [
        Some(own_name(page)),
        Some(Item::switch(t!(sounds), SOUND, &page.settings)),
        (page.peer().has_key() && room.invitation().has_keys()).then(|| {
            Item::entry(t!(live_other_browser), Icon::Link, open(SheetName::OtherBrowser))
        }),
        room.may_free_seat()
            .then(|| Item::entry(t!(live_free_seat), Icon::Invite, act(Action::FreeSeat))),
        Some(Item::entry(t!(live_give_up_seat), Icon::Delete, leave)),
    ];
    items.into_iter().flatten().collect()
}

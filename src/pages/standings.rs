//! The daily's standings on the home page, once there is someone to compare with.

use crate::driver::Sender;
use crate::play::items;
use crate::ui::notices::use_notices;
use crate::ui::reactive::dynamic;
use crate::ui::store::{use_query, use_store};
use crate::ui::tag::tag;
use crate::ui::today::use_today;
use fourfold_core::standings::Entry;
use fourfold_games::rivals::Week;
use fourfold_play::command::Command;
use fourfold_play::controller::Input;
use fourfold_play::icon::Icon;
use fourfold_play::item::{Item, Look};
use fourfold_play::settings::Settings;
use fourfold_play::standings::{Standings, name_of};
use fourfold_saves::owner::REMOVED_PLAYERS;
use fourfold_text::t;
use leptos::prelude::*;
use std::rc::Rc;

pub fn daily_standings() -> AnyView {
    let (day, store, notices) = (use_today(), use_store(), use_notices());
    let week = use_query(move || day.get(), |transaction, &day| Week::read(transaction, day));
    let remove: Sender = Rc::new(move |input| {
        let Input::Command(Command::Own(own)) = input else { return };
        let Some(entry) = own.get::<Entry>() else { return };
        let before = store.read(|store| store.setting(REMOVED_PLAYERS)).unwrap_or_default();
        let set = move |ids: &str| store.write(|store| store.set_setting(REMOVED_PLAYERS, ids));
        set(&format!("{before} {}", entry.player));
        notices
            .offer(t!(standings_removed, name = name_of(&entry)), t!(undo), move || set(&before));
    });
    let table = move |heading: String, label: String, standings: Standings| {
        let button = |entry: &Entry| {
            let (label, command) =
                (t!(standings_remove, name = name_of(entry)), Command::own(entry.clone()));
            Some(if standings.is_own(entry) {
                Item::Gap
            } else {
                Item::button(label, Some(Icon::Close), Look::Icon, command)
            })
        };
        let mut children = items(&[standings.list(label, &button)?], &remove);
        children.insert(0, tag("h3", "").text(&heading));
        Some(tag("div", "").children(children))
    };
    let tables = dynamic(move || {
        let (week, settings) = (week.get().unwrap_or_default(), store.read(Settings::read));
        let (today, totals) = (week.today(&settings), week.totals(&settings));
        let scores =
            |it: &Standings| it.table.entries().iter().map(|it| it.score).collect::<Vec<_>>();
        let tables = match scores(&today) == scores(&totals) {
            true => [table(t!(standings_today_and_week), t!(standings), today), None],
            false => [
                table(t!(standings_today), t!(standings), today),
                table(t!(standings_week), t!(standings_week), totals),
            ],
        };
        tables.into_iter().flatten().collect::<Vec<_>>()
    });
    tag("div", "tables").children(vec![tables])
}

//! The page of past games, with the records and the bin.

mod bin;
mod card;
mod list;
mod selection;
pub mod unreadable;

use super::records::Records;
use crate::frame::importing::export_json;
use crate::platform::{clock, files};
use crate::ui::controls::{Button, Choice, Icon, Look};
use crate::ui::sheet::use_sheets;
use crate::ui::store::use_store;
use bin::Bin;
use fourfold_games::list::descriptors;
use fourfold_saves::entry::EntryStatus;
use fourfold_saves::{lookup, trash};
use fourfold_text::t;
use leptos::prelude::*;
use list::GameList;
use selection::{Selection, Tab, use_selection};
use unreadable::UnreadableItems;

pub fn past_games_page() -> AnyView {
    view! { <PastGames /> }.into_any()
}

#[component]
fn PastGames() -> impl IntoView {
    let (store, sheets, selection) = (use_store(), use_sheets(), use_selection());
    store.without_notifying(|store| trash::purge_expired(store, &descriptors(), clock::now()));
    let entries = Memo::new(move |_| store.read(lookup::latest_first));
    let tab = Memo::new(move |_| selection.get().tab);
    let content = move || match tab.get() {
        Tab::Games => view! { <GameList entries selection /> }.into_any(),
        Tab::Records => view! { <Records entries /> }.into_any(),
        Tab::Bin => view! { <Bin entries /> }.into_any(),
    };
    let tabs = vec![
        (Tab::Games, t!(past_tab_games)),
        (Tab::Records, t!(past_tab_records)),
        (Tab::Bin, t!(past_tab_bin)),
    ];
    let has_games = move || entries.read().iter().any(|entry| entry.status != EntryStatus::Erased);
    view! {
        <div class="page library">
            <Choice
                label=t!(past_show)
                options=tabs
                value=move || tab.get()
                on_pick=move |tab| {
                    selection
                        .set(Selection {
                            tab,
                            ..selection.get()
                        })
                }
            />
            <UnreadableItems />
            {content}
            <footer>
                <p class="where">{t!(past_kept_here)}</p>
                <Button
                    label=t!(open_or_import)
                    icon=Icon::Open
                    look=Look::Quiet
                    on_press=move || sheets.open_box.set(true)
                />
                <Show when=has_games>
                    <Button
                        label=t!(past_export)
                        icon=Icon::Export
                        look=Look::Quiet
                        on_press=|| files::save_export(Some(export_json()))
                    />
                </Show>
            </footer>
        </div>
    }
}

//! The page of past games, with the records and the bin.

mod bin;
mod card;
mod deleting;
mod found;
mod list;
mod selection;
pub mod unreadable;

use super::records::Records;
use crate::frame::exporting::export;
use crate::platform::clock;
use crate::ui::controls::{Button, Choice, Icon, Look};
use crate::ui::sheet::{SiteSheet, use_site_sheet};
use crate::ui::store::{use_query, use_store};
use bin::Bin;
use fourfold_games::list::GAMES;
use fourfold_saves::lookup::{self, GameList as List};
use fourfold_saves::store::StorageProblem;
use fourfold_saves::trash;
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
    let (sheet, selection) = (use_site_sheet(), use_selection());
    deleting::erase_deleted_by(trash::expiry(clock::now()));
    let tab = Memo::new(move |_| selection.get().tab);
    let content = move || match tab.get() {
        Tab::Games => view! { <GameList selection /> }.into_any(),
        Tab::Records => view! { <Records /> }.into_any(),
        Tab::Bin => view! { <Bin selection /> }.into_any(),
    };
    let tabs = vec![
        (Tab::Games, t!(past_tab_games)),
        (Tab::Records, t!(past_tab_records)),
        (Tab::Bin, t!(past_tab_bin)),
    ];
    let games = use_query(
        || GAMES.iter().map(|game| game.slug).collect::<Vec<_>>(),
        |it, slugs| lookup::count(it, slugs, &[List::Unfinished, List::Finished, List::Deleted]),
    );
    let has_games = move || games.get().is_some_and(|games| games > 0);
    let store = use_store();
    let is_kept =
        move || !matches!(store.read(|it| it.problem()), Some(StorageProblem::Database { .. }));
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
                <Show when=is_kept>
                    <p class="where">{t!(past_kept_here)}</p>
                </Show>
                <Button
                    label=t!(open_or_import)
                    icon=Icon::Open
                    look=Look::Quiet
                    on_press=move || sheet.set(Some(SiteSheet::OpenOrImport))
                />
                <Show when=has_games>
                    <Button
                        label=t!(past_export)
                        icon=Icon::Export
                        look=Look::Quiet
                        on_press=export
                    />
                    <Button
                        label=t!(move_to_device)
                        icon=Icon::Share
                        look=Look::Quiet
                        on_press=move || sheet.set(Some(SiteSheet::MoveToDevice))
                    />
                </Show>
            </footer>
        </div>
    }
}

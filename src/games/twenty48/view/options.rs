//! The sheets behind the 2048 page.

use crate::games::twenty48::controller::Controller;
use crate::games::twenty48::rules::Size;
use crate::kit::route::{GamePage, Route};
use crate::ui::controls::{Button, Choice, Link};
use crate::ui::controls::{Icon, Look};
use crate::ui::sheet::Sheet;
use leptos::prelude::*;

#[component]
pub fn Options(
    game: Controller,
    open: RwSignal<bool>,
    shows_autoplay: RwSignal<bool>,
) -> impl IntoView {
    let size = move || game.play.shown.read().position.board.size();
    let resize = move |picked| {
        if picked != size() {
            game.new_game(Some(picked));
        }
    };
    let start_autoplay = move || {
        game.hint.set(None);
        shows_autoplay.set(true);
        game.is_autoplaying.set(true);
    };
    let daily_result = move || {
        let share = move || game.share_daily_result();
        game.play.game(|game| game.details.daily).map(|_| {
            view! {
                <Button
                    label="Send my daily result"
                    icon=Icon::Share
                    look=Look::Entry
                    class="closes"
                    on_press=share
                />
            }
        })
    };
    view! {
        <Sheet title="Options" open>
            <Choice
                label="Size (starts another game)"
                options=Size::ALL.map(|size| (size, format!("{0}×{0}", size.side()))).to_vec()
                value=size
                on_pick=resize
            />
            <Link label="Daily game" to=Route::Daily icon=Icon::Calendar look=Look::Entry />
            {daily_result}
            <Button
                label="Challenge a friend to these tiles"
                icon=Icon::Share
                class="entry closes"
                on_press=move || game.challenge()
            />
            <Button
                label="Autoplay"
                icon=Icon::Autoplay
                look=Look::Entry
                class="closes"
                on_press=start_autoplay
            />
            <Link
                label="Review this game"
                to=game.play.address(GamePage::Review)
                icon=Icon::Review
                class="entry"
            />
            <Link label="Past games" to=Route::PastGames icon=Icon::PastGames look=Look::Entry />
        </Sheet>
    }
}

#[component]
pub fn Rules(open: RwSignal<bool>) -> impl IntoView {
    view! {
        <Sheet title="How to play 2048" open>
            <div class="prose" inner_html=include_str!("rules.html")></div>
        </Sheet>
    }
}

//! The sheets behind the 2048 page.

use crate::games::twenty48::controller::Controller;
use crate::games::twenty48::rules::Size;
use crate::games::twenty48::setup::size_name;
use crate::ui::controls::{Button, Choice, Link};
use crate::ui::sheet::Sheet;
use leptos::prelude::*;

#[component]
pub fn Options(
    game: Controller,
    open: RwSignal<bool>,
    shows_autoplay: RwSignal<bool>,
) -> impl IntoView {
    let size = move || game.play.shown.read().position.board.size();
    let resize = move |name: String| {
        if let Some(picked) =
            Size::ALL.into_iter().find(|&picked| size_name(picked, '×') == name && picked != size())
        {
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
        game.play.notes.read().daily.map(|_| view! { <Button label="Send my daily result" icon="share" class="entry closes" on_press=share /> })
    };
    view! {
        <Sheet title="Options" open>
            <Choice
                label="Size (starts another game)"
                options=Size::ALL
                    .map(|size| (size_name(size, '×'), size_name(size, '×')))
                    .to_vec()
                value=Signal::derive(move || size_name(size(), '×'))
                on_pick=Callback::new(resize)
            />
            <Link label="Daily game" route="/2048/daily" icon="daily" class="entry" />
            {daily_result}
            <Button
                label="Challenge a friend to these tiles"
                icon="share"
                class="entry closes"
                on_press=move || game.challenge()
            />
            <Button label="Autoplay" icon="computer" class="entry closes" on_press=start_autoplay />
            <Link
                label="Review this game"
                route=game.play.route("/review")
                icon="review"
                class="entry"
            />
            <Link label="Past games" route="/games" icon="list" class="entry" />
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

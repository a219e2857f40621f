//! The sheets behind the Connect Four page.

use crate::games::connect_four::actions::{OpponentChoice, Starter};
use crate::games::connect_four::controller::{ANALYSIS, Controller};
use crate::games::connect_four::engine::Level;
use crate::games::connect_four::rules::Size;
use crate::games::connect_four::words::level_name;
use crate::kit::route::{GamePage, Route};
use crate::ui::controls::{Button, Choice, Link, Switch};
use crate::ui::controls::{Icon, Look};
use crate::ui::sheet::Sheet;
use leptos::prelude::*;

#[component]
pub fn Options(game: Controller, open: RwSignal<bool>) -> impl IntoView {
    let level = Memo::new(move |_| match game.opponent() {
        OpponentChoice::Computer(level) => Some(level),
        _ => None,
    });
    let has_computer = Memo::new(move |_| level.get().is_some());
    let opponent = move || {
        if !has_computer.get() {
            return view! {
                <Button
                    label="Play a friend by link"
                    icon=Icon::Share
                    look=Look::Entry
                    class="closes"
                    on_press=move || game.choose(OpponentChoice::Link)
                />
            }
            .into_any();
        }
        let pick_starter = move |value| game.set_starter(value);
        view! {
            <Choice
                label="Level"
                options=Level::ALL.map(|level| (level, level_name(level).to_owned())).to_vec()
                value=move || level.get().unwrap_or(Level::Casual)
                on_pick=move |level| game.choose(OpponentChoice::Computer(level))
            />
            <Choice
                label="Who starts"
                options=vec![
                    (Starter::You, "You".into()),
                    (Starter::Computer, "The computer".into()),
                    (Starter::Turns, "Take turns".into()),
                ]
                value=move || game.starter.get()
                on_pick=pick_starter
            />
        }
        .into_any()
    };
    let size = move || game.play.shown.read().position.size();
    let resize = move |picked| {
        if picked != size() {
            game.resize(picked);
        }
    };
    view! {
        <Sheet title="Options" open>
            {opponent}
            <Choice
                label="Size (starts another game)"
                options=Size::OFFERED
                    .map(|size| (size, size.to_string().replace('x', "×")))
                    .to_vec()
                value=size
                on_pick=resize
            />
            <Switch label="Analysis: show each column’s result" setting=ANALYSIS />
            <Button
                label="New match"
                icon=Icon::NewGame
                look=Look::Entry
                class="closes"
                on_press=move || game.new_match()
            />
            <Link
                label="Review this game"
                to=game.play.address(GamePage::Review)
                icon=Icon::Review
                look=Look::Entry
            />
            <Link label="Past games" to=Route::PastGames icon=Icon::PastGames look=Look::Entry />
        </Sheet>
    }
}

#[component]
pub fn Rules(open: RwSignal<bool>) -> impl IntoView {
    view! {
        <Sheet title="How to play Connect Four" open>
            <div class="prose" inner_html=include_str!("rules.html")></div>
        </Sheet>
    }
}

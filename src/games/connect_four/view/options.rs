//! The sheets behind the Connect Four page.

use crate::games::connect_four::controller::{ANALYSIS, Controller, STARTER};
use crate::games::connect_four::engine::Level;
use crate::games::connect_four::game::level_name;
use crate::games::connect_four::rules::Size;
use crate::ui::controls::{Button, Choice, Link, Switch, options};
use crate::ui::sheet::Sheet;
use leptos::prelude::*;

#[component]
pub fn Options(game: Controller, open: RwSignal<bool>) -> impl IntoView {
    let level = Memo::new(move |_| game.play.notes.get().computer.map(|computer| computer.level));
    let has_computer = Memo::new(move |_| level.get().is_some());
    let opponent = move || {
        if !has_computer.get() {
            return view! { <Button label="Play a friend by link" icon="share" class="entry closes" on_press=move || game.play_by_link() /> }.into_any();
        }
        let pick_starter = move |value: String| {
            STARTER.set(&value);
            game.apply_starter();
        };
        view! {
            <Choice
                label="Level"
                options=options(&Level::ALL.map(|level| (level_name(level), level_name(level))))
                value=Signal::derive(move || level.get().map_or("", level_name).to_owned())
                on_pick=Callback::new(move |name: String| game.set_level(&name))
            />
            <Choice
                label="Who starts"
                options=options(&[("you", "You"), ("computer", "The computer"), ("turns", "Take turns")])
                value=Signal::derive(move || STARTER.get())
                on_pick=Callback::new(pick_starter)
            />
        }
        .into_any()
    };
    let size = move || game.play.shown.read().position.size();
    let resize = move |text: String| {
        text.parse()
            .into_iter()
            .filter(|&picked| picked != size())
            .for_each(|picked| game.resize(picked))
    };
    view! {
        <Sheet title="Options" open>
            {opponent}
            <Choice
                label="Size (starts another game)"
                options=Size::OFFERED.map(|size| (size.to_string(), size.to_string().replace('x', "×"))).to_vec()
                value=Signal::derive(move || size().to_string())
                on_pick=Callback::new(resize)
            />
            <Switch label="Analysis: show each column’s result" setting=ANALYSIS />
            <Button label="New match" icon="new" class="entry closes" on_press=move || game.new_match() />
            <Link label="Review this game" route=untrack(|| game.review_route()) icon="review" class="entry" />
            <Link label="Past games" route="/games" icon="list" class="entry" />
        </Sheet>
    }
}

#[component]
pub fn Rules(open: RwSignal<bool>) -> impl IntoView {
    view! { <Sheet title="How to play Connect Four" open><div class="prose" inner_html=include_str!("rules.html")></div></Sheet> }
}

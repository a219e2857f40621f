//! The contents of the Connect Four page's sheets: options, playing a friend, and the rules.

use super::controller::{ANALYSIS, Controller, WARN_OF_THREE};
use super::names::NameFields;
use crate::ui::controls::{Button, Choice, Icon, Link, Look, Switch};
use fourfold_connect_four::actions::{OpponentChoice, Starter};
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four::words::{level_description, level_name, size_name};
use fourfold_connect_four_rules::Size;
use fourfold_connect_four_rules::messages::Level;
use fourfold_core::game::{AsParams, Game};
use fourfold_core::route::{GamePage, Route};
use fourfold_text::t;
use leptos::prelude::*;

#[component]
pub fn Options(game: Controller) -> impl IntoView {
    let size = move || game.play.shown.read().position.size();
    let resize = move |picked| {
        if picked != size() {
            game.resize(picked);
        }
    };
    let sizes = Size::OFFERED.map(|size| (size, size_name(size)));
    let opponent = match untrack(|| game.opponent()) {
        OpponentChoice::SameDevice => view! { <NameFields game /> }.into_any(),
        OpponentChoice::Computer(_) => view! { <Levels game /> }.into_any(),
        OpponentChoice::Link => ().into_any(),
    };
    view! {
        {opponent}
        <Choice label=t!(size_starts_game) options=sizes.to_vec() value=size on_pick=resize />
        <Switch label=t!(warn_of_three) setting=WARN_OF_THREE />
        <Switch label=t!(show_column_values) setting=ANALYSIS />
        <Invite game look=Look::Entry />
        <Show when=move || game.can_restart_match()>
            <Button
                label=t!(new_match)
                icon=Icon::NewGame
                look=Look::Entry
                class="closes"
                on_press=move || game.new_match()
            />
        </Show>
        <Link
            label=t!(open_in_analysis)
            to=game.play.address(GamePage::Analysis)
            icon=Icon::Analysis
            look=Look::Entry
            on:click=move |_| game.mark_helped()
        />
    }
}

#[component]
fn Levels(game: Controller) -> impl IntoView {
    let level = move |level: Level| {
        let choice = OpponentChoice::Computer(level);
        let is_picked = move || if game.opponent() == choice { "true" } else { "false" };
        let line_id = format!("level-{level}");
        view! {
            <button
                type="button"
                aria-label=level_name(level)
                aria-describedby=line_id.clone()
                aria-pressed=is_picked
                on:click=move |_| game.choose(choice)
            >
                <b>{level_name(level)}</b>
                <span id=line_id.clone()>{level_description(level)}</span>
            </button>
        }
    };
    let starters = [Starter::You, Starter::Computer, Starter::Turns]
        .map(|starter| (starter, t!(starter_name, starter = <&str>::from(starter))));
    view! {
        <div class="levels" role="group" aria-label=t!(level)>
            {Level::ALL.into_iter().map(level).collect_view()}
        </div>
        <Choice
            label=t!(who_starts)
            options=starters.to_vec()
            value=move || game.starter.get()
            on_pick=move |starter| game.set_starter(starter)
        />
    }
}

#[component]
fn Invite(game: Controller, look: Look) -> impl IntoView {
    let invite = move || {
        let setup = game.play.game(|game| game.setup.write());
        let room = Route::Game(ConnectFour::SLUG, GamePage::Live).with(format!("new&{setup}"));
        game.play.navigator.go(room);
    };
    view! { <Button label=t!(invite_a_friend) icon=Icon::Invite look class="closes" on_press=invite /> }
}

/// The two ways to play someone on another device: live, and by link.
#[component]
pub fn Friend(game: Controller) -> impl IntoView {
    view! {
        <div class="prose">
            <p>{t!(friend_live_about)}</p>
            <Invite game look=Look::Primary />
            <p>{t!(friend_link_about)}</p>
            <Button
                label=t!(play_by_link)
                icon=Icon::Link
                class="closes"
                on_press=move || game.start_by_link()
            />
        </div>
    }
}

#[component]
pub fn Rules() -> impl IntoView {
    view! {
        <div class="prose">
            <p>{t!(rules_discs_aim)}</p>
            <p>{t!(rules_discs_input)}</p>
            <p>{t!(rules_discs_opponents)}</p>
            <Link label=t!(rules_learn) to=Route::Learn icon=Icon::Learn />
        </div>
    }
}

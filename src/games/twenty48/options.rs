//! The contents of the 2048 page's sheets: options and the rules.

use super::controller::{CLOCK, Controller};
use crate::ui::controls::{Button, Choice, Icon, Link, Look, Switch};
use fourfold_core::game::Game;
use fourfold_core::playthrough::Playthrough;
use fourfold_core::route::{GamePage, Route};
use fourfold_text::t;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::setup::size_name;
use fourfold_twenty48_rules::Size;
use leptos::prelude::*;

#[component]
pub fn Options(game: Controller) -> impl IntoView {
    let play = game.play;
    let size = move || play.shown.read().position.board.size();
    let resize = move |picked| {
        if picked != size() {
            game.new_game(Some(picked));
        }
    };
    let sizes = Size::ALL.map(|size| (size, size_name(size, '×')));
    let has_no_score = Signal::derive(move || play.shown.read().position.score == 0);
    let invite = move || {
        let room = format!("new&size={}", size().side());
        play.navigator.go(Route::Game(Twenty48::SLUG, GamePage::Live).with(room));
    };
    view! {
        <Choice label=t!(size_starts_game) options=sizes.to_vec() value=size on_pick=resize />
        <Switch label=t!(show_clock) setting=CLOCK />
        <Link label=t!(daily_game) to=Route::Daily icon=Icon::Calendar look=Look::Entry />
        <Show when=move || play.game(|game| game.details.daily.is_some())>
            <Button
                label=t!(send_daily_result)
                icon=Icon::Share
                look=Look::Entry
                class="closes"
                disabled=has_no_score
                on_press=move || game.send_daily_result()
            />
        </Show>
        <Button
            label=t!(challenge_a_friend)
            icon=Icon::Best
            look=Look::Entry
            class="closes"
            disabled=has_no_score
            on_press=move || game.challenge()
        />
        <Button
            label=t!(invite_a_friend)
            icon=Icon::Invite
            look=Look::Entry
            class="closes"
            on_press=invite
        />
        <Button
            label=t!(autoplay)
            icon=Icon::Autoplay
            look=Look::Entry
            class="closes"
            disabled=Signal::derive(move || play.game(Playthrough::is_over))
            on_press=move || game.start_autoplay()
        />
        <Link
            label=t!(open_in_analysis)
            to=play.address(GamePage::Analysis)
            icon=Icon::Analysis
            look=Look::Entry
            on:click=move |_| game.mark_helped()
        />
    }
}

#[component]
pub fn Rules() -> impl IntoView {
    view! {
        <div class="prose">
            <p>{t!(rules_tiles_moves)}</p>
            <p>{t!(rules_tiles_aim)}</p>
            <p>{t!(rules_tiles_input)}</p>
            <p>{t!(rules_tiles_assisted)}</p>
            <Link label=t!(rules_learn) to=Route::Learn icon=Icon::Learn />
        </div>
    }
}

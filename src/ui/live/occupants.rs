//! The two players' names, and whether each is connected.

use super::controller::Live;
use super::words;
use crate::ui::stage::LiveText;
use fourfold_core::live::Seat;
use fourfold_friends::client::Reach;
use fourfold_friends::outlook::Role;
use fourfold_text::t;
use leptos::prelude::*;

/// Both players, the one on this device first. `figure` is what the game shows beside each name.
#[component]
pub fn Occupants(live: Live, figure: fn(Live, Seat) -> AnyView) -> impl IntoView {
    let outlook = live.outlook;
    let card = move |seat: Seat| {
        let name = move || match outlook.read().my_seat() {
            Some(mine) if mine == seat => t!(player_you),
            None if outlook.read().role == Role::Arriving && seat == Seat::Guest => t!(player_you),
            _ => words::name_of(&outlook.read(), seat),
        };
        let is_present = move || {
            outlook.with(|it| it.reach == Reach::Connected && it.occupants[seat].is_present)
        };
        let has_turn = move || outlook.read().standing.turns().is_some_and(|it| it.mover == seat);
        view! {
            <li class:present=is_present class:to-move=has_turn>
                <div class="who">
                    <bdi prop:textContent=name></bdi>
                    <LiveText
                        class="presence"
                        text=Signal::derive(move || words::presence(&outlook.read(), seat))
                    />
                </div>
                {untrack(|| figure(live, seat))}
            </li>
        }
    };
    let near = Memo::new(move |_| outlook.read().near_seat());
    view! {
        <ul class="strip occupants" aria-label=t!(live_players)>
            {move || [near.get(), near.get().other()].map(card)}
        </ul>
    }
}

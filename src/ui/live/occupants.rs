//! The two players' names, and whether each is connected.

use super::controller::Live;
use super::words;
use crate::ui::stage::DynamicText;
use fourfold_core::live::Seat;
use fourfold_friends::client::ConnectionStatus;
use fourfold_friends::room_status::Role;
use fourfold_text::t;
use leptos::prelude::*;

/// Both players, the one on this device first. `figure` is what the game shows beside each name.
#[component]
pub fn Occupants(live: Live, figure: fn(Live, Seat) -> AnyView) -> impl IntoView {
    let room_status = live.room_status;
    let card = move |seat: Seat| {
        let name = move || match room_status.read().my_seat() {
            Some(mine) if mine == seat => t!(player_you),
            None if room_status.read().role == Role::Arriving && seat == Seat::Guest => {
                t!(player_you)
            }
            _ => words::name_of(&room_status.read(), seat),
        };
        let is_present = move || {
            room_status.with(|it| {
                it.connection_status == ConnectionStatus::Connected && it.occupants[seat].is_present
            })
        };
        let has_turn =
            move || room_status.read().round_state.turns().is_some_and(|it| it.mover == seat);
        view! {
            <li class:present=is_present class:to-move=has_turn>
                <div class="who">
                    <bdi prop:textContent=name></bdi>
                    <DynamicText
                        class="presence"
                        text=Signal::derive(move || words::presence(&room_status.read(), seat))
                    />
                </div>
                {untrack(|| figure(live, seat))}
            </li>
        }
    };
    let near = Memo::new(move |_| room_status.read().near_seat());
    view! {
        <ul class="strip occupants" aria-label=t!(live_players)>
            {move || [near.get(), near.get().other()].map(card)}
        </ul>
    }
}

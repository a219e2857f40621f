//! The columns that were played, in order, with room for the rest of the game.

use crate::games::connect_four::game::Setup;
use crate::games::connect_four::rules::Column;
use crate::kit::game::Move;
use leptos::prelude::*;

/// The most room that is shown before it is needed.
const MOST_ROOM: u8 = 42;

#[component]
pub fn MoveLog(game: Memo<(Setup, Vec<Column>)>) -> impl IntoView {
    let played = move || {
        let (setup, moves) = &*game.read();
        let disc = |(place, column): (usize, &Column)| {
            (place, column.letter(), setup.mover_after(place).colour())
        };
        moves.iter().enumerate().map(disc).collect::<Vec<_>>()
    };
    let room = move || {
        let (setup, moves) = &*game.read();
        moves.len()..usize::from(setup.size.cells().min(MOST_ROOM))
    };
    view! {
        <div class="log" aria-hidden="true">
            <div class="columns-played">
                <For each=played key=|disc| *disc let((_, column, colour))>
                    <b class=colour>{column.to_string()}</b>
                </For>
                <For each=room key=|place| *place children=|_| view! { <b></b> } />
            </div>
        </div>
    }
}

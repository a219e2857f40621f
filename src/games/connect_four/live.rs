//! Connect Four against a friend on another device.

use crate::platform::clock;
use crate::ui::board::board;
use crate::ui::controls::Choice;
use crate::ui::live::words::{friend_name, opening_headline};
use crate::ui::live::{Dock, Live, LiveToolbar, LiveView, Occupants};
use crate::ui::stage::{DynamicText, Stage, Status};
use fourfold_connect_four::actions::Action;
use fourfold_connect_four::by_link;
use fourfold_connect_four::details::{Details, Opponent};
use fourfold_connect_four::game::{ConnectFour, Setup};
use fourfold_connect_four::live::{Terms, player};
use fourfold_connect_four::picture::kind;
use fourfold_connect_four_rules::Player;
use fourfold_core::ending::LiveEnding;
use fourfold_core::game::Game;
use fourfold_core::live::Seat;
use fourfold_core::playthrough::Playthrough;
use fourfold_core::route::{Address, GamePage, Route};
use fourfold_friends::room_status::RoomStatus;
use fourfold_friends::round_state::RoundState;
use fourfold_play::Playable;
use fourfold_saves::session::Session;
use fourfold_saves::store::Store;
use fourfold_text::{number, t};
use leptos::prelude::*;

impl LiveView for ConnectFour {
    fn stage(live: Live) -> AnyView {
        view! { <LiveStage live /> }.into_any()
    }

    fn terms_choice(live: Live) -> AnyView {
        let options = vec![(Seat::Guest, t!(live_your_friend)), (Seat::Host, t!(player_you))];
        let terms = move || live.terms::<Self>();
        let offer = move |starter| live.offer::<Self>(Terms { starter, ..untrack(terms) });
        view! { <Choice label=t!(live_who_starts) options value=move || terms().starter on_pick=offer /> }
            .into_any()
    }

    fn details(_: &RoundState, seat: Seat, ending: LiveEnding) -> Details {
        Details::against(Opponent::Live { side: player(seat), ending })
    }

    fn offer_by_link(store: &mut Store, terms: Terms) -> Address {
        let friend = Opponent::Link { side: Player::Red, shared: None, series: None };
        let (setup, at) = (Setup { size: terms.size, first: Player::Red }, clock::environment());
        let mut session =
            Session::<Self>::blank(Playthrough::begin(setup, Details::against(friend), at));
        session.act(store, Action::Sent(Vec::new()), at);
        Route::Game(Self::SLUG, GamePage::Play).with(by_link::link(session.game()))
    }
}

#[component]
fn LiveStage(live: Live) -> impl IntoView {
    let (room_status, shown) = (live.room_status, live.shown::<ConnectFour>(RoomStatus::near_seat));
    let shape = Memo::new(move |_| ConnectFour::shape(&shown.read().position));
    let spoken = Signal::derive(move || ConnectFour::announcement(&shown.read()));
    let disc = move || {
        let round_state = &room_status.read().round_state;
        let seat =
            round_state.ending.map_or(round_state.turns().map(|it| it.mover), |it| it.winner);
        seat.map_or(0, |seat| kind(player(seat))).to_string()
    };
    let review = Callback::new(move |()| {
        let me = room_status.read_untracked().my_seat().map(|seat| format!("&me={}", colour(seat)));
        live.review::<ConnectFour>(&me.unwrap_or_default())
    });
    view! {
        <Stage game=ConnectFour::SLUG class="play live" shape>
            <div class="top">
                <Status spoken>
                    <span class="discs">
                        <i data-kind=disc></i>
                    </span>
                    <DynamicText
                        class="headline"
                        text=Signal::derive(move || headline(&room_status.read()))
                    />
                </Status>
            </div>
            <Occupants live figure=wins />
            {board(live.board_input(shown), "main", |_| ())}
            <Dock live help describe_ending review />
            <LiveToolbar live />
        </Stage>
    }
}

fn colour(seat: Seat) -> &'static str {
    player(seat).colour()
}

/// A player's wins, on a disc of their colour.
fn wins(live: Live, seat: Seat) -> AnyView {
    let count = move || live.room_status.read().wins.of(Some(seat));
    let label = move || t!(live_side_and_wins, side = colour(seat), wins = count());
    view! {
        <b
            class=format!("wins {}", colour(seat))
            role="img"
            aria-label=label
            prop:textContent=move || number(count())
        ></b>
    }
    .into_any()
}

fn headline(room_status: &RoomStatus) -> String {
    let round_state = &room_status.round_state;
    opening_headline(room_status).unwrap_or_else(|| match round_state.turns() {
        None => {
            let winner = round_state.ending.and_then(|ending| ending.winner);
            winner.map_or_else(|| t!(status_draw), |it| t!(status_colour_wins, side = colour(it)))
        }
        Some(_) if room_status.may_move => t!(status_your_turn),
        Some(turns) => match room_status.occupants[turns.mover].name.as_str() {
            "" if room_status.my_seat().is_some() => t!(status_friends_turn),
            "" => t!(status_colour_to_move, side = colour(turns.mover)),
            name => t!(status_name_to_move, name = name),
        },
    })
}

fn help(room_status: &RoomStatus) -> String {
    let (me, name) = (room_status.near_seat(), friend_name(room_status));
    let side = colour(me);
    let is_opening =
        room_status.round_state.round.number == 0 && room_status.round_state.moves(me).len() < 2;
    match me {
        Seat::Guest if is_opening => t!(live_invited_to_side, name = name, side = side),
        Seat::Host if is_opening => t!(live_joined_to_side, name = name, side = side),
        _ if !room_status.may_move && !room_status.friend().is_present => {
            t!(live_friend_away, name = name)
        }
        _ => t!(live_you_play, side = side),
    }
}

fn describe_ending(room_status: &RoomStatus) -> String {
    let is_drawn = room_status.round_state.ending.is_some_and(|ending| ending.winner.is_none());
    if is_drawn { t!(live_board_full) } else { t!(live_four_in_a_row) }
}

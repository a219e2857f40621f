//! A race against a friend on another device.

use crate::platform::clock;
use crate::ui::board::board;
use crate::ui::controls::Choice;
use crate::ui::live::words::{friend_name, name_of, opening_headline, verdict};
use crate::ui::live::{Dock, Live, LiveToolbar, LiveView, Occupants};
use crate::ui::stage::{DynamicText, Stage, Status};
use crate::ui::timer::Timer;
use fourfold_core::ending::LiveEnding;
use fourfold_core::game::Game;
use fourfold_core::live::{Goal, Seat};
use fourfold_core::route::{Address, GamePage, Route};
use fourfold_friends::race::{Halt, Race, SCORE_RACE_MS};
use fourfold_friends::room_status::RoomStatus;
use fourfold_friends::round_state::RoundState;
use fourfold_play::Playable;
use fourfold_saves::store::Store;
use fourfold_text::t;
use fourfold_twenty48::details::Details;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::live::{Terms, goals};
use fourfold_twenty48::picture;
use fourfold_twenty48::setup::Setup;
use fourfold_twenty48::words::duration;
use leptos::prelude::*;

impl LiveView for Twenty48 {
    fn stage(live: Live) -> AnyView {
        view! { <LiveStage live /> }.into_any()
    }

    fn terms_choice(live: Live) -> AnyView {
        let terms = move || live.terms::<Self>();
        let option = |goal| match goal {
            Goal::Score => (goal, t!(live_three_minutes)),
            Goal::Tile(tile) => (goal, tile.to_string()),
        };
        let options = goals(untrack(terms).size).map(option).collect();
        let offer = move |goal| live.offer::<Self>(Terms { goal, ..untrack(terms) });
        view! { <Choice label=t!(live_goal) options value=move || terms().goal on_pick=offer /> }
            .into_any()
    }

    fn details(round_state: &RoundState, seat: Seat, ending: LiveEnding) -> Details {
        let time = round_state.race().map(|race| race.runs[seat].ms);
        Details { race: Some(ending), time, kept_going: true, ..Details::default() }
    }

    fn offer_by_link(_: &mut Store, terms: Terms) -> Address {
        let setup = Setup::seeded(terms.size, clock::random());
        Route::Game(Self::SLUG, GamePage::Play).with(Self::write_link(&setup, &[]))
    }
}

#[component]
fn LiveStage(live: Live) -> impl IntoView {
    let (room_status, shown) = (live.room_status, live.shown::<Twenty48>(RoomStatus::near_seat));
    let shape = Memo::new(move |_| Twenty48::shape(&shown.read().position));
    let spoken = Signal::derive(move || Twenty48::announcement(&shown.read()));
    let review = Callback::new(move |()| {
        live.review::<Twenty48>(room_status.read_untracked().my_seat().map_or("", |_| "&me=player"))
    });
    view! {
        <Stage game=Twenty48::SLUG class="play live race" shape>
            <div class="top">
                <Status spoken pause_ms=350>
                    <DynamicText
                        class="headline"
                        text=Signal::derive(move || headline(&room_status.read()))
                    />
                </Status>
                <Clock live />
            </div>
            <Occupants live figure=score />
            {board(live.board_input(shown), "main", |_| ())}
            <Dock live help describe_ending review>
                <FriendsBoard live />
            </Dock>
            <LiveToolbar live />
        </Stage>
    }
}

#[component]
fn FriendsBoard(live: Live) -> impl IntoView {
    let shown = live.shown::<Twenty48>(|room_status| room_status.near_seat().other());
    let board = move || shown.read().position.board;
    let label = move || {
        let name = friend_name(&live.room_status.read());
        t!(live_friends_board, name = name, tile = board().highest_tile().to_string())
    };
    let picture = move || picture::html(board().size().into(), board().exponents());
    view! { <span class="frame rival" role="img" aria-label=label inner_html=picture></span> }
}

/// The time left in a race for points, or the time taken in a race to a tile.
#[component]
fn Clock(live: Live) -> impl IntoView {
    let (tick, timer) = (Trigger::new(), Timer::new());
    let text = move || {
        tick.track();
        let room_status = live.room_status.read();
        let (race, me) = (room_status.round_state.race()?, room_status.near_seat());
        // A player's time is sent only with their moves, so only this player's clock can be shown.
        let is_cut_short =
            room_status.round_state.ending.is_some_and(|ending| ending.by_resignation);
        room_status.my_seat().filter(|_| !is_cut_short)?;
        let running = room_status.started_at.filter(|_| room_status.may_move);
        let elapsed = match (running, race.runs[me].halt, race.time_limit(me)) {
            (Some(start), ..) => clock::now().saturating_sub(start),
            (_, Some(Halt::OutOfTime), Some(limit)) => limit,
            _ => race.runs[me].ms,
        };
        if running.is_some() {
            timer.after(1000 - (elapsed % 1000) as u32, move || tick.notify());
        }
        Some(match race.goal {
            Goal::Score => duration(SCORE_RACE_MS.saturating_sub(elapsed).next_multiple_of(1000)),
            Goal::Tile(_) => duration(elapsed),
        })
    };
    view! {
        <span
            class="race-clock"
            role="timer"
            aria-label=t!(live_clock)
            prop:textContent=move || text().unwrap_or_default()
        ></span>
    }
}

fn score(live: Live, seat: Seat) -> AnyView {
    let room_status = live.room_status;
    let points =
        move || room_status.read().round_state.race().map_or(0, |race| race.runs[seat].score);
    let label = move || match room_status.read().near_seat() == seat {
        true => t!(score),
        false => t!(live_points_of, name = name_of(&room_status.read(), seat)),
    };
    view! {
        <b
            class="points"
            role="group"
            aria-label=label
            prop:textContent=move || points().to_string()
        ></b>
    }
    .into_any()
}

fn headline(room_status: &RoomStatus) -> String {
    let race = room_status.round_state.race();
    let halt = race.and_then(|race| race.runs[room_status.my_seat()?].halt);
    let of_race = || match (halt, race.map(|race| race.goal)) {
        (Some(Halt::OutOfMoves), _) => t!(live_no_moves_left),
        (Some(Halt::OutOfTime), _) => t!(live_time_is_up),
        (Some(_), Some(Goal::Tile(tile))) => t!(live_you_made_tile, tile = tile.to_string()),
        (_, Some(Goal::Tile(tile))) => t!(live_race_to_tile, tile = tile.to_string()),
        _ => t!(live_race_for_points),
    };
    opening_headline(room_status).or_else(|| verdict(room_status)).unwrap_or_else(of_race)
}

fn help(room_status: &RoomStatus) -> String {
    let (me, name) = (room_status.near_seat(), friend_name(room_status));
    let Some(race) = room_status.round_state.race() else { return String::new() };
    let theirs = &race.runs[me.other()];
    match (theirs.time_to_tile(), theirs.halt) {
        _ if !room_status.may_move && room_status.friend().is_present => {
            t!(live_still_racing, name = name)
        }
        _ if !room_status.may_move => t!(live_race_waits, name = name),
        (Some(ms), _) => t!(live_time_to_beat, name = name, time = duration(ms)),
        (None, Some(_)) => t!(live_stopped_at, name = name, points = theirs.score),
        _ if !race.runs[me].moves.is_empty() => t!(live_same_tiles),
        _ if room_status.started_at.is_some() => t!(live_has_started, name = name),
        _ if room_status.round_state.round.number > 0 => t!(live_new_tiles),
        _ if me == Seat::Guest => t!(live_invited_to_race, name = name),
        _ => t!(live_joined_race, name = name),
    }
}

fn describe_ending(room_status: &RoomStatus) -> String {
    let Some(Race { goal, runs }) = room_status.round_state.race() else { return String::new() };
    let best_time = Seat::BOTH.into_iter().filter_map(|seat| runs[seat].time_to_tile()).min();
    match (goal, best_time) {
        (Goal::Tile(tile), Some(ms)) => {
            t!(live_tile_in_time, tile = tile.to_string(), time = duration(ms))
        }
        _ => t!(live_by_points, points = runs.host.score.abs_diff(runs.guest.score)),
    }
}

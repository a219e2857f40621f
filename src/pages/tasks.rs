//! Things to do, each a link with its state.

use crate::platform::page;
use crate::ui::controls::{Glyph, Icon};
use crate::ui::navigation::href;
use fourfold_core::calendar::Day;
use fourfold_core::game::Game;
use fourfold_core::route::{Address, GamePage, Route};
use fourfold_core::user_text::shown_name;
use fourfold_games::list::{self, GAMES};
use fourfold_games::today::Dailies;
use fourfold_saves::seats::{SavedSeat, WaitingFor};
use fourfold_text::t;
use fourfold_twenty48::game::Twenty48;
use leptos::prelude::*;

/// Names a game with a friend in a list.
pub fn seat_title(seat: &SavedSeat) -> String {
    let game = list::name(&seat.game);
    match shown_name(&seat.friend) {
        None if seat.game == Twenty48::SLUG => t!(heading_live, game = game),
        None => t!(live_game_with_a_friend, game = game),
        Some(friend) => t!(live_game_with, game = game, name = friend),
    }
}

/// What a game with a friend is waiting for, in words.
pub fn seat_state(seat: &SavedSeat) -> String {
    match seat.awaits {
        WaitingFor::Delivery if page::has_broker() => t!(live_not_sent),
        WaitingFor::Delivery => t!(today_send_move),
        WaitingFor::MyRun => t!(live_race_is_on),
        WaitingFor::MyMove => t!(status_your_turn),
        WaitingFor::Answer => t!(live_answer_wanted),
        WaitingFor::Result => t!(live_see_result),
        WaitingFor::Guest => t!(live_invitation_open),
        WaitingFor::TheirMove | WaitingFor::Nothing => t!(live_waiting_for_friend),
        WaitingFor::Rematch => t!(play_again),
    }
}

/// A task for each game with a friend.
pub fn live_tasks(seats: Vec<(String, SavedSeat)>) -> impl IntoView {
    let task = |(_, seat): (String, SavedSeat)| {
        let slug = GAMES.iter().map(|game| game.slug).find(|&slug| slug == seat.game)?;
        let state = if seat.awaits.is_player() { TaskState::Urgent } else { TaskState::Open };
        let to = Route::Game(slug, GamePage::Live).with(&seat.fragment);
        Some(
            view! { <Task to icon=Icon::Invite label=seat_title(&seat) detail=seat_state(&seat) state /> },
        )
    };
    seats.into_iter().filter_map(task).collect_view()
}

/// Links to one date's 2048 and puzzle, ticked if they are done.
#[component]
pub fn DailyTasks(dailies: Dailies, today: Day) -> impl IntoView {
    let Dailies { day, tiles, is_puzzle_solved } = dailies;
    let (tiles_at, puzzle_at) = if day == today {
        (Route::Daily.into(), Route::Puzzle.into())
    } else {
        let date = format!("daily={day}");
        (Route::Game(Twenty48::SLUG, GamePage::Play).with(&date), Route::Puzzle.with(date))
    };
    let tiles_detail = match tiles {
        None => t!(today_tiles_new),
        Some(result) if !result.is_over => t!(today_tiles_begun, points = result.score),
        Some(result) => t!(today_tiles_done, points = result.score, assisted = result.is_assisted),
    };
    let state = |is_done| if is_done { TaskState::Done } else { TaskState::Open };
    view! {
        <Task
            to=tiles_at
            icon=Icon::Play
            label=t!(heading_daily)
            detail=tiles_detail
            state=state(tiles.is_some_and(|result| result.is_over))
        />
        <Task
            to=puzzle_at
            icon=Icon::Puzzle
            label=t!(today_puzzle)
            detail=if is_puzzle_solved { t!(today_puzzle_solved) } else { t!(today_puzzle_new) }
            state=state(is_puzzle_solved)
        />
    }
}

/// How much a task asks of the player.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum TaskState {
    Open,
    /// A friend is waiting.
    Urgent,
    Done,
}

#[component]
pub fn Task(
    to: Address,
    icon: Icon,
    label: String,
    detail: String,
    state: TaskState,
) -> impl IntoView {
    let icon = if state == TaskState::Done { Icon::Done } else { icon };
    view! {
        <a class=["task", state.into()].join(" ") href=href(&to)>
            <Glyph icon />
            <b>{label}</b>
            " "
            <span class="detail">{detail}</span>
        </a>
    }
}

//! The home page: each game as a picture of its board, and what there is to do today.

use crate::app::catalogue::GAMES;
use crate::app::home_markup::intro_and_cards;
use crate::app::today::{Dailies, Today, Waiting};
use crate::games::connect_four::game::ConnectFour;
use crate::games::twenty48::game::Twenty48;
use crate::kit::game::Game;
use crate::kit::live::saved::{self, Awaits, SavedSeat};
use crate::kit::route::{Address, GamePage, Route};
use crate::kit::session::under_way;
use crate::platform::{clock, page};
use crate::text::t;
use crate::ui::controls::{Glyph, Icon};
use crate::ui::input::on_window;
use crate::ui::live::words::{seat_state, seat_title};
use crate::ui::navigation::href;
use crate::ui::store::use_store;
use leptos::prelude::*;

#[component]
pub fn HomePage() -> impl IntoView {
    let store = use_store();
    // A phone may come back to this page on another day.
    on_window("visibilitychange", move |_| store.changed());
    let cards = Memo::new(move |_| {
        store.read(|store| intro_and_cards(&page::base(), &mut |slug| under_way(store, slug)))
    });
    let today = Memo::new(move |_| store.read(|store| Today::read(store, clock::today())));
    view! {
        <div class="page home">
            <div class="welcome" inner_html=move || cards.get()></div>
            <section class="today" aria-label=t!(today)>
                <h2>{t!(today)}</h2>
                <div class="tasks">
                    {move || live_tasks(store.read(|store| saved::under_way(store, clock::now())))}
                    {move || tasks(today.get())}
                </div>
            </section>
        </div>
    }
}

/// The home page connects to nothing, so each live game is as this device last saw it.
fn live_tasks(seats: Vec<(String, SavedSeat)>) -> impl IntoView {
    let task = |(_, seat): (String, SavedSeat)| {
        let slug = GAMES.iter().map(|game| game.slug).find(|&slug| slug == seat.game)?;
        let state = if seat.awaits == Awaits::MyMove { TaskState::Urgent } else { TaskState::Open };
        let to = Route::Game(slug, GamePage::Live).with(&seat.fragment);
        Some(
            view! { <Task to icon=Icon::Invite label=seat_title(&seat) detail=seat_state(&seat) state /> },
        )
    };
    seats.into_iter().filter_map(task).collect_view()
}

fn tasks(Today { dailies, streak, drills, waiting }: Today) -> impl IntoView {
    let waiting = waiting.into_iter().map(|Waiting { entry, is_unsent, fragment }| {
        view! {
            <Task
                to=Route::Game(ConnectFour::SLUG, GamePage::Play).with(fragment)
                icon=Icon::Link
                label=if is_unsent { t!(today_send_move) } else { t!(today_your_move) }
                detail=t!(today_link_game, moves = entry.cursor)
                state=TaskState::Urgent
            />
        }
    });
    let drills = drills.into_iter().map(|(slug, count)| {
        view! {
            <Task
                to=Route::Game(slug, GamePage::Drills).into()
                icon=Icon::Drill
                label=t!(today_drills, drills = count)
                detail=t!(game_name, game = slug)
                state=TaskState::Open
            />
        }
    });
    let (icon, label, detail) = match streak {
        0 => (Icon::Calendar, t!(heading_calendar), t!(today_no_streak)),
        _ => (Icon::Streak, t!(today_streak, days = streak), t!(today_open_calendar)),
    };
    view! {
        {waiting.collect_view()}
        <DailyTasks dailies />
        {drills.collect_view()}
        <Task to=Route::Calendar.into() icon label detail state=TaskState::Open />
    }
}

/// The ways to one date's 2048 and puzzle, ticked if they are done.
#[component]
pub fn DailyTasks(dailies: Dailies) -> impl IntoView {
    let Dailies { day, tiles, is_puzzle_solved } = dailies;
    let (tiles_at, puzzle_at) = if day == clock::today() {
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
enum TaskState {
    Open,
    /// A friend is waiting.
    Urgent,
    Done,
}

#[component]
fn Task(to: Address, icon: Icon, label: String, detail: String, state: TaskState) -> impl IntoView {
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

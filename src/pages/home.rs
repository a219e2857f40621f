//! The home page: each game as a picture of its board, and what there is to do today.

use super::tasks::{DailyTasks, Task, TaskState, live_tasks};
use crate::platform::{clock, page};
use crate::ui::controls::Icon;
use crate::ui::input::on_window;
use crate::ui::store::use_store;
use fourfold_connect_four::game::ConnectFour;
use fourfold_core::game::Game;
use fourfold_core::route::{GamePage, Route};
use fourfold_games::home_markup::intro_and_cards;
use fourfold_games::today::{Today, WaitingGame};
use fourfold_saves::seats as saved;
use fourfold_saves::session::last_played;
use fourfold_text::t;
use leptos::prelude::*;

#[component]
pub fn HomePage() -> impl IntoView {
    let store = use_store();
    // A phone may come back to this page on another day.
    on_window("visibilitychange", move |_| store.changed());
    let cards = Memo::new(move |_| {
        store.read(|store| intro_and_cards(&page::base(), &mut |slug| last_played(store, slug)))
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

fn tasks(Today { dailies, streak, drills, waiting }: Today) -> impl IntoView {
    let waiting = waiting.into_iter().map(|WaitingGame { entry, is_unsent, fragment }| {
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

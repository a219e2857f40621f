//! The home page: each game as a picture of its board, and what there is to do today.

use super::standings::daily_standings;
use super::storage_risk::{RISK_TOLD, StorageRisk};
use super::tasks::{DailyTasks, Task, TaskState, live_tasks};
use crate::platform::{clock, page};
use crate::ui::controls::Icon;
use crate::ui::reactive::dynamic;
use crate::ui::settings::use_setting;
use crate::ui::store::use_query;
use crate::ui::today::use_today;
use fourfold_connect_four::game::ConnectFour;
use fourfold_core::calendar::Day;
use fourfold_core::game::Game;
use fourfold_core::route::{GamePage, Route};
use fourfold_games::home_markup::{GamesPlayed, intro_and_cards};
use fourfold_games::today::{Practice, Today, WaitingGame};
use fourfold_saves::seats::{self, SavedSeat};
use fourfold_saves::transaction::Transaction;
use fourfold_text::t;
use leptos::prelude::*;

/// A player with this many games, or a streak this long, has something to lose.
const WORTH_KEEPING: u64 = 3;

/// What the home page shows.
#[derive(Clone, PartialEq)]
struct Home {
    played: Vec<GamesPlayed>,
    today: Today,
    seats: Vec<(String, SavedSeat)>,
}

impl Home {
    fn read(transaction: &mut Transaction, today: &Day) -> Self {
        Self {
            played: GamesPlayed::read(transaction),
            today: Today::read(transaction, *today),
            seats: seats::under_way(transaction.read_all(""), clock::now()),
        }
    }

    fn is_worth_keeping(&self) -> bool {
        let games: u64 = self.played.iter().map(|games| games.unfinished + games.finished).sum();
        games.max(self.today.streak as u64) >= WORTH_KEEPING
    }
}

pub fn home_page() -> AnyView {
    let day = use_today();
    let home = use_query(move || day.get(), Home::read);
    let cards = Memo::new(move |_| {
        home.read()
            .as_ref()
            .map(|home| intro_and_cards(&page::base(), &home.played, page::has_broker()))
    });
    let today = Memo::new(move |_| home.get().map(|home| (home.seats, home.today)));
    let was_told = untrack(|| use_setting(RISK_TOLD).is_on());
    let is_at_risk = move || !was_told && home.read().as_ref().is_some_and(Home::is_worth_keeping);
    view! {
        <div class="page home" hidden=move || home.read().is_none()>
            <Show when=is_at_risk>
                <StorageRisk />
            </Show>
            <div class="welcome" inner_html=move || cards.get()></div>
            <section class="today" aria-label=t!(today)>
                <h2>{t!(today)}</h2>
                <div class="tasks">
                    {dynamic(move || {
                        today.get().map(|(seats, today)| (live_tasks(seats), tasks(today)))
                    })}
                </div>
                {daily_standings()}
            </section>
        </div>
    }
    .into_any()
}

fn tasks(Today { dailies, streak, practice, waiting }: Today) -> impl IntoView {
    let waiting = waiting.into_iter().map(|WaitingGame { id, moves, is_unsent }| {
        view! {
            <Task
                to=Route::Game(ConnectFour::SLUG, GamePage::Play).with(format!("resume={id}"))
                icon=Icon::Link
                label=if is_unsent { t!(today_send_move) } else { t!(today_your_move) }
                detail=t!(today_link_game, moves = moves)
                state=TaskState::Urgent
            />
        }
    });
    let practice = practice.map(|Practice { done, tasks }| {
        let is_done = done > 0 && done == tasks;
        view! {
            <Task
                to=Route::Practice.into()
                icon=Icon::Drill
                label=t!(heading_practice)
                detail=t!(today_practice, done = done, tasks = tasks)
                state=if is_done { TaskState::Done } else { TaskState::Open }
            />
        }
    });
    let (icon, label, detail) = match streak {
        0 => (Icon::Calendar, t!(heading_calendar), t!(today_no_streak)),
        _ => (Icon::Streak, t!(today_streak, days = streak), t!(today_open_calendar)),
    };
    view! {
        {waiting.collect_view()}
        <DailyTasks dailies today=dailies.day />
        {practice}
        <Task to=Route::Calendar.into() icon label detail state=TaskState::Open />
    }
}

//! The calendar: which dailies were played on which days, with links to each.

use super::tasks::DailyTasks;
use crate::platform::language::{DateStyle, date};
use crate::ui::controls::{Button, Icon, Look};
use crate::ui::navigation::{use_link, use_navigator};
use crate::ui::store::use_query;
use crate::ui::today::use_today;
use fourfold_connect_four::puzzles::progress::SolvedDaily;
use fourfold_core::calendar::Day;
use fourfold_core::link::Params;
use fourfold_core::route::Route;
use fourfold_games::today::Dailies;
use fourfold_saves::transaction::Transaction;
use fourfold_text::t;
use fourfold_twenty48::days::PlayedDays;
use leptos::prelude::*;

/// 5 January 1970.
const A_MONDAY: u32 = 4;

/// The days of the month that holds this one.
fn month_of(day: Day) -> std::ops::Range<u32> {
    let date = day.date();
    let first = day.0.saturating_sub(u32::from(date.day()) - 1);
    first..first + u32::from(date.month().length(date.year()))
}

/// What the days are marked with.
#[derive(Clone, Default, PartialEq)]
struct Marks {
    played: PlayedDays,
    /// The dates of one month's solved puzzles.
    solved: Vec<String>,
}

impl Marks {
    fn read(transaction: &mut Transaction, first_of_month: &u32) -> Self {
        let date = Day(*first_of_month).to_string();
        let solved = transaction.read_all::<SolvedDaily>(date.trim_end_matches("01"));
        let solved = solved.into_iter().map(|(date, _)| date).collect();
        Self { played: PlayedDays::read(transaction), solved }
    }
}

#[component]
pub fn CalendarPage() -> impl IntoView {
    let (navigator, link, today) = (use_navigator(), use_link(), use_today());
    // The chosen day is in the address, so that Back returns to it.
    let chosen = Memo::new(move |_| {
        let asked =
            Params::parse(&link.read()).get("day").ok().flatten().and_then(|day| day.parse().ok());
        asked.unwrap_or(today.get()).min(today.get())
    });
    let choose = move |day: Day| {
        navigator.replace(Route::Calendar.with(format!("day={}", day.min(today.get()))))
    };
    let month = Memo::new(move |_| month_of(chosen.get()));
    let found = use_query(move || month.read().start, Marks::read);
    let marks = Memo::new(move |_| found.get().unwrap_or_default());
    let dailies = use_query(move || chosen.get(), |it, &day| Dailies::read(it, day));
    let streak = move || {
        let (played, today) = (found.get()?.played, today.get());
        Some(match played.streak(today) {
            days @ 1.. if !played.has_on_the_day(today) => t!(calendar_streak_open, days = days),
            days => t!(calendar_streak, days = days),
        })
    };

    let weekday = |offset| view! { <span aria-hidden="true">{date(Day(A_MONDAY + offset), DateStyle::Weekday)}</span> };
    let day_button = move |day: Day| {
        let (marks, today) = (marks.read(), today.get());
        let (is_played, is_puzzle_solved) =
            (marks.played.has(day), marks.solved.contains(&day.to_string()));
        let is_to_come = day > today;
        let name =
            t!(calendar_day, date = day.words(), played = is_played, solved = is_puzzle_solved,);
        view! {
            <button
                type="button"
                class:played=is_played
                class:solved=is_puzzle_solved
                class:in-streak=marks.played.has_on_the_day(day)
                style:grid-column=day.date().weekday().number_from_monday().to_string()
                aria-label=name
                aria-current=(day == today).then_some("date")
                aria-pressed=move || (chosen.get() == day).to_string()
                disabled=is_to_come
                on:click=move |_| choose(day)
            >
                {day.date().day()}
            </button>
        }
    };
    view! {
        <div class="page calendar">
            <p class="intro">{streak}</p>
            <section>
                <div class="month">
                    <Button
                        label=t!(calendar_earlier)
                        icon=Icon::Previous
                        look=Look::Icon
                        disabled=Signal::derive(move || month.read().start == 0)
                        on_press=move || choose(Day(month.get().start - 1))
                    />
                    <h2 aria-live="polite">
                        {move || date(Day(month.read().start), DateStyle::MonthAndYear)}
                    </h2>
                    <Button
                        label=t!(calendar_later)
                        icon=Icon::Next
                        look=Look::Icon
                        disabled=Signal::derive(move || month.read().contains(&today.get().0))
                        on_press=move || choose(Day(month.get().end))
                    />
                </div>
                <div class="days">
                    {(0..7).map(weekday).collect_view()}
                    {move || month.get().map(Day).map(day_button).collect_view()}
                </div>
                <p class="legend small" aria-hidden="true">
                    <span class="played">{t!(heading_daily)}</span>
                    <span class="solved">{t!(today_puzzle)}</span>
                </p>
            </section>
            <section class="today">
                <h2>{move || chosen.get().words()}</h2>
                <div class="tasks">
                    {move || {
                        dailies
                            .get()
                            .map(|dailies| view! { <DailyTasks dailies today=today.get() /> })
                    }}
                </div>
            </section>
        </div>
    }
}

//! The calendar: which dailies were played on which days, with links to each.

use super::tasks::DailyTasks;
use crate::platform::clock;
use crate::platform::language::{DateStyle, date};
use crate::ui::controls::{Button, Icon, Look};
use crate::ui::navigation::{use_link, use_navigator};
use crate::ui::store::use_store;
use fourfold_core::calendar::Day;
use fourfold_core::link::Params;
use fourfold_core::route::Route;
use fourfold_games::today::Dailies;
use fourfold_saves::lookup;
use fourfold_text::t;
use fourfold_twenty48::days;
use leptos::prelude::*;

/// 5 January 1970.
const A_MONDAY: u32 = 4;

/// The days of the month that holds this one.
fn month_of(day: Day) -> std::ops::Range<u32> {
    let date = day.date();
    let first = day.0.saturating_sub(u32::from(date.day()) - 1);
    first..first + u32::from(date.month().length(date.year()))
}

#[component]
pub fn CalendarPage() -> impl IntoView {
    let (store, navigator, link, today) =
        (use_store(), use_navigator(), use_link(), clock::today());
    // The chosen day is in the address, so that Back returns to it.
    let chosen = Memo::new(move |_| {
        let asked =
            Params::parse(&link.read()).get("day").ok().flatten().and_then(|day| day.parse().ok());
        asked.unwrap_or(today).min(today)
    });
    let choose =
        move |day: Day| navigator.replace(Route::Calendar.with(format!("day={}", day.min(today))));
    let month = Memo::new(move |_| month_of(chosen.get()));
    let results = Memo::new(move |_| days::results(&store.read(lookup::entries)));
    let dailies = move |day| {
        let results = results.read();
        store.read(|store| Dailies::of(day, &results, store))
    };

    let weekday = |offset| view! { <span aria-hidden="true">{date(Day(A_MONDAY + offset), DateStyle::Weekday)}</span> };
    let day_button = move |day: Day| {
        let Dailies { tiles, is_puzzle_solved, .. } = dailies(day);
        let is_to_come = day > today;
        let name = t!(
            calendar_day,
            date = day.words(),
            played = tiles.is_some(),
            solved = is_puzzle_solved,
        );
        view! {
            <button
                type="button"
                class:played=tiles.is_some()
                class:solved=is_puzzle_solved
                class:in-streak=tiles.is_some_and(|result| result.on_the_day)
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
            <p class="intro">
                {move || t!(calendar_streak, days = days::streak(&results.read(), today))}
            </p>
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
                        disabled=Signal::derive(move || month.read().contains(&today.0))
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
                    {move || view! { <DailyTasks dailies=dailies(chosen.get()) /> }}
                </div>
            </section>
        </div>
    }
}

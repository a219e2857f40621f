//! 2048's part of the records, for each size, with assisted games apart.

use super::habits::Habits;
use crate::ui::chart::chart;
use crate::ui::controls::{Figures, Link, Look};
use crate::ui::store::use_query;
use fourfold_core::game::Game;
use fourfold_core::route::{GamePage, Route};
use fourfold_play::screen::duration;
use fourfold_study::chart::Plot;
use fourfold_text::{number, t};
use fourfold_twenty48::bests::Class;
use fourfold_twenty48::coach::habits::RecentGames;
use fourfold_twenty48::details::FIRST_BIG_TILE;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::picture;
use fourfold_twenty48::setup::size_name;
use fourfold_twenty48::sprint_words::stopwatch;
use fourfold_twenty48::statistics::{self, Statistics, Trend};
use fourfold_twenty48_rules::{Size, tile_value};
use leptos::prelude::*;

pub fn records() -> AnyView {
    let classes = use_query(|| (), |transaction, ()| statistics::by_class(transaction));
    let section = |(class, statistics)| view! { <ClassRecords class statistics /> };
    let standard = Class { is_assisted: false, size: Size::STANDARD };
    let first = move || {
        let found = classes.get()?.into_iter().find(|(class, _)| *class == standard);
        Some(section(found.unwrap_or((standard, Statistics::default()))))
    };
    let others = move || {
        let others = classes.get()?.into_iter().filter(|(class, _)| *class != standard);
        Some(others.map(section).collect_view())
    };
    let recent = use_query(|| (), |transaction, ()| RecentGames::read(transaction));
    // Storing a game's counts is a commit too, and must not start the counting again.
    let games = Memo::new(move |_| {
        let revisions = |recent: &RecentGames| -> Vec<_> {
            recent.games.iter().map(|(game, _)| game.state.revision).collect()
        };
        recent.read().as_ref().map(revisions)
    });
    let habits = move || {
        games.read().as_ref()?;
        recent.get_untracked().map(|recent| view! { <Habits recent /> })
    };
    (first, habits, others).into_any()
}

#[component]
fn ClassRecords(class: Class, statistics: Statistics) -> impl IntoView {
    let Class { is_assisted: assisted, size } = class;
    let (best_score, top_tile) = (statistics.bests.score, tile_value(statistics.bests.tile));
    // Sprints, and the start of a game that had help later, set bests without counting as played.
    let mut figures = Vec::new();
    if statistics.played > 0 {
        figures.push((t!(records_played), number(statistics.played)));
        figures.push((t!(records_won), number(statistics.won)));
    }
    figures.push((t!(records_best_score), number(best_score)));
    figures.push((t!(records_highest_tile), top_tile.to_string()));
    figures.extend(statistics.average().map(|average| (t!(records_average), number(average))));
    let play = Route::Game(Twenty48::SLUG, GamePage::Play);
    let is_empty = statistics.finished() == 0 && statistics.sprints.is_empty();
    let invitation = (is_empty && size == Size::STANDARD && !assisted).then(|| {
        view! {
            <p>{t!(records_no_tiles_yet)}</p>
            <Link label=t!(records_play_2048) to=play look=Look::Quiet />
        }
    });
    let quickest =
        (FIRST_BIG_TILE..).zip(&statistics.bests.times).map(|(tile, &time)| (tile, duration(time)));
    let sprints = statistics.sprints.iter().map(|&(tile, time)| (tile, stopwatch(time)));
    let has_figures = statistics.played > 0 || best_score > 0;
    view! {
        <section class="record">
            <h2>{t!(records_2048, size = size_name(size), assisted = assisted)}</h2>
            {has_figures.then(|| view! { <Figures figures /> })}
            {invitation}
            <Reached reached=statistics.reached() games=statistics.finished() />
            {scores(&statistics)}
            <BestTimes heading=t!(records_best_times) times=quickest.collect() />
            <BestTimes heading=t!(records_sprints) times=sprints.collect() />
        </section>
    }
}

/// The share of finished games that reached each of the highest tiles.
#[component]
fn Reached(reached: Vec<(u8, u64)>, games: u64) -> impl IntoView {
    let row = |(tile, count): (u8, u64)| {
        let percent = (count * 100 + games / 2) / games;
        view! {
            <li>
                <Tile exponent=tile />
                <span class="shares" aria-hidden="true">
                    <i class="won" style:width=format!("{percent}%")></i>
                </span>
                <span>{t!(records_share, percent = percent)}</span>
            </li>
        }
    };
    (games > 0).then(|| {
        view! {
            <h3>{t!(records_reached, games = games)}</h3>
            <ul class="reached">{reached.into_iter().map(row).collect_view()}</ul>
        }
    })
}

#[component]
fn Tile(exponent: u8) -> impl IntoView {
    let value = tile_value(exponent).to_string();
    view! {
        <span
            class="one-tile"
            role="img"
            aria-label=value
            inner_html=picture::html(1, &[exponent])
        ></span>
    }
}

fn scores(statistics: &Statistics) -> Option<AnyView> {
    let latest = Some(&statistics.latest).filter(|scores| scores.len() > 1)?;
    let scores: Vec<f32> = latest.iter().map(|&score| score as f32).collect();
    let plot = Plot::series(
        t!(records_chart, games = scores.len()),
        t!(records_chart_game),
        &scores,
        Some(0.0),
    );
    let trend = statistics.trend().map(|Trend { games, latest, before }| {
        view! {
            <p>
                {t!(
                    records_trend, games = games, latest = latest, before = before, way = way(latest, before)
                )}
            </p>
        }
    });
    Some(
        view! {
            <h3>{t!(records_trend_heading)}</h3>
            {trend}
            {chart(&plot, Vec::new())}
        }
        .into_any(),
    )
}

/// The direction of a trend, as the catalogue names it. A change of up to 5% counts as level.
fn way(latest: u64, before: u64) -> &'static str {
    match (latest.abs_diff(before) > before / 20, latest > before) {
        (false, _) => "level",
        (true, true) => "up",
        (true, false) => "down",
    }
}

/// A time under each tile, which is given by its exponent.
#[component]
fn BestTimes(heading: String, times: Vec<(u8, String)>) -> impl IntoView {
    let time = |(exponent, time): (u8, String)| {
        view! {
            <li>
                <Tile exponent />
                <span>{time}</span>
            </li>
        }
    };
    (!times.is_empty()).then(|| {
        view! {
            <h3>{heading}</h3>
            <ul class="best-times">{times.into_iter().map(time).collect_view()}</ul>
        }
    })
}

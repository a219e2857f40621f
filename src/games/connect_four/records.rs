//! Connect Four's part of the records: the ladder of levels, and games with people.

use crate::ui::controls::{Figures, Link, Look};
use crate::ui::store::use_query;
use fourfold_connect_four::faces::{Mood, face};
use fourfold_connect_four::game::{ConnectFour, Setup};
use fourfold_connect_four::statistics::{self, OpponentStats, Statistics};
use fourfold_connect_four::words::{character_name, level_name, size_name};
use fourfold_connect_four_rules::Size;
use fourfold_connect_four_rules::messages::Level;
use fourfold_core::ending::Tally;
use fourfold_core::game::Game;
use fourfold_core::route::{GamePage, Route};
use fourfold_text::{number, t};
use leptos::prelude::*;

pub fn records() -> AnyView {
    let sizes = use_query(|| (), |it, ()| statistics::by_size(&it.figures(ConnectFour::SLUG)));
    let sections = move || {
        let mut sizes = sizes.get()?;
        let standard = (Size::STANDARD, sizes.remove(&Size::STANDARD).unwrap_or_default());
        let section = |(size, statistics)| view! { <SizeRecords size statistics /> };
        Some([standard].into_iter().chain(sizes).map(section).collect_view())
    };
    sections.into_any()
}

#[component]
fn SizeRecords(size: Size, statistics: Statistics) -> impl IntoView {
    let Statistics { ladder, here, friends } = statistics;
    let has_ladder = size == Size::STANDARD || ladder.iter().any(|results| results.played() > 0);
    let next = statistics.next_level();
    let rung = |level: Level| {
        view! { <Rung size level results=ladder[level as usize] is_next=next == Some(level) /> }
    };
    let ladder = has_ladder.then(|| {
        view! {
            <h3>{t!(records_ladder)}</h3>
            <ol class="ladder" reversed>
                {Level::ALL.into_iter().rev().map(rung).collect_view()}
            </ol>
        }
    });
    let with_people = |title: String, results: OpponentStats, won: String, lost: String| {
        let mut figures = vec![
            (t!(records_played), number(results.played())),
            (won, number(results.tally.won)),
            (lost, number(results.tally.lost)),
        ];
        let quickest = |moves| (t!(records_quickest_win), t!(records_moves, moves = moves));
        figures.extend(results.quickest_win.map(quickest));
        (results.played() > 0).then(|| {
            view! {
                <h3>{title}</h3>
                <Figures figures />
            }
        })
    };
    view! {
        <section class="record">
            <h2>{t!(records_connect_four, size = size_name(size))}</h2>
            {ladder}
            {with_people(
                t!(records_two_players),
                here,
                t!(records_red_won),
                t!(records_yellow_won),
            )}
            {with_people(t!(records_friends), friends, t!(records_won), t!(records_lost))}
        </section>
    }
}

/// One level of the ladder, with the player's results against it and a link to play it.
#[component]
fn Rung(size: Size, level: Level, results: OpponentStats, is_next: bool) -> impl IntoView {
    let Tally { won, drawn, lost } = results.tally;
    let (note, helped) = match (results.played(), results.helped_wins) {
        (0, _) => (t!(records_not_played), None),
        (_, helped) => (
            t!(records_tally, won = won, drawn = drawn, lost = lost),
            (helped > 0).then(|| t!(records_helped_wins, wins = helped)),
        ),
    };
    let board = ConnectFour::write_link(&Setup { size, ..Setup::default() }, &[]);
    let to = Route::Game(ConnectFour::SLUG, GamePage::Play)
        .with(format!("{board}&vs={level}&computer=yellow"));
    let share = |class: &'static str, count: u32| view! { <i class=class style:flex-grow=count.to_string()></i> };
    view! {
        <li class:beaten=results.is_beaten()>
            <span class="glyph" inner_html=face(level, Mood::Calm)></span>
            <div class="about">
                <b>{character_name(level)}</b>
                " "
                <span>{level_name(level)}</span>
                {results
                    .is_beaten()
                    .then(|| view! { <span class="tag won">{t!(records_beaten)}</span> })}
                <span class="shares" aria-hidden="true">
                    {share("won", won)}
                    {share("drawn", drawn)}
                    {share("lost", lost)}
                </span>
                <small>{note}</small>
                {helped.map(|helped| view! { <small>{helped}</small> })}
            </div>
            <Link
                label=t!(records_play)
                to
                look=if is_next { Look::Primary } else { Look::Quiet }
            />
        </li>
    }
}

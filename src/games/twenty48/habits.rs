//! The records' card of habits. Games that have not been counted yet go to the engine one by one.

use crate::ui::controls::{Link, Look};
use crate::ui::engine::{EngineState, use_engine};
use crate::ui::store::use_store;
use fourfold_core::route::Route;
use fourfold_saves::saved_game::SavedGame;
use fourfold_study::game::StudyGame;
use fourfold_text::t;
use fourfold_twenty48::coach::habits::{self, CountedHabits, HabitFrequency, RecentGames};
use fourfold_twenty48::coach::to_engine_steps;
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48_rules::habit::HabitCounts;
use fourfold_twenty48_rules::messages::{Messages, Reply, Request};
use leptos::prelude::*;

/// The request that counts a game's habits, or `None` if the game cannot be read whole.
fn request(game: &SavedGame<Twenty48>) -> Option<Request> {
    let draft = game.draft().ok()?;
    let (start, steps) = to_engine_steps(&draft.setup, draft.moves.get(..game.cursor)?);
    Some(Request::Habits { start, steps })
}

/// The card of the player's habits.
#[component]
pub fn Habits(recent: RecentGames) -> impl IntoView {
    let (store, is_past_lessons) = (use_store(), recent.is_past_lessons);
    let (mut known, mut waiting) = (Vec::new(), Vec::new());
    store.without_notifying(|store| {
        recent.outdated.iter().for_each(|name| store.delete::<CountedHabits>(name));
    });
    for (place, (game, counts)) in recent.games.into_iter().enumerate() {
        if counts.is_none() {
            waiting.extend(request(&game).map(|request| (place, game, request)));
        }
        known.push(counts);
    }
    let (known, waiting) = (RwSignal::new(known), RwSignal::new(waiting));
    // A reply answers all games with the same moves, since an unchanged request is not sent again.
    let on_reply = Callback::new(move |reply| {
        let Reply::Habits(counts) = reply else { return };
        let Some((.., asked)) = waiting.read().last().cloned() else { return };
        for (place, game, _) in waiting.write().extract_if(.., |(.., request)| *request == asked) {
            store.without_notifying(|store| habits::store_counts(store, &game, &counts));
            known.write()[place] = Some(counts.clone());
        }
    });
    let wanted = Memo::new(move |_| waiting.read().last().map(|(.., request)| request.clone()));
    let engine = use_engine::<Messages>(wanted, on_reply);
    let stored_counts = move || known.get().into_iter().flatten().collect::<Vec<_>>();
    view! {
        <section class="record habits">
            <h2>{t!(habits_heading)}</h2>
            <EngineState engine>
                <Show
                    when=move || waiting.read().is_empty()
                    fallback=|| view! { <p>{t!(habits_counting)}</p> }
                >
                    <HabitList games=stored_counts() is_past_lessons />
                </Show>
            </EngineState>
        </section>
    }
}

#[component]
fn HabitList(games: Vec<HabitCounts>, is_past_lessons: bool) -> impl IntoView {
    let found = habits::frequencies(&games);
    let lead = match (games.len(), found.first()) {
        (0, _) => t!(habits_no_games),
        (count, None) => t!(habits_none_found, games = count),
        (count, Some(first)) => t!(habits_found, games = count, trends = first.trend.is_some()),
    };
    let lesson = found.first().map(|first| {
        let idea = first.habit.idea();
        let to = Route::Learn.with(format!("lesson={}", <&str>::from(idea)));
        let label = t!(habits_lesson, lesson = Twenty48::idea_name(idea));
        let link = (!is_past_lessons).then(|| view! { <Link label to look=Look::Quiet /> });
        view! {
            <p>{t!(card_habit_advice, habit = <&str>::from(first.habit))}</p>
            {link}
        }
    });
    let row = |HabitFrequency { habit, every, trend }| {
        let trend = trend.map(<&str>::from).map(|trend| {
            view! {
                <span class="trend" data-trend=trend>
                    {t!(habit_trend, trend = trend)}
                </span>
            }
        });
        view! {
            <li>
                <b>{t!(habit_name, habit = <&str>::from(habit))}</b>
                " "
                <span class="how-often">{t!(habit_frequency, moves = every)}</span>
                " "
                {trend}
            </li>
        }
    };
    let list =
        (!found.is_empty()).then(|| view! { <ul>{found.into_iter().map(row).collect_view()}</ul> });
    view! {
        <p>{lead}</p>
        {list}
        {lesson}
    }
}

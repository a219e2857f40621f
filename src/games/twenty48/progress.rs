//! A game's progress: the clock, and a ladder of the big tiles reached and still to come.

use super::controller::Controller;
use crate::ui::reactive::dynamic;
use crate::ui::stage::DynamicText;
use fourfold_text::t;
use fourfold_twenty48::actions::top_tile;
use fourfold_twenty48::bests::milestones;
use fourfold_twenty48::picture;
use fourfold_twenty48::words::duration;
use fourfold_twenty48_rules::tile_value;
use gloo_timers::callback::Interval;
use leptos::prelude::*;

const TICK_MS: u32 = 500;
/// How many tiles the ladder shows.
const RUNGS: u8 = 5;

#[component]
pub fn Clock(game: Controller) -> impl IntoView {
    let tick = Trigger::new();
    StoredValue::new_local(Interval::new(TICK_MS, move || tick.notify()));
    let time = Memo::new(move |_| {
        tick.track();
        game.time().map(duration).unwrap_or_default()
    });
    let moves = move || t!(moves_made, moves = game.play.game(|game| game.history.cursor()));
    view! {
        <p class="clock" role="timer" aria-label=t!(clock)>
            <DynamicText class="time" text=time />
            <DynamicText text=Signal::derive(moves) />
        </p>
    }
}

/// One tile of the ladder.
#[derive(Clone, PartialEq)]
struct Rung {
    exponent: u8,
    is_reached: bool,
    /// In milliseconds, if the clock is on: this game's time to it, and the player's best.
    times: [Option<u64>; 2],
}

fn rungs(game: Controller) -> Vec<Rung> {
    game.play.game(|played| {
        let is_timed = game.shows_clock.is_on();
        let (top, milestones) = (top_tile(played), milestones(played, &game.bests.read()));
        let last = (played.setup.size.goal().ilog2() as u8).max(top + 1);
        let rung = |exponent| {
            let timed = milestones.iter().find(|it| is_timed && it.tile == tile_value(exponent));
            let times = timed.map_or([None; 2], |it| [it.time, it.best]);
            Rung { exponent, is_reached: exponent <= top, times }
        };
        (last + 1 - RUNGS..=last).map(rung).collect()
    })
}

#[component]
pub fn Milestones(game: Controller) -> impl IntoView {
    let rungs = Memo::new(move |_| rungs(game));
    let rung = |Rung { exponent, is_reached, times: [time, best] }| {
        let best = best
            .filter(|&best| Some(best) != time)
            .map(|best| t!(best_time, time = duration(best)));
        view! {
            <div class:reached=is_reached>
                <span inner_html=picture::tile(exponent)></span>
                <b>{time.map(duration)}</b>
                <small>{best}</small>
            </div>
        }
    };
    view! {
        <div class="log" aria-hidden="true">
            <div class="milestones tiles">
                {dynamic(move || rungs.get().into_iter().map(rung).collect_view())}
            </div>
        </div>
    }
}

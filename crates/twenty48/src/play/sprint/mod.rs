//! The play page in a sprint: its controls, and its running clock.

mod screen;
mod splits;

pub use screen::{options, screen};

use super::update::{self, pause_and_act};
use crate::actions::{Action, is_clock_running};
use crate::details::FIRST_BIG_TILE;
use crate::game::Twenty48;
use crate::setup::size_name;
use crate::sprint;
use crate::sprint_words::{Gap, stopwatch};
use fourfold_core::history::Transition;
use fourfold_play::controller::Effect;
use fourfold_play::page::{Page, Update};
use fourfold_text::t;
use fourfold_twenty48_rules::{Size, tile_value};
use std::ops::RangeInclusive;

/// The setting that holds the exponent of the tile that the player chose last.
const CHOSEN_TILE: &str = "sprint-tile";
/// The exponent of 512, which takes a minute or two.
const USUAL_TILE: u8 = 9;
/// The most tiles that fit in a row of options.
const OFFERED_TILES: u8 = 6;
/// How often the running clock is redrawn. It is no multiple of ten, so every digit turns.
const TICK_MS: u64 = 43;

/// What a sprint's own controls do. A restart is the page's `NewGame`.
#[derive(Clone, Copy, PartialEq)]
pub enum Control {
    Begin,
    /// Starts a sprint to the tile with this exponent.
    Tile(u8),
    Resize(Size),
    Share,
    Leave,
}

/// The exponents of the tiles to offer, which is none on the very smallest boards.
fn offered_tiles(size: Size) -> RangeInclusive<u8> {
    let highest = (size.goal() * 4).min(size.largest_tile() / 2).ilog2() as u8;
    FIRST_BIG_TILE.max(highest.saturating_sub(OFFERED_TILES - 1))..=highest
}

pub fn obey(page: &mut Update<Twenty48>, control: Control) {
    let (size, sprint) = (page.game().setup.size, page.game().details.sprint);
    let (size, tile) = match (control, sprint) {
        (Control::Begin, _) => {
            let chosen = page.settings.text(CHOSEN_TILE).and_then(|text| text.parse().ok());
            let size = if offered_tiles(size).is_empty() { Size::STANDARD } else { size };
            (size, chosen.unwrap_or(USUAL_TILE))
        }
        (Control::Tile(tile), Some(sprint)) if tile != sprint.tile => {
            page.set(CHOSEN_TILE, &tile.to_string());
            (size, tile)
        }
        (Control::Resize(picked), Some(sprint)) if picked != size => (picked, sprint.tile),
        (Control::Share, Some(sprint)) => return share(page, size, tile_value(sprint.tile)),
        (Control::Leave, _) => return pause_and_act(page, Action::NewGame(None)),
        _ => return,
    };
    let offered = offered_tiles(size);
    update::start_sprint(page, size, tile.min(*offered.end()).max(*offered.start()));
}

/// Sends the time, with a link to the same sprint on fresh tiles.
fn share(page: &mut Update<Twenty48>, size: Size, tile: u64) {
    let Some(time) = earned_time(page) else { return };
    let message =
        t!(message_sprint, tile = tile.to_string(), size = size_name(size), time = stopwatch(time));
    page.emit(Effect::Share { message, address: sprint::address(size, tile) });
}

/// The run's time, if it has made its tile without help.
fn earned_time(page: &Page<Twenty48>) -> Option<u64> {
    let details = &page.game().details;
    sprint::final_time(details).filter(|_| !details.assisted)
}

/// The best time of the other runs.
fn time_to_beat(page: &Page<Twenty48>) -> Option<u64> {
    let game = page.game();
    sprint::best_time(page.session.other_games(), game.setup.size, game.details.sprint?.tile)
}

fn is_new_best(page: &Page<Twenty48>) -> bool {
    let beats = |time, best| Gap::between(time, best).order.is_lt();
    earned_time(page).is_some_and(|time| time_to_beat(page).is_none_or(|best| beats(time, best)))
}

/// What the clock reads, which is the time that a move would have now.
fn clock(page: &Page<Twenty48>) -> u64 {
    let details = &page.game().details;
    let (time, began) = (details.time.unwrap_or(0), details.sprint.and_then(|it| it.began));
    match began.filter(|_| is_clock_running(page.game())) {
        Some(began) => {
            time.saturating_add(update::elapsed(page)).max(page.now.at.now.saturating_sub(began))
        }
        None => time,
    }
}

/// When to redraw the clock, while it runs in view.
pub fn next_tick(page: &Page<Twenty48>) -> Option<u64> {
    let game = page.game();
    let is_ticking = game.details.sprint.is_some() && is_clock_running(game) && page.now.is_visible;
    is_ticking.then(|| (page.now.ticks / TICK_MS + 1) * TICK_MS)
}

/// Celebrates a new best, and marks a run that has got stuck. Nothing else interrupts a sprint.
pub fn mark_ending(page: &mut Update<Twenty48>) {
    let has_just_ended =
        page.game().is_over() && matches!(page.shown.transition, Transition::Forward { .. });
    let is_stuck = sprint::final_time(&page.game().details).is_none();
    if has_just_ended && (is_stuck || is_new_best(page)) {
        page.mark_ending(!is_stuck);
    }
}

//! The clock, for a player who has switched it on.

use super::{CLOCK, update};
use crate::achievements::timed_tile;
use crate::actions::top_tile;
use crate::bests::{Bests, milestones};
use crate::details::FIRST_BIG_TILE;
use crate::game::Twenty48;
use crate::{picture, words};
use fourfold_core::history::Transition;
use fourfold_play::item::{Item, Layout};
use fourfold_play::page::Page;
use fourfold_play::screen::duration;
use fourfold_text::{escape_html, t};

/// How many of the big tiles' times are shown.
const TIMED_TILES: usize = 4;

/// When the clock next changes, if it is on show and running.
pub fn next_second(page: &Page<Twenty48>) -> Option<u64> {
    let is_ticking = page.settings.is_on(CLOCK) && update::is_timing(page);
    let time = update::playing_time(page).filter(|_| is_ticking)?;
    Some(page.now.ticks + 1000 - time % 1000)
}

/// Says how long a big tile took, as it is made.
pub fn tell_time(page: &mut Page<Twenty48>) {
    let bests = Bests::to_beat(page.game(), page.session.other_games());
    if let Transition::Forward { from, .. } = &page.shown.transition
        && page.settings.is_on(CLOCK)
        && let Some(milestone) = timed_tile(page.game(), &bests, from)
    {
        update::cheer(page, words::timed_tile(milestone));
    }
}

/// The clock, and the time to each of the latest big tiles beside the player's best.
pub fn times(page: &Page<Twenty48>, bests: &Bests) -> Item {
    let (game, mut tiles) = (page.game(), String::new());
    let milestones = milestones(game, bests);
    for (exponent, it) in
        (FIRST_BIG_TILE..).zip(&milestones).skip(milestones.len().saturating_sub(TIMED_TILES))
    {
        let best = it.best.filter(|&best| Some(best) != it.time);
        tiles += &format!(
            r#"<div class="{}">{}<b>{}</b><small>{}</small></div>"#,
            if exponent <= top_tile(game) { "reached" } else { "" },
            picture::tile(exponent),
            it.time.map(duration).unwrap_or_default(),
            best.map(|best| escape_html(&t!(best_time, time = duration(best)))).unwrap_or_default(),
        );
    }
    let time = update::playing_time(page).map(duration).unwrap_or_default();
    let clock = Item::Clock(time, t!(moves_made, moves = game.history.cursor()));
    let tiles = Item::Picture(format!(r#"<div class="milestones tiles">{tiles}</div>"#));
    Item::group(Layout::Line, vec![tiles, clock])
}

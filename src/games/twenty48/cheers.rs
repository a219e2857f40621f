//! Marks a win, a new best, a first tile of its size and the end, as they happen.

use super::controller::Controller;
use crate::ui::ending::Fanfare;
use crate::ui::reactive::effect;
use crate::ui::timer::Timer;
use fourfold_core::history::Transition;
use fourfold_twenty48::achievements::{Achievement, achievement};
use fourfold_twenty48::words;
use leptos::prelude::*;

/// How long an achievement's text stays. Play goes on meanwhile, so it outlasts the confetti.
const CHEER_MS: u32 = 6000;

/// Celebrates each achievement, and returns the latest one's text while it should be shown.
pub fn use_cheers(game: Controller, fanfare: Fanfare) -> Signal<Option<String>> {
    let (cheer, timer) = (RwSignal::new(None), Timer::new());
    effect(move || {
        let shown = game.play.shown.read();
        let Transition::Forward { from, .. } = &shown.transition else { return cheer.set(None) };
        let (is_engines, is_timed) =
            untrack(|| (game.is_autoplaying.get(), game.shows_clock.is_on()));
        let achievement =
            untrack(|| game.play.game(|it| achievement(it, &game.bests.read(), from)));
        match achievement.filter(|_| !is_engines) {
            Some(Achievement::BigTile(_)) if !is_timed => {}
            Some(achievement) => {
                if !matches!(achievement, Achievement::BigTile(_)) {
                    fanfare.celebrate();
                }
                cheer.set(Some(words::achievement(achievement)));
                timer.after(CHEER_MS, move || cheer.set(None));
            }
            None if shown.position.board.is_stuck() => fanfare.commiserate(),
            None => {}
        }
    });
    cheer.into()
}

//! Turns the player's input and the engine's advice into actions.

use super::autoplay::Autoplay;
use super::{Own, extras};
use crate::achievements::achievement;
use crate::actions::{Action, is_clock_running};
use crate::bests::Bests;
use crate::game::Twenty48;
use crate::words;
use fourfold_core::game::{Game, MAX_MOVES};
use fourfold_core::history::Transition;
use fourfold_core::input_error::InputError;
use fourfold_core::route::{GamePage, Route};
use fourfold_core::standings;
use fourfold_play::Event;
use fourfold_play::controller::Effect;
use fourfold_play::page::{ForTurn, Page, Update};
use fourfold_twenty48_rules::Size;
use fourfold_twenty48_rules::messages::PlayReply;

/// How long an achievement's text stays. Play goes on meanwhile, so it outlasts the confetti.
const CHEER_MS: u64 = 6000;

pub fn update(page: &mut Update<Twenty48>, event: Event<Twenty48>) {
    match event {
        Event::Move(direction) => {
            page.state.autoplay.pause();
            if is_sprint(page) {
                page.now = page.now.before_delay();
            }
            if act_timed(page, |elapsed| Action::Slide { direction, elapsed }) {
                extras::forget_commands(page);
            }
        }
        Event::NewGame => match page.game().details.sprint {
            Some(sprint) => start_sprint(page, page.game().setup.size, sprint.tile),
            None => pause_and_act(page, Action::NewGame(None)),
        },
        Event::WentBack => _ = page.act(Action::ResumeSprint),
        Event::Undo => pause_and_act(page, Action::Undo),
        Event::Redo => pause_and_act(page, Action::Redo),
        Event::Hint if page.state.hint.get(page.turn).is_none() && !page.game().is_over() => {
            page.state.autoplay.pause();
            page.state.hint = ForTurn::new(page.turn, None);
            extras::fetch(page);
        }
        Event::Command(command) => obey(page, command),
        Event::Key => page.state.autoplay.pause(),
        Event::Reply(PlayReply::Hint(hint)) => {
            page.state.hint = ForTurn::new(page.turn, Some(hint));
            extras::fetch(page);
            page.act(Action::UseHint);
        }
        Event::Reply(PlayReply::Advice(_)) => extras::tell(page, event),
        Event::Time => {
            let now = page.now.ticks;
            page.state.cheer.take_if(|cheer| cheer.1 <= now);
            extras::tell(page, event);
        }
        Event::NewPosition => notice_position(page),
        // The home page asks for a new game so. One that is under way, as in another tab, goes on.
        Event::Entered(params) if params.has("again") => {
            if page.game().is_over() {
                page.act(Action::NewGame(None));
            }
            page.clear_link();
        }
        Event::Linked(ref params) if params.has(standings::PAIR) || params.has("beat") => {
            extras::pass_on(page, event)
        }
        Event::Typed(..) => extras::pass_on(page, event),
        // A share sheet opens only just after a press, so "Share result" has no time to wait.
        Event::SheetOpened => page.emit(Effect::FetchExtras { is_needed: false }),
        Event::Written => page.state.is_saving_link = false,
        Event::Extras(code) => extras::arrive(page, code),
        Event::Interrupted => commit_elapsed_time(page),
        _ => {}
    }
    extras::fetch_if_needed(page);
}

fn obey(page: &mut Update<Twenty48>, command: Own) {
    let size = page.game().setup.size;
    match command {
        Own::Resize(picked) if picked != size => pause_and_act(page, Action::NewGame(Some(picked))),
        Own::Resize(_) | Own::Name => {}
        Own::KeepGoing => _ = page.act(Action::KeepGoing),
        Own::SameTilesAgain | Own::ShareResult | Own::Autoplay(_) | Own::Sprint(_) => {
            extras::pass_on(page, Event::Command(command))
        }
        Own::Race | Own::Invite => {
            let step = if command == Own::Race { "terms" } else { "new" };
            let link = format!("{step}&size={size}");
            page.emit(Effect::Go(Route::Game(Twenty48::SLUG, GamePage::Live).with(link)));
        }
    }
}

/// Whether the playing time is going up.
pub fn is_timing(page: &Page<Twenty48>) -> bool {
    is_clock_running(page.game()) && page.state.timed_since.is_some()
}

/// The milliseconds since the last timed action.
pub fn elapsed(page: &Page<Twenty48>) -> u64 {
    page.state.timed_since.map_or(0, |since| page.now.ticks.saturating_sub(since))
}

/// Milliseconds of play, or `None` for an untimed game.
pub fn playing_time(page: &Page<Twenty48>) -> Option<u64> {
    let running = if is_timing(page) { elapsed(page) } else { 0 };
    let unbegun = page.game().history.moves().is_empty().then_some(0);
    page.game().details.time.map(|time| time.saturating_add(running)).or(unbegun)
}

fn is_sprint(page: &Page<Twenty48>) -> bool {
    page.game().details.sprint.is_some()
}

/// Only a sprint's clock runs on while the page is hidden.
fn restart_timing(page: &mut Page<Twenty48>) {
    page.state.timed_since = (page.now.is_visible || is_sprint(page)).then_some(page.now.ticks);
}

/// Applies an action that carries the time since the last timed action. False if it did nothing.
pub fn act_timed(page: &mut Update<Twenty48>, action: impl FnOnce(u64) -> Action) -> bool {
    let has_acted = page.act(action(elapsed(page)));
    if has_acted {
        restart_timing(page);
    } else if page.game().history.cursor() == MAX_MOVES {
        page.emit(Effect::Alert(Some(format!("{}.", InputError::TooManyMoves))));
    }
    has_acted
}

fn commit_elapsed_time(page: &mut Update<Twenty48>) {
    if is_sprint(page) {
        return;
    }
    if is_timing(page) {
        page.act(Action::Wait { elapsed: elapsed(page) });
    }
    restart_timing(page);
}

pub fn pause_and_act(page: &mut Update<Twenty48>, action: Action) {
    page.state.autoplay.pause();
    commit_elapsed_time(page);
    page.act(action);
}

/// Starts a sprint to the tile with this exponent, and gives up any that is under way.
pub fn start_sprint(page: &mut Update<Twenty48>, size: Size, tile: u8) {
    pause_and_act(page, Action::GiveUpSprint);
    page.act(Action::Sprint(size, tile));
}

/// Marks a win, a new best, a first tile of its size and the end, as they happen.
fn notice_position(page: &mut Update<Twenty48>) {
    let id = page.game().id;
    if page.state.game.replace(id) != Some(id) {
        (page.state.autoplay, page.state.is_naming) = (Autoplay::default(), false);
        restart_timing(page);
    }
    if is_sprint(page) {
        // A move in another tab has counted the time until now.
        restart_timing(page);
        return extras::tell(page, Event::NewPosition);
    }
    let is_engines = page.state.autoplay.is_running();
    if page.game().is_over() {
        page.state.autoplay.pause();
    }
    let Transition::Forward { from, .. } = &page.shown.transition else {
        page.state.cheer = None;
        return;
    };
    let bests = Bests::to_beat(page.game(), page.session.other_games());
    match achievement(page.game(), &bests, from).filter(|_| !is_engines) {
        Some(achievement) => {
            page.mark_ending(true);
            cheer(page, words::achievement(achievement));
        }
        None if page.game().is_over() => page.mark_ending(false),
        None if !is_engines => extras::tell(page, Event::NewPosition),
        None => {}
    }
}

pub fn cheer(page: &mut Page<Twenty48>, words: String) {
    page.state.cheer = Some((words, page.now.ticks + CHEER_MS));
}

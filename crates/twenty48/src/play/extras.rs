//! The code that a plain game never needs: standings, the clock, autoplay, sprints and the words of a hint.
//! It is fetched for a game that has any of them, and what needs it waits until it has come.

use super::{CLOCK, Own, autoplay, clock, hint, sprint, table};
use crate::bests::Bests;
use crate::game::Twenty48;
use fourfold_play::Event;
use fourfold_play::controller::Effect;
use fourfold_play::item::Item;
use fourfold_play::page::{Page, Update};
use fourfold_play::screen::Screen;
use fourfold_twenty48_rules::hint::Hint;
use fourfold_twenty48_rules::messages::{PlayReply, Request};
use std::any::Any;

/// The functions that are fetched.
pub struct Code {
    update: fn(&mut Update<Twenty48>, Event<Twenty48>),
    company: fn(&Page<Twenty48>) -> Company,
    pub wake_at: fn(&Page<Twenty48>) -> Option<u64>,
    pub request: fn(&Page<Twenty48>) -> Option<Request>,
    pub autoplay: fn(&Page<Twenty48>) -> autoplay::Shown,
    pub sprint_screen: fn(&Page<Twenty48>) -> Screen,
    pub sprint_options: fn(&Page<Twenty48>) -> Vec<Item>,
    pub clock: fn(&Page<Twenty48>, &Bests) -> Item,
    pub hint_dock: fn(&Hint) -> Vec<Item>,
    pub hint_announcement: fn(&Hint) -> String,
}

pub static CODE: Code = Code {
    update,
    wake_at,
    request: autoplay::request,
    autoplay: autoplay::shown,
    company: table::company,
    sprint_screen: sprint::screen,
    sprint_options: sprint::options,
    clock: clock::times,
    hint_dock: hint::dock,
    hint_announcement: hint::announcement,
};

fn update(page: &mut Update<Twenty48>, event: Event<Twenty48>) {
    match event {
        Event::Command(Own::Autoplay(control)) => autoplay::obey(page, control),
        Event::Reply(PlayReply::Advice(advice)) => autoplay::hear(page, advice.best()),
        Event::Time => autoplay::move_if_due(page),
        Event::Command(Own::Sprint(control)) => sprint::obey(page, control),
        Event::NewPosition if page.game().details.sprint.is_some() => sprint::mark_ending(page),
        Event::NewPosition => clock::tell_time(page),
        _ => table::update(page, event),
    }
}

fn wake_at(page: &Page<Twenty48>) -> Option<u64> {
    [clock::next_second(page), sprint::next_tick(page), autoplay::next_move_at(page)]
        .into_iter()
        .flatten()
        .min()
}

/// What the page shows of the other people who have played its tiles.
#[derive(Default)]
pub struct Company {
    pub standings: Vec<Item>,
    /// The best score of anyone else.
    pub target: Option<u64>,
    /// Who is ahead, just after a link has brought scores.
    pub lead: Option<String>,
    /// A finished game's place in words, and whether it is the first.
    pub verdict: Option<(String, bool)>,
    /// The field for the player's name, if they have never given one.
    pub name_field: Option<Item>,
}

/// The code once it has come, and the events that wait for it.
#[derive(Default)]
pub struct Extras {
    pub code: Option<&'static Code>,
    is_asked_for: bool,
    waiting: Vec<Event<Twenty48>>,
}

/// Passes an event on, as soon as the code is here.
pub fn pass_on(page: &mut Update<Twenty48>, event: Event<Twenty48>) {
    match page.state.extras.code {
        Some(code) => (code.update)(page, event),
        None => {
            page.state.extras.waiting.push(event);
            fetch(page);
        }
    }
}

/// Passes on an event that means nothing unless the code is here.
pub fn tell(page: &mut Update<Twenty48>, event: Event<Twenty48>) {
    if let Some(code) = page.state.extras.code {
        (code.update)(page, event);
    }
}

/// Forgets the presses that still wait, so that none takes over a game that has gone on since.
pub fn forget_commands(page: &mut Update<Twenty48>) {
    page.state.extras.waiting.retain(|event| !matches!(event, Event::Command(_)));
}

pub fn fetch(page: &mut Update<Twenty48>) {
    page.state.extras.is_asked_for = true;
    if page.state.extras.code.is_none() {
        page.emit(Effect::FetchExtras { is_needed: true });
    }
}

pub fn fetch_if_needed(page: &mut Update<Twenty48>) {
    let details = &page.game().details;
    let is_needed = details.daily.is_some()
        || details.to_beat.is_some()
        || details.sprint.is_some()
        || page.lookup.table.is_some()
        || page.settings.is_on(CLOCK);
    if is_needed && !page.state.extras.is_asked_for {
        fetch(page);
    }
}

pub fn arrive(page: &mut Update<Twenty48>, code: &'static dyn Any) {
    page.state.extras.code = code.downcast_ref();
    for event in std::mem::take(&mut page.state.extras.waiting) {
        pass_on(page, event);
    }
}

/// The code, if it is here and the game is a sprint.
pub fn for_sprint(page: &Page<Twenty48>) -> Option<&'static Code> {
    page.game().details.sprint.and(page.state.extras.code)
}

pub fn company(page: &Page<Twenty48>) -> Company {
    let unfetched = || Company { target: page.game().details.target(), ..Company::default() };
    page.state.extras.code.map_or_else(unfetched, |code| (code.company)(page))
}

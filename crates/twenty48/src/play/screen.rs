//! What the page shows while a game goes on.

use super::extras::Company;
use super::{CLOCK, board, ending, extras};
use crate::actions::{can_redo, can_undo};
use crate::bests::Bests;
use crate::game::Twenty48;
use crate::words;
use fourfold_play::board::{Board, Highlights};
use fourfold_play::item::{Item, Layout, Tone};
use fourfold_play::page::Page;
use fourfold_play::screen::{Score, Screen, Tools};
use fourfold_play::way_back::WayBack;
use fourfold_saves::session::Ownership;
use fourfold_text::{sentences, t};

pub fn screen(page: &Page<Twenty48>) -> Screen {
    let (game, asked_hint) = (page.game(), page.state.hint.get(page.turn));
    let hint = asked_hint.and_then(Option::as_ref).zip(page.state.extras.code);
    let bests = Bests::to_beat(game, page.session.other_games());
    let tools = Tools { can_undo: can_undo(game), can_redo: can_redo(game), can_hint: Some(true) };
    let mut company = extras::company(page);
    let autoplay = page.state.extras.code.map(|code| (code.autoplay)(page)).unwrap_or_default();

    let is_busy = asked_hint.is_some() || page.state.autoplay.is_playing();
    let has_ending = game.is_over() || (game.details.announces_win(game.position()) && !is_busy);
    let (dock, toolbar) = match has_ending {
        true => (vec![ending::buttons(page, &mut company)], ending::toolbar(page, tools, &company)),
        false => (
            hint.map_or_else(
                || dock(page, &bests, &company, autoplay.controls),
                |(hint, code)| (code.hint_dock)(hint),
            ),
            tools.toolbar(),
        ),
    };
    let highlights =
        Highlights { suggested: hint.map(|(hint, _)| hint.direction), ..Highlights::default() };
    Screen {
        announcement: hint.map_or_else(
            || autoplay.announcement.unwrap_or_else(|| announcement(page)),
            |(hint, code)| (code.hint_announcement)(hint),
        ),
        status: words::status(game, company.target),
        score: Score::Points {
            points: game.position().score,
            gain: board::gain(&page.shown),
            best: if page.is_visiting() { bests.score } else { bests.score_with(game) },
            best_caption: if game.details.assisted { t!(best_assisted) } else { t!(best) },
        },
        board: Board { is_racing: autoplay.is_too_fast_to_animate, ..page.board(&highlights) },
        ending: has_ending.then(|| ending::ending(page, &bests, &company)),
        dock,
        toolbar,
        standings: company.standings,
        sheet: None,
        heeds_any_key: page.state.autoplay.is_playing(),
        has_restart_key: false,
    }
}

/// A sprint until its own screen has been fetched. It can be played, and has Options as a way out.
pub fn before_sprint_code(page: &Page<Twenty48>) -> Screen {
    let mut toolbar = Tools::default().around(Item::Gap, Item::Gap);
    toolbar[0] = Item::Gap;
    Screen {
        score: Score::Times { caption: String::new(), time: String::new(), best: String::new() },
        board: page.board(&Highlights::default()),
        toolbar,
        has_restart_key: true,
        ..Screen::default()
    }
}

fn announcement(page: &Page<Twenty48>) -> String {
    match &page.state.cheer {
        Some((cheer, _)) => sentences([&words::announcement(&page.shown), cheer]),
        None => words::announcement(&page.shown),
    }
}

fn dock(
    page: &Page<Twenty48>,
    bests: &Bests,
    company: &Company,
    autoplay: Option<Item>,
) -> Vec<Item> {
    let held_up = page.engine.line();
    let way_back = page.way_back().filter(|way| !(way.is_lasting() && can_redo(page.game())));
    let line = || {
        let items: Vec<_> = company
            .lead
            .clone()
            .map(Item::text)
            .or_else(|| help(page, way_back))
            .into_iter()
            .chain(way_back.map(WayBack::button))
            .collect();
        (!items.is_empty()).then(|| Item::group(Layout::Line, items))
    };
    let times = page
        .state
        .extras
        .code
        .filter(|_| page.settings.is_on(CLOCK))
        .map(|code| (code.clock)(page, bests));
    let rows = match (held_up, autoplay) {
        (Some(held_up), autoplay) => [Some(held_up), autoplay],
        (None, autoplay) => [times, autoplay.or_else(line)],
    };
    rows.into_iter().flatten().collect()
}

/// A line of help, where there is something to say.
fn help(page: &Page<Twenty48>, way_back: Option<WayBack>) -> Option<Item> {
    if let Some((cheer, _)) = &page.state.cheer {
        return Some(Item::Text(cheer.clone(), Tone::Cheer));
    }
    let is_unbegun = page.session.ownership() != Ownership::Kept;
    Some(Item::text(match way_back {
        _ if page.state.hint.get(page.turn).is_some() => t!(help_seeking_move),
        Some(WayBack::Result) => t!(help_restore_result),
        _ if !is_unbegun => return None,
        _ if page.game().details.daily.is_some() => t!(help_daily),
        _ if page.game().details.to_beat == Some(0) => t!(help_same_tiles),
        Some(WayBack::OwnGame) => t!(help_play_on),
        Some(WayBack::Replaced) => t!(help_bring_back),
        _ => t!(help_tiles),
    }))
}

//! The standings on the open game's tiles, and the link that passes them on.

use super::Own;
use super::extras::Company;
use super::update::pause_and_act;
use crate::actions::Action;
use crate::days::PlayedDays;
use crate::game::Twenty48;
use crate::{table, words};
use fourfold_core::game::{AsParams, Game};
use fourfold_core::id::GameId;
use fourfold_core::link::Params;
use fourfold_core::route::{GamePage, Route};
use fourfold_core::standings::{Entry, Table};
use fourfold_core::user_text::plain_name;
use fourfold_play::Event;
use fourfold_play::command::Command;
use fourfold_play::controller::Effect;
use fourfold_play::page::{Page, Update};
use fourfold_play::standings::{Standings, name_field, name_of, own_player_so_far};
use fourfold_saves::owner::OWNER_NAME;
use fourfold_saves::record;
use fourfold_saves::tables::SavedTable;
use fourfold_text::t;
use std::rc::Rc;

pub fn update(page: &mut Update<Twenty48>, event: Event<Twenty48>) {
    match event {
        Event::Linked(params) => take_link(page, &params),
        Event::Command(Own::ShareResult) => share_result(page),
        Event::Command(Own::SameTilesAgain) => {
            remember_own_result(page);
            pause_and_act(page, Action::SameTilesAgain);
        }
        Event::Typed(Own::Name, name) => {
            page.state.is_naming = true;
            page.set(OWNER_NAME, &plain_name(&name));
        }
        _ => {}
    }
}

/// Everyone who is known to have played these tiles, with the player's own score once they have one.
fn standings(page: &Page<Twenty48>) -> Standings {
    let (game, mut table) = (page.game(), Table::default());
    let known = page
        .lookup
        .table
        .iter()
        .chain(page.state.linked.iter().filter(|_| !page.state.is_saving_link));
    for (_, text) in known.filter(|(setup, _)| *setup == game.setup) {
        table.merge(&record::decode::<SavedTable>("", text).unwrap_or_default().0);
    }
    // An earlier release kept only the challenger's score.
    let own_player = own_player_so_far(&page.settings);
    let has_others = table.entries().iter().any(|entry| entry.player != own_player);
    if let Some(score) = game.details.target().filter(|_| !has_others && !page.state.is_saving_link)
    {
        table.add(Entry::unnamed(score));
    }
    let own = (!page.is_visiting() && game.history.cursor() > 0).then(|| Entry {
        score: game.position().score,
        is_finished: game.is_over(),
        is_assisted: game.details.assisted,
        ..Entry::default()
    });
    Standings::new(table, own, &page.settings)
}

pub fn company(page: &Page<Twenty48>) -> Company {
    let standings = standings(page);
    let score = standings.own().map_or(0, |own| own.score);
    // A race to a tile was not played for points.
    let is_for_points = standings.table.entries().iter().all(|entry| entry.time.is_none());
    let rivals: Vec<_> = standings.rivals().filter(|_| is_for_points).collect();
    let verdict = match rivals[..] {
        _ if page.is_visiting() || !page.game().is_over() => None,
        [] => None,
        _ if score > page.game().position().score => {
            Some((t!(challenge_earlier_stands, points = score), false))
        }
        [rival] => Some((words::challenge_result(score, rival.score), score > rival.score)),
        _ => {
            let ahead = rivals.iter().filter(|rival| rival.score > score).count();
            Some((t!(standings_place, place = ahead + 1, count = rivals.len() + 1), ahead == 0))
        }
    };
    let is_unnamed = page.settings.text(OWNER_NAME).is_none() || page.state.is_naming;
    Company {
        standings: Vec::from_iter(standings.list(t!(standings), &|_| None)),
        target: rivals.iter().map(|rival| rival.score).max(),
        lead: lead(&standings).filter(|_| page.state.linked_at == Some(progress(page))),
        verdict,
        name_field: is_unnamed.then(|| name_field("", Command::own(Own::Name))),
    }
}

fn progress(page: &Page<Twenty48>) -> (GameId, usize) {
    (page.game().id, page.game().history.cursor())
}

fn lead(standings: &Standings) -> Option<String> {
    let [first, second, ..] = standings.table.entries() else { return None };
    let gap =
        first.score.checked_sub(second.score).filter(|&gap| gap > 0 && first.time.is_none())?;
    Some(t!(standings_lead, you = standings.is_own(first), name = name_of(first), gap = gap))
}

/// Shows and saves the scores in a link. The player may have left its game by now.
fn take_link(page: &mut Update<Twenty48>, params: &Params) {
    let Ok(Some(draft)) = Twenty48::read_link(params, page.game().setup.seed) else { return };
    match table::in_link(params) {
        Ok(linked) => {
            page.state.linked =
                Some((draft.setup.clone(), record::encode(&SavedTable(linked.clone()))));
            (page.state.linked_at, page.state.is_saving_link) = (Some(progress(page)), true);
            page.emit(Effect::Write(Rc::new(move |it| {
                table::remember(it, &draft.setup, linked.clone())
            })));
        }
        Err(error) => page.emit(Effect::Alert(Some(format!("{error}.")))),
    }
}

/// Saves the player's score in the table, so that no worse one takes its place.
fn remember_own_result(page: &mut Update<Twenty48>) {
    let own_player = page.own_player();
    let (setup, mut table) = (page.game().setup.clone(), standings(page).table);
    table.retain(&|entry| entry.player == own_player);
    page.emit(Effect::Write(Rc::new(move |it| table::remember(it, &setup, table.clone()))));
}

/// Sends the player's score, with a link to these tiles that carries the standings.
fn share_result(page: &mut Update<Twenty48>) {
    remember_own_result(page);
    let (game, standings) = (page.game(), standings(page));
    let (table, own) = (&standings.table, standings.own().cloned().unwrap_or_default());
    let challenge =
        words::with_assistance(t!(message_challenge, points = own.score), own.is_assisted);
    let is_this_try =
        (own.score, own.is_assisted) == (game.position().score, game.details.assisted);
    let (message, link) = match game.details.daily {
        Some(daily) => {
            let streak =
                PlayedDays::with(daily, page.session.other_games()).streak(page.now.at.today);
            let message = match is_this_try {
                true => words::daily_result(daily.day, game, streak),
                false => [t!(message_daily, day = daily.day.to_string()), challenge].join("\n"),
            };
            (message, format!("daily={}&{}", daily.day, table.to_pair()))
        }
        None => (challenge, table.challenge_link(&game.setup.write())),
    };
    page.emit(Effect::Share {
        message,
        address: Route::Game(Twenty48::SLUG, GamePage::Play).with(link),
    });
}

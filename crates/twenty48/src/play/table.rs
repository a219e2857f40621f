//! The standings on the open game's tiles, and the link that passes them on.

use super::Own;
use crate::days::PlayedDays;
use crate::game::Twenty48;
use crate::{table, words};
use fourfold_core::game::{AsParams, Game};
use fourfold_core::link::Params;
use fourfold_core::route::{GamePage, Route};
use fourfold_core::standings::{Entry, Table};
use fourfold_play::command::Command;
use fourfold_play::controller::Effect;
use fourfold_play::item::Item;
use fourfold_play::page::{ForTurn, Page, Update};
use fourfold_play::standings::{OWNER_NAME, Standings, name_field, name_of};
use fourfold_text::t;
use std::rc::Rc;

/// Everyone who is known to have played these tiles, with the player's own score once they have one.
pub fn standings(page: &Page<Twenty48>) -> Standings {
    let (game, mut table) = (page.game(), Table::default());
    for (_, known) in
        [&page.lookup.table, &page.state.linked].into_iter().filter(|it| it.0 == game.setup)
    {
        table.merge(known);
    }
    if let (Some(score), []) = (game.details.to_beat, table.entries()) {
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

/// Shows and saves the scores in the link that has opened this game.
pub fn take_link(page: &mut Update<Twenty48>, params: &Params) {
    let Some(linked) = table::in_link(params).ok().filter(|it| !it.entries().is_empty()) else {
        return;
    };
    let setup = page.game().setup.clone();
    (page.state.linked, page.state.has_news) =
        ((setup.clone(), linked.clone()), ForTurn::new(page.turn, ()));
    page.emit(Effect::Write(Rc::new(move |it| table::remember(it, &setup, linked.clone()))));
}

/// Who is ahead, until the next move after a link has brought scores.
pub fn lead(page: &Page<Twenty48>, standings: &Standings) -> Option<String> {
    page.state.has_news.get(page.turn)?;
    let [first, second, ..] = standings.table.entries() else { return None };
    let gap =
        first.score.checked_sub(second.score).filter(|&gap| gap > 0 && first.time.is_none())?;
    Some(t!(standings_lead, you = standings.is_own(first), name = name_of(first), gap = gap))
}

/// The field for the player's name, if they had never given one when the page opened.
pub fn name_request(page: &Page<Twenty48>) -> Option<Item> {
    let is_unnamed = page.settings.text(OWNER_NAME).is_none() || page.state.is_naming;
    is_unnamed.then(|| name_field("", Command::own(Own::Name)))
}

/// Sends the player's score, with a link to these tiles that carries the standings.
pub fn share_result(page: &mut Update<Twenty48>) {
    page.own_player();
    let (game, standings) = (page.game(), standings(page));
    let (position, is_assisted) = (game.position(), game.details.assisted);
    let (message, tiles) = match game.details.daily {
        Some(daily) => {
            let streak =
                PlayedDays::with(daily, page.session.other_games()).streak(page.now.at.today);
            (
                words::daily_result(daily.day, position, is_assisted, streak),
                format!("daily={}", daily.day),
            )
        }
        None => (
            words::with_assistance(t!(message_challenge, points = position.score), is_assisted),
            game.setup.write(),
        ),
    };
    let link = [tiles, standings.table.to_pair()].join("&");
    page.emit(Effect::Share {
        message,
        address: Route::Game(Twenty48::SLUG, GamePage::Play).with(link),
    });
}

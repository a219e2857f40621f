//! The result of a game that is over, or that has just been won.

use super::Own;
use super::extras::Company;
use crate::bests::{Bests, is_new_best, new_top_tile};
use crate::game::Twenty48;
use crate::statistics::Rank;
use crate::words;
use fourfold_core::ending::GameResult;
use fourfold_play::command::Command;
use fourfold_play::item::{Item, Layout, Look};
use fourfold_play::page::Page;
use fourfold_play::screen::{Ending, Tools, duration, share_button, study_button};
use fourfold_play::way_back::WayBack;
use fourfold_text::{number, t};
use fourfold_twenty48_rules::Size;

/// Whether the game is one to compare with friends: a daily, or one on tiles that others play.
fn has_result_to_share(page: &Page<Twenty48>, company: &Company) -> bool {
    let details = &page.game().details;
    let has_company =
        details.daily.is_some() || details.to_beat.is_some() || company.target.is_some();
    page.game().is_over() && has_company && !page.is_visiting()
}

/// What to do next. The first button is the main one.
pub fn buttons(page: &Page<Twenty48>, company: &mut Company) -> Item {
    let (game, way_back) = (page.game(), page.way_back());
    let (is_shared, is_daily) = (has_result_to_share(page, company), game.details.daily.is_some());
    let name = company.name_field.take().filter(|_| is_shared);
    let own = |label, command: Own| Item::plain(label, Command::own(command));
    let can_try_again = is_shared && !is_daily && way_back != Some(WayBack::Result);
    let offers = [
        (!game.is_over()).then(|| own(t!(keep_going), Own::KeepGoing)),
        is_shared.then(|| own(t!(share_result), Own::ShareResult)),
        (is_shared && page.now.has_broker).then(|| own(t!(race), Own::Race)),
        can_try_again.then(|| own(t!(same_tiles_again), Own::SameTilesAgain)),
        // A new game would not be on these tiles again.
        (!is_shared && !is_daily).then(|| Item::plain(t!(play_again), Command::NewGame)),
        way_back.filter(|_| !can_try_again).map(WayBack::button),
    ];
    let mut offers = offers.into_iter().flatten();
    let main = offers.next().map(|main| main.with(|shown| shown.look = Look::Primary));
    Item::group(Layout::Buttons, name.into_iter().chain(main).chain(offers).collect())
}

pub fn toolbar(page: &Page<Twenty48>, tools: Tools, company: &Company) -> Vec<Item> {
    if !page.game().is_over() {
        let mut toolbar = tools.toolbar();
        toolbar
            .iter_mut()
            .filter(|place| **place == Item::Gap)
            .take(1)
            .for_each(|it| *it = share_button());
        return toolbar;
    }
    let share = if has_result_to_share(page, company) { Item::Gap } else { share_button() };
    tools.around(study_button(page.game().setup.size == Size::STANDARD), share)
}

pub fn ending(page: &Page<Twenty48>, bests: &Bests, company: &Company) -> Ending {
    let (game, is_own) = (page.game(), !page.is_visiting());
    let (position, details) = (game.position(), &game.details);
    let (score, top) = (position.score, position.board.highest_tile().to_string());
    let (is_new_best, is_first_tile) =
        (is_own && is_new_best(game, bests), new_top_tile(game, bests).is_some());
    let news = match &details.race {
        Some(race) => Some((words::race_result(race), race.result == GameResult::Won)),
        _ if company.verdict.is_some() => company.verdict.clone(),
        _ if is_new_best && !details.announces_win(position) => Some((t!(feat_new_best), true)),
        _ if is_first_tile => Some((t!(feat_first_tile, tile = &top), true)),
        _ if position.has_goal() => Some((t!(feat_goal, tile = &top), true)),
        _ => None,
    };
    let assisted = details.assisted;
    let comparison = match bests.score_with(game) {
        _ if !game.setup.given.is_empty() => Some(t!(result_given_tiles)),
        _ if is_new_best => {
            Some(t!(result_above_best, gap = score - bests.score, assisted = assisted))
        }
        best if score < best => {
            Some(t!(result_below_best, gap = best - score, assisted = assisted))
        }
        _ => is_own.then(|| t!(result_is_best, assisted = assisted)),
    };
    let points = t!(result_points, points = score);
    let detail: Vec<_> =
        [news.as_ref().map(|_| points.clone()), comparison].into_iter().flatten().collect();
    let (heading, is_triumph) = news.unwrap_or((points, false));
    Ending {
        heading,
        detail: detail.join(" · "),
        figure: figure(page),
        face: String::new(),
        is_triumph,
    }
}

/// The game's place among the player's own or, if it has none, how long it was.
fn figure(page: &Page<Twenty48>) -> Option<(String, String)> {
    let game = page.game();
    let moves = t!(moves_made, moves = game.history.cursor());
    let length = match game.details.time.filter(|&time| time >= 1000) {
        Some(time) => (duration(time), moves),
        None => (game.position().board.highest_tile().to_string(), t!(result_top_tile)),
    };
    if page.is_visiting() || !Rank::applies_to(game) {
        return Some(length);
    }
    // The rank is read a moment after the last move.
    let rank = page.lookup.rank.filter(|rank| rank.is_of(game))?;
    let assisted = game.details.assisted;
    Some(match rank.place {
        _ if rank.games < 2 => length,
        Some(place) => (
            t!(result_place, place = place),
            t!(result_of_games, games = rank.games, assisted = assisted),
        ),
        None => (number(rank.average), t!(result_average)),
    })
}

//! What the page shows in a sprint.

use super::splits::{self, Split};
use super::{Control, clock, earned_time, is_new_best, offered_tiles, time_to_beat};
use crate::game::Twenty48;
use crate::play::Own;
use crate::setup::size_name;
use crate::sprint::{final_time, is_given_up};
use crate::sprint_words::{Gap, stopwatch};
use crate::words;
use fourfold_core::history::Transition;
use fourfold_play::board::Highlights;
use fourfold_play::command::Command;
use fourfold_play::icon::Icon;
use fourfold_play::item::{Item, Layout, Look};
use fourfold_play::page::Page;
use fourfold_play::screen::{Ending, Score, Screen, Status, Tools, study_button};
use fourfold_play::settings::SOUND;
use fourfold_play::way_back::WayBack;
use fourfold_text::{number, sentences, t};
use fourfold_twenty48_rules::{Size, tile_value};

/// How many splits fit across a small phone, alone and beside a button.
const SPLITS_ALONE: usize = 5;
const SPLITS_BESIDE_BUTTON: usize = 3;

fn command(control: Control) -> Command {
    Command::own(Own::Sprint(control))
}

/// The exponent of the sprint's tile.
fn goal(page: &Page<Twenty48>) -> u8 {
    page.game().details.sprint.map_or(0, |sprint| sprint.tile)
}

pub fn screen(page: &Page<Twenty48>) -> Screen {
    let (game, splits) = (page.game(), splits::up_to(page, goal(page)));
    let best = time_to_beat(page).into_iter().chain(earned_time(page)).min();
    Screen {
        announcement: announcement(page, &splits),
        status: status(page),
        score: Score::Times {
            caption: t!(sprint_time),
            time: stopwatch(clock(page)),
            best: best.map_or("–".into(), stopwatch),
        },
        board: page.board(&Highlights::default()),
        ending: game.is_over().then(|| ending(page)),
        dock: dock(page, &splits),
        toolbar: toolbar(page),
        has_restart_key: true,
        ..Screen::default()
    }
}

fn announcement(page: &Page<Twenty48>, splits: &[Split]) -> String {
    let (slide, top) =
        (words::announcement(&page.shown), page.game().position().board.highest_tile());
    let has_grown = matches!(&page.shown.transition,
        Transition::Forward { from, .. } if from.board.highest_tile() < top);
    let split = splits.iter().find(|split| has_grown && tile_value(split.exponent) == top);
    match split.and_then(|split| split.words()) {
        Some(split) => sentences([&slide, &split]),
        None => slide,
    }
}

fn status(page: &Page<Twenty48>) -> Status {
    let is_won = final_time(&page.game().details).is_some();
    let (headline, aim) = match page.game().is_over() {
        true if is_won => (t!(sprint_finished), String::new()),
        true => (t!(status_game_over), String::new()),
        false => (String::new(), t!(sprint_aim, tile = tile_value(goal(page)).to_string())),
    };
    Status { headline, aim, is_won, ..Status::default() }
}

fn dock(page: &Page<Twenty48>, splits: &[Split]) -> Vec<Item> {
    let game = page.game();
    if game.is_over() {
        // The last split is the ending itself.
        let on_the_way = &splits[..game.details.tile_times.len().min(splits.len() - 1)];
        let again = Item::primary(t!(sprint_again), Command::NewGame);
        return vec![match on_the_way {
            [] => Item::group(Layout::Buttons, vec![again]),
            _ => Item::group(
                Layout::Line,
                vec![splits::row(on_the_way, SPLITS_BESIDE_BUTTON), again],
            ),
        }];
    }
    let line = |text, button: Option<Item>| {
        Item::group(Layout::Line, [Item::text(text)].into_iter().chain(button).collect())
    };
    if game.history.cursor() == 0 {
        let help = line(t!(sprint_help), page.way_back().map(WayBack::button));
        return tile_choice(page).into_iter().chain([help]).collect();
    }
    let warning = game.details.assisted.then(|| line(t!(sprint_helped), None));
    [splits::row(splits, SPLITS_ALONE)].into_iter().chain(warning).collect()
}

/// Restart keeps its place from one run to the next.
fn toolbar(page: &Page<Twenty48>) -> Vec<Item> {
    let game = page.game();
    let tool = |label, icon, command| Item::button(label, Some(icon), Look::Plain, command);
    let study = game.is_over().then(|| study_button(game.setup.size == Size::STANDARD));
    let share = earned_time(page).map(|_| tool(t!(share), Icon::Share, command(Control::Share)));
    let mut toolbar =
        Tools::default().around(study.unwrap_or(Item::Gap), share.unwrap_or(Item::Gap));
    toolbar[0] = tool(t!(sprint_restart), Icon::NewGame, Command::NewGame);
    toolbar
}

fn ending(page: &Page<Twenty48>) -> Ending {
    let (game, tile) = (page.game(), tile_value(goal(page)).to_string());
    let (heading, detail) = match (earned_time(page), time_to_beat(page)) {
        (Some(time), best) => (
            t!(sprint_made, tile = tile, time = stopwatch(time)),
            match best.map(|best| Gap::between(time, best)) {
                Some(gap) if gap.order.is_lt() => t!(sprint_new_best, gap = gap.length()),
                Some(gap) => gap.words(),
                None => t!(sprint_first_time),
            },
        ),
        _ if final_time(&game.details).is_some() => (t!(feat_goal, tile = tile), t!(sprint_helped)),
        _ if is_given_up(&game.details) => (t!(sprint_given_up, tile = tile), String::new()),
        _ => (t!(sprint_stuck, tile = tile), String::new()),
    };
    let moves = game.history.cursor();
    let figure = Some((number(moves as u64), t!(result_moves, moves = moves)));
    Ending { heading, detail, figure, is_triumph: is_new_best(page), ..Ending::default() }
}

fn tile_choice(page: &Page<Twenty48>) -> Option<Item> {
    let option = |tile| {
        Item::option(tile_value(tile).to_string(), tile == goal(page), command(Control::Tile(tile)))
    };
    let options: Vec<_> = offered_tiles(page.game().setup.size).map(option).collect();
    (!options.is_empty()).then(|| Item::Group(Layout::Choice, t!(sprint_tile), options))
}

pub fn options(page: &Page<Twenty48>) -> Vec<Item> {
    let size = |size| {
        Item::option(
            size_name(size),
            size == page.game().setup.size,
            command(Control::Resize(size)),
        )
    };
    let rest = [
        Item::Group(Layout::Choice, t!(size), Size::OFFERED.map(size).into()),
        Item::switch(t!(sounds), SOUND, &page.settings),
        Item::entry(t!(sprint_leave), Icon::NewGame, command(Control::Leave)),
        Item::group(Layout::Prose, vec![Item::text(t!(sprint_rules))]),
    ];
    tile_choice(page).into_iter().chain(rest).collect()
}

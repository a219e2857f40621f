//! The result of a finished game, and what to do next.

use super::{Own, opponents};
use crate::actions::OpponentChoice;
use crate::details::Opponent;
use crate::faces::{Mood, face};
use crate::game::ConnectFour;
use crate::statistics::{HERE, OpponentStats};
use crate::words::{self, character_name};
use fourfold_core::ending::GameResult;
use fourfold_play::command::Command;
use fourfold_play::item::{Item, Layout};
use fourfold_play::page::Page;
use fourfold_play::screen::Ending;
use fourfold_play::way_back::WayBack;
use fourfold_text::{number, t};

/// What to do next. The first is the main button.
pub fn buttons(page: &Page<ConnectFour>) -> Item {
    let way_back = page.way_back();
    let try_level = |level| {
        let start = Command::own(Own::StartAgainst(OpponentChoice::Computer(level)));
        Item::primary(t!(try_opponent, name = character_name(level)), start)
            .with(|shown| shown.picture = face(level, Mood::Calm))
    };
    let level = opponents::level_to_try(page).filter(|_| way_back != Some(WayBack::Result));
    let again = Command::own(Own::PlayAgain);
    let buttons = match level.map(try_level) {
        Some(main) => vec![main, Item::plain(t!(play_again), again)],
        None => [Item::primary(t!(play_again), again)]
            .into_iter()
            .chain(way_back.map(WayBack::button))
            .collect(),
    };
    Item::group(Layout::Buttons, buttons)
}

/// `None` while the game goes on.
pub fn ending(page: &Page<ConnectFour>) -> Option<Ending> {
    let (game, opponent) = (page.game(), &page.game().details.opponent);
    let result = opponent.result(game.position().outcome())?;
    let is_loss = result == GameResult::Lost && opponent.own_side().is_some();
    let heading = match (opponent.rival_level(), result) {
        (Some(level), GameResult::Won) => t!(result_you_beat, name = character_name(level)),
        _ => words::winner(opponent, result),
    };
    let was_helped = game.details.was_winner_helped(result) && !page.is_visiting();
    let detail = match result {
        _ if opponent.friend().is_some_and(|friend| friend.is_conceded) => {
            t!(result_resigned)
        }
        GameResult::Drawn => t!(result_board_full),
        _ if is_loss => t!(result_lost),
        _ => t!(result_won, helped = was_helped),
    };
    let is_triumph = result != GameResult::Drawn && !is_loss;
    let face = opponents::face_in_game(page).unwrap_or_default();
    Some(Ending {
        heading,
        detail,
        figure: Some(figure(page, is_triumph && !was_helped)),
        face,
        is_triumph,
    })
}

/// The game beside the player's others: how quick a win it was, or how they stand against the level.
fn figure(page: &Page<ConnectFour>, is_unhelped_win: bool) -> (String, String) {
    let (game, moves) = (page.game(), page.game().history.cursor());
    let level = game.details.opponent.rival_level();
    let earlier = match (&game.details.opponent, level) {
        _ if page.is_visiting() => OpponentStats::default(),
        (_, Some(level)) => opponents::earlier_results(page, level),
        (Opponent::SameDevice { .. }, _) => {
            OpponentStats::read(page.session.other_games(), game.setup.size, HERE)
        }
        _ => OpponentStats::default(),
    };
    let quickest = earlier.quickest_win.filter(|_| is_unhelped_win);
    let results =
        level.filter(|_| earlier.played() > 0).map(|level| opponents::results(page, level));
    match (quickest, results) {
        (Some(quickest), _) if moves < quickest => {
            (number(moves), t!(result_quickest, moves = moves))
        }
        (_, Some(results)) if results.tally.won > 0 => (
            t!(result_wins_of, wins = results.tally.won, games = results.played()),
            t!(result_games_won),
        ),
        (Some(quickest), _) => {
            (number(moves), t!(result_slower, moves = moves, quickest = quickest))
        }
        _ => (number(moves), t!(result_moves, moves = moves)),
    }
}

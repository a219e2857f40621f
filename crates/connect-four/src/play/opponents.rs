//! Whom the player plays: the choice of an opponent, and the computer's six characters.

use super::{LEVEL, Own};
use crate::actions::{OpponentChoice, computer_to_move, has_player_moved};
use crate::details::Opponent;
use crate::faces::{Mood, face};
use crate::game::ConnectFour;
use crate::statistics::{OpponentStats, result_of};
use crate::words::{character_line, character_name, level_name};
use fourfold_connect_four_rules::messages::Level;
use fourfold_core::ending::GameResult;
use fourfold_core::game::Game;
use fourfold_core::playthrough::Playthrough;
use fourfold_play::command::Command;
use fourfold_play::item::{Character, Item, Layout};
use fourfold_play::page::{Page, Update};
use fourfold_saves::lookup;
use fourfold_saves::transaction::Transaction;
use fourfold_text::t;

/// The setting that holds a finished game's id and the opponent that was chosen for the next. It
/// is stored, so that the choice outlasts a visit to the game's review.
const NEXT_OPPONENT: &str = "next-opponent";
/// Stands in that setting for two people at this device.
const HERE: &str = "here";
/// How many of the games that were played last are searched for the last result.
const RECENT_GAMES: u32 = 5;

pub fn choose_for_next_game(page: &mut Update<ConnectFour>, choice: OpponentChoice) {
    let name = match choice {
        OpponentChoice::Computer(level) => level.into(),
        OpponentChoice::SameDevice => HERE,
    };
    let text = format!("{}{name}", page.game().id);
    page.set(NEXT_OPPONENT, &text);
}

/// The opponent that was chosen after this game had ended.
pub fn for_next_game(page: &Page<ConnectFour>) -> Option<OpponentChoice> {
    let text = page.settings.text(NEXT_OPPONENT).filter(|_| page.game().is_over())?;
    match text.strip_prefix(&page.game().id.to_string())? {
        HERE => Some(OpponentChoice::SameDevice),
        level => level.parse().ok().map(OpponentChoice::Computer),
    }
}

/// The opponent to show as chosen: this game's or, once it is over, the next one's.
pub fn chosen(page: &Page<ConnectFour>) -> OpponentChoice {
    for_next_game(page).unwrap_or_else(|| page.game().details.opponent.choice())
}

/// The computer at the level that was last chosen.
pub fn computer(page: &Page<ConnectFour>) -> OpponentChoice {
    match chosen(page) {
        computer @ OpponentChoice::Computer(_) => computer,
        _ => OpponentChoice::Computer(page.settings.get(LEVEL)),
    }
}

/// The player's results against a level on this size of board, without the open game.
pub fn earlier_results(page: &Page<ConnectFour>, level: Level) -> OpponentStats {
    OpponentStats::read(page.session.other_games(), page.game().setup.size, level.into())
}

/// The same with the open game, if it is the player's and has ended against that level.
pub fn results(page: &Page<ConnectFour>, level: Level) -> OpponentStats {
    let (game, earlier) = (page.game(), earlier_results(page, level));
    let opponent = &game.details.opponent;
    match opponent.result(game.position().outcome()) {
        Some(result) if opponent.rival_level() == Some(level) && !page.is_visiting() => {
            let is_helped_win = result == GameResult::Won && game.details.was_winner_helped(result);
            let helped_wins = earlier.helped_wins + u32::from(is_helped_win);
            OpponentStats { tally: earlier.tally.with(result), helped_wins, ..earlier }
        }
        _ => earlier,
    }
}

/// The level that stands ready while the first game against the computer asks whom to play.
pub fn level_on_offer(page: &Page<ConnectFour>) -> Option<Level> {
    let level = page.game().details.opponent.rival_level()?;
    let is_first = page.settings.text(LEVEL.name).is_none()
        && !page.is_visiting()
        && !has_player_moved(page.game())
        && Level::ALL.iter().all(|&level| earlier_results(page, level).played() == 0);
    is_first.then_some(level)
}

/// The level that won the player's last finished game before this one, if a level did.
pub fn last_lost_to(
    game: &Playthrough<ConnectFour>,
    transaction: &mut Transaction,
) -> Option<Level> {
    game.details.opponent.rival_level()?;
    let recent = lookup::by_term::<ConnectFour>(
        transaction,
        &lookup::played_prefix(ConnectFour::SLUG),
        RECENT_GAMES,
    );
    let last = recent.iter().find(|other| other.id != game.id && other.snapshot.over)?;
    last.details.opponent.rival_level().filter(|_| result_of(last) == Some(GameResult::Lost))
}

/// The level to offer after this game: the one above after a win, and the one below after two
/// losses running.
pub fn level_to_try(page: &Page<ConnectFour>) -> Option<Level> {
    let opponent = &page.game().details.opponent;
    let level = opponent.rival_level().filter(|_| for_next_game(page).is_none())?;
    let index = match opponent.result(page.game().position().outcome())? {
        GameResult::Won => level as usize + 1,
        GameResult::Lost if page.lookup == Some(level) => (level as usize).checked_sub(1)?,
        GameResult::Lost | GameResult::Drawn => return None,
    };
    Level::ALL.get(index).copied()
}

/// The computer's face as this game stands, if the computer plays it.
pub fn face_in_game(page: &Page<ConnectFour>) -> Option<String> {
    let opponent = &page.game().details.opponent;
    let &Opponent::Computer { level, .. } = opponent else { return None };
    let mood = match opponent.result(page.game().position().outcome()) {
        Some(GameResult::Won) => Mood::Beaten,
        Some(GameResult::Lost) => Mood::Pleased,
        None if is_thinking(page) => Mood::Thinking,
        _ => Mood::Calm,
    };
    Some(face(level, mood))
}

/// Whether the computer is to move, and its engine is at work.
pub fn is_thinking(page: &Page<ConnectFour>) -> bool {
    computer_to_move(page.game()).is_some() && !page.engine.is_held_up()
}

fn character(page: &Page<ConnectFour>, level: Level) -> Character {
    let choice = OpponentChoice::Computer(level);
    Character {
        face: face(level, Mood::Calm),
        name: character_name(level),
        level: level_name(level),
        strength: level as u8 + 1,
        line: String::new(),
        results: String::new(),
        is_beaten: false,
        is_chosen: chosen(page) == choice,
        command: Command::own(Own::Choose(choice)),
    }
}

/// The six faces, for a first game.
pub fn faces(page: &Page<ConnectFour>) -> Item {
    let faces = Level::ALL.map(|level| Item::Character(character(page, level)));
    Item::Group(Layout::Choice, t!(whom_to_play), faces.into())
}

/// The six with their lines and the player's results, the strongest on top.
pub fn ladder(page: &Page<ConnectFour>) -> Item {
    let rung = |level| {
        let results = results(page, level);
        let (wins, games) = (results.tally.won, results.played());
        Item::Character(Character {
            line: character_line(level),
            results: if games > 0 {
                t!(ladder_results, wins = wins, games = games)
            } else {
                String::new()
            },
            is_beaten: results.is_beaten(),
            ..character(page, level)
        })
    };
    Item::Group(Layout::Rungs, t!(level), Level::ALL.into_iter().rev().map(rung).collect())
}

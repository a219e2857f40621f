//! Turns the player's input and the engine's replies into actions.

use super::{LEVEL, Own, STARTER, names, opponents};
use crate::actions::{
    Action, NewGame, OpponentChoice, Preferences, computer_to_move, is_players_turn, turn_id,
};
use crate::friend::room_link;
use crate::game::ConnectFour;
use crate::matches;
use fourfold_connect_four_rules::messages::{Level, PlayReply};
use fourfold_connect_four_rules::{Outcome, Player};
use fourfold_core::game::Game;
use fourfold_core::history::Transition;
use fourfold_core::link::Params;
use fourfold_core::route::{GamePage, Route};
use fourfold_play::controller::Effect;
use fourfold_play::page::{ForTurn, Page, Update};
use fourfold_play::{Event, Playable};

pub fn update(page: &mut Update<ConnectFour>, event: Event<ConnectFour>) {
    match event {
        Event::Move(column) => {
            // A move answers the question of whom to play.
            if let Some(level) = opponents::level_on_offer(page) {
                page.set(LEVEL.name, level.into());
            }
            page.act(Action::Drop(column));
        }
        Event::NewGame => start(page, NewGame::default()),
        Event::Undo => _ = page.act(Action::Undo),
        Event::Redo => _ = page.act(Action::Redo),
        Event::Hint if page.state.hint.get(page.turn).is_none() && is_players_turn(page.game()) => {
            page.state.hint = ForTurn::new(page.turn, None);
        }
        Event::Command(command) => obey(page, command),
        Event::Typed(Own::Name(side), text) => names::type_name(page, side, &text),
        Event::Reply(reply) => hear(page, reply),
        Event::Time => play_reply_if_due(page),
        Event::NewPosition => notice_position(page),
        Event::Entered(params) => enter(page, &params),
        Event::SheetClosed => names::finish_edit(page),
        Event::Hint
        | Event::WentBack
        | Event::Typed(..)
        | Event::Linked(_)
        | Event::Extras(_)
        | Event::SettingsChanged
        | Event::SheetOpened
        | Event::Written
        | Event::Key
        | Event::Interrupted => {}
    }
}

fn obey(page: &mut Update<ConnectFour>, command: Own) {
    if let Own::SamePerson(side, is_same) = command {
        return names::say_same_person(page, side, is_same);
    }
    names::finish_edit(page);
    if let Own::Choose(OpponentChoice::Computer(level))
    | Own::StartAgainst(OpponentChoice::Computer(level)) = command
    {
        page.set(LEVEL.name, level.into());
    }
    let setup = page.game().setup;
    match command {
        Own::Choose(choice) => choose(page, choice),
        Own::ChooseComputer => choose(page, opponents::computer(page)),
        Own::StartAgainst(choice) => {
            start(page, NewGame { opponent: Some(choice), ..NewGame::default() })
        }
        Own::SetStarter(starter) => {
            page.set(STARTER.name, starter.into());
            // Before the player's first disc, this applies it at once.
            choose(page, opponents::chosen(page));
        }
        Own::Resize(size) if size != setup.size => {
            start(
                page,
                NewGame { size: Some(size), first: Some(setup.first), ..NewGame::default() },
            );
        }
        Own::PlayAgain => match page.game().details.opponent.friend() {
            Some(friend) if opponents::for_next_game(page).is_none() => {
                let has_room = friend.link.is_some() || friend.result.is_none();
                let room = has_room.then(|| room_link(page.game(), friend));
                go_to_match(page, room);
            }
            _ => start(page, NewGame::default()),
        },
        Own::NewMatch => {
            start(page, NewGame { first: Some(Player::Red), ..NewGame::default() });
            for baseline in
                matches::restart(page.game(), page.session.other_games(), page.now.at.now)
            {
                page.add_baseline(&baseline);
            }
        }
        Own::Invite => go_to_match(page, None),
        Own::Resize(_) | Own::Name(_) | Own::SamePerson(..) => {}
    }
}

/// Goes to a room, or else to a new one for this size of board.
fn go_to_match(page: &mut Update<ConnectFour>, room: Option<String>) {
    let room = room.unwrap_or_else(|| format!("new&size={}", page.game().setup.size));
    page.emit(Effect::Go(Route::Game(ConnectFour::SLUG, GamePage::Live).with(room)));
}

fn preferences(page: &Page<ConnectFour>) -> Preferences {
    Preferences { starter: page.settings.get(STARTER), names: names::last_names(&page.settings) }
}

pub fn start(page: &mut Update<ConnectFour>, new: NewGame) {
    let opponent = new.opponent.or(opponents::for_next_game(page));
    page.act(Action::NewGame(NewGame { opponent, ..new }, preferences(page)));
}

fn choose(page: &mut Update<ConnectFour>, choice: OpponentChoice) {
    if page.game().is_over() {
        opponents::choose_for_next_game(page, choice);
    } else {
        page.act(Action::Choose(choice, preferences(page)));
    }
}

/// Applies `?with=`, by which the home page picks an opponent. A game under way against that
/// opponent continues.
fn enter(page: &mut Update<ConnectFour>, params: &Params) {
    let opponent = match params.get("with") {
        Ok(Some("computer")) => opponents::computer(page),
        Ok(Some("friend")) => OpponentChoice::SameDevice,
        _ => return,
    };
    let before = &page.game().details.opponent;
    let is_other = before.choice() != opponent || before.friend().is_some();
    if page.game().history.moves().is_empty() && !page.game().is_over() {
        choose(page, opponent);
    } else if page.game().is_over() || is_other {
        let first = is_other.then_some(Player::Red);
        start(page, NewGame { opponent: Some(opponent), first, ..NewGame::default() });
    }
    page.clear_link();
}

fn hear(page: &mut Update<ConnectFour>, reply: PlayReply) {
    match reply {
        PlayReply::Move { column, proven } => {
            let is_estimate = !proven && computer_to_move(page.game()) == Some(Level::Perfect);
            page.state.reply = ForTurn::new(page.turn, (column, is_estimate));
            play_reply_if_due(page);
        }
        PlayReply::Hint(hint) => {
            page.state.hint = ForTurn::new(page.turn, Some(hint));
            page.act(Action::UseHelp);
        }
        PlayReply::Value(value) => {
            let mut values = page.state.values.get(page.turn).cloned().unwrap_or_default();
            values.push(value);
            page.state.values = ForTurn::new(page.turn, values);
            page.act(Action::UseHelp);
        }
    }
}

fn play_reply_if_due(page: &mut Update<ConnectFour>) {
    let is_due = ConnectFour::wake_at(page).is_some_and(|moment| moment <= page.now.ticks);
    let Some(&(column, is_estimate)) = page.state.reply.get(page.turn).filter(|_| is_due) else {
        return;
    };
    page.state.reply = ForTurn::default();
    if page.act(Action::ComputerDrops { column, turn: turn_id(page.game()) }) && is_estimate {
        page.state.was_estimate = ForTurn::new(page.turn, ());
    }
}

fn notice_position(page: &mut Update<ConnectFour>) {
    page.state.turn_began = page.now.ticks;
    if let (Transition::Forward { .. }, Some(Outcome::Win(winner))) =
        (&page.shown.transition, page.shown.position.outcome())
    {
        page.mark_ending(page.game().details.opponent.own_side() != Some(winner.other()));
    }
}

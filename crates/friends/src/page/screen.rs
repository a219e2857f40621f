//! What the page shows, whether the game is one of turns or a race.

use super::{MatchPage, Own, SheetName, race_screen, sheets, turns_screen, words};
use crate::client::ConnectionStatus;
use crate::envelope::MemberId;
use crate::room::{Action, Contest, Room};
use crate::turns::TakeBack;
use fourfold_core::ending::GameResult;
use fourfold_core::route::GamePage;
use fourfold_play::board::Board;
use fourfold_play::command::Command;
use fourfold_play::icon::Icon;
use fourfold_play::item::{Item, Layout, Look, Tone};
use fourfold_play::screen::{Ending, Screen, share_button, study_button};
use fourfold_play::standings::name_field;
use fourfold_text::{sentences, t};

pub fn act(action: Action) -> Command {
    Command::own(Own::Act(action))
}

pub fn open(sheet: SheetName) -> Command {
    Command::own(Own::Open(sheet))
}

/// The moves on the large board: the game's, or this racer's own. A visitor sees a race's leader.
pub fn shown_moves(room: &Room) -> &str {
    match room.contest() {
        Contest::Turns(turns) => &turns.moves,
        Contest::Race(race) => {
            room.my_run().or(race.runs.first()).map_or("", |run| room.moves_of(room.round(), run))
        }
    }
}

/// How the round came out for this device's player, once it is over.
pub fn own_result(room: &Room) -> Option<GameResult> {
    match room.contest() {
        Contest::Turns(turns) => Some(turns.outcome?.result_for(room.my_seat()?)),
        Contest::Race(race) => {
            room.my_run().filter(|_| race.is_over).map(|run| race.result_of(run))
        }
    }
}

impl MatchPage {
    /// Whether the broker has failed, or the site has none that this player can use.
    pub(super) fn needs_links(&self) -> bool {
        self.room().is_by_link
            || matches!(
                self.device.connection(),
                Some(ConnectionStatus::Unreachable | ConnectionStatus::Refused(_))
            )
    }

    /// Whether the broker may yet tell a visitor who has which seat.
    pub(super) fn is_looking(&self) -> bool {
        let has_heard = self.peer().has_heard(self.room().invitation().host());
        self.room().me().is_none() && !self.needs_links() && !has_heard && !self.peer().is_settled()
    }

    /// The player to move, if a visitor here may be that player. A chat app opens links in a browser
    /// of its own, which has no seat, and with no broker there is nothing to ask.
    pub(super) fn vacant_mover(&self) -> Option<MemberId> {
        let room = self.room();
        let turns =
            room.turns().filter(|_| room.me().is_none() && room.is_by_link && !room.is_over())?;
        room.log_in(turns.mover).filter(|log| !log.has_left).and(room.holder(turns.mover))
    }

    /// Whether the game began as a plain link of moves, which anyone answers by just moving.
    pub(super) fn is_open_to_all(&self) -> bool {
        !self.room().invitation().has_keys() && self.vacant_mover().is_some()
    }

    /// Whether the player has given up their seat, and only a link can tell the friend.
    pub(super) fn must_say_goodbye(&self) -> bool {
        let room = self.room();
        room.has_left() && room.must_send() && room.turns().is_some() && self.needs_links()
    }

    pub(super) fn may_join(&self) -> bool {
        let can_race = self.room().turns().is_some() || self.device.connection().is_some();
        self.seat_on_offer().is_some()
            || (!self.room().is_player()
                && self.room().has_free_seat()
                && can_race
                && !self.is_looking())
    }
}

pub fn screen(page: &MatchPage) -> Screen {
    let room = page.room();
    let mut screen = match room.contest() {
        Contest::Turns(turns) => turns_screen::screen(page, turns),
        Contest::Race(race) => race_screen::screen(page, race),
    };
    let reaction = page.reaction.map(|(member, reaction, _)| {
        let (name, words) = (words::name_or_you(room, member), words::reaction(reaction));
        t!(live_reacted, name = name, words = words)
    });
    let news = trouble(page);
    match &mut screen.ending {
        Some(Ending { detail, .. }) => {
            let line = news.or_else(|| rematch_line(room)).map(|(text, _)| text);
            reaction.or(line).into_iter().for_each(|text| *detail = text);
        }
        None => {
            let (text, tone) =
                news.or_else(|| visitors_line(page)).unwrap_or_else(|| match room.contest() {
                    Contest::Turns(turns) => turns_screen::help(page, turns),
                    Contest::Race(race) => (race_screen::help(page, race), Tone::Calm),
                });
            let reaction = Item::Text(reaction.unwrap_or_default(), Tone::Cheer);
            let remark = Item::group(Layout::Remarks, vec![reaction, Item::Text(text, tone)]);
            screen.dock.insert(0, remark);
        }
    }
    // The name's field keeps its place, so that no news can take it from under the typist.
    let has_played = room.my_log().is_some_and(|log| log.has_played()) || room.may_undo();
    let asks_name = page.asks_name
        && !has_played
        && page.sheet.is_none()
        && (page.may_join() || room.is_player())
        && page.seat_on_offer().is_none();
    let field = asks_name.then(|| name_field("", Command::own(Own::Name)));
    let buttons = field.into_iter().chain(buttons(page)).collect();
    Screen {
        announcement: page.board.announcement(),
        board: Board { is_enabled: room.may_move() || page.is_open_to_all(), ..page.board.board() },
        dock: vec![Item::group(Layout::Line, screen.dock), Item::group(Layout::Buttons, buttons)],
        toolbar: toolbar(page),
        sheet: page.sheet.map(|name| sheets::sheet(page, name)),
        ..screen
    }
}

/// What has gone wrong, which takes the place of any other line.
fn trouble(page: &MatchPage) -> Option<(String, Tone)> {
    let room = page.room();
    let trouble = match page.device.connection() {
        _ if page.peer().needs_update() => t!(live_newer_version),
        None if room.race().is_some() => t!(live_no_broker),
        _ if room.is_by_link || (room.is_over() && !room.is_unsent()) => return None,
        _ if room.take_back(room.my_seat().map(|seat| seat.other())) == TakeBack::Asked => {
            return None;
        }
        Some(ConnectionStatus::Refused(cause)) => t!(live_refused, cause = <&str>::from(cause)),
        Some(ConnectionStatus::Unreachable) if room.is_unsent() => t!(live_out_of_reach_unsent),
        Some(ConnectionStatus::Unreachable) => t!(live_out_of_reach),
        _ => return None,
    };
    Some((trouble, Tone::Urgent))
}

fn rematch_line(room: &Room) -> Option<(String, Tone)> {
    let eager = room.others().find(|(_, log)| room.offers_rematch(log));
    let has_offered = room.my_log().is_some_and(|log| room.offers_rematch(log));
    let must_send = room.is_by_link && room.must_send();
    let text = match eager {
        _ if must_send && has_offered => sentences([t!(live_rematch_offered), t!(live_link_tell)]),
        _ if must_send => t!(live_send_result),
        _ if has_offered => t!(live_rematch_offered),
        Some((_, log)) => t!(live_wants_rematch, name = words::name(log)),
        None => return None,
    };
    Some((text, Tone::Calm))
}

/// What someone who has no seat is told.
fn visitors_line(page: &MatchPage) -> Option<(String, Tone)> {
    let room = page.room();
    let was_freed =
        |me| room.log(room.invitation().host()).is_some_and(|it| it.freed.contains(&me));
    let text = match room.me() {
        _ if page.seat_on_offer().is_some() => t!(live_seat_carried),
        _ if room.is_player() => return None,
        _ if page.is_open_to_all() => t!(help_link_move),
        _ if page.must_say_goodbye() => sentences([&t!(live_seat_given_up), &t!(live_link_tell)]),
        _ if room.has_left() => t!(live_seat_given_up),
        Some(me) if was_freed(me) => t!(live_seat_freed),
        Some(_) if !page.may_join() && room.is_guest_chosen() => t!(live_seat_lost),
        Some(_) if !page.may_join() => t!(live_seat_undecided),
        _ if page.is_looking() => t!(live_connecting),
        _ if page.may_join() => words::terms(room),
        _ if room.logs().all(|(_, log)| log.has_left) => t!(live_withdrawn),
        _ if room.race().is_some() => t!(live_race_full),
        _ => t!(live_watching),
    };
    Some((text, Tone::Calm))
}

/// What there is to do besides moving. The first is the main button.
fn buttons(page: &MatchPage) -> Vec<Item> {
    let room = page.room();
    let own = |label, command| Item::plain(label, Command::own(command));
    let mut buttons = Vec::new();
    if page.peer().needs_update() {
        buttons.push(own(t!(live_update), Own::Update));
    } else if page.may_join() && !page.must_say_goodbye() {
        buttons.push(own(t!(live_join), Own::Join));
    } else {
        buttons = match room.contest() {
            Contest::Turns(turns) => turns_screen::buttons(page, turns),
            Contest::Race(race) => race_screen::buttons(page, race),
        };
    }
    if let Some(Item::Button(main)) =
        buttons.first_mut().filter(|it| it.buttons().all(|it| it.look == Look::Plain))
    {
        main.shown.look = Look::Primary;
    }
    buttons
}

pub fn rematch_button(room: &Room) -> Option<Item> {
    let may_offer = room.is_over() && room.is_player() && room.has_company();
    let has_offered = room.my_log().is_some_and(|log| room.offers_rematch(log));
    (may_offer && !has_offered).then(|| Item::plain(t!(live_rematch), act(Action::Rematch)))
}

/// Five places, each empty until its button can be used.
fn toolbar(page: &MatchPage) -> Vec<Item> {
    let room = page.room();
    let tool = |is_shown: bool, label: String, icon, command| match is_shown {
        true => Item::button(label, Some(icon), Look::Plain, command),
        false => Item::Gap,
    };
    let first = match room.take_back(room.my_seat()) {
        _ if room.is_over() => study_button(true),
        _ if room.may_undo() => tool(true, t!(undo), Icon::Undo, Command::Undo),
        state => tool(
            state == TakeBack::Possible,
            t!(live_take_back),
            Icon::Undo,
            act(Action::AskTakeBack),
        ),
    };
    if !room.is_player() {
        let own_game = page.address(GamePage::Play, String::new());
        let play = tool(true, t!(live_play_yourself), Icon::Play, Command::CloseSheet);
        return vec![
            first,
            Item::Gap,
            play.with(|shown| shown.address = Some(own_game)),
            Item::Gap,
            Item::Gap,
        ];
    }
    // By link, a reaction goes with the next move.
    let may_react = room.has_company()
        && (!room.is_by_link || room.may_move() || room.must_send() || room.is_over());
    vec![
        first,
        match room.is_over() && room.turns().is_some() && !room.must_send() {
            true => share_button(),
            false => {
                tool(room.may_resign(), t!(live_resign), Icon::Resign, open(SheetName::Resign))
            }
        },
        tool(may_react, t!(live_react), Icon::React, open(SheetName::Reactions)),
        tool(true, t!(live_show_link), Icon::Invite, open(SheetName::Invitation)),
        tool(true, t!(options), Icon::Options, open(SheetName::Options)),
    ]
}

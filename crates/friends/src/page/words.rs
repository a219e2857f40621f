//! Names, titles and messages that the page's parts share.

use super::screen::own_result;
use super::{MatchPage, SheetName};
use crate::envelope::MemberId;
use crate::log::{Log, Reaction};
use crate::room::Room;
use crate::turns::{Cause, TakeBack};
use fourfold_core::user_text::shown_name;
use fourfold_play::live::Seat;
use fourfold_saves::seats::WaitingFor;
use fourfold_text::t;

/// A longer name would push the words round it off their line.
const SHORT_NAME: usize = 12;

/// A name as a sentence has it: if it is long, only its first word, and that cut short.
pub fn short_name(name: &str) -> Option<String> {
    let is_long = |name: &str| name.chars().count() > SHORT_NAME;
    match name.split_whitespace().next().filter(|_| is_long(name)) {
        Some(word) if is_long(word) => {
            shown_name(&word.chars().take(SHORT_NAME - 1).chain(['…']).collect::<String>())
        }
        Some(word) => shown_name(word),
        None => shown_name(name),
    }
}

pub fn given_name(log: &Log) -> Option<String> {
    short_name(&log.name.1)
}

/// A friend's name, or a stand-in that can begin a sentence.
pub fn name(log: &Log) -> String {
    given_name(log).unwrap_or_else(|| t!(live_your_friend))
}

pub fn name_or_you(room: &Room, member: MemberId) -> String {
    room.log(member).filter(|_| Some(member) != room.me()).map_or_else(|| t!(player_you), name)
}

pub fn reaction(reaction: Reaction) -> String {
    t!(live_reaction, reaction = <&str>::from(reaction))
}

/// The headline for someone who could join.
pub fn invitation(room: &Room) -> String {
    let host = room.log(room.invitation().host());
    t!(live_invites_you, name = host.map_or_else(|| t!(live_your_friend), name))
}

/// Tells a player of a link from someone who has joined but has no seat.
pub fn seatless_sender(room: &Room, sender: &Log) -> String {
    match room.my_seat() == Some(Seat::Host) {
        false if !room.is_guest_chosen() => t!(live_seat_undecided),
        is_host => t!(live_link_without_seat, name = name(sender), host = is_host),
    }
}

/// The terms in a line, for this device's player or someone who would join.
pub fn terms(room: &Room) -> String {
    (room.game().describe)(&room.invitation().terms, room.my_seat().unwrap_or(Seat::Guest))
}

/// Whether the latest thing in the game is a move of this player's.
pub fn is_own_move_last(room: &Room) -> bool {
    room.turns().is_some_and(|turns| {
        turns.line.ends_with(char::is_alphanumeric)
            && Some(turns.mover.other()) == room.my_seat()
            && turns.outcome.is_none_or(|outcome| outcome.cause == Cause::Board)
            && room.take_back(room.my_seat()) != TakeBack::Asked
    })
}

fn is_friends_turn(room: &Room) -> bool {
    room.turns().is_some_and(|turns| Some(turns.mover.other()) == room.my_seat()) && !room.is_over()
}

/// What goes with a link into a chat.
pub fn message(page: &MatchPage) -> String {
    let room = page.room();
    match page.sheet {
        Some(SheetName::OtherBrowser) => String::new(),
        _ if room.has_free_seat() => t!(live_invitation_message, game = (room.game().name)()),
        None if room.my_log().is_some_and(|log| room.offers_rematch(log)) => {
            t!(live_rematch_message)
        }
        None if room.take_back(room.my_seat()) == TakeBack::Asked => t!(live_take_back_message),
        None if is_friends_turn(room) => t!(live_move_message),
        _ => t!(live_news_message),
    }
}

/// The browser tab's title, which tells a player in another tab when they are needed.
pub fn title(page: &MatchPage) -> String {
    let room = page.room();
    let call = match room.awaits() {
        WaitingFor::MyMove => t!(status_your_turn),
        WaitingFor::MyRun => t!(live_race_is_on),
        WaitingFor::Answer => t!(live_answer_wanted),
        WaitingFor::Result if own_result(room).is_some() => t!(status_game_over),
        _ => return t!(title_page, page = t!(heading_live, game = (room.game().name)())),
    };
    t!(live_title, call = call)
}

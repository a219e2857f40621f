//! What the live page says whichever game is played.

use fourfold_core::live::Seat;
use fourfold_core::user_text::shown_name;
use fourfold_friends::client::ConnectionStatus;
use fourfold_friends::peer::Mismatch;
use fourfold_friends::room_status::{Occupant, Role, RoomStatus};
use fourfold_friends::turns::TakeBack;
use fourfold_games::list;
use fourfold_play::item::Tone;
use fourfold_saves::seats::{SavedSeat, WaitingFor};
use fourfold_text::t;

/// The line of help under the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Help {
    pub text: String,
    pub tone: Tone,
}

impl From<String> for Help {
    fn from(text: String) -> Self {
        Self { text, tone: Tone::Calm }
    }
}

/// The name of the player in `seat`, or a stand-in that can begin a sentence.
pub fn name_of(room_status: &RoomStatus, seat: Seat) -> String {
    match (room_status.occupants[seat].name.as_str(), room_status.role) {
        ("", Role::Watcher) => t!(live_unnamed, is_host = seat == Seat::Host),
        ("", _) => t!(live_your_friend),
        (name, _) => name.to_owned(),
    }
}

pub fn friend_name(room_status: &RoomStatus) -> String {
    name_of(room_status, room_status.near_seat().other())
}

/// The headline until both seats are taken.
pub fn opening_headline(room_status: &RoomStatus) -> Option<String> {
    match room_status.role {
        Role::Arriving => Some(t!(live_joining)),
        _ => (!room_status.has_guest).then(|| t!(live_waiting_for_friend)),
    }
}

/// Names a live game in a list.
pub fn seat_title(seat: &SavedSeat) -> String {
    let game = list::name(&seat.game);
    match shown_name(&seat.friend) {
        None => t!(live_game_with_a_friend, game = game),
        Some(friend) => t!(live_game_with, game = game, name = friend),
    }
}

/// What a saved live game is waiting for, in words.
pub fn seat_state(seat: &SavedSeat) -> String {
    match seat.awaits {
        WaitingFor::MyRun => t!(live_race_is_on),
        WaitingFor::MyMove => t!(status_your_turn),
        WaitingFor::Guest => t!(live_invitation_open),
        WaitingFor::TheirMove => t!(live_open_to_see),
        WaitingFor::Rematch => t!(live_rematch),
    }
}

/// The browser tab's title while nothing needs the player's attention.
pub fn plain_title(game: &str) -> String {
    t!(title_page, page = t!(heading_live, game = list::name(game)))
}

/// The browser tab's title, which tells a player in another tab when they are needed.
pub fn title(room_status: &RoomStatus, game: &str) -> String {
    let (friend, name) = (room_status.near_seat().other(), friend_name(room_status));
    let call = match room_status.round_state.race() {
        _ if room_status.my_seat().is_none() => None,
        _ if room_status.take_back(friend) == TakeBack::Asked => {
            Some(t!(live_asks_take_back, name = name))
        }
        _ if room_status.friend().wants_rematch => Some(t!(live_wants_rematch, name = name)),
        Some(_) if room_status.may_move => Some(t!(live_race_is_on)),
        None if room_status.may_move => Some(t!(status_your_turn)),
        _ => verdict(room_status),
    };
    call.map_or_else(|| plain_title(game), |call| t!(live_title, call = call))
}

/// Whether the player in `seat` is connected, in words.
pub fn presence(room_status: &RoomStatus, seat: Seat) -> String {
    match &room_status.occupants[seat] {
        _ if room_status.connection_status != ConnectionStatus::Connected
            && seat != room_status.near_seat() =>
        {
            String::new()
        }
        _ if room_status.connection_status != ConnectionStatus::Connected => t!(live_not_connected),
        _ if seat == Seat::Guest && !room_status.has_guest => t!(live_not_yet_here),
        Occupant { is_present: true, .. } => t!(live_here),
        Occupant { is_present: false, .. } => t!(live_away),
    }
}

pub fn invitation_note(room_status: &RoomStatus) -> String {
    match (room_status.has_guest, room_status.connection_status) {
        (true, _) => t!(live_link_to_watch),
        (false, ConnectionStatus::Unreachable) => t!(live_link_while_out_of_reach),
        (false, _) => t!(live_link_to_play),
    }
}

/// A message about the room that takes the place of the game's own line of help, if there is one.
pub fn note(room_status: &RoomStatus) -> Option<Help> {
    let (me, name) = (room_status.near_seat(), friend_name(room_status));
    let urgent = |text| Some(Help { text, tone: Tone::Urgent });
    let plain = |text| Some(Help::from(text));
    match (room_status.mismatch, room_status.take_back(me.other()), room_status.take_back(me)) {
        (Some(Mismatch::NewerVersion), ..) => urgent(t!(live_newer_version)),
        (Some(Mismatch::BrokenRules), ..) => urgent(t!(live_broken_rules)),
        (_, TakeBack::Asked, _) => {
            Some(Help { text: t!(live_asks_take_back, name = name), tone: Tone::Advice })
        }
        _ if room_status.connection_status == ConnectionStatus::Unreachable => {
            urgent(match room_status.role {
                Role::Player(_) => t!(live_out_of_reach_playing),
                Role::Arriving | Role::Watcher => t!(live_out_of_reach),
            })
        }
        _ if room_status.role == Role::Arriving => plain(t!(live_connecting)),
        _ if room_status.role == Role::Watcher => plain(t!(live_watching)),
        _ if !room_status.has_guest => plain(t!(live_link_to_play)),
        (_, TakeBack::Accepted, _) => plain(t!(live_take_back_accepted)),
        (.., TakeBack::Asked) => plain(t!(live_take_back_asked)),
        (.., TakeBack::Declined) => plain(t!(live_take_back_declined, name = name)),
        _ => None,
    }
}

/// The heading of a round's result.
pub fn verdict(room_status: &RoomStatus) -> Option<String> {
    Some(match room_status.round_state.ending?.winner {
        None => t!(status_draw),
        winner if winner == room_status.my_seat() => t!(live_you_won),
        Some(winner) => t!(live_won, name = name_of(room_status, winner)),
    })
}

/// The line under a result's heading. `on_board` is the game's description of how it ended.
pub fn result_detail(room_status: &RoomStatus, on_board: String) -> String {
    let ending = room_status.round_state.ending.filter(|ending| ending.by_resignation);
    let eager = Seat::BOTH.into_iter().find(|&seat| room_status.occupants[seat].wants_rematch);
    match (note(room_status), eager, ending.map(|ending| ending.winner.map(Seat::other))) {
        (Some(note), ..) if note.tone == Tone::Urgent => note.text,
        (_, Some(_), _) if eager == room_status.my_seat() => t!(live_rematch_offered),
        (_, Some(seat), _) => t!(live_wants_rematch, name = name_of(room_status, seat)),
        (.., Some(None)) => t!(live_both_resigned),
        (.., Some(loser)) if loser == room_status.my_seat() => t!(live_you_resigned),
        (.., Some(Some(loser))) => t!(live_resigned, name = name_of(room_status, loser)),
        (.., None) => on_board,
    }
}

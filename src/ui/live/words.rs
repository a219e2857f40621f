//! What the live page says whichever game is played.

use crate::ui::dock::{Help, Tone};
use fourfold_core::live::Seat;
use fourfold_friends::client::Reach;
use fourfold_friends::outlook::{Occupant, Outlook, Role};
use fourfold_friends::peer::Mismatch;
use fourfold_friends::turns::TakeBack;
use fourfold_saves::seats::{Awaits, SavedSeat};
use fourfold_text::t;

/// The name of the player in `seat`, or a stand-in that can begin a sentence.
pub fn name_of(outlook: &Outlook, seat: Seat) -> String {
    match (outlook.occupants[seat].name.as_str(), outlook.role) {
        ("", Role::Watcher) => t!(live_unnamed, is_host = seat == Seat::Host),
        ("", _) => t!(live_your_friend),
        (name, _) => name.to_owned(),
    }
}

pub fn friend_name(outlook: &Outlook) -> String {
    name_of(outlook, outlook.near_seat().other())
}

/// The headline until both seats are taken.
pub fn opening_headline(outlook: &Outlook) -> Option<String> {
    match outlook.role {
        Role::Arriving => Some(t!(live_joining)),
        _ => (!outlook.has_guest).then(|| t!(live_waiting_for_friend)),
    }
}

/// Names a live game in a list.
pub fn seat_title(seat: &SavedSeat) -> String {
    let game = t!(game_name, game = seat.game.as_str());
    match seat.friend.as_str() {
        "" => t!(live_game_with_a_friend, game = game),
        friend => t!(live_game_with, game = game, name = friend),
    }
}

/// What a saved live game is waiting for, in words.
pub fn seat_state(seat: &SavedSeat) -> String {
    match seat.awaits {
        Awaits::MyRun => t!(live_race_is_on),
        Awaits::MyMove => t!(status_your_turn),
        Awaits::Guest => t!(live_invitation_open),
        Awaits::TheirMove => t!(live_open_to_see),
        Awaits::Rematch => t!(live_rematch),
    }
}

/// The browser tab's title while nothing needs the player's attention.
pub fn plain_title(game: &str) -> String {
    t!(title_page, page = t!(heading_live, game = t!(game_name, game = game)))
}

/// The browser tab's title, which tells a player in another tab when they are needed.
pub fn title(outlook: &Outlook, game: &str) -> String {
    let (friend, name) = (outlook.near_seat().other(), friend_name(outlook));
    let call = match outlook.standing.race() {
        _ if outlook.my_seat().is_none() => None,
        _ if outlook.take_back(friend) == TakeBack::Asked => {
            Some(t!(live_asks_take_back, name = name))
        }
        _ if outlook.friend().wants_rematch => Some(t!(live_wants_rematch, name = name)),
        Some(_) if outlook.may_move => Some(t!(live_race_is_on)),
        None if outlook.may_move => Some(t!(status_your_turn)),
        _ => verdict(outlook),
    };
    call.map_or_else(|| plain_title(game), |call| t!(live_title, call = call))
}

/// Whether the player in `seat` is connected, in words.
pub fn presence(outlook: &Outlook, seat: Seat) -> String {
    match &outlook.occupants[seat] {
        _ if outlook.reach != Reach::Connected && seat != outlook.near_seat() => String::new(),
        _ if outlook.reach != Reach::Connected => t!(live_not_connected),
        _ if seat == Seat::Guest && !outlook.has_guest => t!(live_not_yet_here),
        Occupant { is_present: true, .. } => t!(live_here),
        Occupant { is_present: false, .. } => t!(live_away),
    }
}

pub fn invitation_note(outlook: &Outlook) -> String {
    match (outlook.has_guest, outlook.reach) {
        (true, _) => t!(live_link_to_watch),
        (false, Reach::Unreachable) => t!(live_link_while_out_of_reach),
        (false, _) => t!(live_link_to_play),
    }
}

/// A message about the room that takes the place of the game's own line of help, if there is one.
pub fn note(outlook: &Outlook) -> Option<Help> {
    let (me, name) = (outlook.near_seat(), friend_name(outlook));
    let urgent = |text| Some(Help { text, tone: Tone::Urgent });
    let plain = |text| Some(Help::from(text));
    match (outlook.mismatch, outlook.take_back(me.other()), outlook.take_back(me)) {
        (Some(Mismatch::NewerVersion), ..) => urgent(t!(live_newer_version)),
        (Some(Mismatch::BrokenRules), ..) => urgent(t!(live_broken_rules)),
        (_, TakeBack::Asked, _) => {
            Some(Help { text: t!(live_asks_take_back, name = name), tone: Tone::Advice })
        }
        _ if outlook.reach == Reach::Unreachable => urgent(match outlook.role {
            Role::Player(_) => t!(live_out_of_reach_playing),
            Role::Arriving | Role::Watcher => t!(live_out_of_reach),
        }),
        _ if outlook.role == Role::Arriving => plain(t!(live_connecting)),
        _ if outlook.role == Role::Watcher => plain(t!(live_watching)),
        _ if !outlook.has_guest => plain(t!(live_link_to_play)),
        (_, TakeBack::Accepted, _) => plain(t!(live_take_back_accepted)),
        (.., TakeBack::Asked) => plain(t!(live_take_back_asked)),
        (.., TakeBack::Declined) => plain(t!(live_take_back_declined, name = name)),
        _ => None,
    }
}

/// The heading of a round's result.
pub fn verdict(outlook: &Outlook) -> Option<String> {
    Some(match outlook.standing.ending?.winner {
        None => t!(status_draw),
        winner if winner == outlook.my_seat() => t!(live_you_won),
        Some(winner) => t!(live_won, name = name_of(outlook, winner)),
    })
}

/// The line under a result's heading. `on_board` is the game's description of how it ended.
pub fn afterword(outlook: &Outlook, on_board: String) -> String {
    let ending = outlook.standing.ending.filter(|ending| ending.by_resignation);
    let eager = Seat::BOTH.into_iter().find(|&seat| outlook.occupants[seat].wants_rematch);
    match (note(outlook), eager, ending.map(|ending| ending.winner.map(Seat::other))) {
        (Some(note), ..) if note.tone == Tone::Urgent => note.text,
        (_, Some(_), _) if eager == outlook.my_seat() => t!(live_rematch_offered),
        (_, Some(seat), _) => t!(live_wants_rematch, name = name_of(outlook, seat)),
        (.., Some(None)) => t!(live_both_resigned),
        (.., Some(loser)) if loser == outlook.my_seat() => t!(live_you_resigned),
        (.., Some(Some(loser))) => t!(live_resigned, name = name_of(outlook, loser)),
        (.., None) => on_board,
    }
}

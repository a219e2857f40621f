//! What the page shows of a game of turns.

use super::screen::{act, own_result, rematch_button};
use super::{MatchPage, Own, words};
use crate::room::{Action, Room};
use crate::turns::{Cause, Outcome, TakeBack, Turns};
use fourfold_core::ending::GameResult;
use fourfold_core::user_text::shown_name;
use fourfold_play::command::Command;
use fourfold_play::item::{Item, Look, Tone};
use fourfold_play::live::Seat;
use fourfold_play::screen::{Ending, MatchPlayer, Score, Screen, Status};
use fourfold_text::{number, t};

fn colour(room: &Room, seat: Seat) -> &'static str {
    (room.game().colour)(seat).map_or("", |colour| colour.name)
}

pub fn screen(page: &MatchPage, turns: &Turns) -> Screen {
    let room = page.room();
    let (tally, near) = (room.tally(), room.my_seat().unwrap_or(Seat::Host));
    let player = |seat, wins| MatchPlayer {
        colour: colour(room, seat),
        name: match room.log_in(seat).and_then(|log| shown_name(&log.name.1)) {
            _ if room.my_seat() == Some(seat) => t!(player_you),
            Some(name) => name,
            None if room.my_seat().is_some() => t!(player_friend),
            None => t!(player_colour, side = colour(room, seat)),
        },
        wins,
    };
    Screen {
        status: status(page, turns),
        score: Score::Match {
            players: [player(near, tally.won), player(near.other(), tally.lost)],
            draws: if tally.drawn > 0 {
                t!(match_draws, draws = tally.drawn)
            } else {
                String::new()
            },
        },
        ending: turns.outcome.map(|outcome| ending(room, turns, outcome)),
        ..Screen::default()
    }
}

/// Whether the broker has not told all that there is to know, so that the board may be behind.
fn is_uncertain(page: &MatchPage) -> bool {
    let room = page.room();
    let is_seated = room.log_in(Seat::Host).is_some_and(|log| log.seating.1 == room.me());
    let is_unheard = |seat| room.holder(seat).is_some_and(|id| !page.peer().has_heard(id));
    room.is_incomplete()
        || match room.my_seat() {
            _ if page.needs_links() => false,
            Some(Seat::Host) => false,
            Some(Seat::Guest) => !is_seated && is_unheard(Seat::Host),
            None => Seat::BOTH.into_iter().any(is_unheard),
        }
}

fn status(page: &MatchPage, turns: &Turns) -> Status {
    let room = page.room();
    if let Some(Outcome { winner, .. }) = turns.outcome {
        let by_colour = |seat| t!(status_colour_wins, side = colour(room, seat));
        let verdict = winner.map_or_else(|| t!(status_draw), by_colour);
        return Status { headline: t!(status_game_over), verdict, ..Status::default() };
    }
    let is_abandoned = room.players().any(|(_, log)| log.has_left);
    let disc = (room.game().colour)(turns.mover).map(|colour| colour.disc);
    let (headline, disc) = match room.log_in(turns.mover).and_then(words::given_name) {
        _ if page.is_looking() => (t!(live_looking), None),
        _ if page.seat_on_offer().is_some() => (t!(live_other_browser), None),
        _ if is_abandoned => (t!(live_called_off), None),
        // An invitation that came by link may say nothing of its host.
        _ if is_uncertain(page) && !(page.needs_links() && turns.line.is_empty()) => {
            (t!(live_waiting_for_players), None)
        }
        _ if page.may_join() => (words::invitation(room), None),
        _ if room.may_move() => (t!(status_your_turn), disc),
        _ if room.holder(Seat::Guest).is_none() => (t!(live_waiting_for_friend), None),
        Some(name) => (t!(status_name_to_move, name = name), disc),
        None if room.is_player() => (t!(status_friends_turn), disc),
        None => (t!(status_colour_to_move, side = colour(room, turns.mover)), disc),
    };
    Status { disc, headline, ..Status::default() }
}

fn ending(room: &Room, turns: &Turns, outcome: Outcome) -> Ending {
    let name = |seat| match (room.log_in(seat).and_then(words::given_name), room.my_seat()) {
        (Some(name), _) => name,
        (None, Some(_)) => t!(live_your_friend),
        (None, None) => t!(player_colour, side = colour(room, seat)),
    };
    let loser = outcome.winner.map(Seat::other);
    let detail = match (outcome.cause, loser) {
        (Cause::Board, None) => t!(result_board_full),
        (Cause::Board, Some(_)) => t!(live_four_in_a_row),
        (_, None) => t!(live_both_resigned),
        (Cause::Resignation, _) if loser == room.my_seat() => t!(live_you_resigned),
        (Cause::Resignation, Some(loser)) => t!(live_resigned, name = name(loser)),
        (Cause::Claim, Some(_)) => t!(live_claimed),
    };
    let (moves, is_triumph) = (turns.moves.len(), own_result(room) == Some(GameResult::Won));
    Ending {
        heading: match outcome.winner {
            None => t!(status_draw),
            Some(_) if is_triumph => t!(live_you_won),
            Some(winner) => t!(live_won, name = name(winner)),
        },
        detail,
        figure: Some((number(moves), t!(result_moves, moves = moves))),
        face: String::new(),
        is_triumph,
    }
}

fn is_friend_here(page: &MatchPage) -> bool {
    page.room().others().any(|(id, _)| page.peer().is_present(id))
}

fn has_friend_forgotten(page: &MatchPage) -> bool {
    let has_forgotten = |(member, _)| page.peer().has_forgotten(member, page.now.at.now);
    page.room().is_player() && page.room().others().any(has_forgotten)
}

/// A line for a player, while the game goes on.
pub fn help(page: &MatchPage, turns: &Turns) -> (String, Tone) {
    let room = page.room();
    let me = room.my_seat().unwrap_or(Seat::Guest);
    let friend = room.log_in(me.other());
    let (name, side) = (friend.map_or_else(|| t!(live_your_friend), words::name), colour(room, me));
    let text = match (room.take_back(Some(me.other())), room.take_back(Some(me))) {
        (TakeBack::Asked, _) => return (t!(live_asks_take_back, name = name), Tone::Advice),
        _ if friend.is_some_and(|log| log.has_left) => t!(live_has_left, name = name),
        _ if has_friend_forgotten(page) => t!(live_friend_behind, name = name),
        _ if room.is_by_link && room.must_send() => t!(live_link_send),
        (TakeBack::Accepted, _) => t!(live_take_back_accepted),
        (_, TakeBack::Asked) => t!(live_take_back_asked),
        (_, TakeBack::Declined) => t!(live_take_back_declined, name = name),
        _ if room.holder(Seat::Guest).is_none() => t!(live_nobody_yet, side = side),
        _ if room.is_by_link && room.may_move() => t!(live_link_move, side = side),
        _ if room.is_by_link => t!(live_link_wait),
        _ if me == Seat::Guest && turns.line.len() < 2 && is_uncertain(page) => {
            t!(live_host_unheard)
        }
        _ if !page.peer().is_connected() => t!(live_you_play, side = side),
        _ if is_friend_here(page) => t!(live_friend_here, name = name, side = side),
        _ => t!(live_friend_away, name = name, side = side),
    };
    (text, Tone::Calm)
}

pub fn buttons(page: &MatchPage, turns: &Turns) -> Vec<Item> {
    let room = page.room();
    let quiet = |item: Item| item.with(|shown| shown.look = Look::Quiet);
    if room.take_back(room.my_seat().map(Seat::other)) == TakeBack::Asked {
        return vec![
            Item::plain(t!(live_accept), act(Action::AcceptTakeBack)),
            Item::plain(t!(live_decline), act(Action::DeclineTakeBack)),
        ];
    }
    let label = if words::is_own_move_last(room) { t!(send_move) } else { t!(live_send_link) };
    let send = Item::plain(label, Command::own(Own::Send));
    let must_send =
        (room.must_send() || (room.is_over() && page.has_unsent_reaction)) && page.needs_links();
    let must_send = must_send || has_friend_forgotten(page);
    let mut buttons = Vec::from_iter(must_send.then(|| send.clone()));
    buttons.extend(rematch_button(room));
    if let Some(mover) = page.vacant_mover().filter(|_| !page.is_open_to_all()) {
        let name = room.log(mover).and_then(words::given_name);
        let name = name.unwrap_or_else(|| t!(player_colour, side = colour(room, turns.mover)));
        buttons.push(Item::plain(t!(live_play_as, name = name), act(Action::PlayAs(mover))));
    }
    let is_waiting = room.is_player() && room.has_company() && !room.may_move() && !room.is_over();
    let is_friend_away = room.is_by_link || (page.peer().is_settled() && !is_friend_here(page));
    if is_waiting && !must_send && (is_friend_away || page.needs_links()) {
        buttons.push(quiet(send));
    }
    if room.may_claim_win(page.now.at.now) && (page.needs_links() || page.peer().is_settled()) {
        buttons.push(quiet(Item::plain(t!(live_claim_win), act(Action::Claim))));
    }
    if room.may_free_seat() && is_friend_away {
        buttons.push(quiet(Item::plain(t!(live_free_seat), act(Action::FreeSeat))));
    }
    buttons
}

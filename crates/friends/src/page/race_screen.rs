//! What the page shows of a race.

use super::screen::{act, own_result, rematch_button};
use super::{MatchPage, Own, words};
use crate::race::{Halt, Race, Run, SCORE_RACE_MS};
use crate::room::{Action, Room};
use fourfold_core::ending::GameResult;
use fourfold_play::command::Command;
use fourfold_play::item::{Item, Layout};
use fourfold_play::live::Goal;
use fourfold_play::screen::{Ending, Score, Screen, Status, duration};
use fourfold_play::standings;
use fourfold_text::t;

fn name(run: &Run) -> String {
    words::short_name(&run.name).unwrap_or_else(|| t!(live_your_friend))
}

fn rivals<'a>(room: &'a Room, race: &'a Race) -> impl Iterator<Item = &'a Run> {
    race.runs.iter().filter(|run| Some(run.member) != room.me())
}

/// The rival on the small board: the best who is racing now, or else has yet to finish.
fn shown_rival<'a>(page: &'a MatchPage, race: &'a Race) -> Option<&'a Run> {
    rivals(page.room(), race)
        .min_by_key(|run| (run.halt.is_some(), !page.peer().is_present(run.member)))
}

/// Whether someone is racing at this moment, and this racer's clock has yet to start.
pub fn is_left_at_the_start(page: &MatchPage) -> bool {
    let room = page.room();
    let is_racing = |run: &Run| run.moves > 0 && page.peer().is_present(run.member);
    room.may_move()
        && room.started_at().is_none()
        && room.race().is_some_and(|race| race.unfinished().any(is_racing))
}

/// This racer's time so far, while their clock runs.
fn running_ms(page: &MatchPage) -> Option<u64> {
    let start = page.room().started_at().filter(|_| page.room().may_move())?;
    Some(page.now.at.now.saturating_sub(start))
}

/// When the clock next shows another second.
pub fn next_tick(page: &MatchPage) -> Option<u64> {
    running_ms(page).map(|ms| page.now.at.now + 1000 - ms % 1000)
}

/// The time left in a race for points, or the time taken in a race to a tile.
fn clock(page: &MatchPage, race: &Race) -> Option<Item> {
    let run = page.room().my_run().filter(|_| page.room().may_move())?;
    let elapsed = running_ms(page).unwrap_or(run.ms);
    let shown = match race.goal {
        Goal::Score => SCORE_RACE_MS.saturating_sub(elapsed).next_multiple_of(1000),
        Goal::Tile(_) => elapsed,
    };
    Some(Item::Clock(duration(shown), String::new()))
}

pub fn screen(page: &MatchPage, race: &Race) -> Screen {
    let room = page.room();
    let (points, gain) = page.board.points();
    let rival = shown_rival(page, race).filter(|_| room.my_run().is_some()).map(|run| {
        let moves = room.moves_of(room.round(), run);
        let picture = (room.game().picture)(&room.invitation().terms, room.round(), moves);
        Item::Picture(format!(r#"<span class="frame rival">{picture}</span>"#))
    });
    Screen {
        status: Status { headline: headline(page, race), ..Status::default() },
        score: Score::Points { points, gain, best: 0, best_caption: String::new() },
        standings: vec![standings_list(page, race)],
        ending: race.is_over.then(|| ending(room, race)),
        dock: rival.into_iter().chain(clock(page, race)).filter(|_| !race.is_over).collect(),
        ..Screen::default()
    }
}

fn standings_list(page: &MatchPage, race: &Race) -> Item {
    let row = |run: &Run| {
        let is_own = Some(run.member) == page.room().me();
        let is_away = !is_own && page.peer().is_settled() && !page.peer().is_present(run.member);
        let note = match run.halt {
            Some(Halt::ReachedTile) => duration(run.ms),
            Some(Halt::Resigned) => t!(live_note_resigned),
            Some(Halt::CutShort) => t!(live_note_cut_short),
            Some(_) if !race.is_over => t!(live_note_finished),
            None if is_away => t!(live_note_away),
            _ => String::new(),
        };
        Item::group(Layout::Standing, standings::cells(&run.entry(), is_own, note))
    };
    Item::Group(Layout::Standings, t!(standings), race.runs.iter().map(row).collect())
}

fn headline(page: &MatchPage, race: &Race) -> String {
    let room = page.room();
    let is_unheard = !page.needs_links() && !room.logs().any(|(id, _)| page.peer().has_heard(id));
    match (room.my_run().and_then(|run| run.halt), race.goal) {
        _ if race.is_over => t!(status_game_over),
        _ if page.seat_on_offer().is_some() => t!(live_other_browser),
        _ if page.is_looking() => t!(live_looking),
        _ if !room.is_player() && is_unheard => t!(live_waiting_for_players),
        _ if page.may_join() => words::invitation(room),
        _ if race.runs.len() < 2 => t!(live_waiting_for_friend),
        (Some(Halt::Resigned), _) => t!(status_game_over),
        (Some(Halt::OutOfMoves), _) => t!(live_no_moves_left),
        (Some(Halt::OutOfTime), _) => t!(live_time_is_up),
        (Some(Halt::ReachedTile), Goal::Tile(tile)) => {
            t!(live_you_made_tile, tile = tile.to_string())
        }
        (_, Goal::Tile(tile)) => t!(live_race_to_tile, tile = tile.to_string()),
        (_, Goal::Score) => t!(live_race_for_points),
    }
}

/// A line for a racer, while the race goes on.
pub fn help(page: &MatchPage, race: &Race) -> String {
    let room = page.room();
    let rival = shown_rival(page, race);
    let quickest = rivals(room, race).find_map(|run| Some((name(run), run.time_to_tile()?)));
    match (rival.filter(|_| room.awaits_racers()), quickest) {
        _ if race.runs.len() < 2 => t!(live_no_racers_yet),
        (Some(run), _) if page.peer().is_present(run.member) => {
            t!(live_still_racing, name = name(run))
        }
        (Some(run), _) => t!(live_race_waits, name = name(run)),
        (_, Some((name, ms))) => t!(live_time_to_beat, name = name, time = duration(ms)),
        _ if room.my_run().is_some_and(|run| run.moves > 0) => match rival {
            Some(run) if run.halt.is_none() => t!(live_rivals_board, name = name(run)),
            _ => t!(live_others_finished),
        },
        _ if room.started_at().is_some() => t!(live_has_started),
        _ => t!(live_first_move_starts),
    }
}

fn ending(room: &Room, race: &Race) -> Ending {
    let is_triumph = own_result(room) == Some(GameResult::Won);
    let detail = match (&race.runs[..], race.goal) {
        ([first, ..], Goal::Tile(tile)) if first.time_to_tile().is_some() => {
            t!(live_tile_in_time, tile = tile.to_string(), time = duration(first.ms))
        }
        ([first, ..], _) if first.halt == Some(Halt::Resigned) => t!(live_both_resigned),
        ([_, second, ..], _) if second.halt == Some(Halt::Resigned) => {
            match Some(second.member) == room.me() {
                true => t!(live_you_resigned),
                false => t!(live_resigned, name = name(second)),
            }
        }
        ([first, second, ..], _) => t!(live_by_points, points = first.score.abs_diff(second.score)),
        _ => String::new(),
    };
    let tally = room.tally();
    let figure = room.my_run().map(|run| match race.runs.len() {
        2 => (format!("{}–{}", tally.won, tally.lost), t!(match_score)),
        count => (t!(result_place, place = race.place_of(run)), t!(live_of_racers, count = count)),
    });
    let heading = match race.leader() {
        None if own_result(room) == Some(GameResult::Drawn) => t!(status_draw),
        None => t!(live_tie),
        Some(_) if is_triumph => t!(live_you_won),
        Some(leader) => t!(live_won, name = name(leader)),
    };
    Ending { heading, detail, figure, face: String::new(), is_triumph }
}

pub fn buttons(page: &MatchPage, race: &Race) -> Vec<Item> {
    let room = page.room();
    let has_stopped = |run: &Run| {
        !page.peer().is_present(run.member) || room.is_idle(run.member, page.now.at.now)
    };
    let have_all_stopped = page.peer().is_settled() && race.unfinished().all(has_stopped);
    let claim = (room.awaits_racers() && have_all_stopped)
        .then(|| Item::plain(t!(live_end_race), act(Action::Claim)));
    let share = race.is_over.then(|| Item::plain(t!(share_result), Command::own(Own::ShareResult)));
    [claim, rematch_button(room), share].into_iter().flatten().collect()
}

//! A game's details and the matches, as versions 1 and 2 of the saves had them.

use crate::details::{Details, Opponent, read_level, read_player};
use crate::friend::Friend;
use crate::game::{ConnectFour, Setup};
use crate::matches::{Pair, RESULTS};
use fourfold_connect_four_rules::Player;
use fourfold_core::ending::{LiveEnding, read_name};
use fourfold_core::input_error::{Expected, InputError};
use fourfold_core::link::Params;
use fourfold_saves::figures::{Count, Figures};
use fourfold_saves::released::{ReleasedGame, ReleasedRecords};
use fourfold_saves::saved_game::SavedGame;
use std::collections::{BTreeMap, BTreeSet};

/// Version 2's record of a match.
#[derive(miniserde::Deserialize)]
struct Match {
    /// Milliseconds since 1970.
    since: u64,
    /// Wins, draws and losses from version 1, whose games are not known.
    earlier: Vec<u32>,
    /// The ids of the games with each result.
    won: Vec<String>,
    drawn: Vec<String>,
    lost: Vec<String>,
}

pub fn read_details(game: &ReleasedGame, setup: &Setup) -> Result<Details, InputError> {
    let notes = Params::parse(&game.notes);
    tally_before(&notes, None)?;
    Ok(Details {
        opponent: read_opponent(&notes, game, setup)?,
        helped: [notes.has("helped"); 2],
        ..Details::default()
    })
}

fn read_opponent(
    notes: &Params,
    game: &ReleasedGame,
    setup: &Setup,
) -> Result<Opponent, InputError> {
    let side = read_player(notes, "me")?;
    let computer = read_level(notes, "vs")?.zip(read_player(notes, "computer")?);
    Ok(if let Some(ending) = LiveEnding::read(notes)? {
        let LiveEnding { friend: name, result, resigned: is_conceded } = ending;
        let (side, result) = (side.unwrap_or_default(), Some(result));
        Opponent::Friend(Friend { side, name, result, is_conceded, ..Friend::default() })
    } else if let Some((level, plays)) = computer {
        // The level could change, and the game counted for the lowest that had moved.
        let level = read_level(notes, "lowest")?.unwrap_or(level);
        // With `helped` too, the player has moved since the computer joined.
        let has_just_joined = notes.has("just-joined") && !notes.has("helped");
        let joined = if has_just_joined { game.cursor } else { 0 };
        Opponent::Computer { side: plays.other(), level, joined }
    } else if notes.has("by-link") {
        // Version 1 kept no side, but saved a game by link only after the player's own move.
        let side = side.unwrap_or(setup.mover_after(game.cursor.saturating_sub(1)));
        let (shared, series) =
            (notes.read("game", Expected::Id)?, notes.read("match", Expected::Id)?);
        let has_moved_last = game.cursor > 0 && setup.mover_after(game.cursor) != side;
        let is_pending = has_moved_last && notes.get("sent")? != game.moves.get(..game.cursor);
        Opponent::Friend(Friend { side, shared, series, is_pending, ..Friend::default() })
    } else {
        Opponent::SameDevice {
            names: [read_name(notes, "red-name")?, read_name(notes, "yellow-name")?],
        }
    })
}

/// The wins, draws and losses before this game, which version 1 kept in its notes.
fn tally_before(notes: &Params, own_side: Option<Player>) -> Result<Vec<u32>, InputError> {
    let mut names = ["red", "draws", "yellow"];
    if own_side == Some(Player::Yellow) {
        names.reverse();
    }
    let count = |name| notes.read(name, Expected::WholeNumber).map(Option::unwrap_or_default);
    names.into_iter().map(count).collect()
}

/// Puts each game in the match that counted it, and gives the matches' starts and opening balances.
pub fn carry_over(
    games: &mut [(&ReleasedGame, SavedGame<ConnectFour>)],
    records: &mut ReleasedRecords,
    here: &Figures,
) -> Vec<Count> {
    let mut matches: BTreeMap<String, Match> = records.take("match").into_iter().collect();
    let mut by_pair = BTreeMap::<String, Vec<usize>>::new();
    for (index, (_, game)) in games.iter().enumerate() {
        if let Some(Pair(name)) = Pair::of(game.id, &game.details.opponent) {
            by_pair.entry(name).or_default().push(index);
        }
    }
    // Without a record, a match was what its latest game said, and that game itself.
    for (name, indices) in &by_pair {
        let latest = indices.iter().max_by_key(|&&index| games[index].1.state.last_played);
        if let Some((released, game)) = latest.map(|&index| &games[index]) {
            let before =
                tally_before(&Params::parse(&released.notes), game.details.opponent.own_side());
            let (earlier, won) = (before.unwrap_or_default(), vec![listed_id(game)]);
            let record = Match { since: 0, earlier, won, drawn: Vec::new(), lost: Vec::new() };
            matches.entry(name.clone()).or_insert(record);
        }
    }
    let mut balances = Vec::new();
    for (name, record) in matches.into_iter().filter(|(name, _)| !name.starts_with("live-")) {
        let (indices, pair) = (by_pair.remove(&name).unwrap_or_default(), Pair(name));
        let since = if pair.is_elsewhere() { 0 } else { record.since };
        let lists = [record.won, record.drawn, record.lost];
        let mut unknown: BTreeSet<&String> = lists.iter().flatten().collect();
        let start_here = here.highest(&pair.start_figure());
        for index in indices {
            let game = &mut games[index].1;
            // A tab of the release that outlives the migration no longer knows the match's start.
            let start = start_here.filter(|&start| game.started >= start).unwrap_or(0).max(since);
            game.details.match_start = unknown.remove(&listed_id(game)).then_some(start);
        }
        // If this device has the match already, it may also have the games that are not here.
        let is_new = start_here.is_none() && !pair.is_elsewhere();
        for (index, (result, ids)) in RESULTS.into_iter().zip(&lists).enumerate() {
            let lost_games = ids.iter().filter(|id| is_new && unknown.contains(id)).count() as u64;
            let balance = u64::from(record.earlier.get(index).copied().unwrap_or(0)) + lost_games;
            let name = pair.tally_prefix(since) + result.into();
            balances.extend((balance > 0).then(|| Count::sum(name, balance)));
        }
        balances.extend((!pair.is_elsewhere()).then(|| Count::highest(pair.start_figure(), since)));
    }
    separate_answers(games);
    balances
}

/// Two answers to one link were two games with one shared id. A room has one game, so each further
/// one under way gets a room of its own.
fn separate_answers(games: &mut [(&ReleasedGame, SavedGame<ConnectFour>)]) {
    let mut oldest_first: Vec<_> = games.iter_mut().map(|(_, game)| game).collect();
    oldest_first.sort_by_key(|game| (game.started, game.id));
    let mut taken = BTreeSet::new();
    for game in oldest_first {
        if let Opponent::Friend(friend) = &mut game.details.opponent
            && friend.shared.is_some_and(|id| !taken.insert(id))
            && !game.snapshot.over
        {
            friend.series = friend.series.or(friend.shared.take());
        }
    }
}

/// The id under which a match's record lists a game.
fn listed_id(game: &SavedGame<ConnectFour>) -> String {
    game.details.opponent.friend().and_then(|it| it.shared).unwrap_or(game.id).to_string()
}

//! A saved game with a friend elsewhere, and the way from it to its match.
//!
//! A match's page saves each round as such a game. A plain link of moves begins one too, which the
//! play page hands over to a match as soon as it is the player's own.

use crate::details::Opponent;
use crate::game::ConnectFour;
use crate::matches::{self, Pair};
use fourfold_connect_four_rules::Player;
use fourfold_core::ending::GameResult;
use fourfold_core::game::to_letters;
use fourfold_core::id::GameId;
use fourfold_core::playthrough::Playthrough;
use fourfold_play::live::{HandOver, Seat};
use fourfold_saves::lookup;
use fourfold_saves::row::latest_first;
use fourfold_saves::saved_game::SavedGame;
use fourfold_saves::transaction::Transaction;

/// Starts the terms of the games under way that plain links began.
const PLAIN: &str = "plain:";
/// How many of the latest games a link is compared with, and the home page lists.
const MOST_GAMES: u32 = 100;

/// A friend on another device, and how the game with them stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Friend {
    /// The player's own colour.
    pub side: Player,
    /// The friend's name, which may be empty.
    pub name: String,
    /// The game's id on both devices, if they have agreed on one.
    pub shared: Option<GameId>,
    /// The id of the match's first game.
    pub series: Option<GameId>,
    /// The fragment of a link to the match, once one has taken the game up.
    pub link: Option<String>,
    /// Whether the last move was made outside the match, and has been neither sent nor handed over.
    pub is_pending: bool,
    /// The result that the match gave it, which its last position may not show.
    pub result: Option<GameResult>,
    pub is_conceded: bool,
}

fn room_prefix(secret: &str) -> String {
    ["room:", secret, ":"].concat()
}

impl Friend {
    /// The secret of the game's room. Where plain links began it, that is the game's shared id.
    fn secret(&self, id: GameId) -> String {
        let linked =
            self.link.as_deref().and_then(|link| link.strip_prefix("room=")?.split('&').next());
        linked.map_or_else(|| self.shared.unwrap_or(id).to_string(), str::to_owned)
    }
}

/// The terms by which rooms, links and the home page find this game.
pub fn terms(game: &SavedGame<ConnectFour>) -> Vec<String> {
    let Some(friend) = game.details.opponent.friend().filter(|_| game.is_listed()) else {
        return Vec::new();
    };
    let secret = friend.secret(game.id);
    let is_plain = secret == friend.shared.unwrap_or(game.id).to_string()
        && (friend.is_pending || !game.snapshot.over);
    let prefixes = [Some(room_prefix(&secret)), is_plain.then(|| PLAIN.to_owned())];
    prefixes.iter().flatten().map(|prefix| latest_first(prefix, game.updated)).collect()
}

/// The games under way that plain links began, the latest first.
pub fn begun_by_plain_links(transaction: &mut Transaction) -> Vec<SavedGame<ConnectFour>> {
    lookup::by_term(transaction, PLAIN, MOST_GAMES)
}

/// Whether it is the player's turn in a saved game with a friend.
pub fn is_own_turn(game: &SavedGame<ConnectFour>) -> bool {
    let mover = game.setup.mover_after(game.cursor);
    !game.snapshot.over && game.details.opponent.friend().is_some_and(|it| it.side == mover)
}

/// The fragment of a link to this game's room.
pub fn room_link(game: &Playthrough<ConnectFour>, friend: &Friend) -> String {
    friend.link.clone().unwrap_or_else(|| {
        let (size, starter) = (game.setup.size, game.setup.first.colour());
        format!("room={}&size={size}&starts={starter}&v=2", friend.secret(game.id))
    })
}

/// The saved game that a plain link of moves belongs to: the one with its id, unless their moves
/// differ. If none has that id, it is one whose latest move or next reply it is.
pub fn find_own(
    link: &Playthrough<ConnectFour>,
    transaction: &mut Transaction,
) -> Option<SavedGame<ConnectFour>> {
    let (named, moves) =
        (link.details.opponent.friend()?.shared, to_letters(link.history.played()));
    let mut games = named.map_or_else(Vec::new, |id| games_in_room(transaction, &id.to_string()));
    if games.is_empty() && !link.details.has_diverged_copy {
        games = begun_by_plain_links(transaction);
    }
    games.into_iter().find(|game| {
        let Some(friend) = game.details.opponent.friend() else { return false };
        let played = game.played();
        let is_in_step = played.starts_with(&moves) || moves.starts_with(played);
        let is_latest = match is_own_turn(game) {
            true => named.is_none() && moves.len() == played.len(),
            false if named.is_some() => moves.len() == played.len() + 1,
            false => moves.len().abs_diff(played.len()) <= 1,
        };
        let has_id = named == Some(friend.shared.unwrap_or(game.id));
        // Only a link with its id adds a move to a game that a match has taken up.
        let may_lack_id = (named.is_none() || friend.shared.is_none())
            && (friend.link.is_none() || moves.len() <= played.len());
        game.setup == link.setup && is_in_step && (has_id || (may_lack_id && is_latest))
    })
}

pub fn games_in_room(transaction: &mut Transaction, secret: &str) -> Vec<SavedGame<ConnectFour>> {
    lookup::by_term(transaction, &room_prefix(secret), MOST_GAMES)
}

/// Adds a plain link's new moves to the player's game. Returns whether there were any to add.
pub fn receive(own: &mut Playthrough<ConnectFour>, link: &Playthrough<ConnectFour>) -> bool {
    let has_news = !own.is_over() && link.history.cursor() > own.history.cursor();
    let (Opponent::Friend(ours), Some(theirs), true) =
        (&mut own.details.opponent, link.details.opponent.friend(), has_news)
    else {
        return false;
    };
    own.history = link.history.clone();
    (ours.shared, ours.series) = (ours.shared.or(theirs.shared), ours.series.or(theirs.series));
    ours.is_pending = true;
    true
}

/// The latest game of the room with this secret, if the room has to take it up or may have lost it.
pub fn hand_over(transaction: &mut Transaction, secret: &str) -> Option<HandOver> {
    let saved = games_in_room(transaction, secret).into_iter().next()?;
    let (friend, game) = (saved.details.opponent.friend()?, saved.replay(None).ok()?);
    let is_new_to_room = friend.link.is_none() || friend.is_pending;
    (is_new_to_room || !game.is_over()).then_some(())?;

    let pair = Pair::of(game.id, &game.details.opponent)?;
    let mut figures = transaction.figures(&pair.0);
    let row = saved.to_row();
    row.counts.iter().for_each(|count| _ = figures.remove(&row.key, count));
    Some(HandOver {
        id: game.id,
        seat: if friend.side == Player::Red { Seat::Host } else { Seat::Guest },
        link: room_link(&game, friend),
        is_new_to_room,
        moves: saved.played().to_owned(),
        is_unsent: friend.is_pending && game.setup.mover_after(saved.cursor) != friend.side,
        is_helped: game.details.helped[friend.side as usize],
        started: game.started,
        series: friend.series,
        tally: matches::read_tally(&figures, &pair.tally_prefix(0)),
    })
}

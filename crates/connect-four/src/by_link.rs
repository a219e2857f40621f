//! A game played by sending links: which game a link belongs to, and whose turn it is to act.

use crate::details::{Details, Opponent};
use crate::game::{ConnectFour, Setup};
use fourfold_connect_four_rules::Column;
use fourfold_core::game::{Game, from_letters};
use fourfold_core::id::GameId;
use fourfold_core::link::write_params;
use fourfold_core::playthrough::Playthrough;
use fourfold_saves::lookup;
use fourfold_saves::row::latest_first;
use fourfold_saves::saved_game::{GameStatus, SavedGame};
use fourfold_saves::storable::Storable;
use fourfold_saves::transaction::Transaction;

/// Starts the terms of the games that a link may answer: under the id that links call them, and all
/// together for the links that have none.
const LINKED: &str = "linked:";
/// Starts the terms of the games that wait for the player.
const WAITING: &str = "waiting:";
/// How many of the latest games a link is compared with, and the home page lists.
const MOST_GAMES: u32 = 100;

/// What a game by link needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkPrompt {
    YourMove,
    SendMove,
    /// The player's move ended the game, and the friend has yet to be told.
    SendLastMove,
    AwaitReply,
    Finished,
}

/// What the player has to do next. `None` unless the game is played by link.
pub fn prompt(
    setup: Setup,
    details: &Details,
    played: &[Column],
    over: bool,
) -> Option<LinkPrompt> {
    let Opponent::Link { side, .. } = details.opponent else { return None };
    let is_own_turn = setup.mover_after(played.len()) == side;
    Some(match (over, is_own_turn, details.sent.as_deref() == Some(played)) {
        (false, true, _) => LinkPrompt::YourMove,
        (false, false, false) => LinkPrompt::SendMove,
        (false, false, true) => LinkPrompt::AwaitReply,
        (true, false, false) => LinkPrompt::SendLastMove,
        (true, ..) => LinkPrompt::Finished,
    })
}

/// Whether the player has taken back a move that their friend was sent.
pub fn has_undone_sent_move(game: &Playthrough<ConnectFour>) -> bool {
    let is_left = |sent: &[Column]| !game.history.played().starts_with(sent);
    matches!(game.details.opponent, Opponent::Link { .. })
        && game.details.sent.as_deref().is_some_and(is_left)
}

/// The terms by which links and the home page find this game.
pub fn terms(game: &SavedGame<ConnectFour>) -> Vec<String> {
    let mut prefixes = Vec::new();
    if let Opponent::Link { shared, .. } = game.details.opponent {
        prefixes.push(linked_prefix(Some(shared.unwrap_or(game.id))));
    }
    if !prefixes.is_empty() || game.details.sent.is_some() {
        prefixes.push(linked_prefix(None));
    }
    if matches!(
        stored_prompt(game),
        Some(LinkPrompt::YourMove | LinkPrompt::SendMove | LinkPrompt::SendLastMove)
    ) {
        prefixes.push(WAITING.to_owned());
    }
    prefixes.iter().map(|prefix| latest_first(prefix, game.updated)).collect()
}

fn linked_prefix(named: Option<GameId>) -> String {
    named.map_or(format!("{LINKED}any:"), |id| format!("{LINKED}{id}:"))
}

fn games_named(
    transaction: &mut Transaction,
    named: Option<GameId>,
) -> Vec<SavedGame<ConnectFour>> {
    lookup::by_term(transaction, &linked_prefix(named), MOST_GAMES)
}

/// The games in which the player has a move to make or to send, the latest first.
pub fn waiting(transaction: &mut Transaction) -> Vec<SavedGame<ConnectFour>> {
    lookup::by_term(transaction, WAITING, MOST_GAMES)
}

/// Whether one of the player's listed games has this shared id.
pub fn has_game_named(transaction: &mut Transaction, named: GameId) -> bool {
    let games = games_named(transaction, Some(named));
    games.iter().any(|game| game.is_listed() && ConnectFour::shared_id(&game.details).is_some())
}

fn played(game: &SavedGame<ConnectFour>) -> Option<Vec<Column>> {
    from_letters(game.played()).ok()
}

/// What a listed game by link needs next.
pub fn stored_prompt(game: &SavedGame<ConnectFour>) -> Option<LinkPrompt> {
    game.is_listed().then_some(())?;
    prompt(game.setup, &game.details, &played(game)?, game.snapshot.over)
}

/// The fragment of the link to send. For a game by link it includes the game's and match's ids.
pub fn link(game: &Playthrough<ConnectFour>) -> String {
    let link = ConnectFour::write_link(&game.setup, game.history.played());
    let Opponent::Link { shared, series, .. } = game.details.opponent else { return link };
    let identity = write_params(&[
        ("game", Some(shared.unwrap_or(game.id).to_string())),
        ("match", series.map(|id| id.to_string())),
    ]);
    format!("{link}&{identity}")
}

/// How a link matches a saved game, from the least certain match to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum LinkMatch {
    /// The link has no game id, and is the last one that the game received or sent.
    SeenBefore,
    /// The link or the game has no shared id, and the link answers the player's last move.
    Reply,
    /// The link has this game's id and no new moves.
    SameGame,
    /// The link has this game's id and new moves.
    SameGameFurther,
}

/// Whether a link adds moves to the game. A reply to the sent move counts even if the player has
/// since undone that move.
fn continues_game(link: &[Column], played: &[Column], details: &Details) -> bool {
    let from = |moves: &[Column]| link.len() > moves.len() && link.starts_with(moves);
    from(played) || details.sent.as_deref().is_some_and(|it| from(it) && played.len() <= it.len())
}

/// How `link`, whose game id is `named`, matches a saved game. `None` if it does not.
fn match_link(
    link: &Playthrough<ConnectFour>,
    named: Option<GameId>,
    game: &SavedGame<ConnectFour>,
) -> Option<LinkMatch> {
    let (setup, details) = (game.setup, &game.details);
    let played =
        played(game).filter(|_| setup == link.setup && game.state.status != GameStatus::Erased)?;
    let moves = link.history.played();
    let is_further = !game.snapshot.over && continues_game(moves, &played, details);
    let is_earlier =
        game.is_listed() && (played.starts_with(moves) || details.sent.as_deref() == Some(moves));
    let answers = |mine: &[Column]| is_further && moves.split_last().is_some_and(|it| it.1 == mine);
    let answers_sent = details.sent.as_deref().is_some_and(answers);
    match details.opponent {
        Opponent::Link { shared, .. } if named == Some(shared.unwrap_or(game.id)) => is_further
            .then_some(LinkMatch::SameGameFurther)
            .or(is_earlier.then_some(LinkMatch::SameGame)),
        Opponent::Link { side, shared, .. } if named.is_none() || shared.is_none() => {
            let has_moved = setup.mover_after(played.len()) != side;
            let is_latest = played.len() <= moves.len() + usize::from(has_moved);
            if answers_sent || (has_moved && answers(&played)) {
                Some(LinkMatch::Reply)
            } else {
                (named.is_none() && is_earlier && is_latest).then_some(LinkMatch::SeenBefore)
            }
        }
        Opponent::SameDevice { .. } => answers_sent.then_some(LinkMatch::Reply),
        _ => None,
    }
}

/// The saved game that a link belongs to: the most certain match, then the latest updated.
pub fn find_own(
    link: &Playthrough<ConnectFour>,
    transaction: &mut Transaction,
) -> Option<SavedGame<ConnectFour>> {
    let Opponent::Link { shared, .. } = link.details.opponent else { return None };
    let mut games = games_named(transaction, None);
    games.extend(shared.into_iter().flat_map(|id| games_named(transaction, Some(id))));
    let rank = |game: &SavedGame<_>| Some((match_link(link, shared, game)?, game.updated, game.id));
    games.into_iter().filter(|game| rank(game).is_some()).max_by_key(rank)
}

/// Adds the link's new moves to the player's game. Returns whether there were any to add.
pub fn receive(own: &mut Playthrough<ConnectFour>, link: &Playthrough<ConnectFour>) -> bool {
    let Opponent::Link { side, shared, series } = link.details.opponent else { return false };
    if own.is_over() || !continues_game(link.history.played(), own.history.played(), &own.details) {
        return false;
    }
    let Ok(history) = own.history.clone().with_moves(link.history.played()) else { return false };
    own.history = history;
    own.details.opponent = match own.details.opponent {
        Opponent::Link { side, shared: known, series: own_series } => {
            Opponent::Link { side, shared: known.or(shared), series: own_series.or(series) }
        }
        _ => Opponent::Link { side, shared, series },
    };
    true
}

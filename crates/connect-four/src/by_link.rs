//! A game played by sending links: which game a link belongs to, and whose turn it is to act.

use crate::details::{Details, Opponent};
use crate::game::{ConnectFour, Setup};
use fourfold_connect_four_rules::Column;
use fourfold_core::game::{Draft, Game, from_letters};
use fourfold_core::id::GameId;
use fourfold_core::link::write_params;
use fourfold_core::playthrough::Playthrough;
use fourfold_saves::entry::{Entry, EntryStatus};
use fourfold_saves::storable::Storable;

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

/// Whether a visited link has the shared id of a game in `games`. Such a link did not open the
/// saved game because their moves differ.
pub fn has_diverged_copy(visited: &Playthrough<ConnectFour>, games: &[Entry]) -> bool {
    let named = ConnectFour::shared_id(&visited.details);
    let shared_id = |entry: &Entry| ConnectFour::shared_id(&entry.describe::<ConnectFour>()?.1);
    let is_copy = |entry: &Entry| entry.status == EntryStatus::Listed && shared_id(entry) == named;
    named.is_some() && games.iter().any(is_copy)
}

/// A stored game's moves up to its cursor. All are in the entry's tail, since a game of Connect
/// Four is too short to fill a block.
fn played(entry: &Entry) -> Option<Vec<Column>> {
    from_letters(entry.tail.get(..entry.cursor)?).ok()
}

/// What a stored game by link needs next.
pub fn stored_prompt(entry: &Entry) -> Option<LinkPrompt> {
    let (setup, details) =
        entry.describe::<ConnectFour>().filter(|_| entry.status == EntryStatus::Listed)?;
    prompt(setup, &details, &played(entry)?, entry.snapshot.over)
}

/// The fragment of a link that leads to a stored game by link.
pub fn stored_link(entry: &Entry) -> Option<String> {
    let (setup, details) = entry.describe::<ConnectFour>()?;
    Some(link_to(entry.id, setup, &details, &played(entry)?))
}

/// The fragment of the link to send. For a game by link it includes the game's and match's ids.
pub fn link(game: &Playthrough<ConnectFour>) -> String {
    link_to(game.id, game.setup, &game.details, game.history.played())
}

fn link_to(id: GameId, setup: Setup, details: &Details, played: &[Column]) -> String {
    let link = ConnectFour::write_link(&setup, played);
    let Opponent::Link { shared, series, .. } = details.opponent else { return link };
    let identity = write_params(&[
        ("game", Some(shared.unwrap_or(id).to_string())),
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
    link: &Draft<ConnectFour>,
    named: Option<GameId>,
    entry: &Entry,
) -> Option<LinkMatch> {
    let (setup, details) = entry.describe::<ConnectFour>()?;
    let played =
        played(entry).filter(|_| setup == link.setup && entry.status != EntryStatus::Erased)?;
    let moves = &link.moves[..];
    let is_further = !entry.snapshot.over && continues_game(moves, &played, &details);
    let is_earlier = entry.status == EntryStatus::Listed
        && (played.starts_with(moves) || details.sent.as_deref() == Some(moves));
    let answers = |mine: &[Column]| is_further && moves.split_last().is_some_and(|it| it.1 == mine);
    let answers_sent = details.sent.as_deref().is_some_and(answers);
    match details.opponent {
        Opponent::Link { shared, .. } if named == Some(shared.unwrap_or(entry.id)) => is_further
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
pub fn find_own(link: &Draft<ConnectFour>, games: &[Entry]) -> Option<GameId> {
    let Opponent::Link { shared, .. } = link.details.opponent else { return None };
    let claimed = |entry: &Entry| Some((match_link(link, shared, entry)?, entry.updated, entry.id));
    games.iter().filter_map(claimed).max().map(|(.., id)| id)
}

/// Adds the link's new moves to the player's game. Returns whether there were any to add.
pub fn receive(own: &mut Playthrough<ConnectFour>, link: &Draft<ConnectFour>) -> bool {
    let Opponent::Link { side, shared, series } = link.details.opponent else { return false };
    if own.is_over() || !continues_game(&link.moves, own.history.played(), &own.details) {
        return false;
    }
    let Ok(history) = own.history.clone().with_moves(&link.moves) else { return false };
    own.history = history;
    own.details.opponent = match own.details.opponent {
        Opponent::Link { side, shared: known, series: own_series } => {
            Opponent::Link { side, shared: known.or(shared), series: own_series.or(series) }
        }
        _ => Opponent::Link { side, shared, series },
    };
    true
}

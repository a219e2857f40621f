//! Connect Four as the shared history, saves and links see it.

use crate::actions::{self, Action};
use crate::details::{Details, Opponent, read_level, read_player};
use crate::error_words::{BadDrop, BadSize};
use crate::friend::Friend;
use crate::{notation, picture};
use fourfold_connect_four_rules::{Column, Outcome, Player, Position, Size};
use fourfold_core::game::{AsParams, Draft, Game, Snapshot, to_letters};
use fourfold_core::input_error::{Expected, InputError};
use fourfold_core::link::{Params, write_params};
use fourfold_core::playthrough::{Change, Environment, Playthrough};

/// The marker type for Connect Four, which implements the traits that both games share.
#[derive(Clone, Debug, PartialEq)]
pub struct ConnectFour;

/// The empty board, and who starts on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub size: Size,
    pub first: Player,
}

impl Setup {
    /// The player to move once `moves` moves have been played.
    pub fn mover_after(self, moves: usize) -> Player {
        if moves.is_multiple_of(2) { self.first } else { self.first.other() }
    }
}

impl AsParams for Setup {
    fn write(&self) -> String {
        write_params(&[
            ("size", (self.size != Size::STANDARD).then(|| self.size.to_string())),
            ("first", (self.first != Player::Red).then(|| self.first.colour().to_owned())),
        ])
    }

    fn read(params: &Params) -> Result<Self, InputError> {
        let size: Option<Size> =
            params.get("size")?.map(str::parse).transpose().map_err(BadSize)?;
        Ok(Self {
            size: size.unwrap_or_default(),
            first: read_player(params, "first")?.unwrap_or_default(),
        })
    }
}

impl Game for ConnectFour {
    const SLUG: &str = "connect-four";

    type Setup = Setup;
    type Details = Details;
    type Position = Position;
    type Move = Column;
    type IllegalMove = BadDrop;
    type Action = Action;

    fn first_setup(_: u64) -> Setup {
        Setup::default()
    }

    fn start(setup: &Setup) -> Position {
        Position::new(setup.size, setup.first)
    }

    fn play(position: &Position, column: Column) -> Result<Position, BadDrop> {
        position.play(column).map_err(BadDrop)
    }

    fn apply(game: &mut Playthrough<Self>, action: Action, _: Environment) -> Change<Self> {
        actions::apply(game, action)
    }

    fn is_final(position: &Position) -> bool {
        position.outcome().is_some()
    }

    fn snapshot(position: &Position) -> Snapshot {
        Snapshot {
            columns: position.size().columns(),
            cells: picture::cells(position),
            over: Self::is_final(position),
            won: matches!(position.outcome(), Some(Outcome::Win(_))),
            score: position.disc_count().into(),
        }
    }

    fn has_ended(details: &Details) -> bool {
        details.opponent.friend().is_some_and(|friend| friend.result.is_some())
    }

    fn read_link(params: &Params, _: u64) -> Result<Option<Draft<Self>>, InputError> {
        let list = params.get("moves")?.or(params.get("pos")?).or(params.bare_digits());
        if list.is_none() && !["size", "first", "vs"].iter().any(|name| params.has(name)) {
            return Ok(None);
        }
        let setup = Setup::read(params)?;
        let moves = notation::read_moves(list.unwrap_or(""))?;
        let (to_move, shared) =
            (setup.mover_after(moves.len()), params.read("game", Expected::Id)?);
        let details = match read_level(params, "vs")? {
            Some(level) => {
                let side = read_player(params, "computer")?.unwrap_or(to_move).other();
                let opponent = Opponent::Computer { side, level, joined: moves.len() };
                Details { helped: [!moves.is_empty(); 2], ..Details::against(opponent) }
            }
            None if params.has("here") => Details::playing_on(Opponent::default()),
            None if moves.is_empty() && shared.is_none() => Details::default(),
            None => {
                let series = params.read("match", Expected::Id)?;
                let friend = Friend { side: to_move, shared, series, ..Friend::default() };
                Details::against(Opponent::Friend(friend))
            }
        };
        Ok(Some(Draft { setup, details, moves }))
    }

    fn write_link(setup: &Setup, moves: &[Column]) -> String {
        format!("moves={}&{}", to_letters(moves), setup.write()).trim_end_matches('&').to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fourfold_core::history::History;
    use proptest::prelude::*;

    fn setups() -> impl Strategy<Value = Setup> {
        (4..=9u8, 4..=7u8, any::<bool>()).prop_filter_map("too large", |(columns, rows, red)| {
            let first = if red { Player::Red } else { Player::Yellow };
            Some(Setup { size: Size::new(columns, rows).ok()?, first })
        })
    }

    #[test]
    fn a_link_that_is_no_game_says_why() {
        for (link, cause) in [
            ("moves=4444444", "Move 7 drops into column 4, which is full"),
            ("moves=40", "columns count from 1"),
            ("size=9x7", "at most 6 rows"),
        ] {
            let replay =
                |draft: Draft<_>| History::<ConnectFour>::replay(&draft.setup, &draft.moves);
            let draft = ConnectFour::read_link(&Params::parse(link), 0);
            let error = draft.and_then(|draft| replay(draft.unwrap())).unwrap_err();
            assert!(error.to_string().contains(cause), "{link}: {error}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(400))]

        #[test]
        fn a_link_gives_back_its_game(setup in setups(), tries in prop::collection::vec(0..9u8, 0..80)) {
            let mut history = History::<ConnectFour>::new(&setup);
            tries.into_iter().for_each(|column| drop(history.play(Column(column))));
            let link = ConnectFour::write_link(&setup, history.moves());
            let read = ConnectFour::read_link(&Params::parse(&link), 0).unwrap().unwrap();
            prop_assert_eq!((read.setup, read.moves.as_slice()), (setup, history.moves()));
        }
    }
}

//! Connect Four between two devices. The host is red throughout a match.

use crate::details::read_player;
use crate::game::{ConnectFour, Setup};
use fourfold_connect_four_rules::{Outcome, Player, Position, Size};
use fourfold_core::game::AsParams;
use fourfold_core::input_error::InputError;
use fourfold_core::link::Params;
use fourfold_core::live::{Format, LiveGame, PositionFacts, Round, Seat};

/// The settings of a live match: the board size, and who starts the first game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub size: Size,
    pub starter: Seat,
}

impl Default for Terms {
    /// The guest starts, as the host is often still in a chat app.
    fn default() -> Self {
        Self { size: Size::STANDARD, starter: Seat::Guest }
    }
}

/// The colour that a seat plays.
pub fn player(seat: Seat) -> Player {
    match seat {
        Seat::Host => Player::Red,
        Seat::Guest => Player::Yellow,
    }
}

impl LiveGame for ConnectFour {
    type Terms = Terms;

    fn read_terms(params: &Params) -> Result<Terms, InputError> {
        let host_starts = read_player(params, "starts")? == Some(player(Seat::Host));
        let starter = if host_starts { Seat::Host } else { Terms::default().starter };
        Ok(Terms { size: Setup::read(params)?.size, starter })
    }

    fn write_terms(Terms { size, starter }: Terms) -> String {
        format!("size={size}&starts={}", player(starter).colour())
    }

    fn format(terms: Terms) -> Format {
        Format::Turns { first: terms.starter }
    }

    fn setup(terms: Terms, round: Round) -> Setup {
        Setup { size: terms.size, first: player(terms.starter.after(round.number as usize)) }
    }

    fn progress(position: &Position) -> PositionFacts {
        let outcome = position.outcome();
        let is_won = matches!(outcome, Some(Outcome::Win(_)));
        PositionFacts { is_over: outcome.is_some(), is_won, ..PositionFacts::default() }
    }
}

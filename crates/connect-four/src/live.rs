//! Connect Four between two devices. The host is red throughout a match.

use crate::actions::Action;
use crate::details::{Details, Opponent, read_player};
use crate::friend::{self, Friend};
use crate::game::{ConnectFour, Setup};
use crate::picture::kind;
use crate::words::size_name;
use fourfold_connect_four_rules::{Column, Outcome, Player, Size};
use fourfold_core::game::AsParams;
use fourfold_core::input_error::InputError;
use fourfold_core::link::Params;
use fourfold_core::playthrough::Playthrough;
use fourfold_play::live::{
    Format, HandOver, LiveGame, PlayedRound, PositionFacts, Round, Seat, SideColour, TermsChoice,
};
use fourfold_saves::transaction::Transaction;
use fourfold_text::t;

/// The settings of a match: the board size, and who starts the first game.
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
fn player(seat: Seat) -> Player {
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

    fn choices(terms: Terms) -> Vec<TermsChoice> {
        let size = |size| (size_name(size), Self::write_terms(Terms { size, ..terms }));
        let starter = |(starter, label)| (label, Self::write_terms(Terms { starter, ..terms }));
        let starters = [(Seat::Guest, t!(live_your_friend)), (Seat::Host, t!(player_you))];
        vec![
            TermsChoice { label: t!(size), options: Size::OFFERED.map(size).into() },
            TermsChoice { label: t!(who_starts), options: starters.map(starter).into() },
        ]
    }

    fn describe(terms: Terms, seat: Seat) -> String {
        let (size, side) = (size_name(terms.size), player(seat).colour());
        t!(live_terms_discs, size = size, side = side, you_start = terms.starter == seat)
    }

    fn format(terms: Terms) -> Format {
        Format::Turns { first: terms.starter }
    }

    fn setup(terms: Terms, round: Round) -> Setup {
        Setup { size: terms.size, first: player(terms.starter.after(round.number as usize)) }
    }

    fn action(column: Column) -> Action {
        Action::Drop(column)
    }

    fn facts(game: &Playthrough<Self>) -> PositionFacts {
        let (moves, outcome) = (game.history.cursor(), game.position().outcome());
        let is_won = matches!(outcome, Some(Outcome::Win(_)));
        PositionFacts { moves, is_over: outcome.is_some(), is_won, ..PositionFacts::default() }
    }

    fn details(played: &PlayedRound) -> Details {
        let friend = Friend {
            side: player(played.seat),
            name: played.friend.clone(),
            shared: Some(played.shared),
            series: Some(played.series),
            link: Some(played.link.clone()),
            is_pending: false,
            result: played.result,
            is_conceded: played.is_conceded,
        };
        let helped = [Seat::Host, Seat::Guest].map(|seat| played.is_helped && seat == played.seat);
        Details { helped, ..Details::against(Opponent::Friend(friend)) }
    }

    fn colour(seat: Seat) -> Option<SideColour> {
        Some(SideColour { name: player(seat).colour(), disc: kind(player(seat)) })
    }

    fn hand_over(transaction: &mut Transaction, secret: &str) -> Option<HandOver> {
        friend::hand_over(transaction, secret)
    }
}

//! The state of a round. It is a function of the two logs, so all who hold them agree on it.

use crate::player_log::{BySeat, PlayerLog, RoundPart};
use crate::race::Race;
use crate::turns::Turns;
use fourfold_core::game::from_letters;
use fourfold_core::live::{ErasedRules, Format, LiveGame, Round, Seat, terms_of};

/// The board or boards of a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contest {
    Turns(Turns),
    Race(Race),
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundEnd {
    pub winner: Option<Seat>,
    pub by_resignation: bool,
}

/// One round, replayed under the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundState {
    pub terms: String,
    pub round: Round,
    pub contest: Contest,
    pub ending: Option<RoundEnd>,
}

impl RoundState {
    /// Replays a round. `None` if the terms are not valid for the game, or a log breaks its rules.
    pub fn of(
        rules: ErasedRules,
        terms: &str,
        round: Round,
        logs: BySeat<&PlayerLog>,
    ) -> Option<Self> {
        let empty = RoundPart::default();
        let plays = BySeat::from_fn(|seat| logs[seat].play(round.number).unwrap_or(&empty));
        let replay = |letters: &str| (rules.replay)(terms, round, letters);
        let contest = match (rules.format)(terms)? {
            Format::Turns { first } => {
                Contest::Turns(Turns::merge(first.after(round.number as usize), plays, &replay)?)
            }
            Format::Race(goal) => Contest::Race(Race::of(goal, plays, &replay)?),
        };
        let on_board = match &contest {
            Contest::Turns(Turns { progress, mover, .. }) => {
                progress.is_over.then(|| progress.is_won.then(|| mover.other()))
            }
            Contest::Race(race) => race.is_over().then(|| race.leader()),
        };
        // A resignation takes precedence, so a move sent at the same time cannot change the result.
        let resigned = |winner| Some(RoundEnd { winner, by_resignation: true });
        let ending = match (plays.host.resigned, plays.guest.resigned) {
            (true, true) => resigned(None),
            (true, false) => resigned(Some(Seat::Guest)),
            (false, true) => resigned(Some(Seat::Host)),
            (false, false) => on_board.map(|winner| RoundEnd { winner, by_resignation: false }),
        };
        Some(Self { terms: terms.to_owned(), round, contest, ending })
    }

    /// The moves on the board that this seat plays on.
    pub fn moves(&self, seat: Seat) -> &str {
        match &self.contest {
            Contest::Turns(turns) => &turns.moves,
            Contest::Race(race) => &race.runs[seat].moves,
        }
    }

    /// The setup and the moves of this seat's board. `G` must be the game whose rules made this
    /// state.
    pub fn game<G: LiveGame>(&self, seat: Seat) -> (G::Setup, Vec<G::Move>) {
        let setup = G::setup(terms_of::<G>(&self.terms).unwrap_or_default(), self.round);
        (setup, from_letters(self.moves(seat)).unwrap_or_default())
    }

    pub fn may_move(&self, seat: Seat) -> bool {
        self.ending.is_none()
            && match &self.contest {
                Contest::Turns(turns) => turns.mover == seat && !turns.is_ahead[seat],
                Contest::Race(race) => race.runs[seat].halt.is_none(),
            }
    }

    /// The turn-based game, if this round is one and is still going on.
    pub fn turns(&self) -> Option<&Turns> {
        match &self.contest {
            Contest::Turns(turns) if self.ending.is_none() => Some(turns),
            _ => None,
        }
    }

    pub fn race(&self) -> Option<&Race> {
        match &self.contest {
            Contest::Race(race) => Some(race),
            Contest::Turns(_) => None,
        }
    }
}

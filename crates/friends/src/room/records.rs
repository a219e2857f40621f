//! The rounds that go among the player's past games, and games that come from there into a room.

use super::Room;
use crate::envelope::MemberId;
use crate::log::{Log, Part};
use crate::race::Run;
use crate::turns::Cause;
use fourfold_core::id::GameId;
use fourfold_core::user_text::fingerprint;
use fourfold_play::live::{Format, HandOver, PlayedRound, Seat};
use serde::{Deserialize, Serialize};

/// A round as it was last saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRound {
    round: u32,
    fingerprint: u64,
    started: u64,
}

/// What is kept of the saved game with which a room began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FirstGame {
    id: u64,
    series: Option<u64>,
    is_helped: bool,
}

impl Room {
    /// Whether the current round is among the player's past games.
    pub fn is_saved_as_game(&self) -> bool {
        self.memory.notes.saved.iter().any(|saved| saved.round == self.round.number)
    }

    /// Has the current round saved again, though it has not changed.
    pub fn save_again(&mut self) {
        let saved = self.memory.notes.saved.iter_mut().find(|it| it.round == self.round.number);
        saved.into_iter().for_each(|saved| saved.fingerprint = 0);
    }

    /// Takes this player's rounds whose moves or result have changed since they were last taken.
    pub fn take_changed_rounds(&mut self, now: u64) -> Vec<PlayedRound> {
        let numbers: Vec<_> =
            self.my_log().iter().flat_map(|log| &log.parts).map(|part| part.round).collect();
        self.memory.notes.saved.retain(|saved| numbers.contains(&saved.round));
        let mut changed = Vec::new();
        for round in numbers {
            let Some(mut played) = self.played_round(round) else { continue };
            // A later change of name does not bring back a finished game that was deleted.
            let result: Option<&str> = played.result.map(Into::into);
            let state = result.unwrap_or(&played.friend);
            let fingerprint = fingerprint([&played.moves, state].join(" ").as_bytes())
                .wrapping_add(played.standings.len() as u64);
            let saved = &mut self.memory.notes.saved;
            let before = saved.iter().position(|it| it.round == round).map(|at| saved.remove(at));
            played.started = before.map_or(now, |before| before.started);
            saved.push(SavedRound { round, fingerprint, started: played.started });
            saved.sort_by_key(|saved| saved.round);
            if before.is_none_or(|before| before.fingerprint != fingerprint) {
                changed.push(PlayedRound { link: self.link().fragment(), ..played });
            }
        }
        changed
    }

    /// A race once it has ended, and a game of turns once both players have moved.
    pub fn played_round(&self, number: u32) -> Option<PlayedRound> {
        let (round, first_game) = (self.round_numbered(number), self.memory.notes.first_game);
        let own_game = first_game.filter(|_| number == 0);
        let shared_id = |number| match self.invitation.secret.parse() {
            Ok(id) if number == 0 => id,
            _ => GameId(self.key.game_id(number)),
        };
        let played = PlayedRound {
            id: own_game.map_or(shared_id(number), |game| GameId(game.id)),
            shared: shared_id(number),
            series: first_game.and_then(|game| game.series).map_or(shared_id(0), GameId),
            is_helped: own_game.is_some_and(|game| game.is_helped),
            round,
            ..PlayedRound::default()
        };
        if let Format::Race(_) = self.format {
            let (race, run) = self.finished_race(number)?;
            let rival = race.runs.iter().find(|it| race.runs.len() == 2 && it.member != run.member);
            return Some(PlayedRound {
                moves: self.moves_of(round, &run).to_owned(),
                friend: rival.map(|rival| rival.name.clone()).unwrap_or_default(),
                result: Some(race.result_of(&run)),
                time: Some(run.ms),
                standings: race.runs.iter().map(Run::entry).collect(),
                ..played
            });
        }
        let seat = self.my_seat()?;
        let friend = self.log_in(seat.other()).filter(|log| log.part(number).is_some())?;
        let turns = self.turns().filter(|_| round == self.round).cloned();
        let turns = turns.unwrap_or_else(|| self.turns_in(round, None));
        let is_saved = self.memory.notes.saved.iter().any(|saved| saved.round == number);
        (turns.line.len() > 1 || turns.outcome.is_some() || is_saved).then_some(())?;
        Some(PlayedRound {
            seat,
            moves: turns.moves,
            friend: friend.name.1.clone(),
            result: turns.outcome.map(|outcome| outcome.result_for(seat)),
            is_conceded: turns.outcome.is_some_and(|outcome| outcome.cause != Cause::Board),
            ..played
        })
    }

    /// Makes a game that plain links of moves have carried this room's first round. Both devices
    /// come to the same logs from their own copies.
    pub fn take_over(&mut self, game: &HandOver, now: u64) {
        let host = self.invitation.host();
        let guest = MemberId(host.0.wrapping_add(1));
        let sent = game.moves.len().saturating_sub(game.is_unsent.into());
        let is_over =
            (self.game.replay)(&self.invitation.terms, self.round_numbered(0), &game.moves).is_over;
        let standing = if is_over { &game.moves } else { &game.moves[..sent] };
        for (seat, member) in [(Seat::Host, host), (Seat::Guest, guest)] {
            let part = Part { lines: vec![standing.to_owned()], ..Part::default() };
            let tally = if seat == game.seat { game.tally } else { game.tally.reversed() };
            let mut log = Log { earlier: (0, tally), parts: vec![part], ..Log::default() };
            if seat == Seat::Host {
                (log.terms, log.seating) = (self.invitation.terms.clone(), (1, Some(guest)));
            }
            self.merge(member, log, Some(now));
            if seat == game.seat {
                self.memory.notes.me = Some(member);
            }
        }
        let series = game.series.map(|id| id.0);
        let notes = &mut self.memory.notes;
        notes.first_game = Some(FirstGame { id: game.id.0, series, is_helped: game.is_helped });
        notes.saved.retain(|saved| saved.round != 0);
        notes.saved.push(SavedRound { round: 0, fingerprint: 0, started: game.started });
        notes.draft = (standing != game.moves).then(|| (0, game.moves.clone()));
        self.note_delivered(sent as u64);
        self.refresh();
    }
}

//! A race in a room: its round, its runs, its clock, and when it ends without someone.

use super::{Contest, Room};
use crate::envelope::MemberId;
use crate::log::Part;
use crate::race::{Halt, Race, Run, merge_results};
use fourfold_core::ending::Tally;
use fourfold_play::live::{Format, Goal, PositionFacts, Round};

/// How long the others wait for a racer's last moves once that racer's time must be up.
const GRACE_MS: u64 = 5000;
const IDLE_MS: u64 = 60_000;

impl Room {
    /// The parts of those who race in a round. Someone who left before moving has none.
    fn parts_in(&self, round: u32) -> impl Iterator<Item = (MemberId, &Part)> {
        self.logs().filter_map(move |(id, log)| {
            let part = log.part(round)?;
            (!log.has_left || part.resigned || !part.lines.is_empty()).then_some((id, part))
        })
    }

    pub(super) fn racers_in(&self, round: u32) -> usize {
        self.parts_in(round).count()
    }

    fn results_in(&self, round: u32) -> Vec<Run> {
        let parts = self.logs().filter_map(|(_, log)| log.part(round));
        merge_results(parts.flat_map(|part| part.results.iter().cloned()))
    }

    fn has_begun(&self, round: u32) -> bool {
        self.racers_in(round) > 1 || !self.results_in(round).is_empty()
    }

    fn latest_begun(&self) -> u32 {
        let rounds = self.logs().flat_map(|(_, log)| &log.parts).map(|part| part.round);
        rounds.filter(|&round| self.has_begun(round)).max().unwrap_or(0)
    }

    /// The round that someone who joins now, or asks for a rematch, races in.
    pub(super) fn open_round(&self) -> u32 {
        let latest = self.latest_begun();
        latest + u32::from(!self.results_in(latest).is_empty())
    }

    /// Each racer stays on a result until they ask for a rematch, and someone else has too.
    pub(super) fn current_race(&mut self, goal: Goal) -> (Round, Contest) {
        let own: Vec<_> =
            self.my_log().iter().flat_map(|it| &it.parts).map(|it| it.round).collect();
        let number = own.iter().rfind(|&&round| self.has_begun(round)).or(own.first());
        let round = self.round_numbered(number.copied().unwrap_or_else(|| self.latest_begun()));
        self.replay_lines(round);

        let run = |(id, part): (MemberId, &Part)| {
            Some(Run::of(id, self.log(id)?, part, goal, self.furthest(round, part).1))
        };
        let runs: Vec<_> = self.parts_in(round.number).filter_map(run).collect();
        let mut results = self.results_in(round.number);
        // A racer of whom the others had not heard finishes the run that they have begun.
        let unheard = runs.iter().find(|run| Some(run.member) == self.me()).filter(|own| {
            own.moves > 0 && !results.iter().any(|result| result.member == own.member)
        });
        let race = match (results.is_empty(), unheard) {
            (true, _) => Race::new(goal, runs, false),
            (false, None) => Race::new(goal, results, true),
            (false, Some(own)) => {
                results.push(own.clone());
                Race::new(goal, results, false)
            }
        };
        (round, Contest::Race(race))
    }

    fn replay_lines(&mut self, round: Round) {
        let before = std::mem::take(&mut self.replayed);
        let lines = self.parts_in(round.number).flat_map(|(_, part)| &part.lines);
        let replayed = lines.map(|line| {
            let known = before.iter().find(|it| (it.0, &it.1) == (round, line));
            (round, line.clone(), known.map_or_else(|| self.replay(round, line), |it| it.2))
        });
        self.replayed = replayed.collect();
    }

    fn replay(&self, round: Round, line: &str) -> PositionFacts {
        match self.replayed.iter().find(|it| it.0 == round && it.1 == line) {
            Some(known) => known.2,
            None => (self.game.replay)(&self.invitation.terms, round, line),
        }
    }

    /// The legal part of the line that gets furthest, and where it leads.
    fn furthest<'a>(&self, round: Round, part: &'a Part) -> (&'a str, PositionFacts) {
        let legal = part.lines.iter().map(|line| {
            let facts = self.replay(round, line);
            (&line[..facts.moves], facts)
        });
        legal.max_by_key(|(line, _)| (line.len(), *line)).unwrap_or_default()
    }

    /// The moves of a run, as far as they are known here.
    pub fn moves_of(&self, round: Round, run: &Run) -> &str {
        let part = self.log(run.member).and_then(|log| log.part(round.number));
        let line = part.map_or("", |part| self.furthest(round, part).0);
        &line[..line.len().min(run.moves)]
    }

    pub fn my_run(&self) -> Option<&Run> {
        self.race()?.run_of(self.me())
    }

    /// When this racer's clock began. In a browser that their seat was carried to, it is unknown.
    pub fn started_at(&self) -> Option<u64> {
        self.memory.notes.start.filter(|start| start.0 == self.round.number).map(|start| start.1)
    }

    /// The first moment at which this racer is out of time.
    pub fn deadline(&self) -> Option<u64> {
        let limit = self.race().filter(|_| self.may_move())?.time_limit()?;
        Some(self.started_at()?.saturating_add(limit).saturating_add(1))
    }

    /// Whether this racer has finished, and the race waits for others.
    pub fn awaits_racers(&self) -> bool {
        self.is_player() && !self.is_over() && self.my_run().is_some_and(|run| run.halt.is_some())
    }

    /// Whether a racer has made no move for a while, and this one has been kept waiting as long.
    pub fn is_idle(&self, member: MemberId, now: u64) -> bool {
        let last_move =
            [Some(member), self.me()].into_iter().filter_map(|id| self.heard_at(id?)).max();
        last_move.is_some_and(|moment| now.saturating_sub(moment) >= IDLE_MS)
    }

    /// When the time of everyone who is still racing must be up. `None` if one has yet to start.
    pub fn closing_time(&self) -> Option<u64> {
        let race = self.race().filter(|_| self.awaits_racers())?;
        let time_up = |run: &Run| {
            let left = race.time_limit()?.saturating_sub(run.ms).saturating_add(GRACE_MS);
            Some(self.heard_at(run.member).filter(|_| run.moves > 0)?.saturating_add(left))
        };
        race.unfinished().map(time_up).collect::<Option<Vec<_>>>()?.into_iter().max()
    }

    /// The runs as they stand, for a race that ends now.
    pub(super) fn final_runs(&self) -> Vec<Run> {
        let runs = self.race().into_iter().flat_map(|race| race.runs.iter().cloned());
        runs.map(|run| Run { halt: run.halt.or(Some(Halt::CutShort)), ..run }).collect()
    }

    /// A round that has ended with this racer in it, and their run.
    pub(super) fn finished_race(&self, round: u32) -> Option<(Race, Run)> {
        let Format::Race(goal) = self.format else { return None };
        let race = Race::new(goal, self.results_in(round), true);
        let run = race.run_of(self.me())?.clone();
        Some((race, run))
    }

    /// This racer's results in the rounds before `end`.
    pub(super) fn race_tally(&self, end: u32) -> Tally {
        let Some(log) = self.my_log() else { return Tally::default() };
        let rounds = log.parts.iter().map(|part| part.round).filter(|&round| round < end);
        let finished = rounds.filter_map(|round| self.finished_race(round));
        finished.fold(log.earlier.1, |tally, (race, run)| tally.with(race.result_of(&run)))
    }
}

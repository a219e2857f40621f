//! Judgements for the review: what each move cost, what each tile gave, and which errors mattered.

mod game;
mod reason;
#[cfg(test)]
mod tests;
mod verdict;
mod words;

pub use game::replay;

use super::engine::player::Player;
use super::engine::search::Reach;
use super::rules::Direction;
use crate::kit::review::{Fault, Finding, Grade, Standing};
use game::{Game, Turn};
use verdict::{Luck, Verdict};
use words::Focus;

const SURVEY_DEPTH: u8 = 3;
const BATCH: usize = 100;
/// The worst moves of the survey are searched again, and the worst of those are shown.
const SUSPECTS: usize = 16;
const SHOWN: usize = 10;
/// An inaccuracy this near to a worse error is mostly the same idea missed again.
const ECHO_MOVES: usize = 8;
/// The share of the progress bar that the survey fills.
const SURVEY_SHARE: f32 = 0.9;
const LEAST_CHARTED_DANGER: f32 = 1e-4;

type Report<'a> = &'a mut dyn FnMut(Finding<Direction>);

pub fn judge(player: &mut Player, game: &Game, send: Report) {
    let Survey { mut verdicts, luck, standings } = survey(player, game, send);
    let is_over = game.end.is_stuck();
    let lasting = lasting(&verdicts, is_over);

    let mut suspects: Vec<usize> =
        (0..verdicts.len()).filter(|&index| verdicts[index].grade().is_some()).collect();
    let worst_first = |suspects: &mut [usize], verdicts: &[Verdict]| {
        suspects
            .sort_by(|&a, &b| verdicts[b].added_danger().total_cmp(&verdicts[a].added_danger()));
    };
    worst_first(&mut suspects, &verdicts);
    drop_echoes(&mut suspects, &verdicts);
    shorten(&mut suspects, SUSPECTS, &lasting);
    for &index in &suspects {
        let turn = &game.turns[index];
        let depth = if turn.before.empty_cells().count() <= 4 { 6 } else { 5 };
        verdicts[index] = Verdict::of(player, turn, depth);
        let revised = Standing { cost: verdicts[index].cost(), ..standings[index + 1].clone() };
        send(Finding::Standings { first: index + 1, standings: vec![revised] });
    }
    suspects.retain(|&index| verdicts[index].grade().is_some());
    worst_first(&mut suspects, &verdicts);
    shorten(&mut suspects, SHOWN, &lasting);

    let faults: Vec<_> = suspects
        .iter()
        .filter_map(|&index| fault(index + 1, &game.turns[index], &verdicts[index]))
        .collect();
    let decisive = faults.iter().find(|fault| lasting[fault.number - 1]);
    let focus = decisive.map(Focus::Decisive).or(faults.first().map(Focus::Costliest));
    let summary = words::summary(focus.unwrap_or(Focus::Nothing), is_over, &verdicts, &luck);
    faults.into_iter().for_each(|fault| send(Finding::Fault(fault)));
    send(Finding::Progress(1.0));
    send(Finding::Summary(summary));
}

struct Survey {
    verdicts: Vec<Verdict>,
    luck: Vec<Luck>,
    /// One more than the turns: the first is the start.
    standings: Vec<Standing>,
}

/// Judges every turn once, and sends the standings as they come.
fn survey(player: &mut Player, game: &Game, send: Report) -> Survey {
    let count = game.turns.len();
    let (mut verdicts, mut lucks) = (Vec::with_capacity(count), Vec::with_capacity(count));
    let (mut cost, mut luck) = (0.0, Luck::default());
    let mut standings = Vec::new();
    for (index, turn) in game.turns.iter().enumerate() {
        let verdict = Verdict::of(player, turn, SURVEY_DEPTH);
        standings.push(standing(Some(verdict.danger()), verdict.stake, cost, luck));
        (cost, luck) = (verdict.cost(), Luck::of(player, turn, verdict.stake));

        verdicts.push(verdict);
        lucks.push(luck);
        if standings.len() % BATCH == 0 {
            let first = index + 1 - BATCH;
            send(Finding::Standings { first, standings: standings[first..].to_vec() });
            send(Finding::Progress(SURVEY_SHARE * index as f32 / count as f32));
        }
    }
    let best = player.rate(&game.end, Reach::Thorough(SURVEY_DEPTH)).first().copied();
    let stake = player.forecast.stake(&game.end);
    standings.push(standing(best.map(|best| best.danger), stake, cost, luck));
    let first = count - count % BATCH;
    send(Finding::Standings { first, standings: standings[first..].to_vec() });
    send(Finding::Progress(SURVEY_SHARE));
    Survey { verdicts, luck: lucks, standings }
}

/// `danger` is `None` when the game is over.
fn standing(danger: Option<f32>, stake: f32, cost: f32, luck: Luck) -> Standing {
    // The engine escapes from most boards, so only a logarithm shows a game going bad.
    let outlook = danger.map_or(0.0, |danger| -danger.max(LEAST_CHARTED_DANGER).log10());
    let further = danger.map(|danger| stake * (1.0 - danger));
    Standing { outlook, cost, luck: luck.points, words: words::standing(further) }
}

/// For each move, whether the game was lost without ever shedding half the danger that it added.
fn lasting(verdicts: &[Verdict], is_over: bool) -> Vec<bool> {
    let mut least_later: f32 = if is_over { 1.0 } else { 0.0 };
    let mut lasting = vec![false; verdicts.len()];
    for (index, verdict) in verdicts.iter().enumerate().rev() {
        lasting[index] = least_later > verdict.danger() + verdict.added_danger() / 2.0;
        least_later = least_later.min(verdict.danger());
    }
    lasting
}

/// `suspects` is sorted worst first.
fn drop_echoes(suspects: &mut Vec<usize>, verdicts: &[Verdict]) {
    let mut is_echo = vec![false; verdicts.len() + ECHO_MOVES];
    suspects.retain(|&index| {
        let is_kept = !is_echo[index] || verdicts[index].grade() > Some(Grade::Inaccuracy);
        is_echo[index.saturating_sub(ECHO_MOVES)..=index + ECHO_MOVES].fill(true);
        is_kept
    });
}

/// Cuts a list that is sorted worst first, but always keeps the worst move that lasted.
fn shorten(suspects: &mut Vec<usize>, length: usize, lasting: &[bool]) {
    if let Some(place) =
        suspects.iter().position(|&index| lasting[index]).filter(|&place| place >= length)
    {
        suspects.swap(length - 1, place);
    }
    suspects.truncate(length);
}

fn fault(number: usize, turn: &Turn, verdict: &Verdict) -> Option<Fault<Direction>> {
    let better = verdict.best_moves();
    let reason::Reason { words, marks } = reason::explain(turn, *better.first()?);
    Some(Fault { number, grade: verdict.grade()?, better, reason: words, marks, line: Vec::new() })
}

//! What the player's saves add to the viewer: a game's time, and the opening explorer.

use crate::any::Step;
use crate::screen::Table;
use crate::tree::Tree;
use fourfold_core::ending::{GameResult, Tally};
use fourfold_play::board::Board;
use fourfold_play::screen::duration;
use fourfold_text::{number, t};

/// What the player's saves say of the game on the viewer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OwnGames {
    /// If it is their own timed game: numbers of moves, rising, each with the milliseconds that
    /// those took.
    pub times: Vec<(usize, u64)>,
    /// Their recent games from the same start, in a game that has openings to explore.
    pub openings: Vec<PastGame>,
}

/// One of the player's finished games against an opponent.
#[derive(Clone, Debug, PartialEq)]
pub struct PastGame {
    /// A letter each.
    pub moves: String,
    /// The index of the first move that the player chose. Every second one after it is theirs too.
    pub first_choice: usize,
    pub result: GameResult,
}

impl OwnGames {
    /// The time on the clock after so many moves. Only some moves' times are saved, and those
    /// between are estimates.
    pub fn time_at(&self, depth: usize) -> Option<String> {
        let later = self.times.iter().position(|&(moves, _)| moves >= depth)?;
        let (from, since) = later.checked_sub(1).map_or((0, 0), |earlier| self.times[earlier]);
        let (to, until) = self.times[later];
        let spent = until.saturating_sub(since).saturating_mul((depth - from) as u64);
        let time = duration(since + spent / (to - from).max(1) as u64);
        Some(t!(viewer_time, time = time, exact = depth == 0 || depth == to))
    }

    /// Each move's value on `board`, beside how often the player has chosen it in the tree's
    /// current position and how they fared. `None` if they have never had that position.
    pub fn explorer(&self, tree: &Tree, board: &Board) -> Option<Table> {
        let (depth, position) = (tree.node().depth, tree.position());
        let (start, cells) = (tree.game().position_at(0), position.snapshot().cells);
        // Another order of the same moves can reach the same position.
        let choice = |game: &PastGame| {
            depth.checked_sub(game.first_choice).filter(|later| later.is_multiple_of(2))?;
            let chosen = game.moves.chars().nth(depth)?;
            let mut earlier = game.moves.chars().take(depth);
            let reached = earlier.try_fold(start.clone(), |it, by| it.follow(Step::from(by)))?;
            (reached.snapshot().cells == cells).then_some((chosen, game.result))
        };
        let choices: Vec<_> = self.openings.iter().filter_map(choice).collect();
        if choices.is_empty() {
            return None;
        }
        let mut rows = vec![vec![
            t!(explorer_move),
            t!(explorer_value),
            t!(explorer_chosen),
            t!(explorer_won),
            t!(explorer_drawn),
            t!(explorer_lost),
        ]];
        for button in board.moves.iter().filter(|button| button.refusal.is_none()) {
            let results = choices.iter().filter(|choice| choice.0 == button.letter);
            let Tally { won, drawn, lost } =
                results.fold(Tally::default(), |all, it| all.with(it.1));
            let value = button.chip.as_ref().map(|chip| [&*chip.value, &chip.detail].join(" "));
            let counts = [won + drawn + lost, won, drawn, lost];
            let counts = counts.map(|it| if counts[0] == 0 { String::new() } else { number(it) });
            let named = [position.short_name(button.letter), value.unwrap_or_default()];
            rows.push(named.into_iter().chain(counts).collect());
        }
        Some(Table { caption: t!(explorer_caption, games = choices.len()), rows })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_exact_only_where_it_was_saved() {
        let own = OwnGames { times: vec![(60, 30_000), (160, 130_000)], ..OwnGames::default() };
        let times = [0, 30, 60, 110, 160].map(|depth| own.time_at(depth).unwrap());
        let expected = ["0:00", "about 0:15", "0:30", "about 1:20", "2:10"];
        assert_eq!(times, expected.map(|time| format!("Time: {time}.")));
        assert_eq!(own.time_at(161), None);
    }
}

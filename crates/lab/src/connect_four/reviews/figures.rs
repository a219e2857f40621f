//! Checks the reviews, and counts what their targets ask about.

use super::games::ReviewedGame;
use fourfold_connect_four::coach::check;
use fourfold_connect_four::coach::story::tell;
use fourfold_connect_four_rules::bitboard::{Board, Score};
use fourfold_connect_four_rules::findings::{Cause, Moment};
use fourfold_connect_four_rules::highlights::Fork;
use fourfold_connect_four_rules::{Column, Player, Position};
use fourfold_engines::connect_four::budget::Budget;
use fourfold_engines::connect_four::judge;
use fourfold_engines::connect_four::solver::Solver;
use serde::Serialize;

/// The totals over all the reviews, which are printed as JSON. Each game is told to both sides.
#[derive(Default, Serialize)]
pub struct Figures {
    /// The moves of each game.
    games: Vec<String>,
    errors: usize,
    drills: usize,
    /// Games in which a move failed to make or to block a four.
    games_ignoring_a_four: usize,
    /// Those of the games ignoring a four in which every such move is marked as that.
    games_listing_it: usize,
    false_reasons: Vec<String>,
    cards: usize,
    most_words: usize,
    /// Stories with a false picture, or with words that their pictures do not bear out.
    false_stories: Vec<String>,
    first_cards_on_a_move: usize,
    /// First cards whose better move neither changes the result nor lasts three moves longer.
    pointless_first_cards: Vec<String>,
    deep_errors: DeepErrors,
    deep_first_cards: DeepErrors,
    /// For each game, the milliseconds until every move was judged, and until the story was found.
    milliseconds: Vec<[u128; 2]>,
}

#[derive(Default, Serialize)]
struct DeepErrors {
    count: usize,
    /// For each one with a checked plan, how many discs after the move its nearer plan comes.
    plans: Vec<usize>,
    /// Those with no plan that show a trap.
    traps: usize,
}

impl DeepErrors {
    fn count(&mut self, before: &Position, fork: Option<&Fork>) -> check::CheckResult {
        self.count += 1;
        let sequels = || fork.into_iter().flat_map(|fork| [&fork.played, &fork.better]);
        sequels().try_for_each(|sequel| check::picture(before, sequel))?;
        match sequels().filter(|sequel| sequel.sight.is_plan()).map(|plan| plan.later.len()).min() {
            Some(distance) => self.plans.push(distance),
            None => self.traps += usize::from(sequels().any(|sequel| sequel.sight.is_win())),
        }
        Ok(())
    }
}

impl Figures {
    pub fn count(&mut self, game: &ReviewedGame, solver: &mut Solver) {
        self.games.push(game.name());
        self.milliseconds.push(game.milliseconds);
        game.moments.iter().for_each(|error| self.count_error(game, error, solver));
        for you in [Player::Red, Player::Yellow] {
            self.count_story(game, you, solver);
        }
        self.count_ignored_fours(game);
    }

    fn count_error(&mut self, game: &ReviewedGame, error: &Moment, solver: &mut Solver) {
        let before = game.history.position_at(error.number - 1);
        let mut checked = check::moment(&before, error);
        if error.explanation.reason.is_deep() {
            // A review looks for the pictures only of the errors that get a card.
            let fork = judge::fork(solver, &before, error, Budget::UNLIMITED);
            checked = checked.and(self.deep_errors.count(&before, fork.as_ref()));
        }
        let named = |claim| format!("{}, move {}: {claim}", game.name(), error.number);
        self.false_reasons.extend(checked.err().map(named));
        self.errors += 1;
        self.drills += usize::from(error.makes_drill);
    }

    fn count_story(&mut self, game: &ReviewedGame, you: Player, solver: &mut Solver) {
        let (read, name) = (game.read_by(you), format!("{} as {you}", game.name()));
        let story = tell(&game.summary, &read);
        let mut checked = check::story(&story, &game.summary, &read);
        for card in &story.cards {
            self.cards += 1;
            self.most_words = self.most_words.max(card.words.split_whitespace().count());
        }
        if let Some(fork) = &game.summary.highlights[you as usize].decisive {
            let before = game.history.position_at(fork.played.depth);
            self.first_cards_on_a_move += 1;
            if !matters(solver, Board::from(&before), fork.played.first, fork.better.first) {
                self.pointless_first_cards.push(name.clone());
            }
            let error = game.moments.iter().find(|error| error.number == fork.played.depth + 1);
            if error.is_some_and(|error| error.explanation.reason.is_deep()) {
                checked = checked.and(self.deep_first_cards.count(&before, Some(fork)));
            }
        }
        self.false_stories.extend(checked.err().map(|claim| format!("{name}: {claim}")));
    }

    fn count_ignored_fours(&mut self, game: &ReviewedGame) {
        let moves = game.history.moves();
        let ignores =
            |&index: &usize| check::ignores_a_four(&game.history.position_at(index), moves[index]);
        let ignoring: Vec<_> = (0..moves.len()).filter(ignores).collect();
        let is_listed = |index: &usize| {
            game.moments.iter().any(|moment| {
                let cause = moment.explanation.reason.cause;
                moment.number == index + 1
                    && matches!(cause, Cause::MissedFour { .. } | Cause::MissedBlock { .. })
            })
        };
        if !ignoring.is_empty() {
            self.games_ignoring_a_four += 1;
            self.games_listing_it += usize::from(ignoring.iter().all(is_listed));
        }
    }
}

/// Whether `better` changes the result of `played`, or makes the winner need three more of its own
/// moves. It goes by exact scores, and by nothing that the judge found.
fn matters(solver: &mut Solver, board: Board, played: Column, better: Column) -> bool {
    let mut score =
        |column| solver.score(board.after(&[column]), Budget::UNLIMITED).map(|reply: Score| -reply);
    match (score(played), score(better)) {
        (Ok(played), Ok(better)) => {
            better.signum() > played.signum() || played < 0 && better >= played + 3
        }
        _ => false,
    }
}

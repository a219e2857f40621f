//! `lab reviews`: reviews seeded games among the lower levels, and checks every reason.

use crate::CommandResult;
use fourfold_connect_four::coach::check;
use fourfold_connect_four::coach::story::Story;
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four_rules::bitboard::Board;
use fourfold_connect_four_rules::findings::{Cause, Finding, Moment, Summary};
use fourfold_connect_four_rules::messages::Level;
use fourfold_connect_four_rules::plan::Approach;
use fourfold_connect_four_rules::{Column, Player, Position, Size};
use fourfold_engines::connect_four::book::Book;
use fourfold_engines::connect_four::levels::choose;
use fourfold_engines::connect_four::solver::Solver;
use fourfold_engines::connect_four::{TABLE_MEGABYTES, judge};
use fourfold_study::game::StudyGame;
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::process::ExitCode;

const LEVELS: [Level; 3] = [Level::Beginner, Level::Casual, Level::Club];

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 200)]
    games: u32,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Print each review as Red would read it, in place of the figures
    #[arg(long)]
    words: bool,
}

/// The totals over all the reviews, which are printed as JSON.
#[derive(Default, Serialize)]
struct Figures {
    /// The moves of each game.
    games: Vec<String>,
    errors: usize,
    drills: usize,
    key_moments: usize,
    /// Key moments whose reason passed the check, and says more than who wins.
    explained: usize,
    /// The explained key moments whose reason holds only in the best line.
    in_best_line: usize,
    /// Games in which a move failed to make or to block a four.
    games_ignoring_a_four: usize,
    /// Those of the games ignoring a four in which every such move is a key moment.
    games_listing_it: usize,
    false_reasons: Vec<String>,
}

pub fn run(options: Options, shipped: Book) -> CommandResult {
    let mut solver = Solver::new(TABLE_MEGABYTES);
    solver.book = shipped;
    let (mut figures, mut out) = (Figures::default(), io::stdout());
    for seed in (0..options.games).map(|index| options.seed.wrapping_add(index)) {
        let game = ReviewedGame::play(&mut solver, seed)?;
        if options.words {
            writeln!(out, "{}\n", game.words().join("\n"))?;
        }
        game.count(&mut figures);
    }
    if !options.words {
        writeln!(out, "{}", serde_json::to_string(&figures)?)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// A game, with the position before each move and at the end, and the findings of its review.
struct ReviewedGame {
    moves: Vec<Column>,
    positions: Vec<Position>,
    moments: Vec<Moment>,
    summary: Summary,
}

impl ReviewedGame {
    /// Plays and reviews the game of this seed. Nine seeds in a row give every pairing of the
    /// levels.
    fn play(solver: &mut Solver, seed: u32) -> Result<Self, &'static str> {
        let levels = [seed % 3, seed / 3 % 3].map(|index| LEVELS[index as usize]);
        let (mut moves, mut positions) =
            (Vec::new(), vec![Position::new(Size::STANDARD, Player::Red)]);
        while let Some(position) = positions.last().filter(|position| position.outcome().is_none())
        {
            let board = Board::from(position);
            let column =
                board.column_of(choose(solver, board, levels[moves.len() % 2], seed, &|| 0.0).cell);
            positions.push(position.play(column).map_err(|_| "a level made an illegal move")?);
            moves.push(column);
        }
        let (mut moments, mut summary) = (BTreeMap::new(), Summary::default());
        judge::review(solver, positions[0], &moves, &|| 0.0, &mut |finding| match finding {
            Finding::Moment(moment) => drop(moments.insert(moment.number, moment)),
            Finding::Summary(found) => summary = found,
            _ => {}
        });
        Ok(Self { moves, positions, moments: moments.into_values().collect(), summary })
    }

    fn name(&self) -> String {
        self.moves.iter().map(Column::to_string).collect()
    }

    /// Checks each reason, and adds this game to `figures`.
    fn count(&self, figures: &mut Figures) {
        figures.games.push(self.name());
        for moment in &self.moments {
            let checked = check::moment(&self.positions[moment.number - 1], moment);
            let named = |claim| format!("{}, move {}: {claim}", self.name(), moment.number);
            figures.false_reasons.extend(checked.err().map(named));
            figures.errors += 1;
            figures.drills += usize::from(moment.makes_drill);
            figures.key_moments += usize::from(moment.key_rank.is_some());
            if moment.key_rank.is_some() && checked.is_ok() {
                let cause = moment.explanation.reason.cause;
                figures.explained +=
                    usize::from(!matches!(cause, Cause::Unexplained | Cause::Opening(None)));
                figures.in_best_line += usize::from(
                    matches!(cause, Cause::Allowed(plan) | Cause::MissedWin(plan) if plan.approach == Approach::BestLine),
                );
            }
        }
        let ignores =
            |&index: &usize| check::ignores_a_four(&self.positions[index], self.moves[index]);
        let ignoring: Vec<_> = (0..self.moves.len()).filter(ignores).collect();
        let is_listed = |index: &usize| {
            self.moments.iter().any(|moment| {
                let cause = moment.explanation.reason.cause;
                let names_it =
                    matches!(cause, Cause::MissedFour { .. } | Cause::MissedBlock { .. });
                moment.number == index + 1 && moment.key_rank.is_some() && names_it
            })
        };
        if !ignoring.is_empty() {
            figures.games_ignoring_a_four += 1;
            figures.games_listing_it += usize::from(ignoring.iter().all(is_listed));
        }
    }

    /// The lines of the review as Red would read it.
    fn words(&self) -> Vec<String> {
        let (you, end) = (Some(Player::Red), &self.positions[self.moves.len()]);
        let told = Story { first: Player::Red, end, moments: &self.moments, you }
            .summary_text(&self.summary);
        let mut key: Vec<_> =
            self.moments.iter().filter(|moment| moment.key_rank.is_some()).collect();
        key.sort_by_key(|moment| moment.key_rank);
        let line = |moment: &Moment| {
            let text = ConnectFour::moment(moment, &self.positions[moment.number - 1], you);
            format!("- Move {}, {}: {}", moment.number, text.title, text.why)
        };
        let opening = [format!("{}: {}", self.name(), told.headline), told.story];
        opening.into_iter().chain(key.into_iter().map(line)).chain([told.turning_story]).collect()
    }
}

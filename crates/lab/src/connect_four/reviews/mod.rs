//! `lab reviews`: reviews seeded games, and checks every reason and every story.

mod figures;
mod games;
mod text;

use crate::CommandResult;
use figures::Figures;
use fourfold_connect_four_rules::Player;
use fourfold_engines::connect_four::TABLE_MEGABYTES;
use fourfold_engines::connect_four::book::Book;
use fourfold_engines::connect_four::solver::Solver;
use games::{Players, ReviewedGame};
use std::io::{self, Write};
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 200)]
    games: u32,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Who plays the games
    #[arg(long, value_enum, default_value_t = Players::Levels)]
    players: Players,
    /// Print each review as Red would read it, in place of the figures
    #[arg(long)]
    words: bool,
}

pub fn run(options: Options, shipped: Book) -> CommandResult {
    let mut solver = Solver::new(TABLE_MEGABYTES);
    solver.book = shipped;
    let (mut figures, mut out) = (Figures::default(), io::stdout());
    for seed in (0..options.games).map(|index| options.seed.wrapping_add(index)) {
        let game = ReviewedGame::play(&mut solver, options.players, seed)?;
        if options.words {
            writeln!(out, "{}", text::story(&game, Player::Red))?;
        } else {
            figures.count(&game, &mut solver);
        }
    }
    if !options.words {
        writeln!(out, "{}", serde_json::to_string(&figures)?)?;
    }
    Ok(ExitCode::SUCCESS)
}

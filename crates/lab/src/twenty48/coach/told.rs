//! A game with its review's story, as the page would tell it.

use super::claims;
use fourfold_core::game::Game;
use fourfold_core::history::History;
use fourfold_study::coach::GameUnderReview;
use fourfold_study::game::StudyGame;
use fourfold_study::story::{Picture, Story};
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48::setup::Setup;
use fourfold_twenty48_rules::findings::{Moment, Summary};
use fourfold_twenty48_rules::replay::Replayed;
use std::fmt;

pub struct Told {
    pub setup: Setup,
    pub history: History<Twenty48>,
    pub story: Story<Twenty48>,
}

impl Told {
    /// Tells the story to the game's own player. `None` if the game does not follow from `setup`.
    pub fn of(
        setup: Setup,
        game: &Replayed,
        summary: &Summary,
        moments: &[Moment],
    ) -> Option<Self> {
        let moves: Vec<_> = game.turns.iter().map(|turn| turn.swipe.direction).collect();
        let history = History::replay(&setup, &moves).ok()?;
        let reviewed = GameUnderReview { setup: &setup, history: &history, moments, you: Some(()) };
        let story = Twenty48::story(summary, &reviewed);
        Some(Self { setup, history, story })
    }

    /// Whether the first card names twice the last board's biggest tile, and is about a position
    /// from which that was the next to make.
    pub fn opens_on_unmade_tile(&self) -> bool {
        let reached = self.history.position().board.highest_tile();
        self.story.cards.first().is_some_and(|card| {
            card.title.starts_with(&format!("What cost the {}:", 2 * reached))
                && self.history.position_at(card.depth).board.highest_tile() == reached
        })
    }

    /// One row of a picture, with its marked tiles in brackets.
    fn row(&self, picture: &Picture<Twenty48>, row: usize) -> String {
        let Some(position) = picture.position(&self.history) else { return String::new() };
        let cell = |(cell, value): (usize, u64)| {
            let text = if value == 0 { ".".into() } else { value.to_string() };
            let is_marked = picture.marks.iter().any(|mark| usize::from(mark.cell) == cell);
            format!("{:^6}", if is_marked { format!("[{text}]") } else { text })
        };
        position.board.values().enumerate().skip(4 * row).take(4).map(cell).collect()
    }
}

impl fmt::Display for Told {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let moves = self.history.moves();
        writeln!(out, "{}&me=player", Twenty48::write_link(&self.setup, moves))?;
        writeln!(out, "{} ({} moves)", self.story.headline, moves.len())?;
        for card in &self.story.cards {
            writeln!(out, "# {}", card.title)?;
            let captions = card.pictures.iter().map(|picture| format!("{:24}", picture.caption));
            writeln!(out, "{}", captions.collect::<Vec<_>>().join(" | ").trim_end())?;
            for row in 0..4 {
                let rows: Vec<_> = card.pictures.iter().map(|each| self.row(each, row)).collect();
                writeln!(out, "{}", rows.join(" | ").trim_end())?;
            }
            writeln!(out, "{}", card.words)?;
            for untruth in claims::untruths(card, &self.history) {
                writeln!(out, "UNTRUE: {untruth}")?;
            }
        }
        writeln!(out)
    }
}

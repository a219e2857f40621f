//! Connect Four as reviews, exercises and the analysis board see it.

use crate::game::{ConnectFour, Setup};
use fourfold_common::findings::Step;
use fourfold_connect_four_rules::idea::Idea;
use fourfold_connect_four_rules::{Column, Outcome, Position};
use fourfold_core::game::Game;
use fourfold_study::game::StudyGame;
use fourfold_text::t;

impl StudyGame for ConnectFour {
    const PLAYED_BY_ARROWS: bool = false;

    fn is_over(position: &Position) -> bool {
        position.outcome().is_some()
    }

    fn line_link(setup: &Setup, steps: &[Step<Column>]) -> String {
        Self::write_link(setup, &steps.iter().map(|step| step.by).collect::<Vec<_>>())
    }

    fn move_name(before: &Position, column: Column) -> String {
        t!(study_drop, side = before.to_move().colour(), column = column.to_string())
    }

    fn short_name(column: Column) -> String {
        column.to_string()
    }

    fn short_move_name(column: Column) -> String {
        t!(study_column, column = column.to_string())
    }

    fn ending(position: &Position) -> Option<String> {
        Some(match position.outcome()? {
            Outcome::Win(winner) => t!(study_four_made, side = winner.colour()),
            Outcome::Draw => t!(study_board_full),
        })
    }

    fn task(position: &Position) -> String {
        t!(study_find_column, side = position.to_move().colour())
    }

    fn idea_name(idea: Idea) -> String {
        t!(connect_four_idea, idea = <&str>::from(idea))
    }
}

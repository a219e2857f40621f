//! The text of a review's summary, and of each position's evaluation.

use super::reason_words;
use crate::game::Twenty48;
use crate::hint_words::{self as words, edge_name, swipe_name, tile_name};
use fourfold_study::coach::{GameUnderReview, SummaryText};
use fourfold_text::{number, sentences, t};
use fourfold_twenty48_rules::Board;
use fourfold_twenty48_rules::findings::{Evaluation, HabitReport, Luck, Praise, Summary};
use fourfold_twenty48_rules::idea::Idea;
use fourfold_twenty48_rules::tactics::shape::top;

/// A new tile's luck is mentioned if it changes the chance by this many percentage points or more.
const NOTABLE_LUCK: u8 = 5;

pub fn summary(summary: &Summary, game: &GameUnderReview<Twenty48>) -> SummaryText<Idea> {
    let end = game.history.position();
    let moment = |number: usize| game.moments.iter().find(|moment| moment.number == number);
    let praise = summary.praise.and_then(|praise| match praise {
        Praise::Move(number) => moment(number).map(|moment| {
            let merit = words::merit(moment.explanation.reason.merit, moment.played);
            t!(praise_move, number = number.to_string(), merit = merit)
        }),
        Praise::HeldCorner { moves } => Some(t!(praise_held_corner, moves = moves)),
        Praise::MadeTile { tile, number } => {
            Some(t!(praise_made_tile, tile = tile_name(tile), number = number.to_string()))
        }
    });
    let lesson = summary.costliest_habit.map_or_else(|| t!(habit_none), habit);
    let turning_story = match summary.main_moment.and_then(moment) {
        Some(main) => {
            t!(main_moment, number = main.number.to_string(), why = reason_words::why(main))
        }
        None => t!(main_moment_none, over = end.board.is_stuck()),
    };
    SummaryText {
        headline: t!(score_and_top_tile, score = end.score, tile = tile_name(top(&end.board))),
        story: sentences([lesson, praise.unwrap_or_default()]),
        idea: summary.costliest_habit.map(|report| report.habit.idea()),
        figures: figures(summary),
        turning_point: summary.main_moment,
        turning_story,
    }
}

/// What the player did, and what to do instead.
fn habit(HabitReport { habit, times, tile, open_edge }: HabitReport) -> String {
    let habit = <&str>::from(habit);
    let open_edge = open_edge.map(|(edge, way)| (edge_name(edge), swipe_name(way)));
    let story = match (tile.map(tile_name), open_edge) {
        (Some(tile), Some((edge, way))) => {
            return t!(
                habit_story_tile_and_edge,
                times = times,
                tile = tile,
                edge = edge,
                way = way
            );
        }
        (None, Some((edge, way))) => {
            return t!(habit_story_open_edge, times = times, edge = edge, way = way);
        }
        (Some(tile), None) => t!(habit_story_corner, times = times, tile = tile),
        (None, None) => t!(habit_story, habit = habit, times = times),
    };
    sentences([story, t!(habit_advice, habit = habit)])
}

fn figures(summary: &Summary) -> Vec<(String, String)> {
    let sound =
        summary.accuracy.map(|share| (t!(figure_sound_moves), t!(figure_percent, percent = share)));
    let Luck { goal, points, fortune } = summary.luck;
    let points = [if points < 0 { "−" } else { "+" }, &number(points.unsigned_abs())].concat();
    let luck = t!(figure_luck_value, fortune = <&str>::from(fortune), points = points);
    let judge = match summary.strength {
        Some(strength) => t!(figure_judge_fallible, tile = tile_name(strength.tile())),
        None => t!(figure_judge_expert),
    };
    let always = [(t!(figure_luck, goal = tile_name(goal)), luck), (t!(figure_judge), judge)];
    sound.into_iter().chain(always).collect()
}

/// States the chance of making the next tile, and any notable luck in the newest tile.
pub fn evaluation(evaluation: &Evaluation, board: &Board) -> String {
    if board.is_stuck() {
        return t!(next_tile_stuck);
    }
    let percent = ((100.0 * evaluation.chance).round() as u8).clamp(1, 99);
    let points = (100.0 * evaluation.luck.abs()).round() as u8;
    let luck = t!(next_tile_luck, helped = evaluation.luck > 0.0, points = points);
    let chance = t!(next_tile_standing, goal = tile_name(top(board) + 1), percent = percent);
    if points >= NOTABLE_LUCK { sentences([chance, luck]) } else { chance }
}

//! A review's story, and the text of each position's evaluation.

use super::{move_cards, outcome_cards};
use crate::game::Twenty48;
use crate::hint_words::tile_name;
use fourfold_study::coach::GameUnderReview;
use fourfold_study::story::Story;
use fourfold_text::t;
use fourfold_twenty48_rules::Board;
use fourfold_twenty48_rules::findings::{Decider, Evaluation, Summary};
use fourfold_twenty48_rules::idea::Idea;
use fourfold_twenty48_rules::tactics::shape::top;

/// The exponents of 128 and 512. A player who has made these is past the first lesson, and the
/// second.
const PAST_MERGING: u8 = 7;
const PAST_CORNER: u8 = 9;
/// The exponent of 1024, where the lesson on finishing starts.
const FINISHING: u8 = 10;

pub fn tell(summary: &Summary, game: &GameUnderReview<Twenty48>) -> Story<Twenty48> {
    let (end, moves) = (game.history.position(), game.history.moves().len());
    let (board, biggest) = (&end.board, top(&end.board));
    let mut cards = vec![match &summary.decider {
        Decider::Error(mistake) => move_cards::decisive(mistake, board.is_stuck()),
        Decider::Clogged(clog, cells) => outcome_cards::clogged(*clog, cells, board, moves),
        Decider::Won(win) => outcome_cards::won(win, &game.history.position_at(win.number).board),
        Decider::Open => outcome_cards::open(board, moves),
    }];
    cards.extend(summary.habit.as_ref().map(move_cards::habit));
    let is_own = game.you.is_some();
    cards.extend(summary.best_move.as_ref().map(|best| move_cards::best_move(best, is_own)));

    // The story's one lesson is shown under the habit, so the habit has the first say.
    let lessons: Vec<_> = cards.iter_mut().map(|card| card.lesson.take()).collect();
    let fitting = |(index, idea): (usize, Option<Idea>)| Some((index, at_level(idea?, biggest)?));
    let finish = (biggest == FINISHING).then_some((0, Idea::Finish));
    let lesson = lessons.into_iter().enumerate().rev().find_map(fitting).or(finish);
    if let Some((index, idea)) = lesson.filter(|_| game.beyond_lessons().is_none()) {
        cards[index].lesson = Some(idea);
    }
    Story { headline: t!(score_and_top_tile, score = end.score, tile = tile_name(biggest)), cards }
}

/// The lesson on an idea. A player who is past it gets the one that builds on it, if there is one.
fn at_level(idea: Idea, biggest: u8) -> Option<Idea> {
    match (idea, biggest) {
        (Idea::Merging, PAST_MERGING..) => None,
        (Idea::Corner, PAST_CORNER..) => Some(Idea::LockedRow),
        _ => Some(idea),
    }
}

/// States the chance of making the next tile.
pub fn evaluation(evaluation: &Evaluation, board: &Board) -> String {
    if board.is_stuck() {
        return t!(next_tile_stuck);
    }
    let percent = ((100.0 * evaluation.chance).round() as u8).clamp(1, 99);
    t!(next_tile_standing, goal = tile_name(top(board) + 1), percent = percent)
}

//! The hint: the move to advise on a board, and the others that are as good. It depends on the
//! board alone, and reviews and drills take their right answers from it, so the three always agree.

use super::expert::bitboard::Bitboard;
use super::expert::search::{Rated, Search, SearchDepth, danger_slope};
use super::expert::{Expert, plain};
use super::fallible::table::CoachTable;
use fourfold_common::order::SharedSort;
use fourfold_twenty48_rules::hint::{Hint, HintSource, RatedMove, Rating};
use fourfold_twenty48_rules::tactics::flaw::percent;
use fourfold_twenty48_rules::tactics::merit::{self};
use fourfold_twenty48_rules::tactics::shape::{BIG, HomeCorner, Swipe, top};
use fourfold_twenty48_rules::tactics::threat::risk;
use fourfold_twenty48_rules::{Board, Direction};

/// Two dangers count as about the same within this margin in log-odds, plus `CLOSE_DANGER`.
const CLOSE_ODDS: f32 = 0.08;
/// The part of that margin that does not depend on the danger.
const CLOSE_DANGER: f32 = 0.001;
/// The margin for the plain search, as a share of the best value.
const CLOSE_CLUTTER: f32 = 0.03;
/// The corner is kept unless keeping it falls short of the best move by more than this many
/// margins.
const CORNER_LOYALTY: f32 = 4.0;
/// A move that falls short by this many margins is much worse.
const FAR_SHORT: f32 = 5.0;

/// Gives hints. It holds the searches that they come from, each `None` until its file is loaded.
#[derive(Default)]
pub struct Adviser {
    /// The search over the coach's small table of danger.
    pub guide: Option<Search<CoachTable>>,
    pub expert: Option<Expert>,
}

impl Adviser {
    /// The hint for a board. `None` when there is no move, or the board's `HintSource` is not
    /// loaded.
    pub fn hint(&mut self, board: &Board) -> Option<Hint> {
        let shortfalls = match HintSource::of(board) {
            HintSource::Guide => {
                let bits = Bitboard::new(board.exponents());
                by_danger(&self.guide.as_mut()?.rate(bits, SearchDepth::Adaptive))
            }
            HintSource::Expert => {
                by_danger(&self.expert.as_mut()?.rate(board, SearchDepth::CAREFUL))
            }
            HintSource::Plain => {
                let moves = plain::rate(board).into_iter();
                moves.map(|(way, value)| (way, (1.0 - value) / CLOSE_CLUTTER)).collect()
            }
        };
        choose(board, &shortfalls)
    }
}

/// How far each move's danger exceeds the best move's, in margins.
fn by_danger(moves: &[Rated]) -> Vec<(Direction, f32)> {
    let least = moves.first().map_or(0.0, |best| best.danger);
    let close = CLOSE_ODDS * danger_slope(least) + CLOSE_DANGER;
    moves.iter().map(|rated| (rated.direction, (rated.danger - least) / close)).collect()
}

/// Picks the move to advise, and rates the others. `shortfalls` has the best move first, and tells
/// how far each falls short of it in margins, so that up to 1 is about the same.
pub fn choose(board: &Board, shortfalls: &[(Direction, f32)]) -> Option<Hint> {
    let swipes =
        shortfalls.iter().filter_map(|&(way, short)| Some((Swipe::new(board, way)?, short)));
    let moves: Vec<(Swipe, f32)> = swipes.collect();
    let least_risk = risk(&moves.first()?.0.slid);
    let is_safe = |swipe: &Swipe| risk(&swipe.slid) <= least_risk;
    let loyal = moves.iter().find(|(swipe, short)| {
        !swipe.leaves_corner() && is_safe(swipe) && *short <= CORNER_LOYALTY
    });
    let winning = moves.iter().find(|(swipe, _)| {
        swipe.slid.highest_tile() == board.size().goal()
            && raises_top(swipe)
            && !swipe.leaves_corner()
    });
    let &(standard, allowed) = winning.filter(|it| is_safe(&it.0)).or(loyal).or(moves.first())?;
    let gives_up_corner = |swipe: &Swipe| swipe.leaves_corner() && !standard.leaves_corner();
    let is_good = |&&(swipe, short): &&(Swipe, f32)| {
        short <= allowed + 1.0 && is_safe(&swipe) && !gives_up_corner(&swipe)
    };
    // Of equally tidy moves, `min_by_key` takes the first, which is the safest.
    let &(advised, _) = moves.iter().filter(is_good).min_by_key(|(swipe, _)| untidiness(swipe))?;

    let choice = |option: &(Swipe, f32)| {
        let (swipe, short) = option;
        let rating = match *short - allowed {
            _ if *swipe == advised => Rating::Advised,
            _ if is_good(&option) => Rating::AsGood,
            _ if gives_up_corner(swipe) => Rating::LeavesCorner,
            FAR_SHORT.. => Rating::MuchWorse,
            _ => Rating::Worse,
        };
        RatedMove { direction: swipe.direction, rating, risk: percent(risk(&swipe.slid)) }
    };
    let mut choices: Vec<RatedMove> = moves.iter().map(choice).collect();
    choices.shared_sort_by_key(|choice| choice.rating);
    Some(Hint { direction: advised.direction, merit: merit::find(&advised), choices })
}

fn raises_top(swipe: &Swipe) -> bool {
    top(&swipe.slid) > top(&swipe.before)
}

/// A sort key for good moves. It is lower for a move after which the biggest tile is in a corner,
/// then for one that makes a bigger tile, and then for one that keeps the chain.
fn untidiness(swipe: &Swipe) -> (bool, bool, bool) {
    let shortens_chain = HomeCorner::of(&swipe.before).is_some_and(|home| {
        let merges_big = swipe.largest_merge().is_some_and(|pair| pair.exponent >= BIG);
        !merges_big && home.chain_length(&swipe.slid) < home.chain_length(&swipe.before)
    });
    (HomeCorner::of(&swipe.slid).is_none(), !raises_top(swipe), shortens_chain)
}

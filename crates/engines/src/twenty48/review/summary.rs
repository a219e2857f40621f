//! Picks what decided a game, and the habit behind its errors.

use super::errors::ConfirmedError;
use super::survey::Survey;
use fourfold_twenty48_rules::findings::Decider;
use fourfold_twenty48_rules::habit::Habit;
use fourfold_twenty48_rules::outcome;
use fourfold_twenty48_rules::replay::Replayed;
use fourfold_twenty48_rules::tactics::contrast::contradicts;
use fourfold_twenty48_rules::tactics::flaw::Flaw;

/// A kind of misplay is a habit once a game shows it this often.
const LEAST_TIMES: u32 = 3;
/// A win is still the news for this many moves, unless the game is lost in them.
const FRESH_WIN: usize = 20;

/// Whether the game's own moves made its biggest tile, and that is 2048 or more.
fn has_won(game: &Replayed) -> bool {
    game.end.highest_tile() >= game.end.size().goal() && game.moves_to_top_tile() > 0
}

fn has_just_won(game: &Replayed) -> bool {
    let most = if game.end.is_stuck() { 0 } else { FRESH_WIN };
    has_won(game) && game.turns.len() - game.moves_to_top_tile() <= most
}

/// The error for the first card. In a lost game, it is the gravest since the biggest tile was made
/// that was never mended. Only an unfinished game that has not been won falls back on an earlier one.
pub fn main_error<'a, 'b>(
    errors: &'b [ConfirmedError<'a>],
    game: &Replayed,
    was_mended: &mut dyn FnMut(&ConfirmedError) -> bool,
) -> Option<&'b ConfirmedError<'a>> {
    // Only a jam is a reason to give up the corner that a player can see.
    let is_plain = |error: &&ConfirmedError| {
        !error.is_last_gasp()
            && (error.habit() == Habit::Crowding || !error.misplay.better.leaves_corner())
    };
    let from = |index| errors.iter().filter(is_plain).filter(move |it| it.misplay.index >= index);
    let made = game.moves_to_top_tile();
    if has_just_won(game) {
        return None;
    }
    if game.end.is_stuck() {
        let lasting = from(made).filter(|error| error.is_grave() && !was_mended(error));
        return lasting.max_by_key(|error| error.gravity());
    }
    let weightiest_from = |index| from(index).max_by(|a, b| a.weight.total_cmp(&b.weight));
    weightiest_from(made).or(weightiest_from(0).filter(|_| !has_won(game)))
}

pub fn decider(main: Option<&ConfirmedError>, game: &Replayed) -> Decider {
    if let Some(error) = main {
        return Decider::Error(error.mistake());
    }
    if game.end.is_stuck() && !has_just_won(game) {
        let (clog, cells) = outcome::clog(&game.end);
        return Decider::Clogged(clog, cells);
    }
    outcome::win(game).filter(|_| has_won(game)).map_or(Decider::Open, Decider::Won)
}

/// Whether the better move on the `main` card does what a card on this error would warn against.
fn goes_against(main: &ConfirmedError, error: &ConfirmedError) -> bool {
    let is_about_home = matches!(
        error.habit(),
        Habit::LeavingCorner | Habit::StayingOutOfCorner | Habit::ForcingSwipes | Habit::LooseEdge
    ) || matches!(error.flaw(), Flaw::LiftsTile { .. });
    is_about_home && contradicts(&main.misplay.better, Some(error.flaw()))
}

/// The best example, other than `main`, of the recurring habit that cost most in all, and how often
/// the game shows that habit.
pub fn habit<'a, 'b>(
    errors: &'b [ConfirmedError<'a>],
    main: Option<&ConfirmedError<'a>>,
    survey: &Survey,
) -> Option<(&'b ConfirmedError<'a>, u32)> {
    let alike = |error: &ConfirmedError| {
        let habit = Some(error.habit());
        survey.misplays.iter().filter(move |misplay| misplay.habit == habit)
    };
    let is_example = |error: &&ConfirmedError<'a>| {
        error.misplay.habit == Some(error.habit())
            && alike(error).count() as u32 >= LEAST_TIMES
            && !contradicts(&error.misplay.better, main.map(ConfirmedError::flaw))
            && main.is_none_or(|main| !main.echoes(error) && !goes_against(main, error))
    };
    let total = |error| alike(error).map(|misplay| misplay.cost).sum::<f32>();
    let examples = errors.iter().filter(is_example);
    let example = examples
        .max_by(|a, b| total(a).total_cmp(&total(b)).then(a.weight.total_cmp(&b.weight)))?;
    Some((example, alike(example).count() as u32))
}

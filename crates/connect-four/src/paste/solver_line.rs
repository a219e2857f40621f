//! A solver's lines, each of which is a whole game and then its score: `4453 -2`.

use super::{PasteError, PastedGame, read_game};
use fourfold_connect_four_rules::Player;
use fourfold_core::paste::Readings;

/// A win with the first disc would score this on the standard board.
const MAX_SCORE: u32 = 21;
/// What Pascal Pons's solver prints in place of a full column's score.
const FULL_COLUMN: i64 = -1000;
/// The most games that are offered from a text with several.
const MAX_OFFERS: usize = 4;

/// The moves, and the figures after them.
struct Line<'a> {
    moves: &'a str,
    figures: Vec<&'a str>,
}

pub fn read(text: &str) -> Readings<PastedGame> {
    match text.lines().map(Line::read).collect::<Option<Vec<_>>>().as_deref() {
        Some([line]) if !line.figures.is_empty() && line.game().is_usable() => line.game(),
        Some([line]) if line.is_signed() => line.game(),
        // Lines of one digit, or two, are more likely one game's moves.
        Some(lines @ [_, _, ..])
            if lines.iter().any(|line| line.moves.len() > 1 || line.is_signed()) =>
        {
            let games = lines.iter().take(MAX_OFFERS).map(Line::game).filter(Readings::is_usable);
            games.fold(
                Readings::refused(PasteError::SeveralGames(lines.len())),
                Readings::with_alternatives,
            )
        }
        _ => Readings::NONE,
    }
}

impl<'a> Line<'a> {
    fn read(line: &'a str) -> Option<Self> {
        let mut words = line.split([' ', '\t', ',', ';', '(', ')']).filter(|word| !word.is_empty());
        let moves = words.next().filter(|moves| moves.bytes().all(|byte| byte.is_ascii_digit()))?;
        let line = Self { moves, figures: words.collect() };
        let numbers = line
            .figures
            .iter()
            .map(|figure| figure.parse::<i64>().ok())
            .collect::<Option<Vec<_>>>()?;
        let is_score = |number: &i64| number.unsigned_abs() <= u64::from(MAX_SCORE);
        let is_no_move = |number: &i64| !(1..=7).contains(number);
        let is_more_than_moves = moves.len() > 2 && numbers.iter().any(is_no_move);
        let fits = match &numbers[..] {
            [] => true,
            [score] => is_score(score),
            // A score and the search's cost.
            [score, _, _] => is_more_than_moves && is_score(score),
            // A score for each column.
            [_, _, _, _, _, _, _] => {
                (is_more_than_moves || line.is_signed())
                    && numbers.iter().all(|it| is_score(it) || *it == FULL_COLUMN)
            }
            _ => false,
        };
        fits.then_some(line)
    }

    fn is_signed(&self) -> bool {
        self.figures.iter().any(|figure| figure.starts_with(['-', '+']))
    }

    fn game(&self) -> Readings<PastedGame> {
        let figures = Vec::from_iter((!self.figures.is_empty()).then(|| self.figures.join(" ")));
        read_game(self.moves, Player::Red).map(|game| game.with_ignored_text(&figures))
    }
}

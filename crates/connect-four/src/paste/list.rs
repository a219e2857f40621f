//! A list of moves, perhaps with a title above it and a result after it: `4453`, `d1 d2 1-0`.

use super::{PasteError, PastedGame, first_prose, numbered, read_game, solver_line};
use crate::notation::{ListError, is_separator, without_labels};
use fourfold_connect_four_rules::Player;
use fourfold_core::paste::{self, LineRole, Readings};

const RESULTS: [&str; 8] = ["1-0", "0-1", "1:0", "0:1", "1/2-1/2", "½-½", "0.5-0.5", "½"];
const OUTCOME_WORDS: [&str; 9] =
    ["wins", "won", "win", "winner", "draw", "drawn", "tie", "result", "score"];
const SIDE_WORDS: [&str; 5] = ["red", "yellow", "player", "first", "second"];

/// The lines of a text that should hold only moves.
pub struct List {
    text: String,
    ignored_text: Vec<String>,
}

impl List {
    pub fn of(text: &str) -> Self {
        let mut lines = paste::lines(text);
        lines.retain(|line| !paste::is_rule(line));
        let mut ignored_text = paste::take_captions(&mut lines, role);
        let lines: Vec<&str> =
            lines.into_iter().map(paste::without_margins).filter(|line| !line.is_empty()).collect();
        let text = lines.join("\n");
        let (moves, result) = split_result(&text);
        ignored_text.extend(paste::caption(result));
        Self {
            text: without_labels(&moves.to_ascii_lowercase())
                .trim_start_matches([':', ',', ';'])
                .trim()
                .to_owned(),
            ignored_text,
        }
    }

    /// Whether a column of numbers counts the moves.
    pub fn is_numbered(&self) -> bool {
        numbered::read(&self.text).is_usable()
    }

    pub fn read(&self) -> Readings<PastedGame> {
        if let Some(word) = first_prose(&self.text) {
            return Readings::refused(ListError::Word(word.to_owned()));
        }
        let (numbered, solved) = (numbered::read(&self.text), solver_line::read(&self.text));
        let readings = match (numbered.is_none(), solved.problem.is_some()) {
            (false, _) if numbered.is_usable() && numbered::may_be_moves(&self.text) => {
                numbered.or(self.plain())
            }
            (false, _) => numbered,
            (true, true) => solved.with_alternatives(self.plain()),
            // One digit and then another are two moves, more often than a move and its score.
            (true, false) if self.text.len() == 3 => self.plain().or(solved),
            (true, false) => solved.or(self.plain()),
        };
        readings.map(|game| game.with_ignored_text(&self.ignored_text))
    }

    /// Reads the text with every digit or letter taken as a move.
    fn plain(&self) -> Readings<PastedGame> {
        let is_negative =
            |word: &&str| word.starts_with('-') && word[1..].starts_with(char::is_numeric);
        if let Some(score) = self.text.split([' ', '\t', '\n', ',', ';', '(']).find(is_negative) {
            return Readings::refused(ListError::Score(score.to_owned()));
        }
        if self.text.contains(char::is_alphanumeric) && self.text.lines().any(has_empty_cells) {
            return Readings::refused(PasteError::Gaps);
        }
        read_game(&self.text, Player::Red)
    }
}

/// Classifies a line. Prose with more than one digit may hold moves, so it is not a caption.
fn role(line: &str) -> LineRole {
    let lower = line.to_ascii_lowercase();
    let has_digit = |text: &str| text.contains(char::is_numeric);
    let is_words = first_prose(without_labels(&lower)).is_some_and(|word| {
        !lower.split(word).next().is_some_and(has_digit)
            && lower.matches(char::is_numeric).count() < 2
    });
    match paste::without_margins(line) {
        "" => LineRole::Blank,
        _ if is_words && split_result(line).0.len() == line.len() => LineRole::Caption,
        _ => LineRole::Data,
    }
}

/// Splits the text into the moves and an ending such as `1-0` or `Red wins`.
fn split_result(text: &str) -> (&str, &str) {
    let is_result = |ending: &str| {
        let ending = ending.trim_matches([' ', '(', ')', '[', ']', '.', '!']).to_ascii_lowercase();
        let words: Vec<&str> = ending.split(is_separator).filter(|word| !word.is_empty()).collect();
        let is_known = |word: &&str| OUTCOME_WORDS.contains(word) || SIDE_WORDS.contains(word);
        let numbers =
            words.iter().filter(|word| word.len() <= 2 && word.parse::<u8>().is_ok()).count();
        let is_said = words.first().is_some_and(is_known)
            && words.iter().any(|word| OUTCOME_WORDS.contains(word))
            && numbers <= 2
            && words.iter().filter(|word| is_known(word)).count() + numbers == words.len();
        is_said || RESULTS.contains(&&*ending)
    };
    // No result is longer than this, and looking no further keeps the search short.
    let gaps =
        text.match_indices([' ', '\t', '\n', ',', ';']).filter(|gap| text.len() - gap.0 < 40);
    let start = gaps.map(|gap| gap.0).find(|&gap| gap > 0 && is_result(&text[gap + 1..]));
    text.split_at(start.unwrap_or(text.len()))
}

/// Whether a line seems to draw empty cells: it has an underscore, a leading dot, or more than the
/// one mark that may separate two moves.
fn has_empty_cells(line: &str) -> bool {
    let marks = |gap: &str| gap.matches(['.', ',', ';', '|', '-', '·', '•', '*']).count();
    let inner = line.trim_end_matches(['.', '*']).trim_start_matches("**");
    line.contains('_')
        || line.starts_with('.')
        || inner.split(char::is_alphanumeric).any(|gap| marks(gap) > 1)
}

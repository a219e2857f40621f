//! A list of moves, perhaps with a title above it and a result after it: `4453`, `d1 d2 1-0`.

use super::{
    PasteError, PastedGame, ending, first_prose, has_digit, movers, numbered, put_oldest_first,
    read_game, solver_line,
};
use crate::notation::{ListError, without_labels};
use fourfold_connect_four_rules::Player;
use fourfold_core::paste::{self, LineRole, Readings};

/// The lines of a text that should hold only moves.
pub struct List {
    text: String,
    first: Result<Player, PasteError>,
    ignored_text: Vec<String>,
}

impl List {
    pub fn of(text: &str) -> Self {
        let mut lines: Vec<&str> =
            paste::lines(text).into_iter().map(without_number_label).collect();
        lines.retain(|line| !paste::is_rule(line));
        if let Some(top) = lines.iter().position(|line| !marked_number(line).is_empty()) {
            put_oldest_first(&mut lines[top..], |line| marked_number(line));
        }
        if let Some(movers::Signed { moves, first, ignored_text }) = movers::read(&lines) {
            return Self { text: moves.trim().to_ascii_lowercase(), first, ignored_text };
        }
        let mut ignored_text = paste::take_captions(&mut lines, role);
        let lines: Vec<&str> =
            lines.into_iter().map(paste::without_margins).filter(|line| !line.is_empty()).collect();
        let text = lines.join("\n");
        let (moves, ending) = ending::split(&text);
        ignored_text.extend(paste::caption(ending));
        let moves = moves.to_ascii_lowercase();
        let moves = without_labels(&moves).trim_start_matches([':', ',', ';']).trim();
        Self { text: moves.to_owned(), first: Ok(Player::Red), ignored_text }
    }

    /// Whether a column of numbers counts the moves.
    pub fn is_numbered(&self) -> bool {
        numbered::read(&self.text, Player::Red).is_usable()
    }

    pub fn read(&self) -> Readings<PastedGame> {
        if let Some(word) = first_prose(&self.text) {
            return Readings::refused(ListError::Word(word.to_owned()));
        }
        let first = match &self.first {
            Ok(first) => *first,
            Err(problem) => return Readings::refused(problem.clone()),
        };
        let (numbered, solved) = (numbered::read(&self.text, first), solver_line::read(&self.text));
        let readings = match (numbered.is_none(), solved.problem.is_some()) {
            (false, _) if numbered.is_usable() && numbered::may_be_moves(&self.text) => {
                numbered.or(self.plain(first))
            }
            (false, _) => numbered,
            (true, true) => solved.with_alternatives(self.plain(first)),
            // One digit and then another are two moves, more often than a move and its score.
            (true, false) if self.text.len() == 3 => self.plain(first).or(solved),
            (true, false) => solved.or(self.plain(first)),
        };
        readings.map(|game| game.with_ignored_text(&self.ignored_text))
    }

    /// Reads the text with every digit or letter taken as a move.
    fn plain(&self, first: Player) -> Readings<PastedGame> {
        let is_negative =
            |word: &&str| word.starts_with('-') && word[1..].starts_with(char::is_numeric);
        if let Some(score) = self.text.split([' ', '\t', '\n', ',', ';', '(']).find(is_negative) {
            return Readings::refused(ListError::Score(score.to_owned()));
        }
        if self.text.contains(char::is_alphanumeric) && self.text.lines().any(has_empty_cells) {
            return Readings::refused(PasteError::Gaps);
        }
        read_game(&self.text, first)
    }
}

/// Classifies a line. Prose with more than one digit may hold moves, so it is not a caption.
fn role(line: &str) -> LineRole {
    let lower = line.to_ascii_lowercase();
    let is_words = first_prose(without_labels(&lower)).is_some_and(|word| {
        !lower.split(word).next().is_some_and(has_digit)
            && lower.matches(char::is_numeric).count() < 2
    });
    let first_word_is_prose = first_prose(line)
        .is_some_and(|word| paste::without_margins(line).starts_with(word))
        && !has_digit(line);
    match paste::without_margins(line) {
        "" => LineRole::Blank,
        // A tag, as chess records have: `[Date "2027.01.31"]`.
        _ if line.ends_with("\"]") && line.starts_with('[') && first_prose(line).is_some() => {
            LineRole::Caption
        }
        _ if is_words && (first_word_is_prose || ending::split(line).1.is_empty()) => {
            LineRole::Caption
        }
        _ => LineRole::Data,
    }
}

/// The number that a line starts with, if a mark after it tells it from a move. Otherwise nothing.
fn marked_number(line: &str) -> &str {
    let rest = line.trim_start_matches(|mark: char| mark.is_ascii_digit());
    if rest.starts_with(['.', ')', ':']) { &line[..line.len() - rest.len()] } else { "" }
}

/// Leaves only the number of a line that starts like "Move 3:".
fn without_number_label(line: &str) -> &str {
    let is_label = |word: &str| ["move", "turn"].contains(&&*word.to_ascii_lowercase());
    match line.split_once(' ') {
        Some((word, rest)) if is_label(word) && !marked_number(rest).is_empty() => rest,
        _ => line,
    }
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

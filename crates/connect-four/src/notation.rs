//! Move lists as links may write them: `4453`, `4, 4, 5`, `d d e c`, `1. d1 d2`.

use fourfold_connect_four_rules::Column;
use fourfold_core::input_error::InputError;
use fourfold_core::user_text::normalise;

/// No board holds more than 56 discs, so a list this long is not worth reading.
const MAX_CHARACTERS: usize = 2000;

/// Why a text as a whole is not a list of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    TooLong,
    /// The text holds this word, which is not a run of columns.
    Word(String),
    /// The moves are followed by this, which looks like a solver's score.
    Score(String),
}

/// What is wrong with the way that one move is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotationError {
    ColumnZero,
    NotAColumn(char),
    NumberAmongLetters(char),
    LetterAmongNumbers(char),
    /// A cell such as `d3` was named, but the disc would land on another row.
    WrongRow {
        column: char,
        stated: char,
        lands: usize,
    },
}

/// Reads a list of moves, ignoring a heading and move numbers. Legality is not checked.
pub fn read_moves(text: &str) -> Result<Vec<Column>, InputError> {
    if text.len() > MAX_CHARACTERS {
        return Err(ListError::TooLong.into());
    }
    let text = normalise(text).to_ascii_lowercase();
    let text = without_move_numbers(without_labels(&text));
    let is_prose = |word: &&str| word.len() > 1 && word.bytes().any(|letter| letter > b'i');
    if let Some(word) = text.split(|letter: char| !letter.is_ascii_lowercase()).find(is_prose) {
        return Err(ListError::Word(word.to_owned()).into());
    }
    let mut words = text.split([' ', '\t', '\n']).filter(|word| !word.is_empty());
    if let (Some(score), None) = (words.nth(1), words.next())
        && score.starts_with('-')
    {
        return Err(ListError::Score(score.to_owned()).into());
    }
    read_columns(&text)
}

/// Reads columns written as digits, or as letters and cells. `text` must be in lower case and hold
/// nothing else but separators.
pub fn read_columns(text: &str) -> Result<Vec<Column>, InputError> {
    let has_letters = text.contains(|character: char| character.is_ascii_lowercase());
    let mut moves = Vec::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let number = moves.len() + 1;
        let refuse = |cause| Err(InputError::at_move(number, cause));
        match character {
            '0' => return refuse(NotationError::ColumnZero),
            '1'..='9' if has_letters && !moves.is_empty() => {
                return refuse(NotationError::NumberAmongLetters(character));
            }
            '1'..='9' => return read_digits(text),
            'a'..='i' => {
                let column = Column(character as u8 - b'a');
                let row = moves.iter().filter(|&&earlier| earlier == column).count() + 1;
                if let Some(stated) = characters.next_if(char::is_ascii_digit)
                    && stated.to_digit(10) != Some(row as u32)
                {
                    return refuse(NotationError::WrongRow {
                        column: character,
                        stated,
                        lands: row,
                    });
                }
                moves.push(column);
            }
            _ if is_separator(character) => {}
            _ => return refuse(NotationError::NotAColumn(character)),
        }
    }
    Ok(moves)
}

fn read_digits(text: &str) -> Result<Vec<Column>, InputError> {
    let mut moves = Vec::new();
    for character in text.chars().filter(|&character| !is_separator(character)) {
        let cause = match character {
            '1'..='9' => {
                moves.push(Column(character as u8 - b'1'));
                continue;
            }
            '0' => NotationError::ColumnZero,
            'a'..='i' => NotationError::LetterAmongNumbers(character),
            _ => NotationError::NotAColumn(character),
        };
        return Err(InputError::at_move(moves.len() + 1, cause));
    }
    Ok(moves)
}

pub fn is_separator(character: char) -> bool {
    character.is_ascii_punctuation()
        || character.is_whitespace()
        || matches!(character, '→' | '·' | '•' | '“' | '”' | '‘' | '’' | '、' | '…')
}

/// Drops a heading such as "Moves:" or "Move,Column".
pub fn without_labels(text: &str) -> &str {
    let start = text.trim_start_matches(is_separator);
    let mut labels = ["moves", "move", "columns", "column"].iter();
    labels.find_map(|label| start.strip_prefix(label)).map_or(text, without_labels)
}

/// Each word, with the separators that follow it.
pub fn words_and_gaps(text: &str) -> Vec<(&str, &str)> {
    let mut words = Vec::new();
    let mut rest = text.trim_start_matches(is_separator);
    while !rest.is_empty() {
        let (word, after) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
        rest = after.trim_start_matches(is_separator);
        words.push((word, &after[..after.len() - rest.len()]));
    }
    words
}

/// Drops the numbers of a list that counts up from 1, with one move or two after each number.
fn without_move_numbers(text: &str) -> String {
    let words = words_and_gaps(text);
    let is_numbered_every = |&words_per_item: &usize| {
        let items = words.chunks(words_per_item);
        let counts_up = items.clone().zip(1u32..).all(|(item, number)| {
            item.len() > 1 && item[0].0.parse() == Ok(number) && item[0].1 == words[0].1
        });
        // Moves that happen to count up have the same separator throughout. In a numbered list, the
        // separator after a number differs from the one that ends an item.
        let end = words.get(words_per_item - 1).map_or("", |word| word.1);
        let is_marked = |gap: &str| gap.starts_with(['.', ')', ':']) && !end.starts_with(&gap[..1]);
        let least =
            |gap: &str| if is_marked(gap) { 1 } else { 2 + usize::from(!end.contains('\n')) };
        counts_up && words.first().is_some_and(|&(_, gap)| gap != end && items.len() >= least(gap))
    };
    let Some(words_per_item) = [2, 3].into_iter().find(is_numbered_every) else {
        return text.to_owned();
    };
    let mut moves = String::new();
    for (index, word) in words.iter().enumerate() {
        if index % words_per_item > 0 {
            moves += word.0;
            moves += " ";
        }
    }
    moves
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_spelling_gives_the_same_moves() {
        for text in [
            "4453",
            "4 4 5 3",
            "4,4,5,3,",
            "4;4;5;3\r\n",
            "4-4-5-3",
            "[4, 4, 5, 3]",
            "4. 4. 5. 3.",
            "\u{feff}44\u{a0}53.",
            "４４５３",
            "d d e c",
            "DDEC",
            "d1 d2 e1 c1",
            "D1,D2,E1,C1",
            "1. d1 d2 2. e1 c1",
            "1.d1 d2\n2.e1 c1",
            "1. 4 4 2. 5 3",
            "1) 4\n2) 4\n3) 5\n4) 3",
            "1.4 2.4 3.5 4.3",
            "1.4 4 2.5 3",
            "1 - 4\n2 - 4\n3 - 5\n4 - 3",
            "1\t4\t4\n2\t5\t3",
            "Move,Column\r\n1,4\r\n2,4\r\n3,5\r\n4,3\r\n",
            "Moves: 4453",
        ] {
            assert_eq!(read_moves(text), Ok([3, 3, 4, 2].map(Column).to_vec()), "{text}");
        }
    }

    #[test]
    fn moves_that_count_up_are_not_taken_for_numbering() {
        for text in
            ["1 4 2 4 3 5", "1,4,2,4,3,5", "1. 4. 2. 4.", "1. 2. 3.", "1.4.2.4", "1-4 2-4", "1 4\n"]
        {
            let digits = text.bytes().filter(u8::is_ascii_digit);
            assert_eq!(
                read_moves(text),
                Ok(digits.map(|digit| Column(digit - b'1')).collect()),
                "{text}"
            );
        }
    }

    #[test]
    fn a_fault_names_its_move_and_its_cause() {
        for (text, message) in [
            ("3302", "Move 3 is column 0, but columns count from 1"),
            ("44x", "Move 3 is “x”, which is not a column"),
            ("d1 d3", "Move 2 is d3, but that disc would land on d2"),
            ("d d 5", "Move 3 is the number 5, but the list names columns by letter"),
            ("4 d", "Move 2 is the letter d, but the list names columns by number"),
            ("Game 1: 4453", "“game” is not a column. Give only the moves"),
            ("4453 -2", "“-2” looks like a score. Give only the moves"),
        ] {
            assert_eq!(read_moves(text).unwrap_err().to_string(), message);
        }
    }
}

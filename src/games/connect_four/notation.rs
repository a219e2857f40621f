//! Move lists as people and other programs write them: `4453`, `4, 4, 5`, `d d e c`, `1. d1 d2`.

use super::rules::Column;
use crate::kit::game::InputError;
use crate::kit::text::{quote, tidy};

/// No board holds more than 56 discs, so a list this long is not worth reading.
const MAX_CHARACTERS: usize = 2000;

pub fn read_moves(text: &str) -> Result<Vec<Column>, InputError> {
    if text.len() > MAX_CHARACTERS {
        return Err(InputError::because("That is too long to be a Connect Four game"));
    }
    let text = without_move_numbers(&tidy(text).to_ascii_lowercase());
    let words: Vec<&str> = text.split_whitespace().collect();
    if let [_, score] = words[..]
        && score.starts_with('-')
    {
        return Err(InputError::Unreadable(format!(
            "{} looks like a score. Give only the moves",
            quote(score)
        )));
    }
    let has_letters = text.contains(|character: char| character.is_ascii_lowercase());
    let mut moves = Vec::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let number = moves.len() + 1;
        let refuse = |fault: String| Err(InputError::Move { number, fault });
        match character {
            '0' => return refuse("is column 0, but columns count from 1".into()),
            '1'..='9' if has_letters && !moves.is_empty() => {
                return refuse(format!(
                    "is the number {character}, but the list names columns by letter"
                ));
            }
            '1'..='9' => return read_digits(&text),
            'a'..='i' => {
                let column = Column(character as u8 - b'a');
                let row = moves.iter().filter(|&&earlier| earlier == column).count() + 1;
                if let Some(stated) = characters.next_if(char::is_ascii_digit)
                    && stated.to_digit(10) != Some(row as u32)
                {
                    return refuse(format!(
                        "is {character}{stated}, but that disc would land on {character}{row}"
                    ));
                }
                moves.push(column);
            }
            _ if is_separator(character) => {}
            _ => return refuse(not_a_column(character)),
        }
    }
    Ok(moves)
}

fn read_digits(text: &str) -> Result<Vec<Column>, InputError> {
    let read = |(index, character): (usize, char)| {
        let fault = match character {
            '1'..='9' => return Ok(Column(character as u8 - b'1')),
            '0' => "is column 0, but columns count from 1".into(),
            'a'..='i' => format!("is the letter {character}, but the list names columns by number"),
            _ => not_a_column(character),
        };
        Err(InputError::Move { number: index + 1, fault })
    };
    text.chars().filter(|&character| !is_separator(character)).enumerate().map(read).collect()
}

fn is_separator(character: char) -> bool {
    character.is_ascii_punctuation()
        || character.is_whitespace()
        || "→·•“”‘’、…".contains(character)
}

fn not_a_column(character: char) -> String {
    format!("is “{character}”, which is not a column")
}

/// Drops `1.`, `2.` and so on, if they count up from 1 and each is followed by a move.
fn without_move_numbers(text: &str) -> String {
    let mut kept = Vec::new();
    let mut next_number = 1;
    let mut awaits_move = false;
    for word in text.split_whitespace() {
        let after_number = word
            .strip_prefix(&next_number.to_string())
            .and_then(|rest| rest.strip_prefix(['.', ')', ':']));
        match after_number {
            Some("") if awaits_move => return text.to_owned(),
            Some("") => (next_number, awaits_move) = (next_number + 1, true),
            Some(rest) if rest.starts_with(|first: char| first.is_ascii_lowercase()) => {
                next_number += 1;
                kept.push(rest);
            }
            _ if next_number == 1 => return text.to_owned(),
            _ => {
                awaits_move = false;
                kept.push(word);
            }
        }
    }
    if awaits_move { text.to_owned() } else { kept.join(" ") }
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
        ] {
            assert_eq!(read_moves(text), Ok([3, 3, 4, 2].map(Column).to_vec()), "{text}");
        }
        assert_eq!(read_moves("1. 2. 3."), Ok([0, 1, 2].map(Column).to_vec()));
    }

    #[test]
    fn a_fault_names_its_move_and_its_cause() {
        for (text, message) in [
            ("3302", "Move 3 is column 0, but columns count from 1"),
            ("44x", "Move 3 is “x”, which is not a column"),
            ("d1 d3", "Move 2 is d3, but that disc would land on d2"),
            ("d d 5", "Move 3 is the number 5, but the list names columns by letter"),
            ("4 d", "Move 2 is the letter d, but the list names columns by number"),
            ("4453 -2", "“-2” looks like a score. Give only the moves"),
        ] {
            assert_eq!(read_moves(text).unwrap_err().to_string(), message);
        }
    }
}

//! A table of moves whose headings say what each column holds: `Move,Column`, `Turn,Red,Yellow`.

use super::{PasteError, PastedGame, first_prose, read_game, without_zero_decimals};
use crate::notation::{ListError, NotationError};
use fourfold_connect_four_rules::Player;
use fourfold_core::input_error::InputError;
use fourfold_core::paste::{self, Readings};

/// What a column of the table holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Heading {
    Number,
    Moves,
    MovesOf(Player),
    Mover,
    Other,
}

/// The rows under a line of headings.
struct Table<'a> {
    headings: Vec<Heading>,
    rows: Vec<Vec<&'a str>>,
    ignored_text: Vec<String>,
}

pub fn read(text: &str) -> Readings<PastedGame> {
    let mut lines = paste::lines(text);
    lines.retain(|line| !paste::is_rule(line) && !paste::without_margins(line).is_empty());
    let Some(table) = (0..lines.len()).find_map(|top| Table::under(&lines, top)) else {
        return Readings::NONE;
    };
    let read = table
        .check_numbers()
        .map_err(InputError::from)
        .and_then(|()| Ok((table.moves()?, table.first()?)));
    let readings = read.map_or_else(Readings::refused, |(moves, first)| read_game(&moves, first));
    readings.map(|game| game.with_ignored_text(&table.ignored_text))
}

fn read_headings(names: &[&str]) -> Vec<Heading> {
    let heading = |name: &&str| match &*name
        .trim_matches(['.', ':', '*'])
        .replace([' ', '_'], "")
        .to_ascii_lowercase()
    {
        "column" | "col" | "columns" => Heading::Moves,
        "red" | "player1" => Heading::MovesOf(Player::Red),
        "yellow" | "player2" => Heading::MovesOf(Player::Yellow),
        "#" | "n" | "no" | "nr" | "number" | "turn" | "ply" | "move" | "move#" | "movenumber" => {
            Heading::Number
        }
        "player" | "side" | "colour" | "color" => Heading::Mover,
        _ => Heading::Other,
    };
    let mut headings: Vec<Heading> = names.iter().map(heading).collect();
    // "Move" numbers the rows only if another column has the moves.
    let named_move = names.iter().position(|name| name.eq_ignore_ascii_case("move"));
    if let Some(index) = named_move.filter(|_| !headings.iter().any(|heading| heading.has_moves()))
    {
        headings[index] = Heading::Moves;
    }
    headings
}

impl Heading {
    fn has_moves(self) -> bool {
        matches!(self, Self::Moves | Self::MovesOf(_))
    }
}

impl<'a> Table<'a> {
    /// The table whose headings are line `top`, if they are headings.
    fn under(lines: &[&'a str], top: usize) -> Option<Self> {
        let delimiter = paste::delimiter(&lines[top..=top], 1);
        let names = paste::cells(lines[top], delimiter);
        let headings = read_headings(&names);
        let move_columns: Vec<Heading> =
            headings.iter().copied().filter(|heading| heading.has_moves()).collect();
        let is_pair = matches!(move_columns[..], [Heading::MovesOf(one), Heading::MovesOf(other)] if one != other);
        let has_no_data = !names.iter().any(|name| name.starts_with(char::is_numeric));
        // A title such as "Red against Yellow" has words that are not known headings.
        let is_title = delimiter.is_none() && headings.contains(&Heading::Other);
        let names_given = names.iter().filter(|name| !name.is_empty()).count();
        if !((is_pair || move_columns == [Heading::Moves]) && has_no_data && names_given > 1)
            || is_title
        {
            return None;
        }
        let is_remark = |line: &&&str| {
            let cells = paste::cells(line, delimiter);
            let mut read = headings
                .iter()
                .zip(cells)
                .filter(|(heading, _)| **heading == Heading::Number || heading.has_moves());
            let starts_with_words = first_prose(line).is_some_and(|word| {
                paste::without_margins(line).trim_start_matches(['#', ' ']).starts_with(word)
            });
            starts_with_words && read.any(|(_, cell)| first_prose(cell).is_some())
        };
        let below = &lines[top + 1..];
        let (rows, remarks) =
            below.split_at(below.len() - below.iter().rev().take_while(is_remark).count());
        let unread = headings
            .iter()
            .zip(&names)
            .filter(|column| *column.0 == Heading::Other)
            .map(|column| column.1);
        let ignored_text = lines[..top]
            .iter()
            .chain(unread)
            .chain(remarks)
            .filter_map(|line| paste::caption(line))
            .collect();
        let rows = rows.iter().map(|line| paste::cells(line, delimiter)).collect();
        Some(Self { headings, rows, ignored_text })
    }

    /// Row by row, the cells under the headings that `wanted` picks.
    fn cells(&self, wanted: impl Fn(Heading) -> bool) -> Vec<&'a str> {
        let columns: Vec<usize> =
            (0..self.headings.len()).filter(|&index| wanted(self.headings[index])).collect();
        let cell = |row: &Vec<&'a str>, index: usize| {
            without_zero_decimals(row.get(index).copied().unwrap_or(""))
        };
        self.rows.iter().flat_map(|row| columns.iter().map(|&index| cell(row, index))).collect()
    }

    /// Checks that no row has more cells than headings, and that any move numbers count up.
    fn check_numbers(&self) -> Result<(), PasteError> {
        let overflows =
            |row: &Vec<&str>| row.iter().skip(self.headings.len()).any(|cell| !cell.is_empty());
        if let Some(index) = self.rows.iter().position(overflows) {
            return Err(PasteError::UnevenRow(index + 1));
        }
        let Some(column) = self.headings.iter().position(|&heading| heading == Heading::Number)
        else {
            return Ok(());
        };
        let numbers: Vec<&str> = self
            .rows
            .iter()
            .map(|row| without_zero_decimals(row.get(column).unwrap_or(&"")))
            .collect();
        let start = usize::from(numbers.first() != Some(&"0"));
        match (start..).zip(numbers).find(|(expected, number)| number.parse() != Ok(*expected)) {
            Some((expected, "")) => Err(PasteError::NoNumber(expected)),
            Some((expected, found)) => {
                Err(PasteError::Numbering { expected, found: found.to_owned() })
            }
            None => Ok(()),
        }
    }

    /// The table's moves, joined by spaces. Each cell holds one, and only the last may be blank.
    fn moves(&self) -> Result<String, InputError> {
        let mut cells = self.cells(Heading::has_moves);
        let per_row = cells.len() / self.rows.len().max(1);
        while cells.pop_if(|cell| ["", "-"].contains(cell)).is_some() {}
        for (index, cell) in cells.iter().enumerate() {
            let problem: InputError = match cell.as_bytes() {
                [b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z']
                | [b'a'..=b'i' | b'A'..=b'I', b'0'..=b'9'] => continue,
                [] => PasteError::UnevenRow(index / per_row + 1).into(),
                &[mark] => InputError::at_move(index + 1, NotationError::NotAColumn(mark.into())),
                _ => ListError::Word((*cell).to_owned()).into(),
            };
            return Err(problem);
        }
        Ok(cells.join(" "))
    }

    /// Checks that the players take turns, and returns who began.
    fn first(&self) -> Result<Player, PasteError> {
        let mut movers = self.cells(|heading| heading == Heading::Mover);
        while movers.pop_if(|mover| mover.is_empty()).is_some() {}
        let is_out_of_turn = |&index: &usize| {
            !movers[index].eq_ignore_ascii_case(movers[index % 2])
                || movers[index].eq_ignore_ascii_case(movers[index - 1])
        };
        if let Some(index) = (1..movers.len()).find(is_out_of_turn) {
            return Err(PasteError::OutOfTurn {
                number: index + 1,
                mover: movers[index].to_owned(),
            });
        }
        let is_yellow = |mover: &&str| ["yellow", "y"].contains(&&*mover.to_ascii_lowercase());
        let leftmost = self.headings.iter().find(|heading| heading.has_moves());
        let yellow_began = movers.first().is_some_and(is_yellow)
            || leftmost == Some(&Heading::MovesOf(Player::Yellow));
        Ok(if yellow_began { Player::Yellow } else { Player::Red })
    }
}

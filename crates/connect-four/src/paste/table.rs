//! A table of moves whose headings say what each column holds: `Move,Column`, `Turn,Red,Yellow`.

use super::{
    PasteError, PastedGame, ending, first_prose, movers, put_oldest_first, read_game,
    without_zero_decimals,
};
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
    let text = with_whole_rows(text);
    let mut lines = paste::lines(&text);
    lines.retain(|line| !paste::is_rule(line) && !paste::without_margins(line).is_empty());
    let Some(mut table) = (0..lines.len()).find_map(|top| Table::under(&lines, top)) else {
        return Readings::NONE;
    };
    table.put_oldest_first();
    table.take_ending();
    let read = table
        .check_numbers()
        .map_err(InputError::from)
        .and_then(|()| Ok((table.moves()?, table.first()?)));
    let readings = read.map_or_else(Readings::refused, |(moves, first)| read_game(&moves, first));
    readings.map(|game| game.with_ignored_text(&table.ignored_text))
}

/// Joins the lines of a row whose quoted cell has line breaks in it.
fn with_whole_rows(text: &str) -> String {
    let mut pieces: Vec<String> = text.split('"').map(str::to_owned).collect();
    // Every other piece is inside quotes, unless one of the quotes has no partner.
    if !pieces.len().is_multiple_of(2) {
        for index in (1..pieces.len()).step_by(2) {
            let before = &pieces[index - 1];
            if before.is_empty() || before.ends_with([',', ';', '\t', '|', '\n', ' ']) {
                pieces[index] = pieces[index].replace('\n', " ");
            }
        }
    }
    pieces.join("\"")
}

/// A row's cells, without the marks that make them bold, italic or code.
fn cells(line: &str, delimiter: Option<char>) -> Vec<&str> {
    paste::cells(line, delimiter)
        .into_iter()
        .map(|cell| cell.trim_matches(['*', '_', '`']))
        .collect()
}

fn read_headings(names: &[&str]) -> Vec<Heading> {
    let heading = |name: &&str| match &*name
        .trim_matches(['.', ':'])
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
        let names = cells(lines[top], delimiter);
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
            let cells = cells(line, delimiter);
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
        let rows = rows.iter().map(|line| cells(line, delimiter)).collect();
        Some(Self { headings, rows, ignored_text })
    }

    fn column(&self, wanted: Heading) -> Option<usize> {
        self.headings.iter().position(|&heading| heading == wanted)
    }

    fn put_oldest_first(&mut self) {
        if let Some(column) = self.column(Heading::Number) {
            put_oldest_first(&mut self.rows, |row| {
                without_zero_decimals(row.get(column).unwrap_or(&""))
            });
        }
    }

    /// Sets aside a resignation or a result that stands where the next move would.
    fn take_ending(&mut self) {
        let cells = self.rows.iter_mut().flat_map(|row| row.iter_mut().zip(&self.headings));
        let mut moves = cells.filter(|(cell, heading)| heading.has_moves() && !cell.is_empty());
        if let Some((cell, _)) = moves.next_back().filter(|last| ending::is_outcome(last.0)) {
            self.ignored_text.push(std::mem::take(cell).to_owned());
        }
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
        let Some(column) = self.column(Heading::Number) else {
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
        let first = movers::first_to_move(&movers)?;
        Ok(match self.headings.iter().find(|heading| heading.has_moves()) {
            Some(&Heading::MovesOf(leftmost)) => leftmost,
            _ => first,
        })
    }
}

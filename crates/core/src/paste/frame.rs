//! The walls and rules that are drawn round a board's cells, and the labels along its edges.

/// Whether a line has only strokes. It is a rule, or else a row of empty cells.
pub fn is_strokes(line: &str) -> bool {
    let is_long = |mark: char| "-_=~*#^\"‾¯".contains(mark) || ('─'..='▟').contains(&mark);
    let is_joint = |mark: char| "+|:/\\.',; \t".contains(mark);
    line.chars().all(|mark| is_long(mark) || is_joint(mark))
        && line.contains(is_long)
        && line.matches('.').count() <= 2
}

/// Whether a sign is one that people write for an empty cell, and never for a piece.
pub fn is_blank(sign: &str) -> bool {
    sign.chars().all(|mark| ".·_-".contains(mark))
        || ["none", "null", "nil", "empty"].iter().any(|word| sign.eq_ignore_ascii_case(word))
}

/// Whether these signs count along an edge, as `1234567` or `abcd` do.
pub fn are_labels(signs: &str) -> bool {
    let signs = signs.to_ascii_lowercase();
    signs.len() >= 3
        && ["123456789", "012345678", "abcdefghi"].iter().any(|all| all.starts_with(&signs))
}

/// Whether these signs count the rows, from either end.
pub fn are_row_labels(signs: &str) -> bool {
    are_labels(signs) || are_labels(&signs.chars().rev().collect::<String>())
}

/// Writes every wall as a bar: a box's side, and the brackets round each cell of `[ ][X][O]`.
pub fn with_bars(line: &str) -> String {
    let line = line.replace(['│', '┃', '║'], "|");
    if line.matches('[').count() < 2 {
        return line;
    }
    line.replace("] [", "|").replace("][", "|").replace(['[', ']'], "|")
}

/// Removes the bars at both ends of the rows, with any labels outside them.
pub fn remove_walls(lines: &mut [&str]) {
    let sides = |line| {
        let (left, rest) = str::split_once(line, '|')?;
        let (inside, right) = rest.rsplit_once('|')?;
        Some(([left, right].map(|side| side.trim_matches([' ', '\t', ',', ';', '"'])), inside))
    };
    let rows: Vec<[&str; 2]> = (lines.iter().filter(|line| !is_strokes(line)))
        .filter_map(|line| Some(sides(line)?.0))
        .collect();
    let is_wall = |side: usize| {
        let outside: String = rows.iter().map(|row| row[side]).collect();
        outside.is_empty() || (outside.len() == rows.len() && are_row_labels(&outside))
    };
    if is_wall(0) && is_wall(1) {
        lines.iter_mut().for_each(|line| *line = sides(line).map_or(*line, |parts| parts.1));
    }
}

/// Removes the rules from `rows`. Each row says whether its line has only strokes.
pub fn without_rules(rows: Vec<(bool, Vec<String>)>, has_bars: bool) -> Vec<Vec<String>> {
    let drawn = || rows.iter().filter(|row| !row.0).map(|row| &row.1);
    let width = usual_width(drawn());
    let mut signs: Vec<&String> = Vec::new();
    for sign in drawn().flatten().filter(|sign| !sign.contains(char::is_alphanumeric)) {
        if !signs.contains(&sign) {
            signs.push(sign);
        }
    }
    let is_full = !drawn().flatten().any(|sign| is_blank(sign) || sign == "0");
    // Between bars, a run of underscores is the floor of the cells above, unless it pads them too.
    let has_floors = has_bars && !drawn().flatten().any(|sign| sign.contains('_'));
    let may_be_blank = |sign: &String| {
        ["-", "_", "*"].contains(&&**sign) || (!has_floors && sign.bytes().all(|byte| byte == b'_'))
    };
    // A row that is a cell short or over stays, for the reader to refuse.
    let is_row = |cells: &[String]| {
        let is_empty = is_full && cells.len() == width && cells.iter().all(may_be_blank);
        is_empty
            || (cells.len().abs_diff(width) <= 1 && cells.iter().all(|cell| signs.contains(&cell)))
    };
    // `| - | - |` is a rule under a table's heading, or between every two rows. Elsewhere it is a row.
    let is_dashes =
        |cells: &[String]| has_bars && cells.len() == width && cells.iter().all(|cell| cell == "-");
    let dashed = rows.iter().filter(|row| is_dashes(&row.1)).count();
    let are_dashes_rows =
        dashed + 1 < drawn().count() && !rows.iter().take(2).any(|row| is_dashes(&row.1));
    let is_row = |cells: &[String]| is_row(cells) || (are_dashes_rows && is_dashes(cells));
    let bands = rows.split(|row| row.0 && !is_row(&row.1)).filter(|band| !band.is_empty());
    let bands: Vec<Vec<&Vec<String>>> =
        bands.map(|band| band.iter().map(|row| &row.1).collect()).collect();

    // A tall cell has blank lines above or below its sign.
    let is_filled = |row: &&Vec<String>| row.iter().any(|cell| !cell.is_empty());
    let is_one_row = |band: &Vec<&Vec<String>>| {
        band.len() == bands[0].len() && band.iter().copied().filter(is_filled).count() <= 1
    };
    if bands.len() > 1 && bands.iter().all(is_one_row) {
        let row_of = |band: &Vec<&Vec<String>>| {
            band.iter().copied().find(is_filled).unwrap_or(band[0]).clone()
        };
        return bands.iter().map(row_of).collect();
    }
    bands.into_iter().flatten().cloned().collect()
}

/// The number of cells that most rows have.
pub fn usual_width<'a>(rows: impl Iterator<Item = &'a Vec<String>>) -> usize {
    let widths: Vec<usize> = rows.map(Vec::len).take(20).collect();
    let rows_as_wide = |width: &usize| widths.iter().filter(|other| *other == width).count();
    widths.iter().copied().max_by_key(rows_as_wide).unwrap_or(0)
}

//! A position, written in any supported way, is among its readings and is never read only as another.

use super::readings::read;
use fourfold_connect_four::diagram::Diagram;
use fourfold_connect_four::picture;
use fourfold_connect_four_rules::{Column, Player, Position, Size};
use fourfold_games::open::reading::{AnyGame, Reading};
use fourfold_twenty48_rules as tiles;
use fourfold_twenty48_rules::{Board, Direction, NewTile, tile_value};
use proptest::prelude::*;

/// What may stand round a board or a list without changing it.
const FRAMES: [(&str, &str); 5] =
    [("", ""), ("\u{feff}", "\r\n"), ("```\n", "\n```"), ("Our game\n\n", "\n"), ("\n\n", "\n\n")];

fn framed() -> impl Strategy<Value = (&'static str, &'static str)> {
    prop::sample::select(&FRAMES[..])
}

/// The marks that make each line a comment or a quotation.
fn line_marks() -> impl Strategy<Value = &'static str> {
    prop::sample::select(&["", "", "# ", "// ", "> ", "> > ", "% ", "///"][..])
}

fn marked(mark: &str, text: &str) -> String {
    text.lines().map(|line| format!("{mark}{line}")).collect::<Vec<_>>().join("\n")
}

/// Rows of cells as programs write them or print them.
fn literals(rows: &[Vec<String>]) -> Vec<String> {
    let each = |gap: &str, [open, between, close]: [&str; 3]| {
        let rows: Vec<String> = rows.iter().map(|row| row.join(gap)).collect();
        format!("{open}{}{close}", rows.join(between))
    };
    vec![
        each(", ", ["np.array([[", "], [", "]], dtype=np.int64)"]),
        each(" ", ["[[", "]\n [", "]]"]),
        each("., ", ["tensor([[", ".],\n        [", ".]], device='cuda:0')"]),
        each("), np.int64(", ["[[np.int64(", ")], [np.int64(", ")]]"]),
        each(", ", ["board = [\n  [", "],\n  [", "],\n]"]),
        each(", ", ["int[][] grid = new int[][]{new int[]{", "}, new int[]{", "}};"]),
        each(",", ["int b[6][7] = {\n{", "}, // a row\n{", "}\n};"]),
        each(", ", ["let board = vec![vec![", "], vec![", "]];"]),
        each(", ", ["((", "), (", "))"]),
        each(
            ",\n   ",
            ["{\n \"step\": 12,\n \"board\": [\n  [\n   ", "\n  ],\n  [\n   ", "\n  ]\n ]\n}"],
        ),
        each(" ", ["B = [", "; ", "];"]),
    ]
}

/// Rows of cells in the frames that people and programs draw, with `blank` for an empty cell.
fn in_frames(rows: &[Vec<String>], blank: &str) -> Vec<String> {
    let width = rows.iter().flatten().map(|cell| cell.chars().count()).max().unwrap() + 1;
    let drawn = |pad: &str, wall: &str, [top, between, bottom]: [&str; 3]| {
        let cell = |cell: &String| {
            let sign = if cell == blank { "" } else { cell };
            pad.repeat(width - sign.chars().count()) + sign
        };
        let rule = |marks: &str| match marks.chars().collect::<Vec<_>>()[..] {
            [left, stroke, joint, right] => {
                let strokes = vec![stroke.to_string().repeat(width); rows[0].len()];
                format!("{left}{}{right}\n", strokes.join(&joint.to_string()))
            }
            _ => String::new(),
        };
        let row = |row: &Vec<String>| {
            format!("{wall}{}{wall}\n", row.iter().map(cell).collect::<Vec<_>>().join(wall))
        };
        rule(top) + &rows.iter().map(row).collect::<Vec<_>>().join(&rule(between)) + &rule(bottom)
    };
    vec![
        drawn("_", "|", [" __ ", "", ""]),
        drawn(" ", "|", ["/--\\", "", "\\--/"]),
        drawn(" ", "│", ["┌─┬┐", "├─┼┤", "└─┴┘"]),
        drawn(" ", "║", ["╔═╦╗", "", "╚═╩╝"]),
        drawn(" ", "|", [".--.", "", "'--'"]),
        drawn(" ", "|", ["****", "|~+|", "####"]),
    ]
}

/// The games that the text opens as. It must not be refused.
fn games(text: &str) -> Result<Vec<AnyGame>, TestCaseError> {
    let readings = read(text);
    prop_assert!(readings.is_usable(), "{text}\n{:?}", readings.problem);
    Ok(games_among(readings.found))
}

fn has_board(games: &[AnyGame], board: Board) -> bool {
    games.iter().any(|game| matches!(game, AnyGame::Twenty48(game) if game.end.board == board))
}

fn games_among(readings: Vec<Reading>) -> Vec<AnyGame> {
    let game = |reading| match reading {
        Reading::Game(reading) => Some(reading.game),
        _ => None,
    };
    readings.into_iter().filter_map(game).collect()
}

fn played(size: Size, tries: &[u8]) -> (Vec<Column>, Position) {
    let (mut moves, mut position) = (Vec::new(), Position::new(size, Player::Red));
    for column in tries.iter().map(|column| Column(column % size.columns())) {
        if let Ok(next) = position.play(column) {
            position = next;
            moves.push(column);
        }
    }
    (moves, position)
}

/// Each spelling, and whether its form leaves no room for a likelier reading.
fn spellings(moves: &[Column]) -> Vec<(String, bool)> {
    let digits: Vec<String> = moves.iter().map(Column::to_string).collect();
    let cell = |(index, column): (usize, &Column)| {
        let row = moves[..=index].iter().filter(|earlier| *earlier == column).count();
        format!("{}{row}", char::from(b'a' + column.0))
    };
    let cells: Vec<String> = moves.iter().enumerate().map(cell).collect();
    let numbered = |words: &[String], each: usize, [mark, gap, end]: [&str; 3]| -> String {
        let item =
            |(number, item): (u8, &[String])| format!("{number}{mark}{}{end}", item.join(gap));
        (1..).zip(words.chunks(each)).map(item).collect()
    };
    let signed = |names: [&str; 2], gap: &str| {
        let moves = names.iter().cycle().zip(&cells).map(|(name, cell)| format!("{name}{cell}"));
        moves.collect::<Vec<_>>().join(gap)
    };
    let newest_first = |text: String| text.lines().rev().collect::<Vec<_>>().join("\n");
    let each_numbered = numbered(&digits, 1, [".", "", " "]);
    vec![
        (signed(["R: ", "Y: "], "\n"), true),
        (signed(["Red plays ", "Yellow plays "], ", "), true),
        (signed(["**Red**: ", "Yellow: "], "\n") + "\nRed resigns", true),
        (format!("{each_numbered}{}.resign", moves.len() + 1), true),
        (format!("{} Ann lost on time, so Bo wins", digits.concat()), true),
        (newest_first(numbered(&cells, 2, [". ", " ", "\n"])), true),
        (format!("Move,Column\n{}", newest_first(numbered(&digits, 1, [",", "", "\n"]))), true),
        (format!("Move,Column,Note\n{}", numbered(&digits, 1, [",", "", ",\"so\nthen\"\n"])), true),
        (format!("{} -1000 2 1 0 -1 -2 -3", digits.concat()), true),
        (format!("moves = [{}]", digits.join(", ")), false),
        (digits.concat(), true),
        (digits.join("-"), true),
        (digits.join("\n"), false),
        (digits.join(" "), false),
        (digits.join(", "), false),
        (format!("{} -3", digits.concat()), true),
        (format!("{} 2", digits.concat()), moves.len() > 1),
        (format!("{} 1-0", digits.concat()), true),
        (cells.join(" "), true),
        (cells.iter().map(|cell| &cell[..1]).collect(), true),
        (numbered(&cells, 2, [". ", " ", " "]), true),
        (numbered(&digits, 2, [". ", " ", "\n"]), true),
        (numbered(&digits, 1, [") ", "", "\n"]), true),
        (format!("Move,Column\n{}", numbered(&digits, 1, [",", "", "\n"])), true),
        (format!("Turn\tRed\tYellow\n{}", numbered(&digits, 2, ["\t", "\t", "\n"])), true),
    ]
}

fn boards() -> impl Strategy<Value = Board> {
    let exponent = prop_oneof![3 => Just(0u8), 3 => 1..4u8, 1 => 4..16u8];
    let board = move |size: tiles::Size| {
        prop::collection::vec(exponent.clone().prop_map(tile_value), size.cells())
            .prop_filter_map("empty", move |values| Board::new(size, &values).ok())
    };
    tile_sizes().prop_flat_map(board)
}

fn tile_sizes() -> impl Strategy<Value = tiles::Size> {
    prop::sample::select(tiles::Size::all().collect::<Vec<_>>())
}

fn layouts(board: &Board) -> Vec<String> {
    let size = board.size();
    let rows = |empty: &str, gap: &str, end: &str| {
        let cell = |value: u64| if value == 0 { empty.to_owned() } else { value.to_string() };
        let cells: Vec<String> = board.values().map(cell).collect();
        cells.chunks(size.columns()).map(|row| row.join(gap)).collect::<Vec<_>>().join(end)
    };
    let mut layouts = vec![
        rows("0", " ", "\n"),
        rows(".", " ", "\n"),
        rows("__", " ", "\n"),
        rows("0", ";", "\r\n"),
        rows("0", " ", " / "),
        format!("[[{}]]", rows("None", ", ", "], [")),
        format!("board={}&size={size}", rows("0", ",", ",")),
        format!("{} {}\n{}\n0", size.rows(), size.columns(), rows("0", " ", "\n")),
    ];
    let values: Vec<String> = board.values().map(|value| value.to_string()).collect();
    let cells: Vec<Vec<String>> = values.chunks(size.columns()).map(<[_]>::to_vec).collect();
    layouts.extend(literals(&cells));
    if board.highest_tile() <= 8 && size.columns() > 2 && values.contains(&"0".into()) {
        layouts.push(rows(".", "", "\n"));
    }
    // Blank cells at the right of a tall board or a square one are cells, but may be a wide one's margin.
    if size.columns() <= size.rows() || size.rows() < 4 || board.values().last() != Some(0) {
        layouts.extend([rows("", ",", "\n"), rows("", "\t", "\n")]);
        layouts.extend(in_frames(&cells, "0"));
        layouts.push(format!("| {} |", rows(" ", " | ", " |\n+---+---+\n| ")));
    }
    if size.is_square() {
        layouts.push(rows("0", ",", ","));
        layouts.push(format!(r#"{{"finalBoard":{{"pieces":{:?}}}}}"#, board.exponents()));
    }
    if size == tiles::Size::STANDARD && board.highest_tile() >= 1024 {
        layouts.push(board.exponents().iter().map(|exponent| format!("{exponent:x}")).collect());
    }
    layouts
}

fn verse_event(direction: Direction, tile: NewTile, columns: usize, clock: usize) -> String {
    let digits: Vec<char> =
        ('0'..='9').chain('a'..='z').chain('A'..='Z').chain('À'..='ÿ').chain(['¤', '¾']).collect();
    let way = [2, 0, 3, 1][direction as usize];
    let bits = way
        | usize::from(tile.exponent - 1) << 2
        | (tile.cell % columns) << 4
        | (tile.cell / columns) << 7
        | clock << 10;
    [14, 7, 0].iter().map(|shift| digits[bits >> shift & 127]).collect()
}

fn older_verse_event(direction: Direction, tile: NewTile, columns: usize) -> char {
    let letters = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
    let way = [3, 0, 1, 2][direction as usize];
    let place = tile.cell % columns * 4 + tile.cell / columns;
    (' '..='~')
        .chain(letters.chars())
        .nth(way * 32 + usize::from(tile.exponent - 1) * 16 + place)
        .unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    #[test]
    fn moves_read_back(tries in prop::collection::vec(0..7u8, 1..45), mark in line_marks(), (above, below) in framed()) {
        let (moves, _) = played(Size::STANDARD, &tries);
        for (text, is_plain) in spellings(&moves) {
            let text = format!("{above}{}{below}", marked(mark, &text));
            let place = games(&text)?.iter().position(|game| matches!(game, AnyGame::ConnectFour(game) if game.moves == moves));
            prop_assert!(place == Some(0) || (place.is_some() && !is_plain), "{text}");
        }
    }

    #[test]
    fn a_drawing_reads_back(
        size in prop::sample::select(&Size::OFFERED[..]),
        tries in prop::collection::vec(0..9u8, 1..45),
        signs in prop::sample::select(&[[".", "X", "O"], ["0", "1", "2"], ["-", "R", "Y"], ["⚪", "🔴", "🟡"], ["⚪", "🔴", "🔵"], ["🔵", "🟢", "🟡"], ["🟦", "🔴", "⚫"], ["E", "X", "Q"]][..]),
        gap in prop::sample::select(&["", " ", "|", ","][..]),
        mark in line_marks(),
        (above, below) in framed(),
    ) {
        let (_, end) = played(size, &tries);
        let cells: Vec<&str> = picture::cells(&end).iter().map(|&kind| signs[usize::from(kind)]).collect();
        let rows: Vec<Vec<String>> = cells.chunks(size.columns().into()).map(|row| row.iter().map(|&sign| sign.into()).collect()).collect();
        let plain = rows.iter().map(|row| row.join(gap)).collect::<Vec<_>>().join("\n");
        let mut texts = vec![marked(mark, &plain)];
        texts.extend(in_frames(&rows, signs[0]));
        if signs[0] == "0" {
            texts.extend(literals(&rows));
        }
        for text in texts {
            let text = format!("{above}{text}{below}");
            let is_same = matches!(&games(&text)?[0], AnyGame::ConnectFour(game)
                if (Diagram::of(&game.end), game.end.to_move()) == (Diagram::of(&end), end.to_move()));
            prop_assert!(is_same, "{text}");
        }
    }

    #[test]
    fn a_board_reads_back(board in boards(), (above, below) in framed()) {
        for layout in layouts(&board) {
            // Only what people type or tabulate comes with a title.
            let is_bare = layout.starts_with("board=") || layout.ends_with("\n0") || !layout.contains('\n');
            let text = if is_bare && above.starts_with("Our") { layout } else { format!("{above}{layout}{below}") };
            let place = games(&text)?.iter().position(|game| matches!(game, AnyGame::Twenty48(game) if game.end.board == board));
            // A board with a side of two may also be a few Connect Four moves, which then come first.
            let is_thin = board.size().columns().min(board.size().rows()) == 2;
            prop_assert!(place.is_some_and(|place| place == 0 || is_thin), "{text}");
        }
    }

    #[test]
    fn a_board_in_a_comment_reads_back(board in boards(), mark in line_marks()) {
        let text = marked(mark, &layouts(&board)[0]);
        prop_assert!(has_board(&games(&text)?, board), "{text}");
    }

    #[test]
    fn a_board_of_exponents_is_offered(board in boards()) {
        let size = board.size();
        let has_clues = board.exponents().contains(&0) && board.exponents().contains(&1);
        if has_clues && size.columns().min(size.rows()) > 2 {
            let exponents: Vec<String> = board.exponents().iter().map(u8::to_string).collect();
            for text in literals(&exponents.chunks(size.columns()).map(<[_]>::to_vec).collect::<Vec<_>>()) {
                prop_assert!(has_board(&games_among(read(&text).found), board), "{text}");
            }
        }
    }

    #[test]
    fn a_2048verse_replay_reads_back(
        size in tile_sizes(),
        seed: u64,
        tries in prop::collection::vec((0..4usize, 0..2048usize), 0..80),
    ) {
        let (mut position, columns) = (tiles::Position::new(size, seed), size.columns());
        let mut text = format!("{}x{columns}-1_", size.rows());
        text.extend(position.board.tiles().map(|tile| verse_event(Direction::Up, tile, columns, 0)));
        let is_small = size.columns().max(size.rows()) <= 4;
        let older_event = |direction, tile| is_small.then(|| older_verse_event(direction, tile, columns));
        let mut older = match size {
            tiles::Size::STANDARD => "replay_".to_owned(),
            _ => format!("replay:{}x{columns}", size.rows()),
        };
        older.extend(position.board.tiles().filter_map(|tile| older_event(Direction::Up, tile)));
        for (direction, clock) in tries {
            let Some(next) = position.play(Direction::ALL[direction]) else { continue };
            text += &verse_event(Direction::ALL[direction], next.newest.unwrap(), columns, clock);
            older.extend(older_event(Direction::ALL[direction], next.newest.unwrap()));
            position = next;
        }
        for text in [text].into_iter().chain(is_small.then_some(older)) {
        let is_same = matches!(&games(&text)?[..], [AnyGame::Twenty48(game)]
            if (game.end.board, game.end.score) == (position.board, position.score));
        prop_assert!(is_same, "{text}");
        }
    }
}

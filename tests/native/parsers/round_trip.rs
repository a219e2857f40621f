//! A position, written in any supported way, is among its readings and is never read only as another.

use fourfold_connect_four::diagram::Diagram;
use fourfold_connect_four::picture;
use fourfold_connect_four_rules::{Column, Player, Position, Size};
use fourfold_games::open::read;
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

/// The games that the text opens as. It must not be refused.
fn games(text: &str) -> Result<Vec<AnyGame>, TestCaseError> {
    let readings = read(text, 0);
    prop_assert!(readings.is_usable(), "{text}\n{:?}", readings.problem);
    let game = |reading| match reading {
        Reading::Game(reading) => Some(reading.game),
        _ => None,
    };
    Ok(readings.found.into_iter().filter_map(game).collect())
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
    vec![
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
    // Blank cells at the right of a tall board or a square one are cells, but may be a wide one's margin.
    if size.columns() <= size.rows() || size.rows() < 4 || board.values().last() != Some(0) {
        layouts.extend([rows("", ",", "\n"), rows("", "\t", "\n")]);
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

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    #[test]
    fn moves_read_back(tries in prop::collection::vec(0..7u8, 1..45), (above, below) in framed()) {
        let (moves, _) = played(Size::STANDARD, &tries);
        for (text, is_plain) in spellings(&moves) {
            let text = format!("{above}{text}{below}");
            let place = games(&text)?.iter().position(|game| matches!(game, AnyGame::ConnectFour(game) if game.moves == moves));
            prop_assert!(place == Some(0) || (place.is_some() && !is_plain), "{text}");
        }
    }

    #[test]
    fn a_drawing_reads_back(
        size in prop::sample::select(&Size::OFFERED[..]),
        tries in prop::collection::vec(0..9u8, 1..45),
        signs in prop::sample::select(&[[".", "X", "O"], ["0", "1", "2"], ["-", "R", "Y"], ["⚪", "🔴", "🟡"]][..]),
        gap in prop::sample::select(&["", " ", "|", ","][..]),
        (above, below) in framed(),
    ) {
        let (_, end) = played(size, &tries);
        let cells: Vec<&str> = picture::cells(&end).iter().map(|&kind| signs[usize::from(kind)]).collect();
        let rows: Vec<String> = cells.chunks(size.columns().into()).map(|row| row.join(gap)).collect();
        let text = format!("{above}{}{below}", rows.join("\n"));
        let is_same = matches!(&games(&text)?[0], AnyGame::ConnectFour(game)
            if (Diagram::of(&game.end), game.end.to_move()) == (Diagram::of(&end), end.to_move()));
        prop_assert!(is_same, "{text}");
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
    fn a_2048verse_replay_reads_back(
        size in tile_sizes(),
        seed: u64,
        tries in prop::collection::vec((0..4usize, 0..2048usize), 0..80),
    ) {
        let (mut position, columns) = (tiles::Position::new(size, seed), size.columns());
        let mut text = format!("{}x{columns}-1_", size.rows());
        text.extend(position.board.tiles().map(|tile| verse_event(Direction::Up, tile, columns, 0)));
        for (direction, clock) in tries {
            let Some(next) = position.play(Direction::ALL[direction]) else { continue };
            text += &verse_event(Direction::ALL[direction], next.newest.unwrap(), columns, clock);
            position = next;
        }
        let is_same = matches!(&games(&text)?[..], [AnyGame::Twenty48(game)]
            if (game.end.board, game.end.score) == (position.board, position.score));
        prop_assert!(is_same, "{text}");
    }
}

use super::readings::read;
use fourfold_core::route::GamePage;
use fourfold_core::standings::{Entry, Table};
use fourfold_games::import_words;
use fourfold_games::list::descriptors;
use fourfold_games::open::reading::{AnyGame, Reading};
use fourfold_games::open::{MAX_BYTES, check_start, encoding_of, words};
use fourfold_saves::export_file;
use fourfold_saves::import::ImportMode;
use fourfold_saves::memory::MemoryDatabase;
use fourfold_saves::store::Store;
use fourfold_text::built_in::CATALOGUES;
use fourfold_text::{Conventions, Section};

fn address(reading: &Reading) -> String {
    match reading {
        Reading::Game(game) => game.address(GamePage::Play).to_string().replace("&here=1", ""),
        Reading::Page(address) => address.to_string(),
        Reading::Export { games, .. } => format!("export of {games}"),
    }
}

/// The problem, if there is one, then the address of each reading.
fn outcome(text: &str) -> Vec<String> {
    let readings = read(text);
    let problem = readings.problem.iter().map(ToString::to_string);
    problem.chain(readings.found.iter().map(address)).collect()
}

/// The lines of the first reading's preview.
fn said(text: &str) -> Vec<String> {
    let preview = words::preview(&read(text).found[0]);
    [vec![preview.headline], preview.details].concat()
}

fn moves(list: &str) -> String {
    format!("/connect-four#moves={list}")
}

fn board(cells: &str) -> String {
    format!("/2048#board={cells}&seed=9")
}

/// Reports every text that fails, not only the first.
#[track_caller]
fn each<'a>(texts: impl IntoIterator<Item = &'a str>, holds: impl Fn(&[String]) -> bool) {
    let outcomes = texts.into_iter().map(|text| (text, outcome(text)));
    let wrong: Vec<_> = outcomes.filter(|(_, outcome)| !holds(outcome)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_usual_spelling_of_moves_has_one_reading() {
    let texts = [
        "4453",
        "4 4 5 3",
        "4,4,5,3,",
        "4-4-5-3",
        "[4, 4, 5, 3]",
        "4. 4. 5. 3.",
        "\u{feff}44\u{a0}53.",
        "４４５３",
        "`4453`",
        "4\n4\n5\n3\n",
        "- 4\n- 4\n- 5\n- 3",
        "4 4\n5 3",
        "DDEC",
        "d1 d2 e1 c1",
        "1. d1 d2 2. e1 c1",
        "1.d1 d2\n2.e1 c1",
        "1. 4 4 2. 5 3.",
        "1. 4 4 2. 5 3 3.",
        "1) 4\n2) 4\n3) 5\n4) 3\n5)",
        "1.4 2.4 3.5 4.3",
        "Moves: 4453",
        "Column\n4\n4\n5\n3",
        "Our game\n4453",
        "4453 -2",
        "4453\t-2\t1290\t35",
        "4453 0",
        "4453 1-0",
        "4 4 5 3 (0-1)",
        "1. 4 4 2. 5 3 1/2-1/2",
        "4453 Player 1 wins",
        "4453 good game",
        "4453, Rot gewinnt",
        "1.4 2.4 3.5 4.3 5.resign",
        "1. d1 d2 2. e1 c1 3. Red resigns",
        "4. 3\n3. 5\n2. 4\n1. 4",
        "5. resign\n4. 3\n3. 5\n2. 4\n1. 4",
        "Move 1: 4\nMove 2: 4\nMove 3: 5\nMove 4: 3",
        "R4 Y4 R5 Y3",
        "[Event \"Club night\"]\n[Result \"1-0\"]\n\n1. d1 d2 2. e1 c1 1-0",
        "Game 1\nAnn: 4\nBo: 4\nAnn: 5\nBo: 3\nBo wins",
        "1. Player 1: column 4\n2. Player 2: column 4\n3. Player 1: column 5\n4. Player 2: column 3",
        "P1: 4, P2: 4, P1: 5, P2: 3",
        "> 1. d1 d2\n> 2. e1 c1",
        "game.play([4, 4, 5, 3])",
        "[('R', 4), ('Y', 4), ('R', 5), ('Y', 3)]",
        "4453 -1000 2 1 0 -1 -2 -3",
        "Player,Column\n**Red**,4\nYellow,4\nRed,`5`\nY,3",
        "Move,Column,Note\n1,4,\"the middle,\nof course\"\n2,4,\n3,5,\n4,3,\n5,resigns,",
        "4453\nResult: 1-0",
        "Turn,Red,Yellow\n1,4,4\n2,5,3",
        "Player;Column;Seconds\nRed;4;12\nYellow;4;3\nRed;5;1\nYellow;3;7",
        "| Move | Column |\n|---|---|\n| 1 | 4 |\n| 2 | 4 |\n| 3 | 5 |\n| 4 | 3 |",
        "?pos=4453",
        "https://solver.example/en/?pos=4453&utm_source=x",
        "Your move! https://example.org/repo/connect-four#moves=4453. See you",
        "https://example.org/connect-four#moves=4 4 5 3",
        "https://example.org/connect-four%23moves%3D4%2C4%2C5%2C3",
    ];
    each(texts, |outcome| outcome == [moves("4453")]);
}

#[test]
fn where_two_readings_fit_both_are_offered() {
    assert_eq!(outcome("4 4"), [moves("44"), moves("4")]);
    assert_eq!(outcome("4453 2"), [moves("4453"), moves("44532")]);
    assert_eq!(outcome("1\t4\n2\t4\n3\t5\n4\t3"), [moves("4453"), moves("14243543")]);
    assert_eq!(outcome("2 2 4 4 2 2 4 4 2"), [board("2,2,4,4,2,2,4,4,2"), moves("224422442")]);
    assert_eq!(
        [outcome("224422442"), outcome("2 4\n1 4")],
        [[moves("224422442")], [moves("2414")]]
    );
    assert_eq!(outcome("1234567712345676")[0], moves("1234567712345676"));
    assert_eq!(outcome("1234567712345676").len(), 2);
}

#[test]
fn a_drawings_signs_are_read_by_their_use() {
    let blue = "⚪⚪⚪⚪⚪⚪⚪\n⚪🔵⚪🔴⚪⚪⚪";
    assert_eq!(outcome(blue), [moves("42"), moves("24&first=yellow")]);
    assert_eq!(said(blue).last().unwrap(), "“🔵” is Yellow");
    // With no custom to go by, the side with more discs began.
    each(
        ["🔵🔵🔵⚪🔵🔵🔵\n🔵🔵🔵⚫⚫🔵🔵", "...b...\n...aa..", "...#...\n...@@.."],
        |it| it == [moves("445")],
    );
    let flat = format!("{{'board': [{}1, 2, 0, 0], 'mark': 1}}", "0, ".repeat(38));
    assert_eq!(outcome(&flat)[0], moves("45"));
    assert_eq!(said(&flat)[4..], ["Passed over: “'board':”", "Passed over: “'mark': 1”"]);
}

#[test]
fn small_numbers_are_also_offered_as_exponents() {
    let both = outcome("[[0,0,0,0],[0,0,0,0],[0,0,0,1],[0,0,2,1]]");
    assert_eq!(both, [moves("434&size=4x4"), board("0,0,0,0,0,0,0,0,0,0,0,2,0,0,4,2")]);
    assert_eq!(outcome("0 0 0\n0 3 0\n1 5 9")[0], board("0,0,0,0,8,0,2,32,512"));
    assert!(said("0 0 0\n0 3 0\n1 5 9")[1].contains("as exponents"));
    // One number that is no tile may be a slip.
    let slip = outcome("2 0 0\n0 3 0\n0 0 4");
    assert!(slip[0].contains("holds 3") && slip[1] == board("4,0,0,0,8,0,0,0,16"), "{slip:?}");
}

#[test]
fn movers_and_endings_are_no_moves() {
    assert_eq!(outcome("R: d1\nY: d2\nR: e1"), [moves("445")]);
    assert_eq!(outcome("Yellow: 4\nRed: 3"), [moves("43&first=yellow")]);
    assert_eq!(
        said("1.3 2.3 3.6 4.resign")[1..],
        ["336", "Yellow to move", "Passed over: “4.resign”"]
    );
    assert_eq!(outcome("1. 3 2. resigns"), [moves("3")]);
    for (text, figure) in [
        ("4453 2-1", "2-1"),
        ("4 4 5 3 (2-1)", "2-1"),
        ("4453\n2-1", "2-1"),
        ("1. 4 4 2. 5 3 3. 2-1", "2-1"),
        ("4,4,5,3 3:2", "3:2"),
        ("4453 12:34", "12:34"),
        ("4,4,5,3 2/1/27", "2/1/27"),
        ("4453 #3", "3"),
    ] {
        assert_eq!(outcome(text)[0], moves("4453"), "{text}");
        let quoted = said(text).pop().unwrap();
        assert!(quoted.starts_with("Passed over") && quoted.contains(figure), "{text}: {quoted}");
    }
    assert_eq!(outcome("4-4 5-3"), [moves("4453")]);
    assert_eq!(outcome("111111 -1000 2 1 0 -1 -2 -3"), [moves("111111")]);
}

#[test]
fn colours_are_known_in_the_players_language() {
    let german = CATALOGUES.iter().find(|catalogue| catalogue.language == "de").unwrap();
    fourfold_text::install(Section::First, german.sections[0], Conventions::ENGLISH);
    assert_eq!(outcome("Gelb: 4, Rot: 4, Gelb: 5"), [moves("445&first=yellow")]);
}

#[test]
fn a_row_of_dashes_among_zeros_is_a_row() {
    let text = "| 2 | 4 | 8 | 16 |\n| 0 | 0 | 0 | 2 |\n| - | - | - | - |\n| 0 | 2 | 0 | 0 |";
    assert_eq!(outcome(text), outcome("2,4,8,16,0,0,0,2,0,0,0,0,0,2,0,0"));
}

#[test]
fn brackets_beside_a_game_hold_a_remark() {
    assert_eq!(outcome("Last move: (1, 3)\n...O...\n..OXX..")[0], moves("4453"));
    assert_eq!(outcome("d1 d2 (e1 c1)"), [moves("4453")]);
}

#[test]
fn the_home_pages_address_leads_there() {
    let texts = [
        "https://fourfold.example/play/",
        "Try https://Fourfold.example/play?utm_source=x !",
        "fourfold.example/play/index.html",
    ];
    each(texts, |outcome| outcome == ["/"]);
}

#[test]
fn a_table_stops_at_its_blank_rows() {
    let table = "Move,Column\n1,4\n2,4\n3,5\n4,\n5,";
    let (titled, fenced) =
        (format!("Game 12, 2027-01-31\n\n{table}"), format!("```csv\n{table}\n```"));
    each([table, &titled, &fenced, "1,4\n2,4\n3,5\n4,\n5,"], |outcome| outcome[0] == moves("445"));
    assert_eq!(outcome("Player,Column\nYellow,4\nRed,3"), [moves("43&first=yellow")]);
}

#[test]
fn a_drawing_gives_moves_that_reach_it() {
    let drawn = |[empty, red, yellow]: [&str; 3], gap: &str, edge: &str| {
        let sign = |cell: char| [empty, red, yellow][".12".find(cell).unwrap()];
        let row = |row: &str| {
            format!("{edge}{}{edge}\n", row.chars().map(sign).collect::<Vec<_>>().join(gap))
        };
        [".......", ".......", ".......", ".......", "...2...", "..211.."].map(row).concat()
    };
    let spaced = drawn([".", "X", "O"], " ", "");
    let texts = [
        drawn([".", "1", "2"], "", ""),
        drawn([".", "X", "O"], "", ""),
        drawn(["-", "R", "Y"], "", ""),
        drawn(["_", "x", "o"], " ", ""),
        drawn(["0", "1", "2"], " ", ""),
        drawn(["0", "1", "2"], "", ""),
        drawn(["0", "1", "-1"], ",", ""),
        drawn(["", "R", "Y"], ",", ""),
        drawn(["", "R", "Y"], "\t", ""),
        drawn(["⚪\u{fe0f}", "🔴", "🟡"], "", ""),
        drawn([" ", "X", "O"], "|", "|") + "+-------------+",
        drawn([" ", "X", "O"], " | ", "| ").replace("| \n", " |\n"),
        drawn([".", "X", "O"], "", "|"),
        format!("1 2 3 4 5 6 7\n{spaced}"),
        format!("```\n{spaced}-------------\n0 1 2 3 4 5 6\n```"),
        format!("Red to move\n{spaced}a b c d e f g"),
        spaced
            .lines()
            .zip((1..=6).rev())
            .map(|(row, number)| format!("{number} {row}\n"))
            .collect(),
        format!("[[{}]]", drawn(["0", "1", "2"], ",", "").trim().replace('\n', "],[")),
        format!(
            "Our game,,,,,,,\n,,,,,,,\n{}",
            drawn(["0.0", "1.0", "2.0"], ",", "").replace('\n', ",\n")
        ),
        drawn([" ", "X", "O"], "][", "").lines().map(|row| format!("[{row}]\n")).collect(),
        drawn(["O", "R", "Y"], " ", ""),
        drawn(["0", "1", "2"], ",", "").trim().replace('\n', ","),
        "...2...\n..211..".into(),
        "......./...O.../..OXX..".into(),
        "board = [\"...O...\", \"..OXX..\"]".into(),
        "'...O...\\n..OXX..'".into(),
        format!("board = \"\"\"\n{spaced}\"\"\""),
        format!(
            "/*\n{}*/",
            drawn([".", "X", "O"], " ", "")
                .lines()
                .map(|row| format!(" * {row}\n"))
                .collect::<String>()
        ),
        format!("[[{}]]", drawn(["' '", "'X'", "'O'"], " ", "").trim().replace('\n', "]\n [")),
        drawn([".", "X", "O"], "", "#") + "#########",
        drawn(["⚪", "🔴", "🟡"], "", "🟦") + &"🟦".repeat(9),
        drawn(["⚪", "🔴", "🟡"], "", "")
            + "1\u{fe0f}\u{20e3}2\u{20e3}3\u{20e3}4\u{20e3}5\u{20e3}6\u{20e3}7\u{20e3}",
        drawn([":white_circle:", ":red_circle:", ":blue_circle:"], "", ""),
        drawn(["-1", "0", "1"], " ", ""),
        drawn(["None", "'red'", "'black'"], ", ", ""),
        drawn([" ", "X", "O"], "|", "|")
            .lines()
            .zip(0..)
            .map(|(row, number)| format!("{number} {row}\n"))
            .collect(),
    ];
    each(texts.iter().map(String::as_str), |outcome| outcome[0] == moves("4453"));
    assert_eq!(outcome(&spaced), [moves("4453"), moves("3445&first=yellow")]);
}

#[test]
fn every_usual_layout_gives_the_same_board() {
    let texts = [
        "2,0,0,0,0,0,0,0,0,4,0,0,1024,0,0,8",
        "2 0 0 0 0 0 0 0 0 4 0 0 1K 0 0 8",
        "2,,,,,,,,,4,,,1024,,,8",
        "2 0 0 0 / 0 0 0 0 / 0 4 0 0 / 1024 0 0 8",
        "2,0,0,0;0,0,0,0;0,4,0,0;1024,0,0,8",
        "[[2,0,0,0],[0,0,0,0],[0,4,0,0],[1024,0,0,8]]",
        "{{2,0,0,0},{0,0,0,0},{0,4,0,0},{1024,0,0,8}}",
        "2 . . .\n. . . .\n. 4 . .\n1024 . . 8",
        "2048\n2 - - -\n\n- - - -\n\n- 4 - -\n\n1,024 - - 8\n",
        "\u{feff}2,,,\r\n,,,\r\n,4,,\r\n\"1,024\",,,8\r\n",
        "2\t\t\t\n\t\t\t\n\t4\t\t\n1024\t\t\t8\n",
        "sep=;\nMy board;;;;\n;;;;\n2,0;0;0;0;\n0;0;0;0;\n0;4;0;0;\n1.024;0;0;8;\n;;;;\n",
        "A,B,C,D\n2,0,0,0\n0,0,0,0\n0,4,0,0\n1024.00,0,0,8\nTotal,1038,,",
        "+---+---+\n| 2 |  |  |  |\n|  |  |  |  |\n+---+---+\n|  | 4 |  |  |\n| 1024 |  |  | 8 |",
        "0x100000000200a003",
        "Board: 2 0 0 0 0 0 0 0 0 4 0 0 1024 0 0 8",
        "   0 1 2 3\n0  2 0 0 0\n1  0 0 0 0\n2  0 4 0 0\n3  1024 0 0 8",
        "int b[16] = {2, 0, 0, 0, 0, 0, 0, 0,\n  0, 4, 0, 0, 1024, 0, 0, 8};",
        r#"{"grid": [[2,0,0,0],[0,0,0,0],[0,4,0,0],[1024,0,0,8]], "legal": [0, 1, 3]}"#,
        "...2|....|....|....\n....|....|....|....\n....|...4|....|....\n1024|....|....|...8",
        "|2| | | |\n|_|_|_|_|\n| | | | |\n|_|_|_|_|\n| |4| | |\n|_|_|_|_|\n|1024| | |8|\n|_|_|_|_|",
        "1000\n0000\n0200\na003",
    ];
    each(texts, |outcome| outcome == [board("2,0,0,0,0,0,0,0,0,4,0,0,1024,0,0,8")]);
}

#[test]
fn other_programs_boards_open_as_they_were() {
    for (text, cells) in [
        ("__ __ __\n__ 2 __\n4 4 __", "0,0,0,0,2,0,4,4,0"),
        ("[[2,None,None],[None,4,None],[None,None,8]]", "2,0,0,0,4,0,0,0,8"),
        ("16K 0 0\n65k 64K 0\n0 0 2", "16384,0,0,65536,65536,0,0,0,2"),
        ("np.array([[4,0,0],[0,2,0],[0,0,2]])", "4,0,0,0,2,0,0,0,2"),
        ("# 4 0 0\n# 0 2 0\n# 0 0 2", "4,0,0,0,2,0,0,0,2"),
        ("2...\n.4..\n....\n..88", "2,0,0,0,0,4,0,0,0,0,0,0,0,0,8,8"),
        ("2... .4.. .... ..88", "2,0,0,0,0,4,0,0,0,0,0,0,0,0,8,8"),
        (
            "2.000e+00 0.000e+00 1.024e+03\n0E+00 4E+00 0E+00\n0e+00 0e+00 1.6e+01",
            "2,0,1024,0,4,0,0,0,16",
        ),
        ("\u{1b}[1;33m2\u{1b}[0m 0 0\n0 4 0\n0 0 8", "2,0,0,0,4,0,0,0,8"),
        ("2,0,\n0,4,\n8,0,", "2,0,0,0,4,0,8,0,0"),
        ("2048\n2..\n.4.\n.88", "2,0,0,0,4,0,0,8,8"),
        ("|___2|____|__16|\n|____|____|____|\n|____|___4|____|", "2,0,16,0,0,0,0,4,0"),
        ("/-----\\\n|2 0 0|\n|0 4 0|\n|0 0 8|\n\\-----/", "2,0,0,0,4,0,0,0,8"),
        (
            "+--+--+--+\n| | | |\n|2| | |\n+--+--+--+\n| | | |\n| | | |\n+--+--+--+\n| | | |\n| | |8|\n+--+--+--+",
            "2,0,0,0,0,0,0,0,8",
        ),
        ("Score : 1 204\n2 0 4\n4 2 2\n2 4 4", "2,0,4,4,2,2,2,4,4&score=1204"),
        (
            "Score\u{202f}: 1\u{202f}204 Best : 9 000\n2 0 4\n4 2 2\n2 4 4",
            "2,0,4,4,2,2,2,4,4&score=1204",
        ),
        ("{'board': [[2,0,4],[4,2,2],[2,4,4]], 'score': 36}", "2,0,4,4,2,2,2,4,4&score=36"),
        ("000000010012a753", "0,0,0,0,0,0,0,2,0,0,2,4,1024,128,32,8"),
        ("3 3\n2 0 0\n0 4 0\n0 0 8\n20", "2,0,0,0,4,0,0,0,8&score=20"),
        ("Score: 1,234\n2 0 4\n4 2 2\n2 4 4", "2,0,4,4,2,2,2,4,4&score=1234"),
        (
            r#"{"finalBoard":{"pieces":[0,0,1,0,2,0,0,0,5],"score":100}}"#,
            "0,0,2,0,4,0,0,0,32&score=100",
        ),
    ] {
        assert_eq!(outcome(text), [board(cells)], "{text}");
    }
}

#[test]
fn an_oblong_board_opens_the_way_round_that_it_was_written() {
    let texts = [
        "2 0 0 16\n0 4 0 0\n0 0 8 0",
        "2,0,0,16,\n0,4,0,0,\n0,0,8,0,",
        "2,,,16\n,4,,\n,,8,",
        "[[2,0,0,16],[0,4,0,0],[0,0,8,0]]",
        "3 4\n2 0 0 16\n0 4 0 0\n0 0 8 0\n0",
        r#"{"grid":{"cells":[[{"value":2},null,null],[null,{"value":4},null],[null,null,{"value":8}],[{"value":16},null,null]]}}"#,
    ];
    each(texts, |outcome| outcome == [board("2,0,0,16,0,4,0,0,0,0,8,0") + "&size=4x3"]);
    assert_eq!(outcome("2,0\n0,4\n8,16"), [board("2,0,0,4,8,16") + "&size=2x3"]);
    assert_eq!(outcome("4 4\n2 2"), [moves("4422"), board("4,4,2,2")]);
    // Two rows of four: a 2 in each of the last two cells, then Left.
    assert_eq!(outcome("2x4-1_01w01M00O"), ["/2048#seed=0&size=4x2&tiles=627232&moves=L"]);
}

#[test]
fn a_size_alone_is_2048s_unless_connect_four_can_have_it() {
    each(["size=4x3", "size=4×3", "size=4%C3%973"], |it| it == ["/2048#seed=9&size=4x3"]);
    assert!(outcome("size=5x4")[0].starts_with("/connect-four"));
    assert!(outcome("size=4x3&moves=44")[0].contains("4 to 9 columns"));
}

#[test]
fn a_files_name_fixes_its_encoding() {
    assert_eq!(["game.vrs", "GAME.VRS", "vrs.txt"].map(encoding_of), ["latin1", "latin1", "utf-8"]);
    assert_eq!(outcome("3x3-1_¾ü0¾ûg"), ["/2048#seed=0&size=3&tiles=6242"]);
}

#[test]
fn an_older_2048verse_replay_opens_whatever_its_characters() {
    // A 2 in each of the first two cells of the left column, then Down and a 2 in the second cell.
    let game = "/2048#seed=0&tiles=024212&moves=D";
    each(
        ["replay_ !d", "replay: !d\n", "```\nreplay_ !\nd\n```", "`replay_ !d`", "replay_4x4 !d"],
        |it| it == [game],
    );
    assert_eq!(outcome("replay_3x3 !d"), ["/2048#seed=0&size=3&tiles=023212&moves=D"]);
    assert_eq!(outcome("replay_ !{\""), ["/2048#seed=0&tiles=0242e482&moves=DU"]);
    assert!(outcome("replay_ !€")[0].contains("“€” cannot be part"));
}

#[test]
fn the_original_games_state_opens_however_it_was_copied() {
    let state = include_str!("../../fixtures/original-2048.json").trim();
    let link = board("2048,0,0,2,64,0,0,0,0,0,0,0,0,4,0,0&score=20816") + "&won=1";
    let copies = [format!("'{state}'"), format!("gameState: {state:?}"), state.replace('"', "”")];
    each(copies.iter().map(String::as_str).chain([state]), |outcome| outcome == [link.clone()]);
}

#[test]
fn a_2048verse_replay_is_a_game_with_given_tiles() {
    let [Reading::Game(reading)] = &read("4x4-1_01w01M032\n").found[..] else { panic!() };
    let AnyGame::Twenty48(game) = &reading.game else { panic!() };
    let cells: Vec<u64> = game.end.board.values().collect();
    assert_eq!(cells, [0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0]);
    assert_eq!((game.moves.len(), game.end.score), (1, 4));
    assert_eq!(reading.game.link(), "seed=0&tiles=6272c2&moves=L");
}

#[test]
fn a_link_keeps_what_it_says_besides_its_game() {
    assert_eq!(outcome("MOVES=44&VS=Perfect"), [moves("44&vs=Perfect")]);
    assert_eq!(
        outcome("example.org/2048#seed=7&moves=l,u&beat=50"),
        ["/2048#seed=7&moves=LU&beat=50"]
    );
    let two = "https://example.org/connect-four#moves=4 https://example.org/connect-four#moves=5";
    assert_eq!(outcome(two), [moves("4"), moves("5")]);
}

#[test]
fn a_pasted_result_keeps_its_scores() {
    let entry = Entry { player: 7, name: "Zoë 🦊".into(), score: 9000, ..Entry::default() };
    let scores = Table::from_iter([entry]).to_pair();
    for tiles in ["daily=2027-01-15", "seed=7&size=3&beat=9000"] {
        let text =
            format!("Can you beat 9,000 points?\nhttps://example.org/2048#{tiles}&{scores}.");
        each(
            [&*text],
            |outcome| matches!(outcome, [link] if link.ends_with(&format!("{tiles}&{scores}"))),
        );
    }
}

#[test]
fn the_sites_own_addresses_lead_to_their_pages() {
    for page in [
        "/connect-four/puzzle",
        "/connect-four/puzzle#n=12",
        "/connect-four/review#moves=4453&me=red",
        "/connect-four/analysis#moves=44",
        "/2048/daily",
        "/2048/replay#seed=7&moves=LU",
        "/2048",
        "/2048#sprint=512&size=4x3",
        "/games",
    ] {
        let texts =
            [format!("Look (https://example.org/repo{page}). Hard!"), format!("example.org{page}")];
        each(texts.iter().map(String::as_str), |outcome| outcome == [page]);
    }
    assert_eq!(outcome("https://example.org/2048/daily/?utm_source=chat"), ["/2048/daily"]);
}

#[test]
fn the_preview_says_what_was_read_and_what_was_not() {
    assert_eq!(
        said("Our game\n4453 -2"),
        [
            "Connect Four, 4 moves",
            "4453",
            "Red to move",
            "Passed over: “-2”",
            "Passed over: “Our game”"
        ]
    );
    assert_eq!(said("3 3\n2 0 0\n0 4 0\n0 0 8\n20"), ["2048, 3×3 board, 20 points"]);
    let export = include_str!("../../fixtures/export-v1.json");
    assert_eq!(said(export)[0], "A Fourfold export with 3 games");
    assert_eq!(said("4x4-1_01w01M032")[0], "2048, 1 move, 4 points");
    assert_eq!(said("sprint=512"), ["The page “2048”", "Sprint to 512"]);
}

#[test]
fn a_slip_is_refused_with_an_offer_of_what_may_have_been_meant() {
    assert_eq!(outcome("3302"), ["Move 3 is column 0, but columns count from 1", &moves("4413")]);
    let two_games = "This is two games, one on each line. Open one at a time";
    assert_eq!(outcome("44 -1\n45 2"), [two_games, &moves("44"), &moves("45")]);
    let upside_down = outcome("..211..\n...2...\n.......\n.......\n.......\n.......");
    assert!(upside_down[0].contains("floating") && upside_down[1] == moves("4453"));
}

#[test]
fn what_cannot_be_opened_names_the_true_cause() {
    let cases = [
        ("3 3 0", "columns count from 1"),
        ("4444444", "Move 7 drops into column 4, which is full"),
        ("4444444123123123", "Move 7 drops into column 4"),
        ("Game 1: 4453", "“game” is not a column"),
        ("4 4 -5 3", "looks like a score"),
        ("4,,5,3", "empty cells"),
        ("1. 4 4 3. 5 3", "“3” stands where number 2 should"),
        ("1. 4 4 2. 5 3. 3 3", "Row 2 of the list"),
        ("Move,Column\n1,4\n2,\n3,5", "Row 2 of the list"),
        ("Move,Column\n1,4\n3,5", "“3” stands where number 2 should"),
        ("Move,Column\n1,4\n2,45", "“45” is not a column"),
        ("Player,Column\nRed,4\nRed,5", "Move 2 is by “Red”, but two players must take turns"),
        ("Player,Column\nAnn,4\nBo,5\nAnne,3", "Move 3 is by “Anne”, but it is the turn of “Ann”"),
        ("R: 4\nR: 5", "two players must take turns"),
        ("Red: 4 4\nYellow: 5 3", "“red” is not a column"),
        ("4453 and then 2", "“and” is not a column"),
        ("4453 Red wins with 5", "“red” is not a column"),
        ("R: 4\nY: 4\nR: 5\nYellow: 12", "“yellow” is not a column"),
        ("replay of my game", "“replay” is not a column"),
        ("[[4 0 0]\n [0 2 0]\n [0 two 2]]", "Row 3 holds “two”"),
        ("[[4,0,0],[0,2,0],[2]]", "Row 3 is 1 wide"),
        ("[[4,0,0],[0,2,0],[0,2", "Row 3 is 2 wide"),
        ("two 128 256\n0 4 0\n0 0 8", "Row 1 holds “two”"),
        ("2 0 0\n0 4 0\n0 O O", "Row 3 holds “O”"),
        ("⚪⚪⚪🟡⚪⚪⚪\n⚪🔵⚪🔴⚪⚪⚪", "holds “🔵”"),
        ("4 apples", "“apples” is not a column"),
        ("2 - - -\n- - -\n- 4 - -\n- - - 8", "Row 2 is 3 wide"),
        (".......\n...X...\n..O....", "column 4 is floating"),
        (".......\n...X...\n..OXX..", "Red has too many discs: 3 to Yellow’s 1"),
        (".......\n...X..\n..OXO..", "Row 2 of the drawing has 6 cells"),
        (".......\n...Z...\n..OXO..", "Row 2 of the drawing holds “z”"),
        ("..........\n..OXO.....", "The drawing is 10×2"),
        ("2 2 4\n4 3 2\n2 4 4", "Row 2, column 2 holds 3"),
        ("2 0 0\n0 2\n0 0 0", "Row 2 is 2 wide, but row 1 is 3"),
        ("2 0 0\n0 2 two\n0 0 0", "Row 2 holds “two”, which is not a tile"),
        ("2 4 8 16\n2 4\n2", "Row 2 is 2 wide, but row 1 is 4"),
        ("2 0 0 0 0 4 0 0 0 0 16 0", "12, makes no square"),
        ("#DIV/0!,2,0\n0,2,0\n0,0,0", "Row 1 holds “#DIV/0!”"),
        ("2 0 0\n0 0 0\n0 0 4\nThen\n0 0 2\n0 0 0\n0 0 4", "Row 4 holds “Then”"),
        ("0 0 0 0 0 0 0 0 0", "no tiles"),
        ("2 0 0 0 0 0 0 0 9223372036854775808", "more than any game can reach"),
        ("2 0 16\n0 4 0\n0 0 8\n0 0 0\n0 0 0\n0 0 0\n0 0 0", "2 to 6 columns and rows"),
        ("4x7-1_01w01M032", "2 to 6 columns and rows"),
        ("2x4-1_01w04w", "New tile 2"),
        ("4x4-1_01w01M03", "cut short"),
        ("4x4-1_01w01w", "New tile 2"),
        ("4x4-1_000010002", "Move 1 is Left, which changes nothing"),
        (r#"{"grid":{"size":4"#, "not a whole 2048 gameState"),
        (r#"{"name":"x"}"#, "neither a Fourfold export"),
        (r#"{"format":"fourfold","version":1,"games":[{"id":"#, "cut short"),
        ("https://example.org/", "holds no game"),
        ("https://example.org/connect-four#mvoes=44", "“mvoes” means nothing"),
        ("seed=-1", "seed must be a whole number"),
        ("  ", "nothing to open"),
    ];
    let names_cause =
        |text, cause| read(text).problem.is_some_and(|problem| problem.to_string().contains(cause));
    let wrong = cases.iter().filter(|(text, cause)| !names_cause(text, *cause));
    assert_eq!(wrong.map(|case| (case.0, outcome(case.0))).collect::<Vec<_>>(), []);
}

#[test]
fn a_huge_text_is_refused_before_it_is_taken_apart() {
    assert!(outcome(&" ".repeat(MAX_BYTES + 1))[0].contains("20 MB"));
    let prose = "It was a dark and stormy night; see https://example.org/2048. ".repeat(300);
    assert!(check_start(&prose, 19_000_000).unwrap_err().to_string().contains("too long"));
    for start in
        ["https://example.org/2048#seed=7&moves=LU", "4x4-1_01w", r#"{"format":"fourfold""#]
    {
        assert_eq!(check_start(start, 19_000_000), Ok(()));
        assert_eq!(check_start(start, 190_000_000).is_ok(), start.contains("fourfold"));
    }
    let floods = ["a&", "/", "4\n"].map(|piece| piece.repeat(30_000));
    let board = format!("board={}2", "2,".repeat(30_000));
    each(floods.iter().chain([&board]).map(String::as_str), |outcome| {
        outcome[0].contains("too long")
    });
}

#[test]
fn an_export_with_bad_notes_names_the_game_and_no_link() {
    for (notes, cause) in [
        ("time=soon", "Game 1 in that export has an impossible value for time: “soon”"),
        ("time=1&time=2", "Game 1 in that export has two different values for time"),
    ] {
        let json = include_str!("../../fixtures/export-v1.json").replace("assisted=1", notes);
        let file = export_file::read(&json, &descriptors()).unwrap();
        let mut store = Store::in_memory(Default::default());
        let imported =
            MemoryDatabase::default().import(&mut store, file, descriptors(), ImportMode::File);
        assert_eq!(import_words::refusal(&imported.err().unwrap()), cause);
    }
}

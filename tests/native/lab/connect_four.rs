//! The Connect Four commands of `lab`, run as a user runs them.
#![cfg(feature = "lab")]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("connect-four-{name}"));
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn start(folder: &Path, arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lab"));
    command.args(arguments.split(' ')).current_dir(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn finish(mut child: Child, input: &[u8]) -> (i32, String, String) {
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn lab(folder: &Path, arguments: &str, input: &[u8]) -> (i32, String, String) {
    finish(start(folder, arguments), input)
}

#[test]
fn solve_reads_untidy_input() {
    let input = "\u{feff}4 a note\r\n\r\n112233\t9\n1212121";
    let expected = (0, "4 -1\n112233 18\n1212121 -18\n".into(), String::new());
    assert_eq!(lab(&folder("untidy"), "solve", input.as_bytes()), expected);
}

#[test]
fn solve_reads_spaced_moves_and_bare_carriage_returns() {
    let folder = folder("spaced");
    let solve = |input: &str| lab(&folder, "solve", input.as_bytes());
    assert_eq!(solve("4 4 5 3\n4 4 5 3 -2"), (0, "4453 -2\n4453 -2\n".into(), String::new()));
    assert_eq!(solve("4453\r44\r"), (0, "4453 -2\n44 1\n".into(), String::new()));
    assert_eq!(solve("1 2\n1 2 0 7\n4453 2"), (0, "1 2\n1 2\n4453 -2\n".into(), String::new()));
    let doubt = "line 1: Read as one move and a score. For two moves, write 44\n";
    assert_eq!(solve("4 4"), (0, "4 -1\n".into(), doubt.into()));
    let fault = "line 2: Move 4 is '33', which is not a column\n";
    assert_eq!(solve("\r4 4 5 33"), (1, String::new(), fault.into()));
}

#[test]
fn solve_counts_from_zero_when_asked() {
    let fault = "line 3: Move 7 drops into column 0, which is full\n";
    assert_eq!(
        lab(&folder("zero"), "solve --zero-based", b"3342\n0 0 1 1 2 2\n0000000"),
        (1, "3342 -2\n001122 18\n".into(), fault.into())
    );
}

#[test]
fn solve_reports_bad_lines_and_goes_on() {
    let (status, scores, faults) =
        lab(&folder("bad"), "solve --no-book", b"48\n4444444\n4\xff\n40\n12121212\n2233\n");
    assert_eq!((status, scores.as_str()), (1, "2233 18\n"));
    let expected = [
        "line 1: Move 2 drops into column 8, but the board has 7 columns",
        "line 2: Move 7 drops into column 4, which is full",
        "line 3: Move 2 is '\u{fffd}', which is not a column",
        "line 4: Move 2 is '0', which is not a column. To count from 0, add --zero-based",
        "line 5: Move 8 comes after the game has ended",
    ];
    assert_eq!(faults.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn solve_takes_other_sizes() {
    let folder = folder("sizes");
    assert_eq!(lab(&folder, "solve --size 5x4", b"3\n").1, "3 0\n");
    assert_eq!(lab(&folder, "solve --size 9x6", b"998877\n").1, "998877 24\n");
    let (status, _, fault) = lab(&folder, "solve --size 9x7", b"");
    assert!(status == 2 && fault.contains("at most 6 rows"), "{fault}");
}

#[test]
fn solve_refuses_an_endless_line_before_it_ends_and_goes_on() {
    let mut child = start(&folder("long"), "solve");
    child.stdin.as_mut().unwrap().write_all(&[b'4'; 5000]).unwrap();
    let mut fault = String::new();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut fault).unwrap();
    assert!(fault.starts_with("line 1: It has more than 4096 bytes"), "{fault}");
    let next = "line 3: Move 1 is 'x', which is not a column\n";
    assert_eq!(finish(child, b"44\r\n2233\r\nx"), (1, "2233 18\n".into(), next.into()));
}

#[test]
fn a_command_stops_quietly_when_its_reader_has_gone() {
    for command in ["solve", "autoplay --games 1 --depth 1 --until 8", "ordering --steps 1"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut lab = Command::new(env!("CARGO_BIN_EXE_lab"));
        lab.args(command.split(' ')).stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped());
        let input: &[u8] = if command == "solve" { b"112233\n2233\n" } else { b"" };
        assert_eq!(finish(lab.spawn().unwrap(), input), (0, String::new(), String::new()));
    }
}

#[test]
fn book_resumes_after_a_torn_line_and_refuses_a_damaged_one() {
    let folder = folder("book");
    let build = |positions: u8| {
        lab(
            &folder,
            &format!(
                "book --positions {positions} --megabytes 2 --kilobytes 5 --state state --out book"
            ),
            b"",
        )
    };
    let state = || fs::read_to_string(folder.join("state")).unwrap();
    assert_eq!(build(2).0, 0);
    let earlier = state();
    fs::write(folder.join("state"), format!("{earlier}2097152 20")).unwrap();
    assert_eq!(build(6).0, 0);
    assert!(state().starts_with(&earlier) && state().len() > earlier.len());
    assert!(state().lines().all(|line| line.split(' ').count() == 5));
    assert!((4000..=5000).contains(&fs::metadata(folder.join("book")).unwrap().len()));

    fs::write(folder.join("state"), "1 2 3\n").unwrap();
    assert_eq!(build(1), (1, String::new(), "lab: state: line 1 is damaged\n".into()));
}

#[test]
fn puzzles_writes_each_length_and_solve_agrees() {
    let folder = folder("puzzles");
    assert_eq!(lab(&folder, "puzzles --each 1 --out new/puzzles.txt", b"").0, 0);
    let puzzles = fs::read_to_string(folder.join("new/puzzles.txt")).unwrap();
    let mut lengths = Vec::new();
    for (puzzle, solved) in puzzles.lines().zip(lab(&folder, "solve", puzzles.as_bytes()).1.lines())
    {
        let (moves, score) = solved.split_once(' ').unwrap();
        let length = 22 - moves.len() / 2 - score.parse::<usize>().unwrap();
        assert!(puzzle.starts_with(&format!("{moves} {length} ")), "{puzzle}");
        lengths.push(length);
    }
    lengths.sort();
    assert_eq!(lengths, [2, 3, 4, 5, 6, 7]);
}

#[test]
fn puzzle_set_resumes_after_a_torn_line_and_gives_the_same_file() {
    let folder = folder("puzzle-set");
    fs::write(folder.join("first"), "2424446622455 6 5\n").unwrap();
    let run = |options: &str| lab(&folder, &format!("puzzle-set --first first {options}"), b"");
    let (status, _, fault) = run("--games 4 --count 8 --state resumed --out none");
    assert!(
        status == 1 && fault.contains("raise --games") && !folder.join("none").exists(),
        "{fault}"
    );
    let earlier = fs::read_to_string(folder.join("resumed")).unwrap();
    fs::write(folder.join("resumed"), format!("{earlier}445")).unwrap();
    assert_eq!(run("--games 30 --count 8 --state resumed --out one").0, 0);
    assert_eq!(run("--games 30 --count 8 --state fresh --out other").0, 0);
    assert_eq!(fs::read(folder.join("one")).unwrap(), fs::read(folder.join("other")).unwrap());

    fs::write(folder.join("resumed"), "44 9\n").unwrap();
    assert_eq!(
        run("--state resumed --out none"),
        (1, String::new(), "lab: resumed: line 1 is damaged\n".into())
    );
}

#[test]
fn reviews_finds_no_false_reason_on_the_standard_board() {
    let (status, figures, _) = lab(&folder("reviews"), "reviews --games 4", b"");
    let figures: serde_json::Value = serde_json::from_str(&figures).unwrap();
    assert_eq!((status, figures["false_reasons"].to_string()), (0, "[]".into()));
    assert_eq!(figures["false_stories"].to_string(), "[]");
    assert_eq!(figures["pointless_first_cards"].to_string(), "[]");
    assert_eq!(
        (&figures["games_ignoring_a_four"], &figures["games_listing_it"]),
        (&3.into(), &3.into())
    );
}

#[test]
fn ordering_prints_weights_that_depend_only_on_the_seed() {
    let folder = folder("ordering");
    let tune = |seed: u8| lab(&folder, &format!("ordering --steps 5 --seed {seed}"), b"").1;
    assert!(tune(1).starts_with("const TUNED: Weights = [["));
    assert_eq!(tune(1), tune(1));
    assert_ne!(tune(1), tune(2));
}

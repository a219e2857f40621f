//! The 2048 commands of `lab`, run as a user runs them.
#![cfg(feature = "lab")]

use serde_json::Value;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// An empty folder to run in, removed afterwards because checkpoints are large.
struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Self {
        let path =
            Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{}", std::process::id()));
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    fn lab(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lab"));
        command.args(arguments.split(' ')).current_dir(&self.0);
        command
    }

    /// What a successful run prints, on stdout and on stderr.
    fn run(&self, arguments: &str) -> [String; 2] {
        let output = self.lab(arguments).output().unwrap();
        let printed = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(output.status.success(), "{}", printed[1]);
        printed
    }

    fn figures(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(arguments)[0]).unwrap()
    }

    fn assert_refuses(&self, arguments: &str, message: &str) {
        let output = self.lab(arguments).output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(matches!(output.status.code(), Some(1 | 2)), "{arguments}: {complaint}");
        assert!(complaint.contains(message), "{arguments}: {complaint}");
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).ok();
    }
}

#[test]
fn autoplay_reports_the_games_that_it_records() {
    let folder = Folder::new("autoplay");
    let figures = folder.figures("autoplay --games 3 --seed 7 --depth 2 --record games.jsonl");
    let record = fs::read_to_string(folder.0.join("games.jsonl")).unwrap();
    let games: Vec<Value> =
        record.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let total: f64 = games.iter().map(|game| game["score"].as_f64().unwrap()).sum();
    assert_eq!((games.len(), figures["games"].as_u64()), (3, Some(3)));
    assert!((figures["mean_score"].as_f64().unwrap() - total / 3.0).abs() < 0.01);
    assert_eq!(figures["reached"]["2048"], 1.0);
    assert!(figures["moves_per_second"].as_f64().unwrap() > 0.0);

    let alone = folder.figures("autoplay --games 1 --seed 9 --depth 2");
    assert_eq!(alone["mean_score"].as_f64(), games[2]["score"].as_f64());
}

#[test]
fn autoplay_ends_each_game_at_the_tile_asked_for() {
    let folder = Folder::new("until");
    let figures = folder.figures("autoplay --games 2 --until 2048 --boards 200");
    assert_eq!(
        (&figures["reached"]["2048"], &figures["reached"]["4096"]),
        (&1.0.into(), &0.0.into())
    );
    // Each move adds 2.2 on average.
    assert!((1800..2100).contains(&figures["moves"].as_u64().unwrap()), "{figures}");
}

#[test]
fn the_stages_pass_rates_multiply_to_the_chance_of_32768() {
    let figures = Folder::new("stages").figures("stages --games 40 --depth 2");
    let share = |figure: &Value| figure["share"].as_f64().unwrap();
    let passed: Vec<_> =
        figures["passed_by_large_tiles"].as_array().unwrap().iter().map(share).collect();
    assert!((passed.iter().product::<f64>() - share(&figures["reached_32768"])).abs() < 1e-9);
    assert!(passed[0] > 0.99 && (0.7..0.9).contains(&passed[6]), "{figures}");
}

#[test]
fn an_interrupted_training_run_ends_with_the_same_weights() {
    let folder = Folder::new("train");
    let train = "train --seed 5 --moves 120000 --warm-up 60000 --round 60000 --forecast-games 2 \
        --forecast-boards 20";
    folder.run(&format!("{train} --state whole.state --out whole"));

    let broken = format!("{train} --state broken.state --out broken");
    let mut child =
        folder.lab(&broken).stderr(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let first_report = BufReader::new(child.stderr.as_mut().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(first_report.unwrap().unwrap().starts_with("60000 moves"));
    assert!(folder.run(&broken)[1].starts_with("Resuming after"));

    let [whole, broken] = ["whole", "broken"].map(|name| fs::read(folder.0.join(name)).unwrap());
    assert!(whole == broken, "the two runs wrote different files");
    // Random play averages about 1,100.
    let figures = folder.figures("autoplay --games 20 --depth 1 --weights whole");
    assert!(figures["mean_score"].as_f64().unwrap() > 4000.0, "{figures}");
    folder.assert_refuses("train --seed 6 --state whole.state --out other", "a run with seed 5");
}

#[test]
fn the_coach_is_trained_in_resumable_rounds_and_checked() {
    let folder = Folder::new("coach");
    let train = "train-coach --seed 5 --guide-rounds 2 --round 20000";
    folder.run(&format!("{train} --chance-rounds 1 --state whole.state --out whole"));
    folder.run(&format!("{train} --chance-rounds 0 --state parts.state --out half"));
    folder.run(&format!("{train} --chance-rounds 1 --state parts.state --out parts"));
    let [whole, half, parts] =
        ["whole", "half", "parts"].map(|name| fs::read(folder.0.join(name)).unwrap());
    assert!(whole == parts && whole != half, "a resumed run wrote another file");
    folder.assert_refuses("train-coach --seed 6 --state whole.state --out other", "other settings");

    let figures =
        folder.figures("check-coach --games 0 --hinted-games 0 --tables whole --record game");
    assert_eq!(figures["styles"].as_object().unwrap().len(), 4);
    let game: Value = serde_json::from_slice(&fs::read(folder.0.join("game")).unwrap()).unwrap();
    assert_eq!(game["steps"].as_array().unwrap().len(), 1000);
}

#[test]
fn bad_input_gets_a_message() {
    let folder = Folder::new("refusals");
    fs::write(folder.0.join("junk"), "not what it should be").unwrap();
    folder.assert_refuses("autoplay --games 0", "--games");
    folder.assert_refuses("autoplay --depth 0", "--depth");
    folder.assert_refuses("autoplay --until 3000", "a tile of 8 or more");
    folder.assert_refuses("stages --depth 2 --boards 100", "cannot be used with");
    folder.assert_refuses("autoplay --weights missing", "cannot read missing");
    folder.assert_refuses("autoplay --weights junk", "not the 2048 weights");
    folder.assert_refuses("train --state junk --out out", "cannot resume from junk");
    folder.assert_refuses("train --round 0", "--round");
    folder.assert_refuses("train-coach --state junk --out out", "cannot resume from junk");
    folder.assert_refuses("check-coach --tables junk", "damaged, or of another version");
}

#[test]
fn road_writes_a_line_for_each_stage_and_names_a_path_that_it_cannot_write() {
    let folder = Folder::new("road");
    let [printed, _] = folder.run("road --games 1 --depth 2 --out results.txt");
    assert_eq!(fs::read_to_string(folder.0.join("results.txt")).unwrap(), printed);
    assert_eq!(printed.lines().count(), fourfold_twenty48::study::stages::STAGES.len());
    assert!(printed.starts_with(". . . . / . . . . / 2 . 2 . / 256 8 4 .: 1 of 1\n"), "{printed}");
    folder.assert_refuses("road --out missing/results.txt", "cannot write missing/results.txt");
}

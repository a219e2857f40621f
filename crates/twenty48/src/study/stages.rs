//! The stages of Road to 2048 and beyond: where each starts, and how the engine does from there.

use crate::lessons::play_out::{PlayOut, Tries};
use crate::lessons::script::read_board;
use Formation::{Corner, Perimeter, Snake};
use fourfold_twenty48_rules::Board;

/// What `lab road` has measured: a line for each stage, as [`Stage::result_line`] writes it.
const ENGINE_RESULTS: &str = include_str!("engine_results.txt");

/// How a stage's big tiles lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Formation {
    /// One big tile, with all the rest to be built.
    Corner,
    /// The six biggest fill a 2×3 block in the corner, and play goes on round it.
    Perimeter,
    /// They run along the bottom row and back along the next, from the biggest down.
    Snake,
}

/// A start from which to make the next big tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// The name of its records.
    pub name: &'static str,
    /// Its top tile.
    pub from: u64,
    pub formation: Formation,
    rows: &'static str,
}

const fn stage(name: &'static str, from: u64, formation: Formation, rows: &'static str) -> Stage {
    Stage { name, from, formation, rows }
}

/// The stage from 1024 is also a part of the lesson `finish`, whose records have that name. Those
/// after it are endgames, which lack only a 64, a 128 or a 256.
#[rustfmt::skip]
pub const STAGES: [Stage; 11] = [
    stage("road-256", 256, Corner, ". . . . / . . . . / 2 . 2 . / 256 8 4 ."),
    stage("road-512", 512, Corner, ". . . . / . . . . / 2 . 2 . / 512 8 4 ."),
    stage("whole-way", 1024, Corner, ". . . . / . . . . / 2 . 2 . / 1024 8 4 ."),
    stage("perimeter-2048", 2048, Perimeter, ". . . . / 2 . . . / 256 128 64 2 / 2048 1024 512 4"),
    stage("perimeter-4096", 4096, Perimeter, ". . . . / 2 . . . / 512 256 128 2 / 4096 2048 1024 4"),
    stage("perimeter-8192", 8192, Perimeter, ". . . . / 2 . . . / 1024 512 256 2 / 8192 4096 2048 4"),
    stage("perimeter-16384", 16384, Perimeter, ". . . . / 2 . . . / 2048 1024 512 2 / 16384 8192 4096 256"),
    stage("snake-2048", 2048, Snake, ". . . . / 2 . . . / 2 4 64 128 / 2048 1024 512 256"),
    stage("snake-4096", 4096, Snake, ". . . . / 2 . . . / 2 4 128 256 / 4096 2048 1024 512"),
    stage("snake-8192", 8192, Snake, ". . . . / 2 . . . / 2 4 256 512 / 8192 4096 2048 1024"),
    stage("snake-16384", 16384, Snake, ". . . . / 2 2 . . / 4 256 512 1024 / 16384 8192 4096 2048"),
];

impl Stage {
    /// The stage from this tile: in the formation that is named, or else the first.
    pub fn find(from: u64, formation: Option<Formation>) -> Option<Self> {
        let is_named = |it: &Self| formation.is_none_or(|formation| it.formation == formation);
        STAGES.into_iter().find(|it| it.from == from && is_named(it))
    }

    /// The stages of one formation, from the smallest tile up.
    pub fn all_of(formation: Formation) -> impl Iterator<Item = Self> {
        STAGES.into_iter().filter(move |it| it.formation == formation)
    }

    pub fn goal(self) -> u64 {
        2 * self.from
    }

    pub fn is_endgame(self) -> bool {
        self.formation != Corner
    }

    pub fn board(self) -> Option<Board> {
        read_board(self.rows)
    }

    pub fn play_out(self, task: String) -> Option<PlayOut> {
        Some(PlayOut { name: self.name.into(), board: self.board()?, goal: self.goal(), task })
    }

    /// The stage's line in the file of the engine's results: its board, the successes and the games.
    pub fn result_line(self, Tries { tries, successes }: Tries) -> String {
        format!("{}: {successes} of {tries}\n", self.rows)
    }

    /// How the expert's strongest setting has done from this very board.
    pub fn engine_results(self) -> Option<Tries> {
        let counts = |line: &'static str| line.strip_prefix(self.rows)?.strip_prefix(": ");
        let (successes, tries) = ENGINE_RESULTS.lines().find_map(counts)?.split_once(" of ")?;
        Some(Tries { tries: tries.parse().ok()?, successes: successes.parse().ok()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_engines_results_are_for_exactly_todays_stages() {
        let line = |stage: Stage| {
            let results = stage.engine_results().filter(|it| it.successes <= it.tries);
            stage.result_line(results.filter(|it| it.tries > 0).expect("run `lab road`"))
        };
        assert_eq!(STAGES.map(line).concat(), ENGINE_RESULTS, "run `lab road`");
    }

    #[test]
    fn each_endgame_has_its_formation_and_takes_at_most_some_120_moves() {
        for stage in STAGES.into_iter().filter(|stage| stage.is_endgame()) {
            let tiles: Vec<u64> = stage.board().unwrap().values().collect();
            let cells = match stage.formation {
                Snake => [12, 13, 14, 15, 11, 10],
                _ => [12, 13, 14, 8, 9, 10],
            };
            assert_eq!(
                cells.map(|cell| tiles[cell]),
                [0, 1, 2, 3, 4, 5].map(|it| stage.from >> it)
            );
            assert!((50..=256).contains(&(stage.goal() - tiles.iter().sum::<u64>())), "{stage:?}");
            assert_eq!(Stage::find(stage.from, Some(stage.formation)), Some(stage));
        }
    }
}

//! Each move's chance of the next big tile, as the viewer words it.

use crate::hint_words::{self, tile_name};
use fourfold_study::coach::AdviceText;
use fourfold_text::t;
use fourfold_twenty48_rules::next_tile::{MoveChance, NextTile};
use fourfold_twenty48_rules::tactics::shape::top;
use fourfold_twenty48_rules::{Board, Direction};

/// An estimate gets a decimal within this of another move's chance, or of 0 or 1.
const CLOSE: f32 = 0.02;
/// The figures nearest to 0% and 100% that one decimal can show.
const LEAST_PERCENT: f32 = 0.1;
const MOST_PERCENT: f32 = 99.9;

pub fn advice(chances: &NextTile, board: &Board) -> Option<AdviceText<Direction>> {
    let NextTile { moves, merit, player } = chances;
    let best = moves.first()?.direction;
    let exact = match moves.iter().filter(|it| it.is_exact).count() {
        0 => "none",
        count if count == moves.len() => "all",
        _ => "some",
    };
    let legend = t!(
        chance_legend,
        goal = tile_name(top(board) + 1),
        exact = exact,
        engine = player.is_none(),
        level = player.map(|strength| tile_name(strength.tile())).unwrap_or_default()
    );
    let labels = moves.iter().map(|it| (it.direction, figure(it, moves))).collect();
    Some(AdviceText { best: Some(best), why: hint_words::merit(*merit, best), labels, legend })
}

/// A percentage. Only what is proved impossible or certain reads 0% or 100%.
fn figure(own: &MoveChance, all: &[MoveChance]) -> String {
    let percent = 100.0 * own.chance;
    if own.is_exact {
        return match own.chance {
            0.0 | 1.0 => t!(figure_percent, percent = percent),
            _ if percent < LEAST_PERCENT => t!(chance_under, percent = LEAST_PERCENT),
            _ if percent > MOST_PERCENT => t!(chance_over, percent = MOST_PERCENT),
            _ => t!(figure_percent, percent = percent),
        };
    }
    let others = all.iter().filter(|other| other.direction != own.direction);
    let mut neighbours = others.map(|other| other.chance).chain([0.0, 1.0]);
    let percent = match neighbours.any(|chance| (chance - own.chance).abs() < CLOSE) {
        true => percent.clamp(LEAST_PERCENT, MOST_PERCENT),
        false => percent.round(),
    };
    t!(chance_about, percent = percent)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn figures(is_exact: bool, chances: [f32; 4]) -> [String; 4] {
        let moves = Direction::ALL.map(|direction| MoveChance {
            direction,
            chance: chances[direction as usize],
            is_exact,
        });
        moves.map(|it| figure(&it, &moves))
    }

    #[test]
    fn only_a_proof_reads_as_certain_or_impossible() {
        let chances = [1.0, 0.9999, 0.0001, 0.0];
        assert_eq!(figures(true, chances), ["100%", ">99.9%", "<0.1%", "0%"]);
        assert_eq!(figures(false, chances), ["≈99.9%", "≈99.9%", "≈0.1%", "≈0.1%"]);
    }

    #[test]
    fn an_estimate_has_a_decimal_only_where_moves_are_close() {
        let chances = [0.8134, 0.8061, 0.6234, 0.0123];
        assert_eq!(figures(false, chances), ["≈81.3%", "≈80.6%", "≈62%", "≈1.2%"]);
        assert_eq!(figures(true, chances)[2], "62.3%");
    }
}

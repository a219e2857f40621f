//! What the signs of a drawing stand for. Of three, one is the empty cell and two are the players.

use super::{PasteError, without_zero_decimals};
use fourfold_connect_four_rules::Player;
use fourfold_core::paste::grid::{Grid, is_blank};

/// Signs that are more often empty cells than discs, though they can be either.
const PALE: [&str; 8] = ["0", "*", "⚪", "⬜", "⚫", "⬛", "white_circle", "black_circle"];
/// The signs that are Red's by custom, and Yellow's.
const CUSTOMARY: [(Player, &[&str]); 2] = [
    (Player::Red, &["x", "1", "r", "red", "🔴", "🟥", "❤", "●", "red_circle"]),
    (Player::Yellow, &["o", "2", "-1", "y", "yellow", "🟡", "🟨", "💛", "○", "yellow_circle"]),
];
const COLOURS: [&str; 6] = ["black", "white", "blue", "green", "orange", "purple"];

/// A text with more different signs than this is no drawing, whatever the rest are.
const MOST_SIGNS: usize = 12;

/// One way to read a drawing's signs.
pub struct Legend {
    empty: Option<String>,
    discs: Vec<(String, Player)>,
}

/// A cell as signs are compared: in lower case, and with every mark of a blank alike.
pub fn sign_of(cell: &str) -> String {
    if is_blank(cell) { String::new() } else { without_zero_decimals(cell).to_lowercase() }
}

/// Whether a cell may be a disc or an empty one. A digit from 3 up is a move or a tile.
pub fn is_sign(cell: &str) -> bool {
    let sign = sign_of(cell);
    let name = sign.split('_').next().unwrap_or_default();
    let is_one_mark =
        sign.chars().count() <= 1 && !sign.starts_with(|mark| ('3'..='9').contains(&mark));
    is_one_mark || customary_side(&sign).is_some() || COLOURS.contains(&name)
}

pub fn customary_side(sign: &str) -> Option<Player> {
    CUSTOMARY.iter().find(|(_, signs)| signs.contains(&sign)).map(|side| side.0)
}

pub fn may_be_empty(sign: &str) -> bool {
    sign.is_empty() || PALE.contains(&sign)
}

/// The grid's different signs, the most used first. Among equals, a customary one comes first.
pub fn by_use(grid: &Grid) -> Vec<String> {
    let mut uses: Vec<(&str, usize)> = Vec::new();
    for sign in grid.signs() {
        match uses.iter_mut().find(|used| used.0 == sign) {
            Some(used) => used.1 += 1,
            None => uses.push((sign, 1)),
        }
    }
    let rank =
        |&(sign, uses): &(&str, usize)| (sign.is_empty(), uses, customary_side(sign).is_some());
    let take_most_used = || {
        let index = (0..uses.len()).rev().max_by_key(|&index| rank(&uses[index]))?;
        Some(uses.remove(index).0.to_owned())
    };
    std::iter::from_fn(take_most_used).take(MOST_SIGNS).collect()
}

/// Of more than three signs, makes blanks of the pale ones if both players have their customary ones.
pub fn merge_empties(grid: &mut Grid) {
    let has_discs_of = |side| grid.signs().any(|sign| customary_side(sign) == Some(side));
    if by_use(grid).len() > 3 && has_discs_of(Player::Red) && has_discs_of(Player::Yellow) {
        grid.rows.iter_mut().flatten().filter(|sign| may_be_empty(sign)).for_each(String::clear);
    }
}

impl Legend {
    /// Each way to read the grid's signs, the likeliest first. Only a blank is sure to be empty:
    /// otherwise the rules decide, since the wrong choice leaves discs floating or too many.
    pub fn all(grid: &Grid) -> Vec<Self> {
        let mut signs = by_use(grid);
        signs.retain(|sign| is_sign(sign));
        signs.truncate(3);
        let mut empties: Vec<Option<&String>> = signs.iter().map(Some).collect();
        empties.extend((signs.len() == 2).then_some(None));
        if signs.first().is_some_and(String::is_empty) {
            empties.truncate(1);
        }
        let rank = |empty: Option<&String>| match empty {
            Some(sign) if may_be_empty(sign) => 0,
            Some(sign) if customary_side(sign).is_some() && signs.len() == 2 => 2,
            _ => 1,
        };
        let ranked = |wanted| empties.iter().filter(move |empty| rank(**empty) == wanted);
        (0..=2).flat_map(ranked).map(|&empty| Self::with_empty(empty, &signs)).collect()
    }

    fn with_empty(empty: Option<&String>, signs: &[String]) -> Self {
        let mut discs: Vec<&String> = signs.iter().filter(|sign| Some(*sign) != empty).collect();
        // Players who are numbered from 0 begin with 0. Where custom is silent, Red has more discs.
        let turn = |sign: &String| match customary_side(sign) {
            None if sign == "0" && signs.iter().any(|other| other == "1") => 0,
            Some(Player::Red) => 1,
            None => 2,
            Some(Player::Yellow) => 3,
        };
        if matches!(discs[..], [one, other] if turn(other) < turn(one)) {
            discs.reverse();
        }
        let first = match discs[..] {
            [only] => customary_side(only).unwrap_or(Player::Red),
            _ => Player::Red,
        };
        Self {
            empty: empty.cloned(),
            discs: discs.into_iter().cloned().zip([first, first.other()]).collect(),
        }
    }

    /// The disc that a sign stands for, in a row that counts from 1 at the top.
    pub fn read(&self, sign: &str, row: usize) -> Result<Option<Player>, PasteError> {
        match self.discs.iter().find(|disc| disc.0 == sign) {
            Some(disc) => Ok(Some(disc.1)),
            None if self.empty.as_deref() == Some(sign) => Ok(None),
            None => Err(PasteError::NotADisc { row, found: sign.to_owned() }),
        }
    }

    /// The discs whose colour here is not the one that custom gives their sign.
    pub fn unusual_discs(&self) -> Vec<(String, Player)> {
        let is_unusual = |(sign, side): &&(String, Player)| customary_side(sign) != Some(*side);
        self.discs.iter().filter(is_unusual).cloned().collect()
    }
}

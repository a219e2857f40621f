//! The names of the people who play at this device.
//!
//! A name is who someone is, so correcting one changes it in all their games.

use crate::details::{Names, Opponent};
use crate::game::ConnectFour;
use crate::matches::Pair;
use fourfold_connect_four_rules::Player;
use fourfold_core::game::Game;
use fourfold_saves::baseline::Baseline;
use fourfold_saves::figures::Figures;
use fourfold_saves::row::{Query, Row};
use fourfold_saves::transaction::Transaction;
use fourfold_saves::{lookup, record};

/// A name of this many characters can have two slips of the finger, and a shorter one only one.
const LONG_NAME: usize = 6;

/// A name with the capitals of the site's languages made small. `to_lowercase` would add its tables,
/// 6 KB, to the first download.
fn without_case(name: &str) -> String {
    let small = |letter| match letter {
        'A'..='Z' | 'À'..='Þ' | 'А'..='Я' => {
            char::from_u32(u32::from(letter) + 32).unwrap_or(letter)
        }
        _ => letter,
    };
    name.chars().map(small).collect()
}

/// Whether `typed` is more likely the same person's name than another's: a first name for someone
/// who had none, a longer or a shorter form, or a slip put right.
fn is_likely_correction(old: &str, typed: &str) -> bool {
    let (old, typed) = (without_case(old), without_case(typed));
    let slips = if old.chars().count() >= LONG_NAME { 2 } else { 1 };
    typed.starts_with(&old)
        || (!typed.is_empty() && old.starts_with(&typed))
        || (!typed.is_empty() && strsim::osa_distance(&old, &typed) <= slips)
}

/// Whether `typed` are more likely the same two people's names, put right, than another pair's.
pub fn are_likely_the_same(old: &Names, typed: &Names, figures: &Figures) -> bool {
    old.iter().zip(typed).all(|(old, typed)| is_likely_correction(old, typed))
        && !have_results(typed, figures)
}

/// The same two with each other's colour. `None` unless their names tell them apart.
pub fn with_colours_changed([red, yellow]: &Names) -> Option<Names> {
    (red != yellow && !red.is_empty() && !yellow.is_empty()).then(|| [yellow.clone(), red.clone()])
}

/// Whether these two have finished a game together, with either colours.
pub fn have_results(names: &Names, figures: &Figures) -> bool {
    let has_any = |names: &Names| figures.under(&Pair::here(names).prefix()).next().is_some();
    has_any(names) || with_colours_changed(names).is_some_and(|names| has_any(&names))
}

/// Corrects the name of whoever plays `side` in the pair `before`, in every game of theirs. Someone
/// who had no name is known only by this pair's current match.
pub fn correct_name(transaction: &mut Transaction, before: &Names, side: Player, name: &str) {
    let old = &before[side as usize];
    let start = Pair::here(before).start(&transaction.figures(ConnectFour::SLUG));
    let corrected = |names: &Names, match_start: Option<u64>| {
        let is_this_match = names == before && match_start == Some(start);
        let mut names = names.clone();
        for (index, each) in names.iter_mut().enumerate() {
            if if old.is_empty() { is_this_match && index == side as usize } else { each == old } {
                name.clone_into(each);
            }
        }
        names
    };
    let mut pairs = vec![(before.clone(), corrected(before, Some(start)))];
    let every_game = Query::keys(&[lookup::GAME_PREFIX, ConnectFour::SLUG].concat());
    for row in transaction.select(&every_game) {
        let Some(mut game) = lookup::parse::<ConnectFour>(transaction, &row) else { continue };
        let Opponent::SameDevice { names } = &mut game.details.opponent else { continue };
        let pair = (names.clone(), corrected(names, game.details.match_start));
        if pair.0 != pair.1 {
            names.clone_from(&pair.1);
            transaction.put(game.to_row());
            pairs.extend((!pairs.contains(&pair)).then_some(pair));
        }
    }
    for (from, to) in pairs {
        move_baselines(transaction, &Pair::here(&from), &Pair::here(&to));
    }
}

/// Gives one pair's opening balances and the start of its match to another.
fn move_baselines(transaction: &mut Transaction, from: &Pair, to: &Pair) {
    for prefix in [from.prefix(), from.start_figure()] {
        for (name, baseline) in transaction.read_all::<Baseline>(&prefix) {
            // The start stays too, so that the old pair's earlier matches do not become current.
            if !baseline.is_best {
                transaction.put(Row::removal(record::row_key::<Baseline>(&name)));
            }
            record::merge(transaction, &name.replace(&from.0, &to.0), baseline);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_or_a_nickname_is_the_same_person_and_another_name_is_not() {
        for (old, typed) in
            [("", "Ann"), ("Ann", "Anne"), ("Bobby", "bob"), ("Jhon", "John"), ("АННА", "Анна")]
        {
            assert!(is_likely_correction(old, typed), "{old} {typed}");
        }
        for (old, typed) in [("Bob", "Cat"), ("Ann", ""), ("Maria", "Marco")] {
            assert!(!is_likely_correction(old, typed), "{old} {typed}");
        }
    }

    #[test]
    fn a_like_name_is_no_correction_beside_a_newcomer_or_in_a_pair_that_has_played() {
        let names = |red: &str, yellow: &str| [red.to_owned(), yellow.to_owned()];
        let (old, mut figures) = (names("Ann", "Bob"), Figures::default());
        assert!(are_likely_the_same(&old, &names("Ann", "Rob"), &figures));
        assert!(!are_likely_the_same(&old, &names("Eve", "Rob"), &figures));
        let win = Pair::here(&names("Rob", "Ann")).tally_prefix(0) + "won";
        figures.add("", &fourfold_saves::figures::Count::sum(win, 1));
        assert!(!are_likely_the_same(&old, &names("Ann", "Rob"), &figures));
    }
}

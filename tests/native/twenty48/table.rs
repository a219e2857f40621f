//! Tables of scores merge in any order, and a link carries one whole or is refused.

use fourfold_common::random::Random;
use fourfold_core::link::Params;
use fourfold_core::standings::{Entry, MOST_ENTRIES, PLAYER_IDS, Table};
use fourfold_twenty48::table::in_link;

const SCRIPTS: [&str; 4] = ["Wolfgang", "Светлана", "欧阳明月", "🦊🎲🚀🌈"];
const LINK_CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

fn name(script: &str, characters: usize) -> String {
    script.chars().cycle().take(characters).collect()
}

/// Up to `most` results of twenty players, who often tie or turn up again.
fn any_table(random: &mut Random, most: u32) -> Table {
    let entries = 0..=random.below(most);
    let entry = |_| Entry {
        player: random.below(20) * 100_000 + 1,
        name: name(random.pick(&SCRIPTS).unwrap(), random.pick(&[0, 3, 24, 24]).unwrap()),
        score: random.pick(&[0, 4, 2048, 999_996]).unwrap(),
        is_finished: random.below(2) == 0,
        is_assisted: random.below(2) == 0,
        time: random.pick(&[None, None, Some(0), Some(81_000)]).unwrap(),
    };
    entries.map(entry).collect()
}

fn merged<'a>(tables: impl IntoIterator<Item = &'a Table>) -> Table {
    let mut all = Table::default();
    tables.into_iter().for_each(|table| all.merge(table));
    all
}

fn by_link(table: &Table) -> Table {
    in_link(&Params::parse(&table.to_pair())).unwrap()
}

#[test]
fn tables_merge_in_any_order_and_any_grouping() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let mut tables = [(); 5].map(|()| any_table(&mut random, 12));
        let all = merged(&tables);
        tables.sort_by_cached_key(|_| random.next_u64());
        let (some, others) = tables.split_at(random.below(5) as usize);
        assert_eq!(merged(&[merged(others), merged(some)]), all, "seed {seed}");
        assert!(all.entries().is_sorted_by(|one, next| one.merit() >= next.merit()));
        for entry in tables.iter().flat_map(Table::entries) {
            assert_eq!(all.entries().iter().filter(|it| it.player == entry.player).count(), 1);
        }
    }
}

#[test]
fn a_repeated_link_changes_nothing_even_if_it_has_cut_names_short() {
    let mut cut_short = 0;
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let [sent, other] = [(); 2].map(|()| any_table(&mut random, 30));
        let link = by_link(&sent);
        cut_short += usize::from(link != sent);
        assert_eq!(merged([&sent, &link]), sent, "seed {seed}");
        assert_eq!(merged([&link, &sent]), sent, "seed {seed}");
        assert_eq!(by_link(&link), link, "seed {seed}");
        assert_eq!(merged([&other, &link, &link]), merged([&link, &other]), "seed {seed}");
    }
    assert!(cut_short > 10);
}

#[test]
fn a_later_score_replaces_the_players_earlier_one() {
    let entry = |score, is_finished| Entry { player: 1, score, is_finished, ..Entry::default() };
    for [earlier, later] in
        [[entry(40, false), entry(90, false)], [entry(90, false), entry(60, true)]]
    {
        for order in [[&earlier, &later], [&later, &earlier]] {
            assert_eq!(
                Table::from_iter(order.map(Entry::clone)).entries(),
                std::slice::from_ref(&later)
            );
        }
    }
}

#[test]
fn a_crowded_table_keeps_its_best() {
    let entry = |player: u32| Entry { player, score: player.into(), ..Entry::default() };
    let table: Table = (1..=100).map(entry).collect();
    assert_eq!(table.entries(), Vec::from_iter((1..=100).rev().take(MOST_ENTRIES).map(entry)));
    assert_eq!(by_link(&table), table);
}

#[test]
fn a_tables_text_gives_it_back() {
    let tables = (0..200).map(|seed| any_table(&mut Random::new(seed), 30));
    for table in tables.chain([Table::default(), Table::from_iter([Entry::unnamed(u64::MAX)])]) {
        let text = table.to_text();
        assert!(text.chars().all(|character| LINK_CHARACTERS.contains(character)), "{text}");
        assert_eq!(Table::from_text(&text), Some(table));
    }
}

#[test]
fn text_that_is_cut_short_or_has_one_character_changed_is_refused() {
    for seed in 0..8 {
        let text = any_table(&mut Random::new(seed), 3).to_text();
        for (place, right) in text.char_indices() {
            let (before, after) = (&text[..place], &text[place + 1..]);
            assert_eq!(Table::from_text(before), None, "{before}");
            for wrong in LINK_CHARACTERS.chars().chain("+ =é".chars()).filter(|&it| it != right) {
                assert_eq!(Table::from_text(&format!("{before}{wrong}{after}")), None, "{text}");
            }
        }
    }
}

#[test]
fn any_text_is_refused_or_gives_a_table_that_can_be_passed_on() {
    let characters: Vec<_> = LINK_CHARACTERS.chars().chain("+ %é月🦊".chars()).collect();
    let (mut random, mut read) = (Random::new(1), 0);
    for _ in 0..150 {
        let mut text: Vec<_> = any_table(&mut random, 2).to_text().chars().collect();
        for _ in 0..=random.below(6) {
            let place = random.below(text.len() as u32) as usize;
            text[place] = random.pick(&characters).unwrap();
        }
        Table::from_text(&String::from_iter(&text));
        // One of these endings gets past the check.
        let start = String::from_iter(&text[..text.len() - 3]);
        for table in (100..1000).filter_map(|check| Table::from_text(&format!("{start}{check}"))) {
            assert_eq!(by_link(&table), table);
            read += 1;
        }
    }
    assert!(read > 0);
}

#[test]
fn twelve_players_with_the_longest_names_fit_in_500_characters() {
    let address = "https://a-players-own-name.github.io/fourfold/2048#seed=18446744073709551615";
    for script in SCRIPTS {
        let entry = |number: u32| Entry {
            player: PLAYER_IDS - 1 - number,
            name: name(script, 24),
            score: 999_999 - u64::from(number),
            is_finished: true,
            is_assisted: true,
            time: None,
        };
        let table: Table = (0..12).map(entry).collect();
        let link = table.challenge_link(&format!("{address:>80}"));
        assert!(link.is_ascii() && link.len() <= 500, "{}", link.len());
        let read = by_link(&table);
        assert_eq!(read.entries().len(), 12);
        for (read, sent) in read.entries().iter().zip(table.entries()) {
            assert!(
                sent.name.starts_with(&read.name) && read.name.chars().count() >= 4,
                "{read:?}"
            );
            assert_eq!(&Entry { name: sent.name.clone(), ..read.clone() }, sent);
        }
    }
}

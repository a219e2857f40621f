use fourfold_connect_four::puzzles::pick::{PuzzleChoice, PuzzleFocus};
use fourfold_connect_four::puzzles::progress::{FirstTry, SolvedDaily, SolvedPuzzle, solved_wins};
use fourfold_connect_four::puzzles::rating::PuzzleStats;
use fourfold_connect_four::puzzles::{Goal, PuzzleSet};
use fourfold_connect_four_rules::idea::Idea;
use fourfold_core::calendar::Day;
use fourfold_core::link::Params;
use fourfold_saves::record::{self, Record};
use fourfold_saves::store::Store;
use fourfold_study::exercise::Performance;
use std::collections::HashSet;

/// Monday 21 December 2026.
const MONDAY: Day = Day(20808);

fn shipped() -> PuzzleSet {
    PuzzleSet::decode(include_bytes!("../../../public/engines/connect-four.puzzles")).unwrap()
}

fn empty_store() -> Store {
    Store::in_memory(Default::default())
}

fn pick(set: &PuzzleSet, link: &str, store: &mut Store) -> Result<PuzzleChoice, String> {
    PuzzleChoice::read(set, &Params::parse(link), MONDAY, store).map_err(|error| error.to_string())
}

#[test]
fn released_links_and_solved_puzzles_still_count() {
    let (set, store) = (shipped(), &mut empty_store());
    let number = |link: &str, store: &mut Store| pick(&set, link, store).unwrap().number();
    assert_eq!(set.get(number("n=1", store)).unwrap().name(), "2424446622455");
    assert_eq!(number("win-in=3", store), 3);
    let name = "2464644766242214772525555";
    store.write(
        name,
        &record::decode::<SolvedPuzzle>(name, r#"{"version":1,"value":"3"}"#).unwrap(),
    );
    assert_eq!((number("win-in=3", store), solved_wins(store, 3)), (9, 1));
    assert!(!set.get(3).unwrap().record_try(Performance::Unaided, 1, store));
    let next = pick(&set, "n=9&win-in=3", store).unwrap().next(&set, store);
    assert!(next.number() > 9 && set.get(next.number()).unwrap().goal == Goal::Win(3));
    assert_eq!(pick(&set, &next.address().fragment, store), Ok(next));
}

#[test]
fn a_link_to_no_puzzle_says_why() {
    let (set, store) = (shipped(), &mut empty_store());
    for (link, cause) in [
        ("n=0", "numbered from 1 to 2,800"),
        ("n=2801", "numbered from 1 to 2,800"),
        ("n=two", "two"),
        ("win-in=9", "no puzzle of that kind"),
        ("idea=centre", "no puzzle of that kind"),
        ("idea=luck", "luck"),
        ("daily=2026-12-23", "has not come yet"),
        ("daily=2026-02-30", "2026-02-30"),
    ] {
        let error = pick(&set, link, store).unwrap_err();
        assert!(error.contains(cause), "{link}: {error}");
    }
}

#[test]
fn the_daily_puzzle_rises_through_the_week_and_does_not_come_again_for_years() {
    let (set, store) = (shipped(), &mut empty_store());
    let mut daily = |day: u32| pick(&set, &format!("daily={}", Day(day)), store).unwrap().number();
    let numbers: Vec<_> = (MONDAY.0 - 7 * 104..MONDAY.0).map(&mut daily).collect();
    for week in numbers.chunks(7) {
        let ratings: Vec<_> = week.iter().map(|&number| set.get(number).unwrap().rating).collect();
        assert!(ratings.is_sorted() && ratings[0] + 400 < ratings[6], "{ratings:?}");
    }
    assert_eq!(HashSet::<_>::from_iter(&numbers).len(), numbers.len());
    // Shared links hold a date, so its puzzle may not change.
    assert_eq!(daily(MONDAY.0), 1477);
    assert_eq!(pick(&set, "", store), Ok(PuzzleChoice::Daily { day: MONDAY, number: 1477 }));
}

#[test]
fn a_daily_puzzle_stays_solved_on_its_day() {
    let (set, store) = (shipped(), &mut empty_store());
    let (puzzle, tuesday) = (set.get(1).unwrap(), Day(MONDAY.0 + 1));
    puzzle.record_solved(Some(MONDAY), MONDAY, store);
    puzzle.record_solved(Some(MONDAY), tuesday, store);
    puzzle.record_solved(Some(Day(5)), tuesday, store);
    let on_the_day = [MONDAY, Day(5), tuesday]
        .map(|day| SolvedDaily::of(store, day).map(|solved| solved.on_the_day));
    assert_eq!(on_the_day, [Some(true), Some(false), None]);
}

#[test]
fn only_the_first_try_moves_the_rating() {
    let set = shipped();
    let puzzle = set.0.iter().find(|puzzle| puzzle.rating == 1000).unwrap();
    let change = |performance| {
        let store = &mut empty_store();
        assert!(puzzle.record_try(performance, 1, store));
        assert!(!puzzle.record_try(Performance::Unaided, 2, store));
        PuzzleStats::read(store).last_change().signum()
    };
    let performances = [Performance::Unaided, Performance::Hinted, Performance::Missed];
    assert_eq!(performances.map(change), [1, 0, -1]);

    let store = &mut empty_store();
    puzzle.record_try(Performance::Missed, 1, store);
    let earlier: FirstTry = store.read(&puzzle.name()).unwrap();
    let later = FirstTry { at: 2, ..earlier.clone() };
    assert_eq!(
        [later.clone().merge(earlier.clone()), earlier.clone().merge(later)],
        [earlier.clone(), earlier]
    );
}

#[test]
fn a_hint_still_counts_when_the_puzzle_is_opened_again() {
    let (set, store) = (shipped(), &mut empty_store());
    let puzzle = set.get(1).unwrap();
    puzzle.record_hint(store);
    puzzle.record_try(Performance::Unaided, 1, store);
    let first_try: FirstTry = store.read(&puzzle.name()).unwrap();
    assert_eq!(first_try.success, fourfold_connect_four::puzzles::progress::Success::Hinted);
}

#[test]
fn next_follows_the_rating_and_returns_to_the_weakest_idea() {
    let (set, store) = (shipped(), &mut empty_store());
    let (mut current, mut seen, mut stacked) =
        (pick(&set, "idea=any", store).unwrap(), HashSet::new(), 0);
    // Solves what is rated below 1400, unless it has stacked threats.
    for turn in 0..90 {
        let (puzzle, rating) =
            (set.get(current.number()).unwrap(), PuzzleStats::read(store).rating);
        assert!(
            seen.insert(current.number()) && puzzle.rating.abs_diff(rating) < 200,
            "{puzzle:?}"
        );
        let solves = puzzle.rating < 1400 && puzzle.idea != Idea::Stacked;
        puzzle.record_try(
            if solves { Performance::Unaided } else { Performance::Missed },
            turn,
            store,
        );
        stacked += usize::from(puzzle.idea == Idea::Stacked);
        current = current.next(&set, store);
    }
    let player = PuzzleStats::read(store);
    assert!((1100..1500).contains(&player.rating) && !player.is_provisional, "{player:?}");
    assert!(
        player.weakest == Some(Idea::Stacked) && (25..40).contains(&stacked),
        "{stacked} {player:?}"
    );

    let themed = pick(&set, &PuzzleFocus::Idea(Idea::Parity).address().fragment, store).unwrap();
    for pick in [themed, themed.next(&set, store)] {
        assert_eq!(set.get(pick.number()).unwrap().idea, Idea::Parity);
    }
}

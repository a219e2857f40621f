//! What the list of past games says about a game of 2048.

use crate::details::DailyTry;
use crate::game::Twenty48;
use crate::setup::size_name;
use crate::{picture, words};
use fourfold_core::ending::GameResult;
use fourfold_saves::entry::Entry;
use fourfold_saves::listing::{Card, Listed, NextStep, StartButton};
use fourfold_text::t;
use fourfold_twenty48_rules::{Size, tile_value};
use std::cmp::Ordering;

impl Listed for Twenty48 {
    fn pitch() -> String {
        t!(home_pitch_tiles)
    }

    fn start_buttons() -> Vec<StartButton> {
        vec![StartButton { label: t!(home_play), query: "" }]
    }

    fn picture(columns: u8, cells: &[u8]) -> String {
        picture::html(columns, cells)
    }

    fn first_paint() -> String {
        picture::first_paint()
    }

    fn sample() -> String {
        picture::sample()
    }

    fn card(entry: &Entry) -> Option<Card> {
        let (setup, details) = entry.describe::<Self>()?;
        let (score, is_over) = (entry.snapshot.score, entry.snapshot.over);
        let challenge = details.to_beat.map(|target| match score.cmp(&target) {
            Ordering::Greater => (Some(GameResult::Won), target),
            Ordering::Equal => (is_over.then_some(GameResult::Drawn), target),
            Ordering::Less => (is_over.then_some(GameResult::Lost), target),
        });
        let race = details.race.as_ref().map(|race| race.result);
        let word = |result: Option<GameResult>| result.map_or("open", Into::into);
        let tags = [
            details.daily.map(|daily| match daily.attempt {
                DailyTry::Extra => t!(past_daily_again, day = daily.day.words()),
                _ => t!(past_daily, day = daily.day.words()),
            }),
            challenge
                .map(|(result, target)| t!(past_challenge, result = word(result), target = target)),
            details.race.as_ref().map(words::race_result),
            details.assisted.then(|| t!(past_assisted)),
        ];
        let top = tile_value(entry.snapshot.cells.iter().max().map_or(0, |&top| top.min(63)));
        let can_review = setup.size == Size::STANDARD && entry.cursor > 0;
        let goal = entry.snapshot.won.then_some(GameResult::Won);
        Some(Card {
            heading: t!(past_points, points = score, over = is_over),
            about: t!(past_tiles, size = size_name(setup.size, '×'), tile = top.to_string()),
            tags: tags.into_iter().flatten().collect(),
            result: race.or(challenge.and_then(|challenge| challenge.0)).or(goal),
            next: match (is_over, can_review) {
                (false, _) => NextStep::Resume,
                (true, true) => NextStep::Review,
                (true, false) => NextStep::Replay,
            },
            can_review,
        })
    }
}

//! What the list of past games says about a game of 2048.

use crate::details::{DailyTry, Reached};
use crate::game::Twenty48;
use crate::setup::size_name;
use crate::sprint_words::stopwatch;
use crate::statistics::challenge_result;
use crate::{sprint, words};
use fourfold_core::ending::GameResult;
use fourfold_play::listing::{Card, NextStep};
use fourfold_saves::saved_game::SavedGame;
use fourfold_saves::storable::Storable;
use fourfold_text::t;
use fourfold_twenty48_rules::{Size, tile_value};

pub fn card(game: &SavedGame<Twenty48>) -> Card {
    let SavedGame { setup, details, .. } = game;
    let (score, is_over) = (game.snapshot.score, game.snapshot.over);
    let challenge = details.target().map(|target| (challenge_result(game), target));
    let word = |result: Option<GameResult>| result.map_or("open", Into::into);
    let tags = [
        details.daily.map(|daily| match daily.attempt {
            DailyTry::Extra => t!(past_daily_again, day = daily.day.words()),
            _ => t!(past_daily, day = daily.day.words()),
        }),
        challenge
            .map(|(result, target)| t!(past_challenge, result = word(result), target = target)),
        details.race.as_ref().map(words::race_result),
        details.sprint.map(|goal| t!(sprint_aim, tile = tile_value(goal.tile).to_string())),
        details.assisted.then(|| t!(past_assisted)),
    ];
    let top = tile_value(Reached::of(score, &game.snapshot.cells).tile);
    let can_review = setup.size == Size::STANDARD && game.cursor > 0;
    Card {
        heading: match sprint::final_time(details).filter(|_| !details.assisted) {
            Some(time) => t!(sprint_made, tile = top.to_string(), time = stopwatch(time)),
            None => t!(past_points, points = score, over = is_over),
        },
        about: t!(past_tiles, size = size_name(setup.size), tile = top.to_string()),
        tags: tags.into_iter().flatten().collect(),
        result: Twenty48::result(game),
        next: match (is_over, can_review) {
            (false, _) => NextStep::Resume,
            (true, true) => NextStep::Review,
            (true, false) => NextStep::Replay,
        },
        can_review,
    }
}

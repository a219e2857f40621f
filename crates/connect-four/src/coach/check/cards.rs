//! Reads a story's English words, and checks that its pictures hold what they name.

use super::{CheckResult, claim, picture};
use crate::game::ConnectFour;
use fourfold_common::Move;
use fourfold_common::findings::MarkKind;
use fourfold_connect_four_rules::bitboard::Shape;
use fourfold_connect_four_rules::findings::Summary;
use fourfold_connect_four_rules::teaching::slip;
use fourfold_study::coach::GameUnderReview;
use fourfold_study::fours::marked_fours;
use fourfold_study::story::{Card, CardKind, Picture, Story};

/// Checks every picture that the engine sent, and the words of every card.
pub fn story(
    story: &Story<ConnectFour>,
    summary: &Summary,
    game: &GameUnderReview<ConnectFour>,
) -> CheckResult {
    let mut sequels = Vec::new();
    for side in summary.highlights.iter() {
        let forks = side.decisive.iter().chain(side.habit.iter().map(|habit| &habit.example));
        sequels.extend(forks.flat_map(|fork| [&fork.played, &fork.better]));
        sequels.extend(side.finish.iter().chain(side.best_move.iter().map(|best| &best.sequel)));
    }
    for shown in
        story.cards.iter().flat_map(|card| &card.pictures).filter(|shown| !shown.steps.is_empty())
    {
        let steps = || shown.steps.iter().map(|step| &step.by);
        let source = sequels.iter().find(|sequel| {
            sequel.depth == shown.depth
                && steps().eq([&sequel.first].into_iter().chain(&sequel.later))
                && shown.marks.iter().all(|mark| sequel.marks.contains(mark))
        });
        picture(
            &game.history.position_at(shown.depth),
            source.ok_or("the engine sent the picture")?,
        )?;
    }
    claim(
        story.cards.first().is_some_and(|card| card.kind == CardKind::Decided),
        "there is a first card",
    )?;
    claim(story.cards.is_sorted_by(|one, next| one.kind < next.kind), "the cards are in order")?;
    story.cards.iter().try_for_each(|card| {
        marks_are_explained(card, game.setup.size.columns())?;
        numbers_are_shown(card, summary, game)
    })
}

fn marks_are_explained(card: &Card<ConnectFour>, columns: u8) -> CheckResult {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| card.words.contains(phrase));
    let any = |holds: &dyn Fn(&Picture<ConnectFour>) -> bool| card.pictures.iter().any(holds);
    let rings = |shown: &Picture<ConnectFour>| {
        let kinds = shown.marks.iter().map(|mark| mark.kind);
        kinds.filter(|kind| matches!(kind, MarkKind::Chance | MarkKind::Danger)).count()
    };
    let has_line = any(&|shown| !marked_fours(&shown.marks, columns).is_empty());
    claim(!says(&[" ring"]) || any(&|shown| rings(shown) > 0), "a named ring is drawn")?;
    claim(!says(&["both rings"]) || any(&|shown| rings(shown) == 2), "two cells are ringed")?;
    let names_a_line = says(&["this four", "that line", "this trap", "(line"]);
    claim(!names_a_line || has_line, "a named four is drawn")?;
    claim(!has_line || names_a_line || says(&[" ring"]), "a drawn four is named")?;
    claim(!says(&[" row ", " rows"]) || says(&["in a row"]), "no row is named")?;
    claim(card.words.matches('.').count() <= 2, "there are at most two sentences")
}

/// Each number of `text`, with the word before it and the two after it.
fn numbers(text: &str) -> Vec<(String, usize, String)> {
    let text = format!(
        "_ {} _ _",
        text.to_lowercase().replace("twice", "2 times").replace([',', '.', ':'], "")
    );
    let words: Vec<_> = text.split(' ').collect();
    let read =
        |near: &[&str]| Some((near[0].to_owned(), near[1].parse().ok()?, near[2..].join(" ")));
    words.windows(4).filter_map(read).collect()
}

fn numbers_are_shown(
    card: &Card<ConnectFour>,
    summary: &Summary,
    game: &GameUnderReview<ConnectFour>,
) -> CheckResult {
    let column = |shown: &Picture<ConnectFour>, step: usize| {
        shown.steps.get(step)?.by.letter().to_digit(10).map(|digit| digit as usize)
    };
    let discs = |shown: &Picture<ConnectFour>| shown.depth + shown.steps.len();
    for (_, number, _) in numbers(&card.title) {
        let first = card.pictures.first().and_then(|shown| shown.steps.first());
        claim(
            number == card.depth + 1 && card.pictures.iter().all(|shown| shown.depth == card.depth),
            "the pictures are of that move",
        )?;
        claim(
            first.map(|step| &step.by) == game.history.moves().get(card.depth),
            "the played move is first",
        )?;
    }
    for shown in &card.pictures {
        for (before, number, after) in numbers(&shown.caption) {
            let held = match &*before {
                _ if after.starts_with("imagined") => shown.steps.len().checked_sub(1),
                "move" => Some(discs(shown)),
                _ => column(shown, usize::from(before == "then")),
            };
            claim(held == Some(number), "the caption is the picture's")?;
        }
    }
    // With two pictures, each has a sentence.
    for (index, sentence) in card.words.split_inclusive('.').enumerate() {
        let shown =
            card.pictures.get(index).or(card.pictures.last()).ok_or("there is a picture")?;
        let mut columns = 0..;
        for (before, number, after) in numbers(sentence.trim()) {
            let held = match (&*before, &*after) {
                ("column", _) => columns.next().and_then(|step| column(shown, step)),
                ("for", _) => Some(discs(shown)),
                ("move", _) => summary.settled.map(|(discs, _)| discs.into()),
                (_, after) if after.starts_with("times") => times_made(card.depth + 1, game),
                _ => None,
            };
            claim(held == Some(number), "the picture holds each number")?;
        }
    }
    Ok(())
}

/// How often the player of move `number` made that move's kind of error.
fn times_made(number: usize, game: &GameUnderReview<ConnectFour>) -> Option<usize> {
    let shape = Shape::new(game.setup.size);
    let kind = slip(game.moments.iter().find(|error| error.number == number)?, shape)?;
    let own = game.moments.iter().filter(|error| error.number % 2 == number % 2);
    Some(own.filter(|error| slip(error, shape) == Some(kind)).count())
}

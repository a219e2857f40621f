//! The first card of a game that no error of the reader's decided: how it came to end as it did.

use super::perspective::{Perspective, t_one_side};
use super::pictures::{because, picture, sight};
use super::story::evaluation;
use crate::game::ConnectFour;
use fourfold_connect_four_rules::Outcome;
use fourfold_connect_four_rules::findings::{Evaluation, Summary};
use fourfold_connect_four_rules::highlights::{Sequel, Sight};
use fourfold_connect_four_rules::idea::Idea;
use fourfold_study::coach::GameUnderReview;
use fourfold_study::story::{Card, CardKind, Picture, Verdict};
use fourfold_text::{sentences, t};

pub fn card(
    summary: &Summary,
    side: Perspective,
    game: &GameUnderReview<ConnectFour>,
) -> Card<ConnectFour> {
    let (outcome, depth) = (game.history.position().outcome(), game.history.moves().len());
    let finish = summary.highlights[side.subject as usize].finish.as_ref();
    let (ending, words) = match (outcome, finish) {
        (Some(Outcome::Win(winner)), Some(finish)) if winner == side.subject => {
            ("won", because(last_step(finish, side), sight(finish, side)))
        }
        (Some(Outcome::Win(winner)), Some(finish))
            if summary.settled == Some((0, Outcome::Win(winner))) =>
        {
            let start = t!(
                c4_lost_from_start,
                rival = side.other().name(),
                started = winner == game.setup.first
            );
            let held = t!(c4_defence_held, moves = finish.depth + 1);
            ("lost-from-start", sentences([start, because(held, sight(finish, side.other()))]))
        }
        (Some(Outcome::Win(_)), Some(finish)) => {
            let end = because(last_step(finish, side.other()), sight(finish, side.other()));
            ("lost", sentences([t!(c4_no_error_proved), end]))
        }
        (Some(_), _) => ("drawn", drawn(summary)),
        (None, _) => ("unfinished", unfinished(summary, side)),
    };
    let shown = match finish {
        Some(finish) => Picture {
            caption: t!(c4_caption_move, number = finish.depth + 1),
            ..picture(finish, Verdict::Neither)
        },
        None => Picture {
            caption: t!(c4_caption_end),
            verdict: Verdict::Neither,
            depth,
            steps: Vec::new(),
            is_before_arrival: false,
            marks: Vec::new(),
        },
    };
    Card {
        kind: CardKind::Decided,
        title: t!(c4_card_ending, ending = ending),
        depth,
        pictures: vec![shown],
        words,
        lesson: (ending == "lost-from-start").then_some(Idea::Parity),
        plan: None,
    }
}

/// The move after which `winner` could not be stopped.
fn last_step(finish: &Sequel, winner: Perspective) -> String {
    let column = finish.first.to_string();
    match finish.sight {
        Sight::FourNext => t_one_side!(winner.other(), c4_finish_left_open, column = column),
        _ => t_one_side!(winner, c4_finish_trap, column = column),
    }
}

fn drawn(summary: &Summary) -> String {
    let since = summary.settled.map(|(discs, _)| t!(c4_drawn_since, number = discs));
    sentences([t!(c4_drawn_full), since.unwrap_or_default()])
}

fn unfinished(summary: &Summary, side: Perspective) -> String {
    let outlook = match summary.settled {
        Some((_, Outcome::Win(winner))) => {
            evaluation(Evaluation::Forced { winner, moves: None }, side.you)
        }
        Some((_, Outcome::Draw)) => evaluation(Evaluation::Level, side.you),
        None => t!(c4_unfinished_unsolved),
    };
    sentences([t!(c4_unfinished), outlook])
}

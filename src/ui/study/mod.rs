//! Pages that look at a game without changing it: review, replay and drills.

mod drill;
mod panel;
mod review;
mod timeline;

pub use drill::drill_page;
pub use panel::lead_view;
pub use review::{replay_page, review_page};

use super::board::{BoardInput, GameView};
use crate::kit::game::Move;
use crate::kit::history::{Change, History, Shown, advance};
use crate::kit::review::Mark;
use crate::kit::study::{Mode, Study};
use leptos::prelude::*;

/// A game's board at a study's place, with what the game-blind parts need to know about it.
struct StudyBoard {
    view: AnyView,
    shape: Memo<(u8, u8)>,
    announcement: Signal<String>,
    /// What to say if the move on show is a wrong answer.
    refusal: Signal<String>,
}

fn study_board<G: GameView>(
    history: StoredValue<History<G>>,
    study: RwSignal<Study>,
    marks: Signal<Vec<Mark>>,
    suggested: Signal<Option<G::Move>>,
) -> StudyBoard {
    let shown = Memo::new(move |before| {
        let (history, study) = (history.read_value(), study.read());
        let branch = || study.branch.iter().filter_map(|&letter| G::Move::from_letter(letter));
        let last_move = branch().next_back().or(history.moves()[..study.cursor].last().copied());
        let seen = study.length - study.cursor;
        let position = advance::<G>(history.position_at(study.cursor), branch().take(seen));
        let position = match study.branch.len() > seen {
            true => advance::<G>(G::unforeseen(position), branch().skip(seen)),
            false => position,
        };
        Shown::<G>::after(before, 0, position, last_move)
    });
    let view = {
        G::board(BoardInput {
            shown,
            enabled: Signal::derive(move || study.read().verdict().is_none()),
            takes_arrows: Signal::derive(move || {
                matches!(study.read().mode, Mode::Explore | Mode::Retry(_))
            }),
            marks,
            suggested,
            played: Signal::stored(None),
            on_move: Callback::new(move |played: G::Move| study.write().play(played.letter())),
        })
    };
    StudyBoard {
        view,
        shape: Memo::new(move |_| G::shape(&shown.read().position)),
        announcement: Signal::derive(move || G::announcement(&shown.read())),
        refusal: Signal::derive(move || {
            let objection = match &shown.read().change {
                Change::Forward { from, by } => G::objection(from, *by),
                _ => None,
            };
            format!("Not that one. {}", objection.unwrap_or_default())
        }),
    }
}

//! The words for what the Open box has read.

use super::reading::{AnyGame, GameReading, OpenError, Reading};
use crate::{import_words, routes};
use fourfold_connect_four as connect_four;
use fourfold_connect_four::paste::Source;
use fourfold_connect_four_rules::{Outcome, Size};
use fourfold_core::game::to_letters;
use fourfold_core::input_error::{Cause, Expected, InputError};
use fourfold_core::link::Params;
use fourfold_core::route::Route;
use fourfold_core::user_text::excerpt;
use fourfold_saves::export_file::ImportError;
use fourfold_text::t;
use fourfold_twenty48 as twenty48;

/// How many skipped parts of a text are quoted. The rest are only counted.
const MAX_QUOTED: usize = 3;

/// What is shown of a reading before it opens.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preview {
    /// A board, as HTML that holds nothing of the text itself.
    pub picture: Option<String>,
    pub headline: String,
    pub details: Vec<String>,
}

pub fn preview(reading: &Reading) -> Preview {
    let line = |headline| Preview { headline, ..Preview::default() };
    match reading {
        Reading::Game(reading) => game_preview(reading),
        Reading::Page(address) => {
            let sprint = Params::parse(&address.fragment).read("sprint", Expected::WholeNumber);
            let aim =
                sprint.ok().flatten().map(|tile: u64| t!(sprint_aim, tile = tile.to_string()));
            Preview {
                details: aim.into_iter().collect(),
                ..line(t!(open_page, page = routes::heading(address.route)))
            }
        }
        Reading::Export { games, .. } => Preview {
            details: vec![t!(open_export_merges)],
            ..line(t!(open_export, games = *games))
        },
    }
}

fn game_preview(GameReading { game, page, .. }: &GameReading) -> Preview {
    let (mut preview, ignored_text) = match game {
        AnyGame::ConnectFour(game) => (discs_preview(game), &game.ignored_text),
        AnyGame::Twenty48(game) => (tiles_preview(game), &game.ignored_text),
    };
    let heading = page.map(|page| routes::heading(Route::Game(game.slug(), page)));
    preview.details.extend(heading.map(|heading| t!(open_page, page = heading)));
    let (quoted, rest) = ignored_text.split_at(ignored_text.len().min(MAX_QUOTED));
    preview.details.extend(quoted.iter().map(|part| t!(open_passed_over, part = excerpt(part))));
    preview
        .details
        .extend((!rest.is_empty()).then(|| t!(open_passed_over_more, parts = rest.len())));
    preview
}

fn discs_preview(game: &connect_four::paste::PastedGame) -> Preview {
    use connect_four::picture;
    let (size, moves) = (game.end.size(), game.moves.len());
    let state = match game.end.outcome() {
        Some(Outcome::Win(winner)) => t!(open_won, side = winner.colour()),
        Some(Outcome::Draw) => t!(open_drawn),
        None => t!(open_to_move, side = game.end.to_move().colour()),
    };
    let source = match game.source {
        Source::Moves => None,
        Source::MovesFromZero => Some(t!(open_from_zero)),
        Source::Drawing => Some(t!(open_from_drawing)),
        Source::DrawingUpsideDown => Some(t!(open_upside_down)),
    };
    let list = (moves > 0).then(|| to_letters(&game.moves));
    let discs = game.unusual_discs.iter();
    let discs = discs.map(|(sign, side)| {
        t!(open_sign_is, sign = excerpt(&sign.to_uppercase()), side = side.colour())
    });
    Preview {
        picture: Some(picture::html(size.columns(), &picture::cells(&game.end))),
        headline: match size {
            Size::STANDARD => t!(open_discs, moves = moves),
            _ => t!(open_discs_sized, moves = moves, columns = size.columns(), rows = size.rows()),
        },
        details: [list, Some(state), source].into_iter().flatten().chain(discs).collect(),
    }
}

fn tiles_preview(game: &twenty48::paste::PastedGame) -> Preview {
    let (board, points) = (game.end.board, game.end.score);
    Preview {
        picture: Some(twenty48::picture::html(board.size().shape().0, board.exponents())),
        headline: match game.moves.len() {
            0 => t!(
                open_tiles_board,
                size = twenty48::setup::size_name(board.size()),
                points = points
            ),
            moves => t!(open_tiles_game, moves = moves, points = points),
        },
        details: [
            (!game.setup.given.is_empty()).then(|| t!(open_given_tiles)),
            game.has_exponents.then(|| t!(open_exponents)),
        ]
        .into_iter()
        .flatten()
        .collect(),
    }
}

/// The message for an input error, as a whole sentence.
pub fn problem(cause: &InputError) -> String {
    t!(open_problem, cause = cause.to_string())
}

/// Wraps an `ImportError` so that it can be an input error's `Cause`.
pub struct BadExport(pub ImportError);

impl Cause for BadExport {
    fn words(&self) -> String {
        import_words::refusal(&self.0)
    }
}

impl Cause for OpenError {
    fn words(&self) -> String {
        match self {
            Self::Nothing => t!(open_nothing),
            Self::TooLarge => t!(open_too_large),
            Self::UnreadableFile => t!(open_unreadable_file),
            Self::TooLong => t!(open_too_long),
            Self::UnknownJson => t!(open_unknown_json),
        }
    }
}

//! What the page shows while a game goes on.

use super::board::{add_values, index_of};
use super::{ANALYSIS, WARN_OF_THREE, ending, opponents};
use crate::actions::{is_players_turn, redo_target, undo_target};
use crate::details::Opponent;
use crate::friend::Friend;
use crate::game::ConnectFour;
use crate::matches;
use crate::picture::kind;
use crate::{hint_words, words};
use fourfold_common::findings::{Mark, MarkKind};
use fourfold_connect_four_rules::messages::{Hint, Level};
use fourfold_connect_four_rules::{Cell, Outcome, Player};
use fourfold_core::ending::Tally;
use fourfold_play::board::Highlights;
use fourfold_play::command::{Command, SheetName};
use fourfold_play::engine::Activity;
use fourfold_play::icon::Icon;
use fourfold_play::item::{Item, Layout, Look, Tone};
use fourfold_play::page::Page;
use fourfold_play::screen::{
    MatchPlayer, Score, Screen, Status, Tools, share_button, study_button,
};
use fourfold_play::way_back::WayBack;
use fourfold_text::{sentences, t};

/// What the page points out on the player's turn: a hint, or else the cells to block.
#[derive(Default)]
struct Advice {
    highlights: Highlights<ConnectFour>,
    caption: Option<(u8, String)>,
    line: Option<Item>,
    spoken: Option<String>,
}

pub fn screen(page: &Page<ConnectFour>) -> Screen {
    let game = page.game();
    let advice = match page.state.hint.get(page.turn) {
        Some(Some(hint)) => hint_advice(page, hint),
        _ => warning(page),
    };
    let mut board = page.board(&advice.highlights);
    (board.is_enabled, board.caption) = (is_players_turn(game), advice.caption);
    if let Some(values) = page.state.values.get(page.turn).filter(|_| page.settings.is_on(ANALYSIS))
    {
        add_values(&mut board, values);
    }
    let (can_undo, can_redo) = (undo_target(game).is_some(), redo_target(game).is_some());
    let tools = Tools { can_undo, can_redo, can_hint: Some(board.is_enabled) };
    let ending = ending::ending(page);
    let (dock, toolbar) = match ending {
        Some(_) => (vec![ending::buttons(page)], tools.around(study_button(true), share_button())),
        None => (dock(page, advice.line, can_redo), tools.toolbar()),
    };
    let announcement = advice.spoken.unwrap_or_else(|| words::announcement(&page.shown));
    Screen {
        announcement,
        status: status(page),
        score: score(page),
        board,
        ending,
        dock,
        toolbar,
        ..Screen::default()
    }
}

fn marks(page: &Page<ConnectFour>, cells: &[Cell], kind: MarkKind) -> Vec<Mark> {
    cells.iter().map(|&cell| Mark { cell: index_of(page.game().setup.size, cell), kind }).collect()
}

/// Against the two lowest levels a hint is a picture with a few words. Otherwise it says why.
fn hint_advice(page: &Page<ConnectFour>, hint: &Hint) -> Advice {
    let position = page.game().position();
    let mut highlights = Highlights { suggested: Some(hint.column), ..Highlights::default() };
    let is_for_a_child = matches!(
        page.game().details.opponent,
        Opponent::Computer { level: Level::Rookie | Level::Beginner, .. }
    );
    let Some(cell) = position.landing(hint.column).ok().filter(|_| is_for_a_child) else {
        let rival = words::name_of(&page.game().details.opponent, position.to_move().other());
        let reason = hint_words::hint(hint, position, &rival);
        let spoken = Some(t!(said_hint, hint = &reason));
        return Advice {
            highlights,
            caption: None,
            line: Some(Item::Text(reason, Tone::Advice)),
            spoken,
        };
    };
    let (words, discs) = hint_words::picture(position, cell);
    highlights.marks = marks(page, &discs, MarkKind::Involved);
    if position.lines_through(cell, position.to_move()).is_empty() {
        // One block is not enough against two threats, so the other is shown too.
        let mut others = position.threats();
        others.retain(|&threat| threat != cell);
        highlights.marks.extend(marks(page, &others, MarkKind::Danger));
    }
    let spoken = Some(t!(said_picture_hint, words = &words, column = hint.column.0 + 1));
    Advice { highlights, caption: Some((hint.column.0, words)), line: None, spoken }
}

/// The cells that the player must block, if they have asked to be warned.
fn warning(page: &Page<ConnectFour>) -> Advice {
    let is_wanted = page.settings.is_on(WARN_OF_THREE) && is_players_turn(page.game());
    let threats = if is_wanted { page.game().position().threats() } else { Vec::new() };
    let Some(words) = words::threats(&threats) else { return Advice::default() };
    Advice {
        highlights: Highlights {
            marks: marks(page, &threats, MarkKind::Danger),
            ..Highlights::default()
        },
        caption: None,
        spoken: Some(sentences([&words::announcement(&page.shown), &words])),
        line: Some(Item::Text(words, Tone::Urgent)),
    }
}

fn status(page: &Page<ConnectFour>) -> Status {
    let (opponent, position) = (&page.game().details.opponent, page.game().position());
    let Some(result) = opponent.result(position.outcome()) else {
        let headline = words::turn(opponent, position.to_move(), opponents::is_thinking(page));
        return Status { disc: Some(kind(position.to_move())), headline, ..Status::default() };
    };
    let mut verdict = words::winner(opponent, result);
    if let Some(Outcome::Win(winner)) = position.outcome() {
        let by_colour = t!(status_colour_wins, side = winner.colour());
        if by_colour != verdict {
            verdict = [verdict, by_colour].join(" ");
        }
    }
    Status { headline: t!(status_game_over), verdict, ..Status::default() }
}

/// The score of the match that this game belongs to.
fn score(page: &Page<ConnectFour>) -> Score {
    let (game, opponent) = (page.game(), &page.game().details.opponent);
    // Someone else's finished game is part of no match here.
    let is_anothers = page.is_visiting() && game.is_over();
    let tally = if is_anothers {
        Tally::default()
    } else {
        matches::tally(game, page.session.other_games())
    };
    let player = |side: Player, wins| MatchPlayer {
        colour: side.colour(),
        name: words::name_of(opponent, side),
        wins,
    };
    let first = opponent.own_side().unwrap_or_default();
    Score::Match {
        players: [player(first, tally.won), player(first.other(), tally.lost)],
        draws: if tally.drawn > 0 { t!(match_draws, draws = tally.drawn) } else { String::new() },
    }
}

/// The opponent with a line of help, and at most one thing to do besides moving.
fn dock(page: &Page<ConnectFour>, advice: Option<Item>, can_redo: bool) -> Vec<Item> {
    let is_seeking = page.state.hint.get(page.turn).is_some();
    if opponents::level_on_offer(page).is_some() && !is_seeking && !page.engine.is_held_up() {
        return vec![opponents::faces(page)];
    }
    let way_back = page.way_back().filter(|way| !(way.is_lasting() && can_redo));
    let line = page.engine.line().or(advice).or_else(|| help(page, way_back));
    let offer = way_back.map(WayBack::button);
    // The controls keep to the last row, since a notice may lie over the one above it.
    let (above, beside) = if offer.is_some() { (line, offer) } else { (None, line) };
    let last_row =
        Item::group(Layout::Line, [opponent_button(page)].into_iter().chain(beside).collect());
    above.into_iter().chain([last_row]).collect()
}

/// Shows who the opponent is, and opens Options, where another is chosen.
fn opponent_button(page: &Page<ConnectFour>) -> Item {
    let (label, detail) = match page.game().details.opponent {
        Opponent::Computer { level, .. } => {
            (words::character_name(level), words::level_name(level))
        }
        Opponent::SameDevice { .. } => (t!(opponent), t!(opponent_here)),
        Opponent::Friend(Friend { side, .. }) => {
            (t!(opponent), t!(status_you_are, side = side.colour()))
        }
    };
    Item::button(label, Some(Icon::Level), Look::Face, Command::OpenSheet(SheetName::Options)).with(
        |shown| {
            shown.detail = detail;
            shown.picture =
                opponents::face_in_game(page).unwrap_or(std::mem::take(&mut shown.picture));
        },
    )
}

/// A line of help, where there is something to say.
fn help(page: &Page<ConnectFour>, way_back: Option<WayBack>) -> Option<Item> {
    let game = page.game();
    if game.details.has_diverged_copy {
        return Some(Item::Text(t!(help_link_differs), Tone::Urgent));
    }
    Some(Item::text(match &game.details.opponent {
        _ if page.state.hint.get(page.turn) == Some(&None) => t!(help_seeking_column),
        _ if is_players_turn(game) && page.engine == Activity::Working => t!(help_valuing_columns),
        _ if page.state.was_estimate.get(page.turn).is_some() => t!(help_estimate),
        _ if way_back == Some(WayBack::Result) => t!(help_restore_result),
        Opponent::Friend(_) => t!(help_link_move),
        _ if way_back == Some(WayBack::Replaced) => t!(help_bring_back),
        Opponent::Computer { level, .. } => words::character_line(*level),
        _ if game.history.moves().is_empty() => t!(help_discs),
        _ => return None,
    }))
}

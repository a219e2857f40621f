//! Works out what a pasted text or an opened file is.

use crate::games::connect_four::game::{ConnectFour, Setup};
use crate::games::connect_four::notation;
use crate::games::twenty48::game::{self as twenty48, Twenty48};
use crate::games::twenty48::grid;
use crate::kit::game::{Field, Game, InputError};
use crate::kit::history::History;
use crate::kit::library::backup::{ImportError, MAX_BYTES};
use crate::kit::link::{self, Params};
use crate::kit::text::tidy;

#[derive(Debug, PartialEq, Eq)]
pub enum Opened {
    /// A legal game, as a route with its fragment.
    Game(String),
    /// The JSON of what claims to be an export.
    Export(String),
}

/// `seed` stands in for one that the text leaves out.
pub fn recognise(text: &str, seed: u64) -> Result<Opened, InputError> {
    if text.len() > MAX_BYTES {
        return Err(InputError::because(ImportError::TooLarge));
    }
    let text = text.trim_start_matches('\u{feff}');
    if let Some(json) = json_in(text) {
        return if json.contains("\"grid\"") && !json.contains("\"format\"") {
            original(&json, seed)
        } else {
            Ok(Opened::Export(json))
        };
    }
    if text.trim().is_empty() {
        return Err(InputError::because(
            "There is nothing to open. Paste a link, a list of moves or a board",
        ));
    }
    let unwrapped = link::unwrap(text);
    let is_link =
        unwrapped.contains("://") || (unwrapped.contains('=') && !grid::looks_like_grid(text));
    if is_link { from_link(&unwrapped, seed) } else { typed(text, seed) }
}

/// The object in a text that may have quotes or a console's label round it.
fn json_in(text: &str) -> Option<String> {
    let start = text.find('{')?;
    let json =
        &text[start..text.rfind('}').filter(|&end| end > start).map_or(text.len(), |end| end + 1)];
    let is_escaped = json[1..].trim_start().starts_with("\\\"");
    Some(if is_escaped { json.replace("\\\"", "\"") } else { json.to_owned() })
}

fn route<G: Game>(fragment: &str) -> Opened {
    Opened::Game(format!("/{}#{fragment}", G::SLUG))
}

fn original(json: &str, seed: u64) -> Result<Opened, InputError> {
    let (setup, notes) = grid::read_original(&tidy(json).replace(['“', '”'], "\""), seed)?;
    Ok(route::<Twenty48>(&format!(
        "{}{}",
        setup.write(),
        if notes.kept_going { "" } else { "&won=1" }
    )))
}

fn from_link(text: &str, seed: u64) -> Result<Opened, InputError> {
    let link = address_in(text);
    let params = Params::parse(link);
    let path = link.split(['#', '=']).next().unwrap_or("").to_ascii_lowercase();
    let names_2048 = ["seed", "board", "daily", "packed"].iter().any(|name| params.has(name));
    if names_2048 || (path.contains("/2048") && !path.contains("connect-four")) {
        checked::<Twenty48>(&params, seed, &["daily", "beat", "won"])
    } else {
        checked::<ConnectFour>(&params, seed, &["vs"])
    }
}

/// The link in a message such as "Your move! https://… See you".
fn address_in(text: &str) -> &str {
    let Some(scheme) = text.find("://") else { return text };
    let link = &text[scheme..];
    // Moves may be spaced out, and a long link wrapped, so only a word of prose ends it.
    let is_prose = |word: &str| {
        word.chars().filter(char::is_ascii_alphabetic).count() > 1
            && word.len() < 30
            && !word.contains('=')
    };
    let end = link
        .match_indices([' ', '\n'])
        .map(|(index, _)| index)
        .find(|&index| link[index + 1..].split([' ', '\n']).next().is_some_and(is_prose));
    &link[..end.unwrap_or(link.len())]
}

/// `extras` are the pairs that the game's own link would leave out.
fn checked<G: Game>(params: &Params, seed: u64, extras: &[&str]) -> Result<Opened, InputError> {
    let draft = G::read_link(params, seed)?
        .ok_or_else(|| InputError::because("That link holds no game"))?;
    History::<G>::replay(&draft.setup, &draft.moves)?;
    let mut fragment = G::write_link(&draft.setup, &draft.moves);
    for name in extras {
        fragment.extend(params.get(name)?.map(|value| format!("&{name}={value}")));
    }
    Ok(route::<G>(&fragment))
}

fn typed(text: &str, seed: u64) -> Result<Opened, InputError> {
    let board = grid::read_board(text).and_then(|board| {
        let (size, score) = (board.size(), grid::read_score(text)?);
        Ok(route::<Twenty48>(&twenty48::Setup { size, seed, board: Some(board), score }.write()))
    });
    let moves = notation::read_moves(text).and_then(|moves| {
        History::<ConnectFour>::replay(&Setup::default(), &moves)?;
        if moves.is_empty() {
            return Err(InputError::because("That holds no moves and no tiles"));
        }
        Ok(route::<ConnectFour>(&ConnectFour::write_link(&Setup::default(), &moves)))
    });
    let numbers: Vec<&str> = text
        .split(|character: char| !character.is_ascii_digit())
        .filter(|run| !run.is_empty())
        .collect();
    let is_tile = |number: &&str| {
        number
            .parse::<u64>()
            .is_ok_and(|value| value == 0 || (value > 1 && value.is_power_of_two()))
    };
    let is_mostly_tiles =
        numbers.iter().filter(|number| is_tile(number)).count() * 4 >= numbers.len() * 3;
    let has_rows = (2..numbers.len()).contains(&text.trim().lines().count());
    match (board, moves) {
        (board, _) if grid::looks_like_grid(text) && is_mostly_tiles => board,
        (Ok(_), Ok(_)) => Err(InputError::because(
            "That could be Connect Four moves or a 2048 board. Write moves with no gaps, or a board with each row on its own line",
        )),
        (Ok(opened), _) | (_, Ok(opened)) => Ok(opened),
        (board, _) if (numbers.len() >= 8 || has_rows) && is_mostly_tiles => board,
        (_, moves) => moves,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(text: &str) -> String {
        match recognise(text, 9) {
            Ok(Opened::Game(route)) => route,
            Ok(Opened::Export(_)) => "export".into(),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn each_kind_of_text_is_recognised() {
        for text in [
            "4453",
            "d1 d2 e1 c1",
            "?pos=4453",
            "https://solver.example/en/?pos=4453&utm_source=x",
            "Your move! https://example.org/repo/connect-four#moves=4453. See you",
            "https://example.org/connect-four#moves=4 4 5 3",
            "https://example.org/connect-four%23moves%3D4%2C4%2C5%2C3",
        ] {
            assert_eq!(opened(text), "/connect-four#moves=4453", "{text}");
        }
        assert_eq!(opened("4 4 5\n3 3 5\n1 7 6"), "/connect-four#moves=445335176");
        assert_eq!(opened("MOVES=44&VS=Perfect"), "/connect-four#moves=44&vs=Perfect");
        assert_eq!(
            opened("example.org/2048#seed=7&moves=l,u&beat=50"),
            "/2048#seed=7&moves=LU&beat=50"
        );
        assert_eq!(opened("2 2 4\n4 2 2\n2 4 4"), "/2048#board=2,2,4,4,2,2,2,4,4&seed=9");
        assert_eq!(
            opened("Score: 1,234\n2 2 4\n4 2 2\n2 4 4"),
            "/2048#board=2,2,4,4,2,2,2,4,4&score=1234&seed=9"
        );
        assert_eq!(opened("1\t4\n2\t4\n3\t5\n4\t3"), "/connect-four#moves=4453");
        assert_eq!(opened("\u{feff}{\"format\":\"fourfold\"}\r\n"), "export");
    }

    #[test]
    fn the_original_games_state_opens_however_it_was_copied() {
        let state = include_str!("../../tests/fixtures/original-2048.json").trim();
        for text in [state.to_owned(), format!("'{state}'"), format!("gameState: {state:?}")] {
            assert_eq!(
                opened(&text),
                "/2048#board=2048,0,0,2,64,0,0,0,0,0,0,0,0,4,0,0&score=20816&seed=9&won=1"
            );
        }
    }

    #[test]
    fn what_cannot_be_opened_says_why() {
        for (text, cause) in [
            ("3 3 0 2", "columns count from 1"),
            ("4444444", "Move 7 drops into column 4, which is full"),
            ("2 2 4 4 2 2 4 4 2", "could be Connect Four moves or a 2048 board"),
            ("2 2 4\n4 3 2\n2 4 4", "Row 2, column 2 holds 3"),
            ("2 4 8 16\n2 4\n2", "row 1 has 4 cells"),
            ("https://example.org/", "holds no game"),
            ("seed=-1", "seed must be a whole number"),
            ("  ", "nothing to open"),
        ] {
            assert!(opened(text).contains(cause), "{text}: {}", opened(text));
        }
        assert!(opened(&" ".repeat(MAX_BYTES + 1)).contains("20 MB"));
    }
}

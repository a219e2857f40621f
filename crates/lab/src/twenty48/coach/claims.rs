//! Reads a card's English as a player would, and holds it against the card's pictures. It uses
//! none of the checks that chose the words.

use fourfold_core::history::History;
use fourfold_study::story::{Card, CardKind, Picture, Verdict};
use fourfold_twenty48::game::Twenty48;
use fourfold_twenty48_rules::tactics::shape::Swipe;
use fourfold_twenty48_rules::{Board, Direction};

const CORNERS: [usize; 4] = [0, 3, 12, 15];
const EDGES: [(&str, [usize; 4]); 4] = [
    ("top row", [0, 1, 2, 3]),
    ("bottom row", [12, 13, 14, 15]),
    ("left column", [0, 4, 8, 12]),
    ("right column", [3, 7, 11, 15]),
];

/// A picture as it is seen.
struct Seen {
    board: Board,
    tiles: Vec<u64>,
    ringed: Vec<usize>,
    newest: Option<usize>,
}

/// Whatever the card names or states that its pictures do not hold, and any ring that its words do
/// not explain. The tile that was next to make may be named without being shown.
pub fn untruths(card: &Card<Twenty48>, game: &History<Twenty48>) -> Vec<String> {
    let seen = card.pictures.iter().map(|picture| {
        let position = picture.position(game)?;
        let (board, newest) = (position.board, position.newest.map(|tile| tile.cell));
        let ringed = picture.marks.iter().map(|mark| mark.cell.into()).collect();
        Some(Seen { board, tiles: board.values().collect(), ringed, newest })
    });
    let Some(seen) = seen.collect::<Option<Vec<_>>>() else {
        return vec!["an illegal step".into()];
    };
    let goal = 2 * game.position_at(card.depth).board.highest_tile();
    let mut found = Vec::new();

    // Where a card gives each picture a sentence, that picture alone must bear it out.
    let is_paired = card.kind == CardKind::Decided
        && card
            .pictures
            .iter()
            .map(|picture| picture.verdict)
            .eq([Verdict::Worse, Verdict::Better]);
    let sentences = card.words.split(". ").enumerate();
    let sentences = sentences.map(|(index, sentence)| match seen.get(index..=index) {
        Some(own) if is_paired => (sentence, own),
        _ => (sentence, &seen[..]),
    });
    let labels = card.pictures.iter().map(|picture| &picture.caption).chain([&card.title]);
    for (text, seen) in sentences.chain(labels.map(|label| (label.as_str(), &seen[..]))) {
        for (tile, count) in named_tiles(text) {
            if tile != goal && !seen.iter().any(|seen| seen.cells_of(tile).count() >= count) {
                found.push(format!("{count} of {tile} in \"{text}\""));
            }
        }
        for clause in text.split([',', ';']).filter(|clause| !clause.starts_with(" which")) {
            if !seen.iter().any(|seen| seen.bears_out(clause)) {
                found.push(format!("\"{clause}\""));
            }
        }
    }
    for seen in &seen {
        let unexplained = seen.ringed.iter().filter(|&&cell| !seen.explains(&card.words, cell));
        found.extend(unexplained.map(|cell| format!("the ring on cell {cell}")));
    }
    let before = game.position_at(card.depth).board;
    found.extend(misleading(card, &before).into_iter().map(String::from));
    found
}

/// What is amiss in how a card's pictures follow from the board `before` its move.
fn misleading(card: &Card<Twenty48>, before: &Board) -> Vec<&'static str> {
    let says = |phrase| card.words.contains(phrase);
    let is_ringed = |picture: &Picture<_>, cell| picture.marks.iter().any(|it| it.cell == cell);
    // The cells before the move whose tiles end up in rings.
    let origins = |picture: &Picture<Twenty48>| {
        let slide = picture.steps.first().and_then(|step| Swipe::new(before, step.by));
        let ringed: Vec<usize> = picture.marks.iter().map(|mark| mark.cell.into()).collect();
        slide.map_or(Vec::new(), |slide| slide.origins(&ringed))
    };
    let mut found = Vec::new();
    if let [worse, better] = &card.pictures[..] {
        let (worse, better) = (origins(worse), origins(better));
        if (says("pulled two") || says("parted two")) && worse != better
            || says("walled in") && !worse.iter().any(|cell| better.contains(cell))
        {
            found.push("rings on different tiles");
        }
    }
    for picture in &card.pictures {
        let Some(last) = picture.steps.last() else { continue };
        let says_more = picture.caption.contains('+') || picture.caption.contains("then");
        let has_new_tile = !picture.is_before_arrival && card.kind != CardKind::Decided;
        if (picture.steps.len() > 1 || has_new_tile) != says_more {
            found.push("a caption that is not of its board");
        }
        if last.arrival.is_some_and(|new| !is_ringed(picture, new.cell) || !says("new tile")) {
            found.push("a new tile that is not pointed out");
        }
        let is_praised = picture.verdict != Verdict::Worse && !says("jam");
        if is_praised && Swipe::new(before, last.by).is_some_and(|swipe| swipe.leaves_corner()) {
            found.push("praise for leaving the corner");
        }
    }
    found
}

/// Each tile in a text, with how many of it are spoken of. Other numbers count or name moves, or
/// are chances.
fn named_tiles(text: &str) -> Vec<(u64, usize)> {
    let words: Vec<&str> = text.split([' ', ',', ';', ':', '.']).collect();
    let tile = |(index, word): (usize, &&str)| {
        let is_move = index > 0 && words[index - 1] == "move";
        let is_count = words
            .get(index + 1)
            .is_some_and(|next| ["times", "move", "moves", "more"].contains(next));
        let tile = word.trim_end_matches('s').parse().ok().filter(|_| !is_move && !is_count)?;
        Some((tile, if word.ends_with('s') { 2 } else { 1 }))
    };
    words.iter().enumerate().filter_map(tile).collect()
}

fn touch(a: usize, b: usize) -> bool {
    (a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4) == 1
}

impl Seen {
    fn cells_of(&self, tile: u64) -> impl Iterator<Item = usize> {
        (0..self.tiles.len()).filter(move |&cell| self.tiles[cell] == tile)
    }

    fn are_neighbours(&self, one: u64, other: u64) -> bool {
        self.cells_of(one).any(|a| self.cells_of(other).any(|b| touch(a, b)))
    }

    fn can_join(&self, tile: u64) -> bool {
        let mut joins = false;
        for direction in Direction::ALL {
            self.board.slide_reporting(direction, |travel| {
                joins |= travel.merges && self.tiles[travel.from] == tile;
            });
        }
        joins
    }

    /// Whether the board is as a clause says. One that says nothing of a board holds.
    fn bears_out(&self, clause: &str) -> bool {
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| clause.contains(phrase));
        let named = named_tiles(clause);
        let [tile, other] = [0, 1].map(|index| named.get(index).map_or(0, |named| named.0));
        let edge = EDGES.iter().find(|(name, _)| clause.contains(name));
        let edge: Vec<usize> = edge.map_or(Vec::new(), |(_, cells)| cells.to_vec());
        let is_ringed_in = |cells: &[usize]| {
            self.ringed.iter().any(|cell| cells.contains(cell) && self.tiles[*cell] == tile)
        };
        let along_edge: Vec<u64> = edge.iter().map(|&cell| self.tiles[cell]).collect();
        let is_locked = !along_edge.contains(&0) && along_edge.windows(2).all(|t| t[0] != t[1]);
        let ringed_sum: u64 = self.ringed.iter().map(|&cell| self.tiles[cell]).sum();
        let is_cornered = CORNERS.iter().any(|&cell| self.tiles[cell] == tile);
        let is_walled_in = |&cell: &usize| {
            let mut around = (0..16).filter(|&other| touch(cell, other));
            self.tiles[cell] == tile && around.all(|other| self.tiles[other] > tile)
        };
        let has_way_out = |&cell: &usize| {
            self.tiles[cell] == tile
                && (0..16).any(|other| touch(cell, other) && [0, tile].contains(&self.tiles[other]))
        };
        let is_only = |way: Direction| Swipe::all(&self.board).map(|it| it.direction).eq([way]);
        let is_forced =
            |way: &Direction| says(&[&format!("only {way:?}"), &format!("forcing {way:?}")]);
        let must_move = |&cell: &usize| {
            self.tiles[cell] == tile
                && Swipe::all(&self.board).all(|swipe| swipe.destination(cell) != cell)
        };
        let is_on = |way: &Direction| clause.contains(&format!("swipe {way:?} next"));
        let checks = [
            (says(&["jam the", "jamming the", "filled up"]), self.board.is_stuck()),
            (
                says(&["in its corner", "in a corner", "held its corner"])
                    && tile > 0
                    && !says(&["not in"]),
                is_cornered,
            ),
            (
                says(&["away from the corners", "Away from the corners", "not in a corner"]),
                !is_cornered,
            ),
            (says(&["out of its corner"]), self.ringed.iter().any(|&c| self.tiles[c] == tile)),
            (says(&["lines up", "ready to join"]), self.can_join(tile)),
            (
                says(&["lines them up"]),
                self.ringed.iter().any(|&cell| self.can_join(self.tiles[cell])),
            ),
            (says(&["s apart", "s are apart", "parted two"]) && tile > 0, !self.can_join(tile)),
            (says(&["beside the"]) && other > 0, self.are_neighbours(tile, other)),
            (says(&["cut off from", " from the "]) && other > 0, !self.are_neighbours(tile, other)),
            (says(&["walled in"]), self.ringed.iter().any(is_walled_in)),
            (says(&["a way out"]) && tile > 0, self.ringed.iter().any(has_way_out)),
            (
                says(&["that pull the", "forcing the", "dislodging the"]),
                self.ringed.iter().any(must_move),
            ),
            (
                says(&["with the biggest"]) && !edge.is_empty(),
                along_edge.contains(&self.board.highest_tile()),
            ),
            (says(&["a gap beside"]), self.are_neighbours(tile, 0)),
            (says(&[" in the "]) && !edge.is_empty(), is_ringed_in(&edge)),
            (says(&[" off the "]) && tile > 0, !is_ringed_in(&edge)),
            (says(&[" full"]) && !edge.is_empty(), is_locked),
            (says(&["free to slide", " loose"]) && !edge.is_empty(), !is_locked),
            (says(&["ringed"]), !self.ringed.is_empty()),
            (says(&["add up to"]), ringed_sum == tile),
        ];
        checks.iter().all(|&(is_said, holds)| !is_said || holds)
            && Direction::ALL.into_iter().filter(is_forced).all(is_only)
            && Direction::ALL.into_iter().filter(is_on).all(|way| self.board.slide(way).is_some())
    }

    /// Whether the words say what the ring on this cell is.
    fn explains(&self, words: &str, cell: usize) -> bool {
        let tile = self.tiles.get(cell).copied();
        words.contains("ringed")
            || words.contains("new tile") && self.newest == Some(cell)
            || named_tiles(words).iter().any(|named| Some(named.0) == tile)
            || EDGES.iter().any(|(name, cells)| words.contains(name) && cells.contains(&cell))
    }
}

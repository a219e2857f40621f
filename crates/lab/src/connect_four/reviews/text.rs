//! A story as plain text, with its pictures side by side.

use super::games::ReviewedGame;
use fourfold_common::findings::MarkKind;
use fourfold_connect_four::coach::story::tell;
use fourfold_connect_four::game::ConnectFour;
use fourfold_connect_four_rules::{Cell, Player};
use fourfold_study::story::Picture;

pub fn story(game: &ReviewedGame, you: Player) -> String {
    let story = tell(&game.summary, &game.read_by(you));
    let mut text = format!("{}: {}\n", game.name(), story.headline);
    for card in &story.cards {
        text += &format!("- {}\n  {}\n", card.title, card.words);
        let pictures: Vec<_> = card.pictures.iter().map(|picture| lines(picture, game)).collect();
        for row in 0..pictures.iter().map(Vec::len).min().unwrap_or(0) {
            let parts: Vec<_> = pictures.iter().map(|lines| format!("{:36}", lines[row])).collect();
            text += &format!("  {}\n", parts.concat().trim_end());
        }
    }
    text
}

/// Discs are `R` and `Y`, and dots `r` and `y`. After a cell, `+` is a green ring, `!` an orange
/// one and `'` the rest of a four.
fn lines(picture: &Picture<ConnectFour>, game: &ReviewedGame) -> Vec<String> {
    let Some(position) = picture.position(&game.history) else { return Vec::new() };
    let size = position.size();
    let write = |cell: Cell| {
        let index = (size.rows() - 1 - cell.row) * size.columns() + cell.column.0;
        let disc =
            position.disc(cell).map_or('.', |side| if side == Player::Red { 'R' } else { 'Y' });
        match picture.marks.iter().find(|mark| mark.cell == index).map(|mark| mark.kind) {
            Some(MarkKind::RedGets) => ['r', ' '],
            Some(MarkKind::YellowGets) => ['y', ' '],
            Some(MarkKind::Chance) => [disc, '+'],
            Some(MarkKind::Danger) => [disc, '!'],
            Some(MarkKind::Involved) => [disc, '\''],
            None => [disc, ' '],
        }
    };
    let row = |row| size.each_column().flat_map(|column| write(Cell { column, row })).collect();
    [picture.caption.clone()].into_iter().chain((0..size.rows()).rev().map(row)).collect()
}

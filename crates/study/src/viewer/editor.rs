//! Drawing a position piece by piece.

use crate::page::{Context, Event, Page};
use crate::screen::{CellButton, Gesture, Kind, Screen, Status};
use crate::tree::Tree;
use fourfold_common::findings::Grade;
use fourfold_core::route::{Address, GamePage, Route};
use fourfold_play::board::Board;
use fourfold_play::command::Command;
use fourfold_play::controller::Effect;
use fourfold_play::item::{Item, Layout};
use fourfold_text::t;

/// Pieces on a board, whether or not a game can reach them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub columns: u8,
    /// The kind of the pieces of the side that began, in a game with two sides.
    pub first: u8,
    /// The kind of piece in each cell, row by row from the top left: 0 is empty.
    pub cells: Vec<u8>,
}

/// A game that begins with a drawing, or reaches it.
pub struct DrawnGame {
    /// The fragment of its link.
    pub link: String,
    /// As in [`Drawing`]. It differs from the drawing's where only the other side can have begun.
    pub first: u8,
    /// How it stands.
    pub words: String,
}

/// What can be drawn in one game.
pub struct EditorRules {
    /// Each kind of piece, with its name.
    pub pieces: Vec<(u8, String)>,
    /// Whether either of those kinds may have begun.
    pub has_sides: bool,
    /// Columns and rows.
    pub sizes: Vec<(u8, u8)>,
    /// The button of the cell with this index.
    pub cell: fn(&Drawing, usize) -> CellButton,
    /// The game of a drawing, given a seed. The error says why there can be none.
    pub game: fn(&Drawing, u64) -> Result<DrawnGame, String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Brush(u8),
    First(u8),
    Size((u8, u8)),
    Clear,
    Unclear,
    Cancel,
    Done,
}

/// The editor's page.
pub(super) struct Editor {
    slug: &'static str,
    rules: EditorRules,
    /// The viewer's address.
    back: Address,
    /// The position that was on the viewer.
    original: Drawing,
    drawing: Drawing,
    game: Result<DrawnGame, String>,
    /// The kind of piece that a tap places.
    brush: u8,
    /// The drawing before it was cleared, until the next piece is placed.
    cleared: Option<Drawing>,
}

impl Drawing {
    pub fn shape(&self) -> (u8, u8) {
        (self.columns, (self.cells.len() / usize::from(self.columns.max(1))) as u8)
    }

    fn write(&self) -> String {
        let numbers = [self.columns, self.first].into_iter().chain(self.cells.iter().copied());
        numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(".")
    }

    fn read(text: &str) -> Option<Self> {
        let numbers: Vec<u8> = text.split('.').map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let (&[columns, first], cells) = numbers.split_first_chunk()?;
        Some(Self { columns, first, cells: cells.to_vec() })
    }
}

pub(super) fn cell_buttons(rules: &EditorRules, drawing: &Drawing) -> Vec<CellButton> {
    (0..drawing.cells.len()).map(|index| (rules.cell)(drawing, index)).collect()
}

impl Editor {
    /// Opens the drawing in a link's `edit`, or with none the tree's position. `None` if that
    /// drawing is damaged.
    pub fn open(tree: &Tree, drawn: &str, back: Address, context: &mut Context) -> Option<Self> {
        let (rules, original) = (tree.game().editor(), tree.game().drawing(&tree.position())?);
        let unfinished = context.memory.drawing.take().filter(|(_, began)| *began == original);
        let drawing = match (drawn, unfinished) {
            ("", Some((unfinished, _))) => {
                context.follow_with_address();
                unfinished
            }
            ("", None) => original.clone(),
            _ => Drawing::read(drawn)?,
        };
        let (columns, rows) = drawing.shape();
        let is_known = |kind: &u8| {
            original.cells.contains(kind)
                || *kind == 0
                || rules.pieces.iter().any(|it| it.0 == *kind)
        };
        let is_whole = usize::from(columns) * usize::from(rows) == drawing.cells.len()
            && (rules.sizes.contains(&drawing.shape()) || drawing.shape() == original.shape())
            && drawing.cells.iter().all(is_known);
        is_whole.then_some(())?;
        // After a reload too, "Bring back" has the lines that a drawn position replaces.
        context.memory.lines = Some(tree.clone());
        Some(Self {
            slug: tree.game().slug(),
            game: (rules.game)(&drawing, context.now.at.seed()),
            brush: rules.pieces.first()?.0,
            cleared: None,
            rules,
            back,
            original,
            drawing,
        })
    }

    fn clear(&mut self, (columns, rows): (u8, u8)) {
        let cells = vec![0; usize::from(columns) * usize::from(rows)];
        let empty = Drawing { columns, first: self.drawing.first, cells };
        let before = std::mem::replace(&mut self.drawing, empty);
        if before.cells.iter().any(|&kind| kind != 0) {
            self.cleared = Some(before);
        }
    }

    /// Leaves for the drawn game or, if nothing is to change, for the viewer as it was.
    fn finish(&mut self, is_done: bool, context: &mut Context) {
        let to = match &self.game {
            Ok(game) if is_done && self.drawing != self.original => {
                context.memory.was_drawn = true;
                self.drawing = self.original.clone();
                Route::Game(self.slug, GamePage::Analysis).with(&game.link)
            }
            Err(_) if is_done => return,
            _ => {
                self.drawing = self.original.clone();
                self.back.clone()
            }
        };
        context.emit(Effect::Replace(to));
    }
}

impl Page for Editor {
    fn update(&mut self, event: Event, context: &mut Context) {
        let before = self.drawing.clone();
        match (event, event.command(), event.command()) {
            (Event::Leave, ..) => {
                context.memory.drawing = Some((before.clone(), self.original.clone()))
            }
            (_, Some(Gesture::Cell(index)), _) => {
                if let Some(kind) = self.drawing.cells.get_mut(index) {
                    *kind = if *kind == self.brush { 0 } else { self.brush };
                    self.cleared = None;
                }
            }
            (.., Some(Action::Brush(kind))) => self.brush = kind,
            (.., Some(Action::First(kind))) => self.drawing.first = kind,
            (.., Some(Action::Size(shape))) if shape != before.shape() => self.clear(shape),
            (.., Some(Action::Clear)) => self.clear(before.shape()),
            (.., Some(Action::Unclear)) => {
                self.drawing = self.cleared.take().unwrap_or(before.clone())
            }
            (.., Some(Action::Cancel)) => return self.finish(false, context),
            (.., Some(Action::Done)) => return self.finish(true, context),
            _ => {}
        }
        if self.drawing != before {
            self.game = (self.rules.game)(&self.drawing, context.now.at.seed());
            context.follow_with_address();
        }
    }

    fn screen(&self) -> Option<Screen> {
        let (rules, shape) = (&self.rules, self.drawing.shape());
        let option = |name: &str, is_chosen, action| {
            Item::option(name.to_owned(), is_chosen, Command::own::<Action>(action))
        };
        let erase = (0, t!(editor_erase));
        let brushes = rules.pieces.iter().chain([&erase]);
        let brushes =
            brushes.map(|(kind, name)| option(name, *kind == self.brush, Action::Brush(*kind)));
        let first = self.game.as_ref().map_or(self.drawing.first, |game| game.first);
        let sides = rules
            .pieces
            .iter()
            .map(|(kind, name)| option(name, *kind == first, Action::First(*kind)));
        let sizes = rules.sizes.iter().map(|&(columns, rows)| {
            let name = t!(editor_size_name, columns = columns, rows = rows);
            option(&name, (columns, rows) == shape, Action::Size((columns, rows)))
        });
        let mut controls = vec![Item::Group(Layout::Choice, t!(editor_place), brushes.collect())];
        if rules.has_sides {
            controls.push(Item::Group(Layout::Choice, t!(editor_first), sides.collect()));
        }
        controls.push(Item::Group(Layout::Choice, t!(size), sizes.collect()));

        let (words, grade) = match &self.game {
            Ok(game) => (game.words.clone(), None),
            Err(why) => (t!(editor_impossible, why = why), Some(Grade::Blunder)),
        };
        let clear = match self.cleared {
            Some(_) => Item::plain(t!(analysis_bring_back), Command::own(Action::Unclear)),
            None => Item::plain(t!(editor_clear), Command::own(Action::Clear)),
        };
        let done = match self.game {
            Ok(_) => Item::primary(t!(editor_done), Command::own(Action::Done)),
            Err(_) => Item::plain(t!(editor_done), Command::own(Action::Done))
                .with(|it| it.is_disabled = true),
        };
        Some(Screen {
            kind: Kind::Editor,
            slug: self.slug,
            status: Status { title: String::new(), words, grade },
            board: Board { shape, ..Board::default() },
            cells: cell_buttons(rules, &self.drawing),
            toolbar: vec![
                Item::plain(t!(editor_cancel), Command::own(Action::Cancel)),
                clear,
                done,
            ],
            controls,
            ..Screen::default()
        })
    }

    fn address(&self) -> Option<Address> {
        let fragment = format!("{}&edit={}", self.back.fragment, self.drawing.write());
        Some(self.back.route.with(fragment))
    }
}

//! Which page a link to the viewer opens: the viewer itself, the editor, "Play on" or a message.

use super::editor::Editor;
use super::{Layer, Viewer, address};
use crate::any::AnyGame;
use crate::controller::Open;
use crate::game::StudyGame;
use crate::page::{Context, Message, Page};
use crate::tree::{MainLine, Tree};
use fourfold_core::input_error::InputError;
use fourfold_core::link::Params;
use fourfold_core::route::{GamePage, Route};
use fourfold_play::item::Tone;
use fourfold_play::links;
use fourfold_text::t;
use std::rc::Rc;

/// The game that a link names, if any.
type LinkedGame = Result<Option<Rc<dyn AnyGame>>, InputError>;

/// How to read a game's links. It is all that the viewer knows of the game's type.
#[derive(Clone, Copy)]
struct Reader {
    slug: &'static str,
    read: fn(&str, u64) -> LinkedGame,
    blank: fn(u64) -> Rc<dyn AnyGame>,
}

/// Opens `G`'s games with this layer.
pub fn open<G: StudyGame>(layer: Layer) -> Open {
    let blank = |seed| <dyn AnyGame>::new::<G>(G::first_setup(seed));
    Reader { slug: G::SLUG, read: <dyn AnyGame>::read::<G>, blank }.opener(layer)
}

impl Reader {
    fn opener(self, layer: Layer) -> Open {
        Box::new(move |link, context| {
            self.open(layer, link, context).unwrap_or_else(|(text, tone)| {
                let game = Route::Game(self.slug, GamePage::Play);
                Message::page(text, tone, t!(study_go_to_game), game)
            })
        })
    }

    fn open(
        self,
        layer: Layer,
        link: &str,
        context: &mut Context,
    ) -> Result<Box<dyn Page>, (String, Tone)> {
        let (params, at) = (Params::parse(link), context.now.at);
        let game = match (self.read)(link, at.random) {
            Ok(Some(game)) => game,
            Ok(None) if layer == Layer::Values => (self.blank)(at.seed()),
            Err(InputError::UnknownName(name)) if name == "edit" => (self.blank)(at.seed()),
            Ok(None) => return Err((t!(review_no_game), Tone::Calm)),
            Err(error) => return Err((links::error_text(&error), Tone::Alert)),
        };
        let main_line = if layer == Layer::Values { MainLine::Growing } else { MainLine::Fixed };
        let tree = Tree::new(game, main_line).with_branches(&params);
        let tree = tree.map_err(|_| (t!(analysis_damaged_link), Tone::Alert))?;
        let me = params.get("me").ok().flatten();
        let own_game = me.map(|me| (me.to_ascii_lowercase(), tree.main_link()));

        let back = || address(layer, &tree, own_game.as_ref());
        if let Some(drawn) = params.get("edit").ok().flatten() {
            let editor = Editor::open(&tree, drawn, back(), context);
            return Ok(Box::new(editor.ok_or((t!(editor_damaged_link), Tone::Alert))?));
        }
        if params.has("play")
            && let Some(page) = tree.game().play_on(&tree.situation(), back(), &params, context)
        {
            return Ok(page);
        }
        Ok(Box::new(Viewer::new(layer, tree, own_game, &params, context)))
    }
}

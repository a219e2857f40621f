//! What a control on the screen does when it is used.

use std::any::Any;
use std::fmt;
use std::rc::Rc;

/// One of the play page's sheets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetName {
    Options,
    Rules,
}

/// What a control asks of the controller.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Plays the move with this letter.
    Move(char),
    NewGame,
    Undo,
    Redo,
    Hint,
    /// Goes to the game or the result that [`crate::way_back::WayBack`] names.
    GoBack,
    Review,
    Replay,
    Share,
    /// Marks the game as helped, since the player is about to see the engine's advice for it.
    MarkHelped,
    RetryEngine,
    /// Stores a setting's name and value.
    Set(&'static str, &'static str),
    OpenSheet(SheetName),
    CloseSheet,
    /// Closes the open sheet, and then does this.
    AfterClosing(Box<Command>),
    Own(OwnCommand),
}

impl Command {
    /// Wraps one of a game's own commands.
    pub fn own<C: PartialEq + 'static>(command: C) -> Self {
        let equals =
            |one: &dyn Any, other: &dyn Any| one.downcast_ref::<C>() == other.downcast_ref();
        Self::Own(OwnCommand { command: Rc::new(command), equals })
    }
}

/// A game's own command with its type erased, so that one component draws every game's controls.
#[derive(Clone)]
pub struct OwnCommand {
    command: Rc<dyn Any>,
    equals: fn(&dyn Any, &dyn Any) -> bool,
}

impl OwnCommand {
    pub fn get<C: Clone + 'static>(&self) -> Option<C> {
        self.command.downcast_ref().cloned()
    }
}

impl PartialEq for OwnCommand {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(&*self.command, &*other.command)
    }
}

impl fmt::Debug for OwnCommand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("OwnCommand")
    }
}

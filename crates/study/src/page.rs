//! What every study page is: something that takes events, and gives a screen.

use crate::screen::{Gesture, Screen, link};
use crate::viewer::Memory;
use fourfold_core::route::Address;
use fourfold_play::command::OwnCommand;
use fourfold_play::controller::{Effect, Input, Now};
use fourfold_play::engine::Job;
use fourfold_play::item::{Item, Look, Tone};
use fourfold_saves::store::Store;
use fourfold_saves::transaction::Transaction;
use std::any::Any;
use std::rc::Rc;

/// Something that has happened, for a page to act on.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// The move with this letter has been tried on the board.
    Move(char),
    /// A button, or a [`Gesture`].
    Command(&'a OwnCommand),
    /// One of the engine's replies to [`Needs::job`].
    Reply(&'a [u8]),
    /// The moment in [`Needs::wake_at`] has come.
    Time,
    /// What [`Context::read`] has found.
    Read(&'a dyn Any),
    /// A setting, some progress or the date has changed, here or in another tab.
    StoreChanged,
    SheetClosed,
    Leave,
}

impl Event<'_> {
    /// The command, if it is one of this type.
    pub fn command<C: Clone + 'static>(self) -> Option<C> {
        if let Self::Command(command) = self { command.get() } else { None }
    }

    pub fn is(self, gesture: Gesture) -> bool {
        self.command() == Some(gesture)
    }
}

/// What a page is waiting for.
#[derive(Default)]
pub struct Needs {
    /// The engine's work. Any change cancels the job before, so a late reply is never heard.
    pub job: Option<Job>,
    /// A moment on the clock of `Now::ticks`.
    pub wake_at: Option<u64>,
}

/// How far the player has come with a page that sets a task.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// Whether the first try was right with no help, once that is decided.
    pub was_unaided: Option<bool>,
    pub is_over: bool,
    /// Whether it is over, and no move was given away.
    pub is_solved: bool,
}

impl Outcome {
    /// The look of the button that leads on. After a shown answer, another try comes first.
    pub fn onward_look(self) -> Look {
        if self.is_solved { Look::Primary } else { Look::Plain }
    }
}

/// A page of the viewer, a lesson or a round of practice. One may wrap another.
pub trait Page {
    fn update(&mut self, event: Event, context: &mut Context);

    /// `None` while there is nothing to show yet.
    fn screen(&self) -> Option<Screen>;

    fn needs(&self) -> Needs {
        Needs::default()
    }

    /// The address that opens the page as it is now. It is asked for after
    /// [`Context::follow_with_address`].
    fn address(&self) -> Option<Address> {
        None
    }

    fn outcome(&self) -> Outcome {
        Outcome::default()
    }
}

/// All that a page can reach while it handles an event.
pub struct Context<'a> {
    pub store: &'a mut Store,
    pub now: Now,
    pub memory: &'a mut Memory,
    pub(crate) effects: Vec<Effect>,
    pub(crate) is_address_stale: bool,
}

impl Context<'_> {
    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Has the browser's address brought up to date with [`Page::address`].
    pub fn follow_with_address(&mut self) {
        self.is_address_stale = true;
    }

    /// Reads the database. The answer comes as [`Event::Read`], and input is held until then.
    pub fn read<T: 'static>(&mut self, read: impl Fn(&mut Transaction) -> T + 'static) {
        self.emit(Effect::Open(Rc::new(move |it| Input::Read(Box::new(read(it))))));
    }
}

/// A page with only a message, and one link onward.
pub struct Message(Vec<Item>);

impl Message {
    pub fn page(text: String, tone: Tone, label: String, to: impl Into<Address>) -> Box<dyn Page> {
        Box::new(Self(vec![Item::Text(text, tone), link(label, None, Look::Primary, to)]))
    }
}

impl Page for Message {
    fn update(&mut self, _: Event, _: &mut Context) {}

    fn screen(&self) -> Option<Screen> {
        Some(Screen { controls: self.0.clone(), ..Screen::default() })
    }
}

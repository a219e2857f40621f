//! The words and controls that fill the dock, the toolbar and the sheets.

use crate::command::Command;
use crate::icon::Icon;
use crate::settings::{Setting, Settings, Toggle};
use fourfold_core::route::Address;

/// How a button or a link is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Look {
    #[default]
    Plain,
    /// Emphasised, for the action that most players want next.
    Primary,
    /// Coloured words, with no box.
    Quiet,
    /// Only the icon shows; the label is for assistive technology.
    Icon,
    /// A row in a sheet's list.
    Entry,
    /// One of a choice's options.
    Option,
    /// An on/off switch.
    Switch,
    /// A face, with a name beside it.
    Face,
}

/// How much a line of text stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tone {
    /// Ordinary help, with no emphasis.
    #[default]
    Calm,
    Advice,
    Urgent,
    Cheer,
    /// Something has gone wrong. A screen reader says it at once.
    Alert,
}

/// How a group lays out its items. The stylesheet selects each by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Layout {
    /// A line of text, with buttons beside it.
    Line,
    /// Buttons that share a row.
    Buttons,
    /// Options to pick one of, under the group's label.
    Choice,
    /// Opponents from the weakest up, with their lines and the player's results.
    Rungs,
    /// Text fields side by side.
    Fields,
    /// Lines that a screen reader says when they change.
    Remarks,
    Prose,
    /// People and their scores, the best first.
    Standings,
    /// One row of those.
    Standing,
    /// A link to send, as a QR code, a text and a button.
    Invitation,
}

/// What a button shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ButtonLabel {
    pub label: String,
    /// A second, smaller line.
    pub detail: String,
    /// The markup of an icon or a face.
    pub picture: String,
    pub look: Look,
    /// Whether an option is the chosen one, or a switch is on.
    pub is_on: bool,
    /// It stays in the tab order, so that it does not lose the focus.
    pub is_disabled: bool,
    /// Makes it a link.
    pub address: Option<Address>,
}

/// A button, and what it does.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub shown: ButtonLabel,
    pub command: Command,
}

impl std::ops::Deref for Button {
    type Target = ButtonLabel;

    fn deref(&self) -> &ButtonLabel {
        &self.shown
    }
}

impl ButtonLabel {
    pub fn new(label: String, icon: Option<Icon>, look: Look) -> Self {
        Self { label, picture: icon.map(Icon::html).unwrap_or_default(), look, ..Self::default() }
    }
}

/// A computer opponent that can be chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Character {
    /// The markup of its face.
    pub face: String,
    pub name: String,
    pub level: String,
    /// Its place on the ladder, from 1.
    pub strength: u8,
    /// How it plays. Empty where there is room only for faces.
    pub line: String,
    pub results: String,
    pub is_beaten: bool,
    pub is_chosen: bool,
    pub command: Command,
}

/// A one-line text field. Its command is sent with the text, at each change.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub label: String,
    pub placeholder: String,
    pub first_text: String,
    /// `None` for a text that is only there to be copied.
    pub most_characters: Option<u8>,
    pub command: Command,
}

/// One thing on the screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// The place of a control that cannot be used yet, so that its arrival moves nothing.
    Gap,
    Text(String, Tone),
    Button(Button),
    Character(Character),
    Field(Field),
    /// A download, with its label and the percentage done.
    Progress(String, u32),
    /// A game's time and its count of moves.
    Clock(String, String),
    /// Markup that only repeats what is said elsewhere. It holds none of a user's text.
    Picture(String),
    /// Items, with a label that may be empty.
    Group(Layout, String, Vec<Item>),
}

impl Item {
    pub fn text(text: String) -> Self {
        Self::Text(text, Tone::Calm)
    }

    pub fn button(label: String, icon: Option<Icon>, look: Look, command: Command) -> Self {
        Self::Button(Button { shown: ButtonLabel::new(label, icon, look), command })
    }

    pub fn plain(label: String, command: Command) -> Self {
        Self::button(label, None, Look::Plain, command)
    }

    pub fn primary(label: String, command: Command) -> Self {
        Self::button(label, None, Look::Primary, command)
    }

    /// A row in a sheet's list, which closes the sheet.
    pub fn entry(label: String, icon: Icon, command: Command) -> Self {
        Self::button(label, Some(icon), Look::Entry, Command::AfterClosing(Box::new(command)))
    }

    /// A row in a sheet's list that leads to another page.
    pub fn link(label: String, icon: Icon, address: Address, command: Command) -> Self {
        Self::entry(label, icon, command).with(|shown| shown.address = Some(address))
    }

    pub fn option(label: String, is_chosen: bool, command: Command) -> Self {
        Self::button(label, None, Look::Option, command).with(|shown| shown.is_on = is_chosen)
    }

    pub fn switch(label: String, setting: Setting<Toggle>, settings: &Settings) -> Self {
        let is_on = settings.is_on(setting);
        let command = setting.command(if is_on { Toggle::Off } else { Toggle::On });
        Self::button(label, None, Look::Switch, command).with(|shown| shown.is_on = is_on)
    }

    pub fn group(layout: Layout, items: Vec<Self>) -> Self {
        Self::Group(layout, String::new(), items)
    }

    /// This item with a change to what it shows, if it is a button.
    pub fn with(mut self, change: impl FnOnce(&mut ButtonLabel)) -> Self {
        if let Self::Button(button) = &mut self {
            change(&mut button.shown);
        }
        self
    }

    /// This item and all that it holds.
    pub fn flatten(&self) -> Vec<&Self> {
        match self {
            Self::Group(.., items) => items.iter().flat_map(Self::flatten).chain([self]).collect(),
            _ => vec![self],
        }
    }

    /// The buttons among [`Self::flatten`].
    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.flatten().into_iter().filter_map(|item| match item {
            Self::Button(button) => Some(button),
            _ => None,
        })
    }
}

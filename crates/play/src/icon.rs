//! The icons, each with one meaning. `index.html` has a symbol for each.

/// What an icon stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Icon {
    NewGame,
    Undo,
    Redo,
    Hint,
    Share,
    Review,
    Settings,
    Options,
    Menu,
    Help,
    Close,
    Level,
    Calendar,
    Autoplay,
    Sprint,
    Play,
    Replay,
    First,
    Previous,
    Next,
    Last,
    Delete,
    Restore,
    Open,
    Export,
    Offline,
    Keys,
    Invite,
    Link,
    Learn,
    Puzzle,
    Drill,
    Analysis,
    Edit,
    Done,
    Streak,
    Best,
    Resign,
    React,
}

impl Icon {
    /// The markup of an `svg` that refers to the icon's symbol.
    pub fn html(self) -> String {
        let name: &str = self.into();
        format!(r##"<svg aria-hidden="true"><use href="#icon-{name}"/></svg>"##)
    }
}

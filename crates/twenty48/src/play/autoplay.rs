//! The engine playing by itself: at a pace, or a step at a time.

use super::Own;
use super::update::act_timed;
use crate::actions::Action;
use crate::game::Twenty48;
use fourfold_play::command::Command;
use fourfold_play::engine::Activity;
use fourfold_play::icon::Icon;
use fourfold_play::item::{Item, Layout, Look};
use fourfold_play::page::{ForTurn, Page, Update};
use fourfold_play::settings::Setting;
use fourfold_text::t;
use fourfold_twenty48_rules::Direction;
use fourfold_twenty48_rules::messages::{Effort, Request};

const PACE: Setting<Pace> = Setting { name: "autoplay-speed", default: Pace::Steady };
/// A slide cannot be seen when moves come quicker than this.
const SHORTEST_SLIDE_MS: u64 = 100;

/// How fast autoplay goes.
#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::IntoStaticStr)]
enum Pace {
    Slow,
    Steady,
    Fast,
    #[strum(serialize = "Flat out")]
    FlatOut,
}

impl Pace {
    fn move_ms(self) -> u64 {
        [700, 220, 33, 0][self as usize]
    }

    /// The speed's name in the message catalogue.
    fn key(self) -> &'static str {
        ["slow", "steady", "fast", "flat-out"][self as usize]
    }

    fn next(self) -> Self {
        [Self::Steady, Self::Fast, Self::FlatOut, Self::Slow][self as usize]
    }
}

/// What autoplay has been told to do.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Control {
    #[default]
    Close,
    Pause,
    /// Play one move, and then pause.
    Step,
    Run,
}

/// Autoplay's state.
#[derive(Default)]
pub struct Autoplay {
    control: Control,
    /// The engine's choice, while it waits for the pace.
    chosen: ForTurn<Direction>,
    /// When it last moved, if it has since it was told to run.
    last_move: Option<u64>,
}

impl Autoplay {
    pub fn pause(&mut self) {
        if self.is_playing() {
            self.control = Control::Pause;
        }
    }

    /// Whether it is about to move.
    pub fn is_playing(&self) -> bool {
        matches!(self.control, Control::Step | Control::Run)
    }

    pub fn is_running(&self) -> bool {
        self.control == Control::Run
    }
}

/// What the page shows of autoplay.
#[derive(Default)]
pub struct Shown {
    pub controls: Option<Item>,
    /// What a screen reader is told in place of each move, while moves are really coming. They are
    /// not while the engine is fetched or has failed.
    pub announcement: Option<String>,
    pub is_too_fast_to_animate: bool,
}

pub fn shown(page: &Page<Twenty48>) -> Shown {
    let autoplay = &page.state.autoplay;
    let is_under_way =
        autoplay.is_running() && autoplay.last_move.is_some() && !page.engine.is_held_up();
    Shown {
        controls: controls(page),
        announcement: is_under_way.then(|| t!(said_autoplay)),
        is_too_fast_to_animate: autoplay.is_running()
            && page.settings.get(PACE).move_ms() < SHORTEST_SLIDE_MS,
    }
}

/// The request for the engine's next move, if one is wanted.
pub fn request(page: &Page<Twenty48>) -> Option<Request> {
    let autoplay = &page.state.autoplay;
    let effort = match page.settings.get(PACE) {
        Pace::FlatOut if autoplay.is_running() => Effort::Quick,
        Pace::Fast if autoplay.is_running() => Effort::Brisk,
        _ => Effort::Strongest,
    };
    (autoplay.is_playing() && autoplay.chosen.get(page.turn).is_none())
        .then(|| Request::advise(&page.game().position().board, effort))
}

/// When the move that the engine has chosen is due.
pub fn next_move_at(page: &Page<Twenty48>) -> Option<u64> {
    let autoplay = &page.state.autoplay;
    autoplay.chosen.get(page.turn).filter(|_| autoplay.is_playing())?;
    let paced = autoplay.last_move.filter(|_| autoplay.is_running());
    Some(paced.map_or(0, |last| last + page.settings.get(PACE).move_ms()))
}

pub fn obey(page: &mut Update<Twenty48>, control: Control) {
    page.state.hint = ForTurn::default();
    (page.state.autoplay.control, page.state.autoplay.last_move) = (control, None);
    move_if_due(page);
}

/// Takes the engine's advice, which is `None` if there is no move.
pub fn hear(page: &mut Update<Twenty48>, best: Option<Direction>) {
    match best {
        Some(direction) => page.state.autoplay.chosen = ForTurn::new(page.turn, direction),
        None => page.state.autoplay.pause(),
    }
    move_if_due(page);
}

pub fn move_if_due(page: &mut Update<Twenty48>) {
    let is_due = next_move_at(page).is_some_and(|moment| moment <= page.now.ticks);
    let Some(&direction) = page.state.autoplay.chosen.get(page.turn).filter(|_| is_due) else {
        return;
    };
    let (game, board) = (page.game().id, page.game().position().board);
    let has_moved =
        act_timed(page, |elapsed| Action::EngineSlides { direction, game, board, elapsed });
    page.state.autoplay.last_move = Some(page.now.ticks);
    if !has_moved || !page.state.autoplay.is_running() {
        page.state.autoplay.pause();
    }
}

/// Autoplay's controls, unless it is closed. Once the engine has failed, it can only be closed.
fn controls(page: &Page<Twenty48>) -> Option<Item> {
    let autoplay = &page.state.autoplay;
    (autoplay.control != Control::Close).then_some(())?;
    let command = |control| Command::own(Own::Autoplay(control));
    let pace = page.settings.get(PACE);
    let close = |icon, look| Item::button(t!(autoplay_close), icon, look, command(Control::Close));
    let buttons = match matches!(page.engine, Activity::Failed(_)) {
        true => vec![close(None, Look::Quiet)],
        false => vec![
            match autoplay.is_running() {
                true => Item::primary(t!(autoplay_pause), command(Control::Pause)),
                false => Item::primary(t!(autoplay_play), command(Control::Run)),
            },
            Item::plain(t!(autoplay_step), command(Control::Step)),
            Item::plain(t!(autoplay_speed, speed = pace.key()), PACE.command(pace.next())),
            close(Some(Icon::Close), Look::Icon),
        ],
    };
    Some(Item::Group(Layout::Buttons, t!(autoplay), buttons))
}

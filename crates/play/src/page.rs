//! The play page's state, as a game reads and changes it.

use crate::Playable;
use crate::board::{Board, Cue, Highlights};
use crate::command::Command;
use crate::controller::{Effect, Now};
use crate::engine::Activity;
use crate::icon::Icon;
use crate::item::{Item, Layout};
use crate::screen::{share_button, study_button};
use crate::settings::Settings;
use crate::way_back::WayBack;
use fourfold_core::history::ShownPosition;
use fourfold_core::motion::Scene;
use fourfold_core::playthrough::Playthrough;
use fourfold_core::route::{Address, GamePage, Route};
use fourfold_saves::figures::Count;
use fourfold_saves::session::{Ownership, Session};
use fourfold_saves::storable::study_link;
use fourfold_saves::store::Store;
use fourfold_text::t;
use std::ops::{Deref, DerefMut};

/// A value that belongs to one turn, and is gone on the next.
pub struct ForTurn<T>(Option<(u32, T)>);

impl<T> Default for ForTurn<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> ForTurn<T> {
    pub fn new(turn: u32, value: T) -> Self {
        Self(Some((turn, value)))
    }

    pub fn get(&self, turn: u32) -> Option<&T> {
        self.0.as_ref().filter(|held| held.0 == turn).map(|held| &held.1)
    }
}

/// All that a game's screen is worked out from.
pub struct Page<G: Playable> {
    pub session: Session<G>,
    pub shown: ShownPosition<G>,
    scene: Scene,
    /// Goes up with each position shown: see [`ForTurn`].
    pub turn: u32,
    pub state: G::State,
    pub lookup: G::Lookup,
    pub settings: Settings,
    /// How the engine is getting on with [`Playable::request`].
    pub engine: Activity,
    /// The time of the latest input.
    pub now: Now,
}

fn shown_after<G: Playable>(
    before: Option<&ShownPosition<G>>,
    game: &Playthrough<G>,
) -> ShownPosition<G> {
    let last_move = game.history.played().last().copied();
    ShownPosition::after(before, game.id.0, game.position().clone(), last_move)
}

impl<G: Playable> Page<G> {
    pub(crate) fn new(session: Session<G>, settings: Settings, now: Now) -> Self {
        let shown = shown_after(None, session.game());
        let (scene, engine) = (G::scene(None, &shown), Activity::Idle);
        let (state, lookup) = Default::default();
        Self { session, shown, scene, turn: 0, state, lookup, settings, engine, now }
    }

    /// Shows the session's position, if it is another.
    pub(crate) fn follow_session(&mut self) {
        let shown = shown_after(Some(&self.shown), self.game());
        if shown != self.shown {
            self.scene = G::scene(Some(&self.scene), &shown);
            (self.shown, self.turn) = (shown, self.turn.wrapping_add(1));
        }
    }

    pub fn game(&self) -> &Playthrough<G> {
        self.session.game()
    }

    /// Whether the game came from a link and has not become the player's own.
    pub fn is_visiting(&self) -> bool {
        self.session.ownership() == Ownership::Visiting
    }

    pub fn way_back(&self) -> Option<WayBack> {
        WayBack::of(&self.session)
    }

    /// The board with its pieces, ready for a move.
    pub fn board(&self, highlights: &Highlights<G>) -> Board {
        Board { scene: self.scene.clone(), is_enabled: true, ..G::board(&self.shown, highlights) }
    }

    /// The game's address on `page`. For the play page, this is the link to share. For the others,
    /// it also says which side is the player's, unless the game is only being visited.
    pub fn address(&self, page: GamePage) -> Address {
        let game = self.game();
        Route::Game(G::SLUG, page).with(match page == GamePage::Play || self.is_visiting() {
            true => G::write_link(&game.setup, game.history.played()),
            false => study_link(game),
        })
    }

    /// The first row of Options: Review, once there is a move, and Share.
    pub fn review_and_share(&self, can_review: bool) -> Item {
        let study = (self.game().history.cursor() > 0).then(|| study_button(can_review));
        Item::group(Layout::Buttons, study.into_iter().chain([share_button()]).collect())
    }

    pub fn analysis_link(&self) -> Item {
        let address = self.address(GamePage::Analysis);
        Item::link(t!(open_in_analysis), Icon::Analysis, address, Command::MarkHelped)
    }
}

/// A [`Page`] while it handles an input.
pub struct Update<'a, G: Playable> {
    pub(crate) page: &'a mut Page<G>,
    pub(crate) store: &'a mut Store,
    pub(crate) effects: Vec<Effect>,
    /// Whether the address has done its job, unless the game is still only visited.
    pub(crate) is_link_used: bool,
}

impl<G: Playable> Deref for Update<'_, G> {
    type Target = Page<G>;

    fn deref(&self) -> &Page<G> {
        self.page
    }
}

impl<G: Playable> DerefMut for Update<'_, G> {
    fn deref_mut(&mut self) -> &mut Page<G> {
        self.page
    }
}

impl<G: Playable> Update<'_, G> {
    /// Applies an action to the latest state of the game, and saves. False if it did nothing.
    pub fn act(&mut self, action: G::Action) -> bool {
        let has_acted = self.page.session.act(self.store, action, self.page.now.at);
        self.is_link_used |= has_acted;
        self.page.follow_session();
        has_acted
    }

    /// Clears the address of the pairs that [`crate::Event::Entered`] gave.
    pub fn clear_link(&mut self) {
        self.is_link_used = true;
    }

    /// Stores a setting, or other text such as a player's name.
    pub fn set(&mut self, name: &str, text: &str) {
        self.store.set_setting(name, text);
        self.page.settings = Settings::read(self.store);
    }

    /// The owner's id in standings, which is made now if they have none.
    pub fn own_player(&mut self) -> u32 {
        let player = crate::standings::own_player(self.store, self.page.now.at);
        self.page.settings = Settings::read(self.store);
        player
    }

    /// Stores a baseline, and counts it at once.
    pub fn add_baseline(&mut self, count: &Count) {
        self.page.session.add_baseline(self.store, count);
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Marks a win with confetti and sound, or a loss with sound.
    pub fn mark_ending(&mut self, is_win: bool) {
        self.emit(Effect::Fanfare(if is_win { Cue::Win } else { Cue::Loss }));
    }
}

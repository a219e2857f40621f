//! The game that one tab has open: how it is opened, saved, and kept in step with other tabs.

use crate::current::{Current, SetAside, Untouched};
use crate::entry::{Entry, EntryStatus};
use crate::lookup;
use crate::save::{SaveState, SaveTracker};
use crate::storable::{Storable, UpdateReason};
use crate::store::Store;
use fourfold_core::game::{AsParams, Draft, from_letters, to_letters};
use fourfold_core::id::GameId;
use fourfold_core::input_error::InputError;
use fourfold_core::link::Params;
use fourfold_core::playthrough::{Change, Environment, Playthrough};

/// Whose a game is, and where it is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ownership {
    /// It came from a link, and is not the player's until they play on.
    Visiting,
    /// It is the player's, but they have not moved, so it is not among their past games.
    Untouched,
    /// It is saved among the player's past games.
    Kept,
}

/// The game that a tab has open. Only that tab's actions and links decide which game that is.
#[derive(Clone, Debug)]
pub struct Session<G: Storable> {
    game: Playthrough<G>,
    running_score: G::RunningScore,
    ownership: Ownership,
    save: SaveTracker,
    set_aside: Option<SetAside>,
    /// The record of the current game as this tab last saw it, while that names this game.
    current: Option<Current>,
    /// The game as it ended, before an undo marked it as helped.
    ended: Option<Box<Playthrough<G>>>,
}

impl<G: Storable> Session<G> {
    fn with(game: Playthrough<G>, ownership: Ownership, save: SaveTracker) -> Self {
        let running_score = G::RunningScore::default();
        Self { game, running_score, ownership, save, set_aside: None, current: None, ended: None }
    }

    /// Loads a saved game.
    fn kept(store: &mut Store, id: GameId) -> Option<Self> {
        let (game, save) = SaveTracker::load(store, id, None)?;
        let ownership = match save.status() {
            EntryStatus::Blank => Ownership::Untouched,
            _ => Ownership::Kept,
        };
        Some(Self::with(game, ownership, save))
    }

    fn untouched(id: GameId, untouched: &Untouched, at: Environment) -> Option<Self> {
        let draft = Draft {
            setup: AsParams::read(&Params::parse(&untouched.setup)).ok()?,
            details: AsParams::read(&Params::parse(&untouched.details)).ok()?,
            moves: from_letters(&untouched.moves).ok()?,
        };
        let game = Playthrough { id, ..Playthrough::new(draft, at).ok()? };
        Some(Self::with(game, Ownership::Untouched, SaveTracker::default()))
    }

    /// The game that the player was last in, if it is still there.
    fn last(store: &mut Store, at: Environment) -> Option<Self> {
        let current = Current::read_or_guess(store, G::SLUG)?;
        let mut session = match &current.untouched {
            Some(untouched) if !lookup::has(store, current.id) => {
                Self::untouched(current.id, untouched, at)?
            }
            _ => Self::kept(store, current.id).filter(|session| !session.save.is_deleted())?,
        };
        session.set_aside = current.set_aside;
        session.current = Some(current);
        session.update_records(store, UpdateReason::Opened);
        if session.save.status() == EntryStatus::Blank {
            session.become_current(store);
        }
        Some(session)
    }

    /// Opens the game that the player was last in, or else a new one.
    pub fn open(store: &mut Store, at: Environment) -> Self {
        Self::last(store, at).unwrap_or_else(|| {
            let game = Playthrough::begin(G::first_setup(at.seed()), Default::default(), at);
            Self::begin(store, game, None)
        })
    }

    fn begin(store: &mut Store, game: Playthrough<G>, set_aside: Option<SetAside>) -> Self {
        let mut session = Self::with(game, Ownership::Untouched, SaveTracker::default());
        session.set_aside = set_aside;
        session.update_records(store, UpdateReason::Opened);
        session.become_current(store);
        session
    }

    /// Opens the player's own game that the link belongs to, or else visits the link's game.
    pub fn open_link(
        store: &mut Store,
        mut link: Draft<G>,
        at: Environment,
    ) -> Result<Self, InputError> {
        let mut game = Playthrough::new(link.clone(), at)?;
        Ok(Self::own_game(store, &mut link, at).unwrap_or_else(|| {
            game.details = link.details;
            let mut session = Self::with(game, Ownership::Visiting, SaveTracker::default());
            session.update_records(store, UpdateReason::Visited);
            session
        }))
    }

    fn own_game(store: &mut Store, link: &mut Draft<G>, at: Environment) -> Option<Self> {
        let id = G::find_own(link, &lookup::entries_of(store, G::SLUG))?;
        let mut session = Self::resume(store, id, at)?;
        if G::receive(&mut session.game, link) || session.save.is_deleted() {
            session.write(store, at.now);
        }
        Some(session)
    }

    /// Opens a stored game, and makes it the current one. The game does not change.
    pub fn resume(store: &mut Store, id: GameId, at: Environment) -> Option<Self> {
        let mut session = Self::kept(store, id)?;
        session.set_aside = session.displaced(store, at);
        session.update_records(store, UpdateReason::Opened);
        session.become_current(store);
        Some(session)
    }

    /// Applies an action to a stored game without making it the current one.
    /// With no action, the game is left as it is.
    pub fn edit(store: &mut Store, id: GameId, action: Option<G::Action>, at: Environment) {
        let Some(mut session) = Self::kept(store, id) else { return };
        let change = action.map(|action| G::apply(&mut session.game, action, at));
        if matches!(change, Some(Change::Played | Change::Autoplayed | Change::Edited)) {
            session.write(store, at.now);
        }
    }

    /// The game that is set aside when this one becomes current.
    fn displaced(&self, store: &mut Store, at: Environment) -> Option<SetAside> {
        let last = Self::last(store, at)?;
        if last.game.id == self.game.id || last.ownership == Ownership::Untouched {
            return last.set_aside.filter(|aside| aside.id != self.game.id);
        }
        (!last.game.is_over()).then_some(SetAside { id: last.game.id, by_new_game: false })
    }

    /// Applies an action to the latest state of the game, and saves. False if it did nothing.
    pub fn act(&mut self, store: &mut Store, action: G::Action, at: Environment) -> bool {
        self.catch_up(store, at, false);
        let ended = (self.ownership == Ownership::Kept && self.game.is_over())
            .then(|| Box::new(self.game.clone()));
        if let Some(ended) = &mut self.ended
            && let Some(sent) = G::sent(ended).filter(|sent| *sent == action)
        {
            G::apply(ended, sent, at);
        }
        let change = G::apply(&mut self.game, action, at);
        if let Some(ended) = ended
            && !G::is_helped(&ended.details)
            && G::is_helped(&self.game.details)
        {
            self.ended = Some(ended);
        }
        match (change, self.ownership) {
            (Change::Nothing, _) => return false,
            (Change::Next(setup, details), ownership) => {
                let set_aside = match ownership {
                    Ownership::Kept => Some(SetAside { id: self.game.id, by_new_game: true }),
                    Ownership::Untouched => self.set_aside,
                    Ownership::Visiting => self.displaced(store, at),
                };
                *self = Self::begin(store, Playthrough::begin(setup, details, at), set_aside);
            }
            (Change::Edited, Ownership::Visiting) => {
                self.update_records(store, UpdateReason::Visited)
            }
            (Change::Edited, Ownership::Untouched) => {
                self.update_records(store, UpdateReason::Opened);
                self.become_current(store);
            }
            // Only the player's own move brings back a game that they deleted in another tab.
            (Change::Edited | Change::Autoplayed, Ownership::Kept) if self.save.is_deleted() => {
                self.save.skip_write();
            }
            (Change::Edited | Change::Autoplayed, Ownership::Kept) => self.write(store, at.now),
            (Change::Played, Ownership::Kept) if self.current.is_some() => {
                self.write(store, at.now);
            }
            (Change::Played | Change::Autoplayed, _) => self.keep(store, at),
        }
        true
    }

    /// Whether the game has been undone from its end, but still has the moves that ended it.
    pub fn can_restore_result(&self) -> bool {
        self.ended.as_ref().is_some_and(|ended| {
            ended.id == self.game.id && ended.history.moves() == self.game.history.moves()
        })
    }

    /// Restores a finished game as it was before an undo marked it as helped.
    pub fn restore_result(&mut self, store: &mut Store, at: Environment) {
        self.catch_up(store, at, false);
        let can_restore = self.can_restore_result();
        if let Some(ended) = self.ended.take().filter(|_| can_restore) {
            self.game = *ended;
            self.write(store, at.now);
        }
    }

    /// Saves the game among the player's own, and makes it the current one.
    fn keep(&mut self, store: &mut Store, at: Environment) {
        self.set_aside = self.displaced(store, at).filter(|aside| !aside.by_new_game);
        if self.ownership != Ownership::Kept {
            (self.ownership, self.game.started) = (Ownership::Kept, at.now);
        }
        self.write(store, at.now);
        self.become_current(store);
    }

    fn write(&mut self, store: &mut Store, now: u64) {
        self.game.updated = now;
        self.update_records(store, UpdateReason::Changed);
        self.save.write(store, &self.game);
    }

    fn update_records(&mut self, store: &mut Store, reason: UpdateReason) {
        G::update_records(&mut self.game, &mut self.running_score, store, reason);
    }

    fn become_current(&mut self, store: &mut Store) {
        let untouched = (self.ownership == Ownership::Untouched).then(|| Untouched {
            setup: self.game.setup.write(),
            details: self.game.details.write(),
            moves: to_letters(self.game.history.played()),
        });
        let current = Current { id: self.game.id, set_aside: self.set_aside, untouched };
        store.write(G::SLUG, &current);
        self.current = Some(current);
        self.save.forget_blank(store, self.game.id);
    }

    /// Applies what other tabs have done, and saves the game again if its save has gone.
    pub fn follow(&mut self, store: &mut Store, at: Environment) {
        if self.ownership != Ownership::Visiting {
            self.catch_up(store, at, true);
        }
        if self.ownership == Ownership::Kept {
            self.follow_current(store, at);
        }
        self.running_score = G::RunningScore::default();
        let is_own = self.ownership != Ownership::Visiting;
        self.update_records(
            store,
            if is_own { UpdateReason::Opened } else { UpdateReason::Visited },
        );
    }

    fn follow_current(&mut self, store: &mut Store, at: Environment) {
        let replaced = Some(SetAside { id: self.game.id, by_new_game: true });
        match store.read::<Current>(G::SLUG) {
            None if self.save.is_deleted() => {}
            None => self.become_current(store),
            Some(current) if current.id == self.game.id => {
                self.set_aside = current.set_aside;
                self.current = Some(current);
            }
            // Another tab switches this one's game only by "New game" on the same game.
            Some(current) if current.set_aside == replaced && self.current.is_some() => {
                *self = Self::open(store, at);
            }
            Some(_) => self.current = None,
        }
    }

    /// Brings the game up to date with what is stored.
    fn catch_up(&mut self, store: &mut Store, at: Environment, is_thorough: bool) {
        match self.ownership {
            Ownership::Visiting => {
                let Playthrough { setup, details, history, .. } = &self.game;
                let moves = history.played().to_vec();
                let mut link = Draft { setup: setup.clone(), details: details.clone(), moves };
                match Self::own_game(store, &mut link, at) {
                    Some(own) => *self = own,
                    None => self.game.details = link.details,
                }
            }
            Ownership::Untouched => match store.read::<Current>(G::SLUG) {
                None => self.become_current(store),
                current if current != self.current => *self = Self::open(store, at),
                // Another tab has made the first move, but has yet to update `Current`.
                Some(_) if self.save.compare(store, self.game.id, false) == SaveState::Changed => {
                    *self = Self::open(store, at);
                }
                Some(_) => {}
            },
            Ownership::Kept => match self.save.compare(store, self.game.id, is_thorough) {
                SaveState::Same => {}
                SaveState::Lost => self.save.write(store, &self.game),
                SaveState::Changed => self.reload(store, at),
            },
        }
    }

    fn reload(&mut self, store: &mut Store, at: Environment) {
        if let Some((game, save)) = SaveTracker::load(store, self.game.id, Some(&self.game)) {
            (self.game, self.save) = (game, save);
        } else if !self.save.note_erasure(store, self.game.id) {
            // What cannot be read is left as it is, and play goes on under another id.
            (self.game.id, self.save) = (GameId(!at.random), SaveTracker::default());
            self.save.write(store, &self.game);
            self.become_current(store);
        }
    }

    pub fn game(&self) -> &Playthrough<G> {
        &self.game
    }

    pub fn running_score(&self) -> &G::RunningScore {
        &self.running_score
    }

    pub fn ownership(&self) -> Ownership {
        self.ownership
    }

    pub fn set_aside(&self) -> Option<SetAside> {
        self.set_aside
    }
}

/// The current game of this kind, if the player has moved in it and has not deleted it.
pub fn last_played(store: &mut Store, slug: &str) -> Option<Entry> {
    let id = store.read::<Current>(slug)?.id;
    lookup::entry(store, id).filter(|entry| entry.status == EntryStatus::Listed && entry.cursor > 0)
}

/// Marks as helped each game under way that has this setup and exactly these moves played.
pub fn mark_helped<G: Storable>(
    store: &mut Store,
    setup: &G::Setup,
    moves: &[G::Move],
    at: Environment,
) {
    let setup = setup.write();
    for entry in lookup::entries_of(store, G::SLUG) {
        if entry.is_under_way()
            && (&entry.setup, entry.cursor) == (&setup, moves.len())
            && Session::<G>::kept(store, entry.id)
                .is_some_and(|it| it.game.history.played() == moves)
        {
            Session::<G>::edit(store, entry.id, Some(G::USE_HELP), at);
        }
    }
}

/// Adds a game to the past games without making it current, unless it is there already.
pub fn add_game<G: Storable>(store: &mut Store, game: &Playthrough<G>) {
    if !lookup::has(store, game.id) {
        SaveTracker::default().write(store, game);
    }
}

//! The game that one tab has open. This file applies the player's actions and saves them, without
//! waiting for the database. `opening` has what reads the database.

mod opening;
mod stored;

pub use opening::Wanted;
pub use stored::{keep_game, list_game, mark_helped};

use crate::baseline::Baseline;
use crate::figures::{Count, Figures};
use crate::journal::Unsaved;
use crate::saved_game::{GameStatus, SaveState, SavedGame};
use crate::storable::Storable;
use crate::store::Store;
use crate::{lookup, record};
use fourfold_core::game::{Draft, to_letters};
use fourfold_core::playthrough::{Change, Environment, Playthrough};

/// A long game's writes leave out all but about this many moves before the cursor. Undo then seldom
/// reaches the omitted ones, which would take a whole write.
const MOVES_REPEATED: usize = 100;
/// The game is written whole again once a write would have this many moves before the cursor.
const MOST_MOVES_WRITTEN: usize = 400;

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

/// A write that opening or refreshing a game has found to be needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum DueWrite {
    /// Its save has gone, or is behind.
    AsItIs,
    /// The player has come back to it.
    Resumed,
    /// A link has changed it.
    Received,
}

/// The game that a tab has open. Only that tab's actions and links decide which game that is.
#[derive(Clone, Debug)]
pub struct Session<G: Storable> {
    game: Playthrough<G>,
    /// `None` while the game is only visited.
    state: Option<SaveState>,
    /// How many first moves this tab's last whole write holds for the writes after it.
    omitted: usize,
    due: Option<DueWrite>,
    other_games: Figures,
    way_back: Option<SavedGame<G>>,
    /// The game as it ended, until the player makes another move after undoing that.
    ended: Option<Box<Playthrough<G>>>,
}

impl<G: Storable> Session<G> {
    fn new(game: Playthrough<G>, state: Option<SaveState>) -> Self {
        let other_games = Figures::default();
        Self { game, state, omitted: 0, due: None, other_games, way_back: None, ended: None }
    }

    /// A game in which the player has yet to move.
    pub fn blank(game: Playthrough<G>) -> Self {
        let state = SaveState { status: GameStatus::Blank, ..SaveState::default() };
        Self { due: Some(DueWrite::Resumed), ..Self::new(game, Some(state)) }
    }

    pub fn game(&self) -> &Playthrough<G> {
        &self.game
    }

    /// The figures of every game but this one.
    pub fn other_games(&self) -> &Figures {
        &self.other_games
    }

    pub fn ownership(&self) -> Ownership {
        match self.state.map(|state| state.status) {
            None => Ownership::Visiting,
            Some(GameStatus::Blank) => Ownership::Untouched,
            Some(_) => Ownership::Kept,
        }
    }

    /// The game that the player is likely to want back: the one that "New game" replaced, or one
    /// that is under way beside a link or a side game.
    pub fn way_back(&self) -> Option<&SavedGame<G>> {
        self.way_back.as_ref()
    }

    /// The key that the game has, or will have once the player moves in it.
    fn key(&self) -> String {
        lookup::key(G::SLUG, self.game.id)
    }

    /// Whether this session may save the game with this key, and so must hear of each move in it.
    pub fn holds(&self, key: &str) -> bool {
        key == self.key()
            || self.way_back().is_some_and(|game| key == lookup::key(G::SLUG, game.id))
    }

    fn is_deleted(&self) -> bool {
        self.state
            .is_some_and(|it| matches!(it.status, GameStatus::Deleted(_) | GameStatus::Erased))
    }

    /// Applies an action to the latest state of the game, and saves. False if it did nothing.
    pub fn act(&mut self, store: &mut Store, action: G::Action, at: Environment) -> bool {
        self.catch_up(store);
        let ended = self.game.is_over().then(|| Box::new(self.game.clone()));
        if ended.is_none() {
            G::note_stakes(&mut self.game, &self.other_games);
        }
        if let Some(ended) = self.ended.as_mut().filter(|_| G::is_annotation(&action)) {
            G::apply(ended, action.clone(), at);
        }
        let change = G::apply(&mut self.game, action, at);
        match change {
            Change::Nothing => return false,
            Change::Next(draft) => return self.replace(store, draft, at),
            Change::Played | Change::Autoplayed => self.ended = None,
            Change::Edited if self.ownership() == Ownership::Kept && !self.game.is_over() => {
                self.ended = self.ended.take().or(ended);
            }
            Change::Edited => {}
        }
        let is_played = matches!(change, Change::Played);
        match (self.ownership(), matches!(change, Change::Edited)) {
            (Ownership::Visiting, true) => {}
            // Only the player's own move brings back a game that they deleted in another tab.
            (Ownership::Kept, _) if self.is_deleted() && !is_played => self.omitted = 0,
            (Ownership::Kept, _) | (Ownership::Untouched, true) => {
                self.game.updated = at.now;
                self.write(store, is_played);
            }
            (Ownership::Visiting | Ownership::Untouched, false) => {
                self.way_back.take_if(|_| self.state.is_some());
                self.state = Some(SaveState::default());
                (self.game.started, self.game.updated) = (at.now, at.now);
                self.write(store, true);
            }
        }
        true
    }

    /// Begins another game. This one stays as it was saved.
    fn replace(&mut self, store: &mut Store, draft: Draft<G>, at: Environment) -> bool {
        let Ok(next) = Playthrough::new(draft, at) else { return false };
        // An undo with no other move after it has not changed the result.
        self.restore_result(store);
        let way_back = self.way_back.take().filter(|_| self.ownership() != Ownership::Kept);
        self.switch_to(Self::blank(next));
        self.way_back = self.way_back.take().or(way_back);
        if let Some(state) = &mut self.state {
            state.origin = self.way_back.as_ref().map(|replaced| replaced.id);
        }
        self.save_if_due(store, at);
        true
    }

    /// Goes to the game that [`Self::way_back`] names.
    pub fn go_back(&mut self, store: &mut Store, at: Environment) {
        let Some(saved) = self.way_back.take() else { return };
        let Ok(game) = saved.replay(None) else { return };
        self.switch_to(Self { due: Some(DueWrite::Resumed), ..Self::new(game, Some(saved.state)) });
        self.way_back = None;
        let row = saved.to_row();
        row.counts.iter().for_each(|count| _ = self.other_games.remove(&row.key, count));
        self.catch_up(store);
        self.save_if_due(store, at);
    }

    /// Makes `next` the open game. If this one is saved, it joins the figures and is the way back.
    fn switch_to(&mut self, mut next: Self) {
        next.other_games = std::mem::take(&mut self.other_games);
        if let Some(state) = self.state {
            let saved = SavedGame::of(&self.game, state, 0);
            let row = saved.to_row();
            row.counts.iter().for_each(|count| next.other_games.add(&row.key, count));
            next.way_back = Some(saved).filter(SavedGame::is_listed);
        }
        *self = next;
    }

    /// Whether the game has been undone from its end, but still has the moves that ended it.
    pub fn can_restore_result(&self) -> bool {
        self.ended.as_ref().is_some_and(|ended| {
            ended.id == self.game.id
                && ended.history.moves() == self.game.history.moves()
                && (ended.details != self.game.details || !self.game.is_over())
        })
    }

    /// Restores a finished game as it was before it was undone.
    pub fn restore_result(&mut self, store: &mut Store) {
        self.catch_up(store);
        let can_restore = self.can_restore_result();
        if let Some(ended) = self.ended.take().filter(|_| can_restore) {
            self.game = *ended;
            if !self.is_deleted() {
                self.write(store, false);
            }
        }
    }

    /// Stores a baseline, and counts it at once.
    pub fn add_baseline(&mut self, store: &mut Store, count: &Count) {
        store.write(&count.name, &Baseline::of(count));
        self.other_games.add(&record::row_key::<Baseline>(&count.name), count);
    }

    /// Makes the write that opening or refreshing the game found to be needed, if any.
    pub fn save_if_due(&mut self, store: &mut Store, at: Environment) {
        let Some(due) = self.due.take() else { return };
        if due == DueWrite::Received {
            self.game.updated = at.now;
        }
        self.omitted = 0;
        self.write(store, due != DueWrite::AsItIs);
    }

    /// Saves the game. `is_played` makes it the one that was played last, and takes it from the bin.
    fn write(&mut self, store: &mut Store, is_played: bool) {
        let Some(state) = &mut self.state else { return };
        state.revision = store.next_revision();
        if is_played {
            state.last_played = state.revision;
            if state.status != GameStatus::Blank {
                state.status = GameStatus::Listed;
            }
        }
        let cursor = self.game.history.cursor();
        if !(self.omitted + 1..self.omitted + MOST_MOVES_WRITTEN).contains(&cursor) {
            self.omitted = 0;
        }
        let row = SavedGame::of(&self.game, *state, self.omitted).to_row();
        if !store.save(Unsaved { row, omitted: self.omitted }) {
            self.omitted = 0;
        } else if self.omitted == 0 {
            self.omitted = cursor.saturating_sub(MOVES_REPEATED);
        }
    }

    /// Takes over what other tabs have played in this game and not yet committed. True if they have.
    pub fn catch_up(&mut self, store: &mut Store) -> bool {
        let Some(state) = self.state else { return false };
        let mut has_changed = false;
        for unsaved in store.unsaved_since(&self.key(), state.revision) {
            let moves = unsaved.moves_after(&to_letters(self.game.history.moves()));
            if let (Ok(saved), Some(moves)) = (SavedGame::from_row(&unsaved.row), moves) {
                has_changed |= self.adopt(&SavedGame { moves, ..saved });
            }
        }
        has_changed
    }

    /// Takes over a later save of this game. False if its moves are illegal.
    fn adopt(&mut self, saved: &SavedGame<G>) -> bool {
        // An erased game stays on this tab's board.
        if saved.state.status != GameStatus::Erased {
            let Ok(game) = saved.replay(Some(&self.game)) else { return false };
            self.game = game;
        }
        if self.ownership() == Ownership::Untouched {
            self.way_back = None;
        }
        (self.state, self.omitted) = (Some(saved.state), 0);
        true
    }
}

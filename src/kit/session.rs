//! The game in hand: its history, and how it is saved, replaced and shared between tabs.

use super::game::{Draft, Field, Game, to_letters};
use super::history::History;
use super::input_error::InputError;
use super::library::shelf::{self, BLOCK_MOVES, Kind, SavedGame};
use super::library::store::Store;

/// What a new game takes from the outside world.
#[derive(Clone, Copy, Debug)]
pub struct Fresh {
    pub id: u64,
    pub seed: u64,
    pub now: u64,
}

#[derive(Clone, Debug)]
pub struct Session<G: Game> {
    id: String,
    pub setup: G::Setup,
    pub notes: G::Notes,
    history: History<G>,
    started: u64,
    /// It came from a link, and is not the player's until they play on.
    visiting: bool,
    /// The entry as this tab last read or wrote it.
    seen: Option<String>,
    /// How many blocks are stored, and how many of them still hold this game's moves.
    stored_blocks: usize,
    valid_blocks: usize,
    /// The game that this one replaced.
    previous: Option<String>,
}

impl<G: Game> Session<G> {
    const KIND: Kind = Kind::of::<G>();

    /// A game that is only on show.
    pub fn visit(draft: Draft<G>, fresh: Fresh) -> Result<Self, InputError> {
        let history = History::replay(&draft.setup, &draft.moves)?;
        Ok(Self::unsaved(draft, history, fresh))
    }

    fn unsaved(draft: Draft<G>, history: History<G>, fresh: Fresh) -> Self {
        Self {
            id: format!("{:016x}", fresh.id),
            setup: draft.setup,
            notes: draft.notes,
            history,
            started: fresh.now,
            visiting: true,
            seen: None,
            stored_blocks: 0,
            valid_blocks: 0,
            previous: None,
        }
    }

    fn begin(draft: Draft<G>, fresh: Fresh) -> Self {
        let history = History::new(&draft.setup);
        Self::unsaved(draft, history, fresh)
    }

    /// The player's current game, or a new one if there is none that can be read.
    pub fn open(store: &mut Store, fresh: Fresh) -> Self {
        let key = shelf::current_key(G::SLUG);
        let id = store.get::<String>(&key).or_else(|| {
            // An unreadable pointer must not cost the player the game that they were in.
            store.text(&key)?;
            let latest = shelf::list(store).into_iter().find(|entry| entry.head.game == G::SLUG)?;
            Some(latest.head.id)
        });
        id.and_then(|id| Self::load(store, &id, None)).unwrap_or_else(|| {
            let mut session = Self::begin(G::first_game(fresh.seed), fresh);
            session.keep(store, fresh.now);
            session
        })
    }

    /// `known` is a game with the same start, whose shared moves need no second replay.
    fn load(store: &mut Store, id: &str, known: Option<&Self>) -> Option<Self> {
        let saved = shelf::load(store, Self::KIND, id)?;
        let checked = saved.draft::<G>().and_then(|draft| {
            let known = known.filter(|known| known.setup == draft.setup);
            let start =
                known.map_or_else(|| History::new(&draft.setup), |known| known.history.clone());
            Ok((start.with_moves(&draft.moves)?, draft))
        });
        let Ok((mut history, draft)) = checked else {
            shelf::mark_damaged(store, id);
            return None;
        };
        history.seek(saved.cursor);
        let blocks = shelf::block_count(draft.moves.len());
        Some(Self {
            id: saved.id,
            setup: draft.setup,
            notes: draft.notes,
            history,
            started: saved.started,
            visiting: false,
            seen: store.text(&shelf::game_key(id)),
            stored_blocks: blocks,
            valid_blocks: blocks,
            previous: None,
        })
    }

    /// Takes up what another tab has saved since this one last looked.
    pub fn follow(&mut self, store: &mut Store, fresh: impl Fn() -> Fresh) {
        if self.visiting {
            return;
        }
        let id =
            store.get::<String>(&shelf::current_key(G::SLUG)).unwrap_or_else(|| self.id.clone());
        let stored = store.text(&shelf::game_key(&self.id));
        if id == self.id && stored == self.seen {
            return;
        }
        if let Some(theirs) = Self::load(store, &id, Some(self)) {
            *self = theirs;
        } else if stored != self.seen {
            // The save was cleared or spoiled. Play goes on, and is saved whole under a new name.
            self.id = format!("{:016x}", fresh().id);
            (self.seen, self.stored_blocks, self.valid_blocks) = (None, 0, 0);
        }
    }

    pub fn play(&mut self, next: G::Move) -> Result<(), InputError> {
        self.history.play(next)?;
        self.valid_blocks = self.valid_blocks.min(shelf::block_count(self.history.cursor()));
        Ok(())
    }

    pub fn seek(&mut self, cursor: usize) {
        self.history.seek(cursor);
    }

    /// Makes this the player's current game, and saves it.
    pub fn keep(&mut self, store: &mut Store, now: u64) {
        if self.visiting {
            self.visiting = false;
            self.take_over_from_current(store);
        }
        self.save(store, now);
    }

    fn take_over_from_current(&mut self, store: &mut Store) {
        let Some(current) = shelf::current(store, G::SLUG) else { return };
        let id = &current.head.id;
        if !current.is_worth_keeping() {
            return shelf::remove(store, id);
        }
        match Self::load(store, id, None).filter(|earlier| earlier.is_continued_by(self)) {
            Some(earlier) => {
                (self.id, self.started) = (earlier.id, earlier.started);
                self.stored_blocks = earlier.stored_blocks;
            }
            None => self.previous = Some(current.head.id),
        }
    }

    fn is_continued_by(&self, later: &Self) -> bool {
        G::continues_by_link(&self.notes)
            && G::continues_by_link(&later.notes)
            && self.setup == later.setup
            && later.history.moves().starts_with(self.history.moves())
    }

    /// Does nothing to a game that is only on show.
    pub fn save(&mut self, store: &mut Store, now: u64) {
        if self.visiting {
            return;
        }
        let moves = self.history.moves();
        let saved = SavedGame {
            id: self.id.clone(),
            game: G::SLUG.to_owned(),
            setup: self.setup.write(),
            notes: self.notes.write(),
            moves: to_letters(&moves[self.valid_blocks * BLOCK_MOVES..]),
            cursor: self.history.cursor(),
            started: self.started,
            updated: now,
        };
        let snapshot = G::snapshot(&self.notes, self.history.position());
        let score = snapshot.score;
        for (key, text) in shelf::entries(Self::KIND, saved, self.valid_blocks, snapshot) {
            self.seen = Some(text.clone());
            store.put_text(&key, text);
        }
        self.valid_blocks = shelf::block_count(moves.len());
        // While a write waits, the stored entry may still count the blocks that undo has cut off.
        if store.is_up_to_date() {
            shelf::remove_blocks(store, &self.id, self.valid_blocks..self.stored_blocks);
            self.stored_blocks = self.valid_blocks;
        }
        let pointer = shelf::current_key(G::SLUG);
        if store.get::<String>(&pointer).as_ref() != Some(&self.id) {
            store.put(&pointer, &self.id);
        }
        if let Some(name) = G::best_score_name(&self.setup, &self.notes) {
            shelf::raise_best_score(store, &name, score);
        }
    }

    /// Starts another game. This one stays in the list.
    pub fn replace(&mut self, store: &mut Store, draft: Draft<G>, fresh: Fresh) {
        let earlier = self.previous.take().filter(|_| self.history.moves().is_empty());
        *self = Self::begin(draft, fresh);
        self.keep(store, fresh.now);
        self.previous = self.previous.take().or(earlier);
    }

    /// Makes a stored game current again.
    pub fn resume(store: &mut Store, id: &str, now: u64) -> Option<Self> {
        let mut session = Self::load(store, id, None)?;
        let is_current =
            store.get::<String>(&shelf::current_key(G::SLUG)).is_some_and(|current| current == id);
        session.visiting = !is_current;
        session.keep(store, now);
        Some(session)
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn history(&self) -> &History<G> {
        &self.history
    }

    pub fn position(&self) -> &G::Position {
        self.history.position()
    }

    pub fn is_visiting(&self) -> bool {
        self.visiting
    }

    /// The game that "New game" put away, until the first move of this one.
    pub fn just_replaced(&self) -> Option<&str> {
        self.previous.as_deref().filter(|_| self.history.moves().is_empty())
    }

    pub fn link(&self) -> String {
        G::write_link(&self.setup, self.history.played())
    }
}

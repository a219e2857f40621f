//! Which game a tab opens, and how it keeps in step with the database.
//!
//! These only read. The session that they give may have a write due: see [`Session::save_if_due`].

use super::{DueWrite, Ownership, Session};
use crate::lookup;
use crate::saved_game::{GameStatus, SavedGame};
use crate::storable::Storable;
use crate::store::Unreadable;
use crate::transaction::Transaction;
use fourfold_core::id::GameId;
use fourfold_core::playthrough::{Environment, Playthrough};

/// The game that an address asks for.
#[derive(Clone, Debug)]
pub enum Wanted<G: Storable> {
    /// The one that the player was last in.
    Last,
    Saved(GameId),
    /// The player's own game that this link belongs to, or else the link's game.
    Link(Box<Playthrough<G>>),
}

/// The two games that were played last, the latest first, deleted or not.
fn played_last<G: Storable>(transaction: &mut Transaction) -> Vec<SavedGame<G>> {
    lookup::by_term(transaction, &lookup::played_prefix(G::SLUG), 2)
}

/// The blank board, unless it or another game has been played since it was set up.
fn blank_board<G: Storable>(transaction: &mut Transaction) -> Option<SavedGame<G>> {
    let latest = played_last::<G>(transaction).first().map_or(0, |game| game.state.last_played);
    let row = transaction.get(&lookup::blank_key(G::SLUG))?;
    // An unreadable one holds nothing of the player's, so it is simply replaced.
    let blank = SavedGame::from_row(&row).ok().filter(|it| it.state.last_played > latest)?;
    transaction.get(&lookup::key(G::SLUG, blank.id)).is_none().then_some(blank)
}

impl<G: Storable> Session<G> {
    /// Opens the wanted game. If there is none, a new one begins with `first_details`.
    pub fn open(
        transaction: &mut Transaction,
        wanted: &Wanted<G>,
        first_details: &G::Details,
        at: Environment,
    ) -> Self {
        let asked = match wanted {
            Wanted::Last => None,
            Wanted::Saved(id) => lookup::game(transaction, *id)
                .filter(SavedGame::is_listed)
                .and_then(|saved| Self::load(transaction, &saved))
                .map(|session| Self { due: Some(DueWrite::Resumed), ..session }),
            Wanted::Link(link) => Some(Self::visit(transaction, (**link).clone())),
        };
        let first = || {
            let setup = G::first_setup(at.seed());
            Self::blank(Playthrough::begin(setup, first_details.clone(), at))
        };
        let last = || Self::last(transaction).and_then(|saved| Self::load(transaction, &saved));
        asked.or_else(last).unwrap_or_else(first).with_surroundings(transaction)
    }

    /// The game that the player was last in, unless they have deleted it.
    fn last(transaction: &mut Transaction) -> Option<SavedGame<G>> {
        let played = played_last(transaction).into_iter().next().filter(SavedGame::is_listed);
        blank_board(transaction).or(played)
    }

    fn load(transaction: &mut Transaction, saved: &SavedGame<G>) -> Option<Self> {
        (!transaction.is_incomplete()).then_some(())?;
        let game = saved.replay(None);
        if game.is_err() && saved.state.status != GameStatus::Blank {
            transaction.note_unreadable(&lookup::key(G::SLUG, saved.id), Unreadable::Damaged);
        }
        Some(Self::new(game.ok()?, Some(saved.state)))
    }

    fn visit(transaction: &mut Transaction, mut link: Playthrough<G>) -> Self {
        let own = G::find_own(&mut link, transaction);
        let Some(mut own) = own.and_then(|saved| Self::load(transaction, &saved)) else {
            return Self::new(link, None);
        };
        let saved_details = own.game.details.clone();
        own.due = match G::receive(&mut own.game, &link) {
            true => Some(DueWrite::Received),
            // What the link adds may be only for show.
            false => (own.game.details == saved_details).then_some(DueWrite::Resumed),
        };
        own
    }

    /// This session with whatever other tabs and imports have done since.
    pub fn refreshed(&self, transaction: &mut Transaction, at: Environment) -> Self {
        let session = match self.state {
            None => Self::visit(transaction, self.game.clone()),
            Some(_) => self.following(transaction).unwrap_or_else(|| {
                let mut session = self.clone();
                session.follow_save(transaction, at);
                session
            }),
        };
        session.with_surroundings(transaction)
    }

    /// The game that takes this one's place: whichever the player has turned to from a blank board,
    /// or the blank board with which another tab has replaced this game.
    fn following(&self, transaction: &mut Transaction) -> Option<Self> {
        let last = Self::last(transaction)?;
        let is_next = match self.ownership() {
            Ownership::Untouched => Some(last.state) != self.state || last.id != self.game.id,
            _ => last.state.status == GameStatus::Blank && last.state.origin == Some(self.game.id),
        };
        is_next.then(|| Self::load(transaction, &last))?
    }

    fn follow_save(&mut self, transaction: &mut Transaction, at: Environment) {
        let Some(state) = self.state else { return };
        let is_blank = state.status == GameStatus::Blank;
        let key = if is_blank { lookup::blank_key(G::SLUG) } else { self.key() };
        let Some(row) = transaction.get(&key).filter(|row| row.revision >= state.revision) else {
            self.due = (!self.is_deleted()).then_some(DueWrite::AsItIs);
            return;
        };
        let is_readable = is_blank
            || lookup::parse::<G>(transaction, &row).is_some_and(|saved| {
                // Two tabs may have given one revision to different moves.
                let is_same = saved.state == state
                    && (self.is_deleted() || saved.snapshot == self.game.snapshot());
                is_same || self.adopt(&saved)
            });
        if !is_readable {
            // What cannot be read is left as it is, and play goes on under another id.
            transaction.note_unreadable(&key, Unreadable::Damaged);
            (self.game.id, self.due) = (at.id(), Some(DueWrite::Resumed));
        }
    }

    /// Reads the other games' figures, and the way back.
    fn with_surroundings(mut self, transaction: &mut Transaction) -> Self {
        self.other_games = transaction.figures(G::SLUG);
        if let Some(sheet) = G::extra_sheet(&self.game) {
            self.other_games.join(&transaction.figures(&sheet));
        }
        if let Some(row) = self.state.and_then(|_| transaction.get(&self.key())) {
            row.counts.iter().for_each(|count| _ = self.other_games.remove(&row.key, count));
        }
        self.way_back = self.find_way_back(transaction);
        self
    }

    fn find_way_back(&self, transaction: &mut Transaction) -> Option<SavedGame<G>> {
        let is_other = |game: &SavedGame<G>| game.id != self.game.id;
        let under_way = lookup::under_way(transaction, 2).into_iter().find(is_other);
        let previous = played_last(transaction).into_iter().find(is_other);
        match self.ownership() {
            Ownership::Visiting => under_way,
            Ownership::Untouched => {
                lookup::game(transaction, self.state?.origin?).filter(SavedGame::is_listed)
            }
            Ownership::Kept if G::side_game(&self.game.details).is_some() => under_way,
            Ownership::Kept => {
                previous.filter(|game| game.is_under_way() && G::side_game(&game.details).is_some())
            }
        }
    }
}

//! People who have played the same tiles, with their scores, and how a link carries them.
//!
//! Tables merge in any order, and merging one twice changes nothing.

use crate::user_text::plain_name;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use fourfold_common::engine::{decode, encode};
use std::cmp::Reverse;

/// The pair of a link that carries a table.
pub const PAIR: &str = "scores";
/// A player's own id is below this, and so takes three bytes in a link.
pub const PLAYER_IDS: u32 = 1 << 21;
/// A table keeps its best this many.
pub const MOST_ENTRIES: usize = 60;
/// What an entry may take of a link. Twelve then fit in 500 characters, with about 100 for the rest.
const CHARACTERS_AN_ENTRY: usize = 33;
const SMALL_GROUP: usize = 12;
const ASSISTED: u64 = 1;
const FINISHED: u64 = 2;
/// The time, plus one, is in the bits above the flags.
const TIME_SHIFT: u32 = 2;

/// One player's result.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// A random number that their browser keeps, so that two people may share a name.
    pub player: u32,
    pub name: String,
    pub score: u64,
    pub is_finished: bool,
    pub is_assisted: bool,
    /// Milliseconds to the goal, in a race to a tile.
    pub time: Option<u64>,
}

impl Entry {
    /// A score that came with no name or id, as a challenge's `beat` does.
    pub fn unnamed(score: u64) -> Self {
        Self { player: PLAYER_IDS | score as u32, score, is_finished: true, ..Self::default() }
    }

    /// Higher is better: the quicker to a race's tile, or failing that the higher score.
    pub fn merit(&self) -> (Option<Reverse<u64>>, u64) {
        (self.time.map(Reverse), self.score)
    }

    /// Of two entries of one player, the higher stands. A link may have cut a name short.
    fn precedence(&self) -> impl Ord {
        (self.is_finished, self.merit(), !self.is_assisted, self.name.len(), &self.name)
    }
}

/// One entry for each player, the best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table(Vec<Entry>);

impl FromIterator<Entry> for Table {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        let mut table = Self::default();
        entries.into_iter().for_each(|entry| table.add(entry));
        table
    }
}

/// An entry as it is written: the id, name, score, and flags with the time.
type Written = (u32, String, u64, u64);

impl Table {
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    pub fn add(&mut self, entry: Entry) {
        if let Some(index) = self.0.iter().position(|known| known.player == entry.player) {
            if self.0[index].precedence() >= entry.precedence() {
                return;
            }
            self.0.remove(index);
        }
        let is_above =
            |known: &Entry| (known.merit(), known.player) > (entry.merit(), entry.player);
        self.0.insert(self.0.partition_point(is_above), entry);
        self.0.truncate(MOST_ENTRIES);
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|entry| self.add(entry.clone()));
    }

    pub fn rename(&mut self, player: u32, name: String) {
        self.0
            .iter_mut()
            .find(|entry| entry.player == player)
            .into_iter()
            .for_each(|it| it.name.clone_from(&name));
    }

    pub fn retain(&mut self, keep: &dyn Fn(&Entry) -> bool) {
        self.0.retain(keep);
    }

    /// The table as text, which ends in digits that show damage and that no chat app trims off.
    pub fn to_text(&self) -> String {
        let written = |it: &Entry| -> Written {
            let time = it.time.map_or(0, |time| time.saturating_add(1)) << TIME_SHIFT;
            let flags = u64::from(it.is_assisted) * ASSISTED + u64::from(it.is_finished) * FINISHED;
            (it.player, it.name.clone(), it.score, time | flags)
        };
        let text = URL_SAFE_NO_PAD.encode(encode(&self.0.iter().map(written).collect::<Vec<_>>()));
        format!("{text}{}", check_digits(&text))
    }

    /// `None` if the text is damaged or cut short.
    pub fn from_text(text: &str) -> Option<Self> {
        let (text, check) = text.split_at_checked(text.len().checked_sub(3)?)?;
        (check.parse() == Ok(check_digits(text))).then_some(())?;
        let written: Vec<Written> = decode(&URL_SAFE_NO_PAD.decode(text).ok()?).ok()?;
        let entry = |(player, name, score, flags): Written| Entry {
            player,
            name: plain_name(&name),
            score,
            is_finished: flags & FINISHED > 0,
            is_assisted: flags & ASSISTED > 0,
            time: (flags >> TIME_SHIFT).checked_sub(1),
        };
        (written.len() <= MOST_ENTRIES).then(|| written.into_iter().map(entry).collect())
    }

    /// The fragment of a link to the tiles with these pairs. `beat` tells a page that it is a
    /// challenge before the page has the code that reads the table.
    pub fn challenge_link(&self, tiles: &str) -> String {
        match self.0.iter().map(|entry| entry.score).max() {
            Some(best) => format!("{tiles}&beat={best}&{}", self.to_pair()),
            None => format!("{tiles}&beat=0"),
        }
    }

    /// The pair for a link. If it would be too long, the longest names are cut short.
    pub fn to_pair(&self) -> String {
        let (mut table, most) = (self.clone(), CHARACTERS_AN_ENTRY * self.0.len().max(SMALL_GROUP));
        while table.to_text().len() > most
            && let Some(longest) = table.0.iter_mut().max_by_key(|entry| entry.name.len())
            && longest.name.pop().is_some()
        {}
        [PAIR, "=", &table.to_text()].concat()
    }
}

/// A number of three digits. The modulus is a prime, so any one changed character changes it.
fn check_digits(text: &str) -> u64 {
    100 + text.bytes().fold(0, |sum, byte| (sum * 128 + u64::from(byte)) % 887)
}

//! Standings as a page shows them, and who this device's owner is in them.

use crate::command::Command;
use crate::item::{Field, Item, Layout, Tone};
use crate::screen::duration;
use crate::settings::Settings;
use fourfold_core::playthrough::Environment;
use fourfold_core::standings::{Entry, PLAYER_IDS, Table};
use fourfold_core::user_text::{MAX_NAME_CHARACTERS, shown_name};
use fourfold_saves::owner::{OWN_PLAYER, OWNER_NAME, REMOVED_PLAYERS};
use fourfold_saves::store::Store;
use fourfold_text::{number, t};

/// Reads through `u64`, whose parser every page has already.
fn read_id(text: &str) -> Option<u32> {
    text.parse::<u64>().ok()?.try_into().ok()
}

/// The owner's id in standings, which is made now if they have none.
pub fn own_player(store: &mut Store, at: Environment) -> u32 {
    store.setting(OWN_PLAYER).as_deref().and_then(read_id).unwrap_or_else(|| {
        let id = (at.seed() as u32 % PLAYER_IDS).max(1);
        store.set_setting(OWN_PLAYER, &id.to_string());
        id
    })
}

/// The owner's id in standings, or 0 until they have one.
pub fn own_player_so_far(settings: &Settings) -> u32 {
    settings.text(OWN_PLAYER).and_then(read_id).unwrap_or(0)
}

/// The field for the owner's name.
pub fn name_field(name: &str, command: Command) -> Item {
    Item::Field(Field {
        label: t!(your_name),
        placeholder: t!(your_name),
        first_text: name.to_owned(),
        most_characters: Some(MAX_NAME_CHARACTERS),
        command,
    })
}

/// A table as this device's owner sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standings {
    pub table: Table,
    pub own_player: u32,
}

impl Standings {
    /// Leaves out those who were removed, and adds the owner's own result, which needs no name or id.
    /// An earlier result of theirs may stand over it.
    pub fn new(mut table: Table, own: Option<Entry>, settings: &Settings) -> Self {
        let own_player = own_player_so_far(settings);
        let removed = settings.text(REMOVED_PLAYERS).unwrap_or_default();
        table.retain(&|entry| !removed.split(' ').any(|id| read_id(id) == Some(entry.player)));
        if let Some(own) = own {
            let name = settings.text(OWNER_NAME).unwrap_or_default().to_owned();
            // The same name and score under another id are the owner's, from an earlier browser.
            let is_same = |entry: &Entry| {
                !name.is_empty() && (&entry.name, entry.score) == (&name, own.score)
            };
            table.retain(&|entry| entry.player == own_player || !is_same(entry));
            table.add(Entry { player: own_player, ..own });
            table.rename(own_player, name);
        }
        Self { table, own_player }
    }

    pub fn is_own(&self, entry: &Entry) -> bool {
        entry.player == self.own_player
    }

    /// The owner's result that stands, which may be an earlier try's.
    pub fn own(&self) -> Option<&Entry> {
        self.table.entries().iter().find(|entry| self.is_own(entry))
    }

    /// Everyone but the owner, the best first.
    pub fn rivals(&self) -> impl Iterator<Item = &Entry> {
        self.table.entries().iter().filter(|entry| !self.is_own(entry))
    }

    /// The list, once there is someone to compare with. `button` may add one to each row.
    pub fn list(&self, label: String, button: &dyn Fn(&Entry) -> Option<Item>) -> Option<Item> {
        self.rivals().next()?;
        let row = |entry: &Entry| {
            let note = match entry.time {
                Some(time) => duration(time),
                None => {
                    let so_far = (!entry.is_finished).then(|| t!(standing_so_far));
                    let notes =
                        so_far.into_iter().chain(entry.is_assisted.then(|| t!(standing_assisted)));
                    notes.collect::<Vec<_>>().join(" · ")
                }
            };
            let mut cells = cells(entry, self.is_own(entry), note);
            cells.extend(button(entry));
            Item::group(Layout::Standing, cells)
        };
        Some(Item::Group(Layout::Standings, label, self.table.entries().iter().map(row).collect()))
    }
}

/// The name of someone else in the standings.
pub fn name_of(entry: &Entry) -> String {
    shown_name(&entry.name).unwrap_or_else(|| t!(player_friend))
}

/// A row's name, score and note.
pub fn cells(entry: &Entry, is_own: bool, note: String) -> Vec<Item> {
    let (name, tone) = match (is_own, shown_name(&entry.name)) {
        (true, Some(name)) => (t!(standing_own, name = name), Tone::Advice),
        (true, None) => (t!(player_you), Tone::Advice),
        (false, _) => (name_of(entry), Tone::Calm),
    };
    vec![Item::Text(name + " ", tone), Item::text(number(entry.score) + " "), Item::text(note)]
}
